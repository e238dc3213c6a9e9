from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations
from django.db.models import CharField
from django.db.models.functions import Cast


def forget_deleted_accounts(apps: Any, schema_editor: Any) -> None:
    """Removes the sessions and the names in the admin's log that earlier deletions left behind."""
    users = apps.get_model(settings.AUTH_USER_MODEL).objects
    keys = users.annotate(key=Cast("pk", CharField())).values_list("key", flat=True)
    entries = apps.get_model("admin", "LogEntry").objects
    about_users = entries.filter(content_type__app_label="auth", content_type__model="user")
    about_users.exclude(object_id__in=keys).update(object_repr="A deleted account")

    sessions, living = apps.get_model("sessions", "Session").objects, {None, *keys}
    for key, data in list(sessions.values_list("pk", "session_data")):
        if SessionStore().decode(data).get("_auth_user_id") not in living:
            sessions.filter(pk=key).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("pitchsite", "0001_forget_failed_sign_ins"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(forget_deleted_accounts, migrations.RunPython.noop)]
