from typing import Any

from django.db import migrations


def keep_marked_rules(apps: Any, schema_editor: Any) -> None:
    players, kept = apps.get_model("play", "Player"), apps.get_model("play", "KeptRules")
    marks = players.objects.exclude(own_rules="").values_list("pk", "own_rules")
    kept.objects.bulk_create(
        (kept(player_id=player, key=key) for player, key in marks), ignore_conflicts=True
    )


class Migration(migrations.Migration):
    dependencies = [("play", "0002_kept_rules_and_former_slugs")]

    operations = [migrations.RunPython(keep_marked_rules, migrations.RunPython.noop)]
