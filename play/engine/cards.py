"""The deck."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_CODES = dict(zip(range(2, 15), "23456789TJQKA", strict=True))
RANK_NAMES = dict(
    enumerate("two three four five six seven eight nine ten jack queen king ace".split(), start=2)  # noqa: SIM905
)
CARD_POINTS = {TEN: 10, ACE: 4, KING: 3, QUEEN: 2, JACK: 1}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def code(self) -> str:
        """As in a hand record: TH."""
        return RANK_CODES[self.rank] + self.suit

    @property
    def face(self) -> str:
        """The rank as it is printed on the card: 10."""
        return "10" if self.rank == TEN else RANK_CODES[self.rank]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {self.suit.plural}"

    @property
    def points(self) -> int:
        """What the card counts toward Game."""
        return CARD_POINTS.get(self.rank, 0)

    def __str__(self) -> str:
        return self.face + self.suit.symbol

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in reversed(RANK_CODES))


def count_points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)
