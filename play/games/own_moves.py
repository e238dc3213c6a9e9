"""Keeps which moves of the hand in play each person made alone, and announces them at its end.

A move is not a person's own if it followed a hint or a stop by the coach, or if a bot made it.
A shared table also keeps every move that each person made, to tell them from a stand-in's.
"""

from django.dispatch import Signal

from play.engine import Hand
from play.models import Seat
from play.models.stored_hand import OwnMoves

hand_ended = Signal()
"""Is sent with `game`, `number` and `own`, in the transaction that stores a deal's first play."""


def with_move(own: OwnMoves, seat: Seat, before: Hand, after: Hand) -> OwnMoves:
    """Adds a move that the seat's person has made."""
    places = range(len(before.moves), len(after.moves))
    return own | {_sitting(seat): [*moves_of(own, seat), *places]}


def moves_of(own: OwnMoves, seat: Seat) -> list[int]:
    return own.get(_sitting(seat), [])


def part_in(made: OwnMoves, seat: Seat) -> tuple[int, list[int]]:
    """Finds where a person sat in a hand, and their moves. They may have changed seats since."""
    for sitting, places in made.items():
        number, _, person = sitting.partition(" ")
        if person == _person(seat):
            return int(number), places
    return seat.number, []


def _sitting(seat: Seat) -> str:
    return f"{seat.number} {_person(seat)}"


def _person(seat: Seat) -> str:
    """Names a person's stay at a table, so that whoever has the seat next inherits no moves."""
    return f"{seat.pk} {seat.created.timestamp()}"
