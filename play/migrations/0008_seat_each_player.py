from itertools import islice
from typing import Any

from django.db import migrations

MOVED = ("player_id", "hints", "take_backs", "own_bids", "has_won", "created")


def seat_each_player(apps: Any, schema_editor: Any) -> None:
    seat, games = apps.get_model("play", "Seat"), apps.get_model("play", "SavedGame").objects
    rows = games.values("id", "seat", *MOVED).iterator()
    seats = (
        seat(game_id=row.pop("id"), number=row.pop("seat"), is_host=True, **row) for row in rows
    )
    while batch := list(islice(seats, 1000)):
        seat.objects.bulk_create(batch)


class Migration(migrations.Migration):
    """On its own, as PostgreSQL cannot change a table's rows and its columns in one go."""

    dependencies = [("play", "0007_seats_and_pads")]

    operations = [migrations.RunPython(seat_each_player)]
