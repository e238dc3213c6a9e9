"""The deck."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_CODES = dict(zip(range(2, 15), "23456789TJQKA", strict=True))
RANK_FACES = RANK_CODES | {TEN: "10"}
RANK_NAMES = dict(
    enumerate("two three four five six seven eight nine ten jack queen king ace".split(), start=2)  # noqa: SIM905
)
LITTLE, BIG = 15, 16
"""The jokers' ranks. Where jokers stand among the trumps is up to the rules."""
CARD_POINTS = {TEN: 10, ACE: 4, KING: 3, QUEEN: 2, JACK: 1}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"
    JOKERS = "X"
    """What a joker has in place of a suit. It is not in SUITS."""

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦", "X": "★"}[self]

    @property
    def sister(self) -> "Suit":
        """The other suit of the same color."""
        return Suit({"S": "C", "C": "S", "H": "D", "D": "H"}[self])


SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Card(NamedTuple):
    rank: int
    suit: Suit

    @property
    def is_joker(self) -> bool:
        return self.suit is Suit.JOKERS

    @property
    def code(self) -> str:
        """The card as a hand record writes it, as in "TH" and "joker1"."""
        if self.is_joker:
            return "joker1" if self.rank == BIG else "joker2"
        return RANK_CODES[self.rank] + self.suit

    @property
    def face(self) -> str:
        """The rank as it is printed on the card: 10."""
        if self.is_joker:
            return "Big" if self.rank == BIG else "Little"
        return RANK_FACES[self.rank]

    @property
    def name(self) -> str:
        if self.is_joker:
            return f"{self.face.lower()} joker"
        return f"{RANK_NAMES[self.rank]} of {self.suit.plural}"

    @property
    def points(self) -> int:
        """What the card counts toward Game."""
        return CARD_POINTS.get(self.rank, 0)

    def __str__(self) -> str:
        return self.name if self.is_joker else self.face + self.suit.symbol

    def __repr__(self) -> str:
        return self.code


class PlainJoker(Card):
    """One of two jokers that look alike. It equals the ranked joker whose place it has."""

    __slots__ = ()

    @property
    def face(self) -> str:
        return "Joker"

    @property
    def name(self) -> str:
        return "joker"


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in reversed(RANK_CODES))
JOKERS: Cards = (Card(BIG, Suit.JOKERS), Card(LITTLE, Suit.JOKERS))
PLAIN_JOKERS: Cards = tuple(PlainJoker(*joker) for joker in JOKERS)


def count_points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)
