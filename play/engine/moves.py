"""The steps of a hand, and what can be done in them."""

from dataclasses import dataclass
from enum import Enum

from play.engine.cards import Card, Cards, Suit


class Phase(Enum):
    """The steps of a hand, in order. A step that the rules switch off is skipped."""

    AUCTION = "auction"
    TRUMP = "trump"
    DISCARD = "discard"
    DRAW = "draw"
    CALL = "call"
    PLAY = "play"
    OVER = "over"


class Word(Enum):
    KEEP = "keep"
    """Ends a seat's discards."""
    OUT = "out"
    """Leaves the hand, where only trumps are played."""


@dataclass(frozen=True)
class Draw:
    """The cards that a seat is dealt after discarding. Chance makes this move, not the seat."""

    cards: Cards


Move = int | Suit | Card | Word | Draw
"""A bid (0 passes), the suit named as trump, or a card to discard, call or play."""


Choice = Move | frozenset[Card]
"""What a seat decides in one turn: a move, or all of its discards."""
