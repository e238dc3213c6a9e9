from typing import Any

from django.db import migrations
from django.db.models import F, Q


def keep_published_options(apps: Any, schema_editor: Any) -> None:
    """Tells a withdrawn variant from a draft: it is shipped, marked, or its history says so."""
    marks = apps.get_model("play", "KeptRules").objects.values("key")
    history = apps.get_model("admin", "LogEntry").objects.filter(
        Q(change_message="Published.") | Q(change_message__contains="is_published"),
        content_type__app_label="play",
        content_type__model="variant",
    )
    apps.get_model("play", "Variant").objects.filter(
        Q(is_published=True)
        | Q(shipped__has_key="options")
        | Q(slug__in=marks)
        | Q(former_slugs__slug__in=marks)
        | Q(pk__in=[int(pk) for pk in history.values_list("object_id", flat=True)])
    ).update(published_options=F("options"))


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0012_published_options"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(keep_published_options, migrations.RunPython.noop)]
