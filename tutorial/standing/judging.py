"""Notes each hand that a person finishes, and judges the hands that wait, a few to a request."""

from collections.abc import Iterable
from contextlib import suppress
from threading import Lock
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DatabaseError
from django.db.models import QuerySet

from play.bots.search.lineup import CLUBS
from play.engine.families import Family, family_of
from play.games import traffic
from play.games.own_moves import moves_of
from play.games.seating import lineup_for
from play.models import SavedGame, Seat
from play.models.stored_hand import OwnMoves, load_hand
from play.web.locks import impatient
from tutorial.models import PlayedHand
from tutorial.standing.measure import Parting, measure_hand

LATEST = 100
"""A standing is over this many of the latest hands, so that it shows how one plays now."""
FOR_A_PAGE, AFTER_A_HAND = 4, 2
"""The most hands that one request judges."""
JUDGING = Lock()
"""One hand at a time in a process, so that its other threads are left to the tables."""
PATIENCE = 1
"""The seconds for which a page that needs a game's costs waits for its turn."""


class HandCost(NamedTuple):
    """What a person's decisions cost in one hand of a game."""

    game_id: UUID
    player_id: int
    seat: int
    number: int
    cost: float | None
    """None while the hand waits to be judged."""
    partings: list[Parting]


def note_hand(game: SavedGame, number: int, own: OwnMoves, **kwargs: Any) -> None:
    """Receives `hand_ended`, and adds a row for each person who made a move of their own."""
    # Read again and held, as a friend may have signed in, or gone for good, since the move began.
    seats = Seat.objects.taken().filter(game=game).select_for_update().order_by("pk")
    hand = {"game": game, "number": number, "family": family_of(game.rules).value}
    PlayedHand.objects.bulk_create(
        PlayedHand(player_id=seat.player_id, seat=seat.number, own_moves=moves, **hand)
        for seat in seats
        if seat.player_id and (moves := moves_of(own, seat))
    )


def hands_of(player_id: int | None, family: Family) -> QuerySet[PlayedHand]:
    """Finds a player's hands in one family, the latest first."""
    hands = PlayedHand.objects.order_by("-ended", "-pk")
    return hands.filter(player_id=player_id, family=family.value) if player_id else hands.none()


def judge_pending(player_id: int | None, family: Family) -> int:
    """Judges some of the hands that a standing waits for, and returns how many."""
    latest = hands_of(player_id, family).values_list("pk", "cost")[:LATEST]
    waiting = [key for key, cost in latest if cost is None]
    return _judge(waiting[: 1 if traffic.is_busy() else FOR_A_PAGE])


def judge_when_quiet(game_id: UUID, player_id: int | None) -> int:
    """Judges the hand that has just ended, and one that was missed, unless the site is busy."""
    return 0 if traffic.is_busy() else _judge(_waiting(game_id, player_id, AFTER_A_HAND))


def judge_game(game_id: UUID, player_id: int | None, most: int = 5) -> int:
    """Judges a player's waiting hands in one game, and returns how many."""
    return _judge(_waiting(game_id, player_id, most), PATIENCE)


def costs_in(game_ids: Iterable[UUID]) -> list[HandCost]:
    """Lists each person's hands in these games, in the order of play."""
    hands = PlayedHand.objects.filter(game__in=game_ids).order_by("number", "seat")
    rows = hands.values_list("game", "player", "seat", "number", "cost", "partings")
    return [HandCost._make((*row[:-1], read_partings(row[-1]))) for row in rows]


def read_partings(stored: list[dict[str, Any]]) -> list[Parting]:
    return [Parting(**parting) for parting in stored]


def _waiting(game_id: UUID, player_id: int | None, most: int) -> list[int]:
    hands = PlayedHand.objects.filter(game_id=game_id, player_id=player_id or 0, cost=None)
    return list(hands.order_by("-number").values_list("pk", flat=True)[:most])


def _judge(keys: list[int], patience: float = 0) -> int:
    if not (keys and JUDGING.acquire(timeout=patience)):
        return 0
    try:
        return sum(map(_judge_hand, PlayedHand.objects.filter(pk__in=keys, cost=None)))
    finally:
        JUDGING.release()


def _judge_hand(row: PlayedHand) -> int:
    """Stores a hand's verdicts, unless another request has. Returns 1 if it stored them."""
    seat = Seat.objects.at(row.game_id, row.player_id)
    game = seat.game if seat else SavedGame.objects.filter(pk=row.game_id).first()
    if game is None:
        return 0
    hand = load_hand(game.rules, game.hands[row.number - 1])
    measure = measure_hand(hand, row.seat, lineup_for(seat) if seat else CLUBS, row.own_moves)
    partings = [parting._asdict() for parting in measure.partings]
    # A page must open though the database is locked or full. The hand then waits for the next.
    with suppress(DatabaseError), impatient():
        waiting = PlayedHand.objects.filter(pk=row.pk, cost=None)
        return waiting.update(cost=measure.cost, share=measure.share, partings=partings)
    return 0
