from typing import Any

from django.db import migrations


def fill_in_seats(apps: Any, schema_editor: Any) -> None:
    """Gives the coach to a coached game's host, and notes what those who left have seen."""
    seats = apps.get_model("play", "Seat").objects
    seats.filter(game__is_coached=True, is_host=True).update(is_coached=True)
    for seat in seats.filter(presence="left").select_related("game"):
        seats.filter(pk=seat.pk).update(last_hand=len(seat.game.hands), since=seat.game.updated)


class Migration(migrations.Migration):
    dependencies = [("play", "0016_tables_that_go_on")]

    operations = [
        migrations.RunPython(fill_in_seats, migrations.RunPython.noop),
        migrations.RemoveField(model_name="savedgame", name="is_coached"),
    ]
