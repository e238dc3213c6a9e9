"""Keeps which moves of the hand in play each person made alone, and announces them at its end.

A move is not a person's own if it followed a hint or a stop by the coach, or if a bot made it.
"""

from django.dispatch import Signal

from play.engine import Hand
from play.models import Seat
from play.models.stored_hand import OwnMoves

hand_ended = Signal()
"""Is sent with `game`, `number` and `own`, in the transaction that stores a deal's first play."""


def with_move(own: OwnMoves, seat: Seat, before: Hand, after: Hand) -> OwnMoves:
    """Adds a move that the seat's person has made alone."""
    places = range(len(before.moves), len(after.moves))
    return own | {_sitting(seat): [*moves_of(own, seat), *places]}


def moves_of(own: OwnMoves, seat: Seat) -> list[int]:
    return own.get(_sitting(seat), [])


def _sitting(seat: Seat) -> str:
    """Names a person's stay in a seat, so that whoever has it next inherits none of their moves."""
    return f"{seat.number} {seat.created.timestamp()}"
