"""Lets people change places before the first bid. Their cards go too, so none sees two hands."""

from dataclasses import replace

from django.db.models import F
from django.utils import timezone

from play.engine import Hand, PitchError
from play.engine.game import start_at
from play.games.table_changes import NOT_YOURS, acting, change, seat_numbered, tell_the_table
from play.models import SavedGame, Seat
from play.models.stored_hand import store_hand

TOO_LATE = "Someone has bid, so the seats are settled for this game."


def sit_at(seat: Seat, number: int) -> None:
    """Moves a person to another seat. If it is someone else's, they must both ask for it."""
    with acting(seat) as own:
        saved = own.game
        if own.has_left:
            raise PitchError(NOT_YOURS)
        if number == own.number:  # a second tap, or a change of mind
            change(own, wants=None)
            return
        if not saved.is_choosing_seats:
            raise PitchError(TOO_LATE)
        other = seat_numbered(saved, number)
        if other and needs_asking(other) and other.wants != own.number:
            change(own, wants=number)
        else:
            _exchange(saved, own.number, number)


def refuse(seat: Seat) -> None:
    """Turns down everyone who has asked for this person's seat."""
    with acting(seat) as own:
        own.game.seats.filter(wants=own.number).update(wants=None)


def needs_asking(seat: Seat) -> bool:
    return not seat.is_empty and seat.presence != Seat.Presence.LEFT


def _exchange(saved: SavedGame, one: int, other: int) -> None:
    """Exchanges two seats, with their cards and all who have seen them. The bots bid afresh."""
    spare = saved.rules.players  # no two rows may share a seat, even for a moment
    for old, new in ((one, spare), (other, one), (spare, other)):
        saved.seats.filter(number=old).update(number=new)
    saved.seats.update(wants=None)
    stored = store_hand(_exchanged(saved.current().hand, {one: other, other: one}))
    stored["made"] = {}
    tell_the_table(saved, hands=[stored], revision=F("revision") + 1, updated=timezone.now())


def _exchanged(hand: Hand, places: dict[int, int]) -> Hand:
    dealt = (hand.dealt[places.get(seat, seat)] for seat in range(len(hand.dealt)))
    shown = (each._replace(seat=places.get(each.seat, each.seat)) for each in hand.table.misdeals)
    return start_at(replace(hand.table, misdeals=tuple(shown)), dealt, hand.kitty)
