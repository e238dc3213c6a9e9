"""Seats a guest who has the invitation, and moves a person's own seat to another browser."""

from datetime import timedelta
from math import ceil
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from play.engine import PitchError
from play.games.hosting import empty_out
from play.games.table_changes import NOT_YOURS, OVER, acting, change, changing
from play.models import SavedGame, Seat
from play.wording.english import counted

FULL = "This table is full."
NAME_IN_USE = (
    "There is already a {name} at this table. If that is you, open the table in the browser "
    "where you sat down, and tap Seats and then “Move my seat”. If not, add an initial."
)
WITHDRAWN = "The host has withdrawn this link, or part of it is missing. Ask for a new one."
HAS_SEEN = "You have seen another seat's cards in this hand. You can sit down once it is over."
SPENT = "This link has been used, or has run out. Make a new one on the table's Seats page."
TIME_TO_OBJECT = timedelta(seconds=30)
"""How long a bot must have played a seat that the host has freed, before a guest can have it."""
TIME_TO_MOVE = timedelta(minutes=10)


class NotYet(PitchError):
    """There will be a seat for this person soon."""


def own_row(saved: SavedGame, player_id: int | None) -> Seat | None:
    """Finds the player's row at the table, though their seat may have gone to someone else."""
    return next((row for row in saved.everyone if player_id and row.player_id == player_id), None)


def seat_on_offer(saved: SavedGame, player_id: int | None, name: str = "") -> Seat:
    """Picks the seat for a guest, or raises PitchError with why there is none.

    Their own seat goes first, then one that was left under their name, and then one that the
    table is waiting for.
    """
    if not saved.is_playing:
        raise PitchError(OVER)
    earlier = own_row(saved, player_id)
    if earlier and earlier in saved.people:
        return earlier
    if not (unplayed := [seat for seat in saved.people if seat.is_empty or seat.has_left]):
        raise PitchError(FULL)
    if not (unseen := [seat for seat in unplayed if not _has_seen_another(earlier, seat)]):
        raise NotYet(HAS_SEEN)
    named = [seat for seat in unseen if name and seat.name.casefold() == name.casefold()]
    seat = min(
        named or unseen, key=lambda seat: (_seconds_held(seat), not seat.is_here, not seat.is_empty)
    )
    if seconds := _seconds_held(seat):
        wait = counted(seconds, "second")
        raise NotYet(f"{seat}'s seat will be free in {wait}, unless {seat} takes it back.")
    return seat


def _seconds_held(seat: Seat) -> int:
    if seat.presence != Seat.Presence.FREED:
        return 0
    return max(ceil((seat.since + TIME_TO_OBJECT - timezone.now()).total_seconds()), 0)


def _has_seen_another(earlier: Seat | None, seat: Seat) -> bool:
    """Whether someone who has left held other cards than this seat's in the hand under way."""
    if earlier is None or earlier.number == seat.number:
        return False
    return earlier.last_hand == len(seat.game.hands) and "outcome" not in seat.game.hands[-1]


def sit_down(
    saved: SavedGame, invitation: UUID | None, player_id: int, name: str, is_coached: bool
) -> None:
    with changing(saved) as now:
        earlier = own_row(now, player_id)
        if earlier and not earlier.has_left:
            return  # the form was sent twice
        if now.invitation != invitation:
            raise PitchError(WITHDRAWN)
        seat = seat_on_offer(now, player_id, name)
        if any(other != seat and other.name.casefold() == name.casefold() for other in now.people):
            raise PitchError(NAME_IN_USE.format(name=name))
        here = {"presence": Seat.Presence.HERE, "since": timezone.now()}
        _take(seat, earlier, player_id=player_id, name=name, is_coached=is_coached, **here)


def _take(seat: Seat, earlier: Seat | None, **fields: Any) -> None:
    """Puts a guest in a seat. Each person keeps one row, wherever they sit."""
    if seat.is_empty and not earlier:
        change(seat, created=timezone.now(), **fields)
        return
    if seat.is_empty:
        Seat.objects.filter(pk=seat.pk).delete()
    else:
        change(seat, presence=Seat.Presence.REPLACED)
    if earlier:
        change(earlier, number=seat.number, **fields)
    else:
        seat.game.seats.create(number=seat.number, **fields)


def has_handover(seat: Seat) -> bool:
    return bool(seat.handover and seat.handover_ends and timezone.now() < seat.handover_ends)


def offer_handover(seat: Seat, is_offered: bool) -> None:
    """Makes or withdraws the link that moves a person's seat to another browser."""
    with acting(seat) as own:
        if own.has_left:
            raise PitchError(NOT_YOURS)
        if not is_offered:
            change(own, handover=None)
        elif not has_handover(own):
            change(own, handover=uuid4(), handover_ends=timezone.now() + TIME_TO_MOVE)


def seat_to_move(saved: SavedGame, handover: UUID, player_id: int | None) -> Seat:
    """Finds the seat that a link would move to this player, or raises PitchError."""
    seat = next((seat for seat in saved.people if seat.handover == handover), None)
    if not (seat and has_handover(seat)):
        raise PitchError(SPENT)
    if not saved.is_playing:
        raise PitchError(OVER)
    earlier = own_row(saved, player_id)
    if earlier and not earlier.has_left:
        raise PitchError("This browser already has a seat at this table.")
    if _has_seen_another(earlier, seat):
        raise PitchError(HAS_SEEN)
    return seat


def move_seat(saved: SavedGame, handover: UUID, player_id: int) -> None:
    """Gives a seat's row to another browser. The old one is left a row that says what it saw."""
    with changing(saved) as now:
        seat = seat_to_move(now, handover, player_id)
        earlier = own_row(now, player_id)
        if earlier and earlier in now.people:
            empty_out(earlier)
        elif earlier:
            earlier.delete()
        old = {"player_id": seat.player_id, "name": seat.name, "number": seat.number}
        here = {"presence": Seat.Presence.HERE, "since": timezone.now()}
        change(seat, player_id=player_id, handover=None, **here)
        now.seats.create(presence=Seat.Presence.REPLACED, last_hand=len(now.hands), **old)
