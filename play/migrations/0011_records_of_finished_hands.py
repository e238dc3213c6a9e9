from typing import Any

from django.db import migrations

from play.engine import Rules
from play.models.stored_hand import load_hand, store_hand


def write_records(apps: Any, schema_editor: Any) -> None:
    """Gives each finished hand its record, and its outcome, which release 0.1.0 did not keep."""
    games = apps.get_model("play", "SavedGame").objects
    for key in list(games.values_list("pk", flat=True)):
        options, hands = games.values_list("options", "hands").get(pk=key)
        rules = Rules().changed(options)
        written = [store_hand(load_hand(rules, stored)) | stored for stored in hands]
        games.filter(pk=key).update(hands=written)


class Migration(migrations.Migration):
    dependencies = [("play", "0010_pad_seating_and_undo")]

    operations = [migrations.RunPython(write_records, migrations.RunPython.noop)]
