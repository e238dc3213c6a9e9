"""Judged hands for a player, made without any search."""

from play.engine import read_record
from play.models import SavedGame
from play.models.stored_hand import store_hand
from tests.hands import RECORD
from tutorial.models import PlayedHand
from tutorial.standing.measure import Parting


def fault(habit="passing", cost=1.0, stage="bidding", error=0.05, turn=0):
    return Parting(turn, stage, habit, "", "You pass.", "Bid 2", cost, error)


def add_hands(player_id, count, habit="passing", cost=1.0, stage="bidding", family="four-point"):
    """Adds a finished game in which each hand has this fault. With a cost of None, they wait."""
    record = read_record(RECORD)
    saved = SavedGame.objects.create(
        variant_name="Classic",
        options=record.table.rules.options(),
        hands=[store_hand(record.hand())] * count,
        status=SavedGame.Status.FINISHED,
    )
    seat = record.table.rules.seat_names.index("South")
    saved.seats.create(number=seat, player_id=player_id)
    same = {"player_id": player_id, "family": family, "game": saved, "seat": seat}
    if cost is not None:
        partings = [fault(habit, cost, stage)._asdict()] if cost else []
        same |= {"cost": cost, "share": 1, "partings": partings}
    PlayedHand.objects.bulk_create(PlayedHand(number=n + 1, **same) for n in range(count))
    return saved
