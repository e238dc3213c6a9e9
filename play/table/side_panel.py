"""Lays out the panel beside the table on a wide screen: the tricks so far and the cards seen."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from play.engine import Card, Suit
from play.table.board import Board
from play.table.help import Help
from play.table.pieces import Laid
from play.table.tricks import line_rows, seats_across


class Rank(NamedTuple):
    face: str
    state: str
    """Its CSS class: "out", "held" or "gone"."""


class SuitSeen(NamedTuple):
    suit: Suit
    ranks: tuple[Rank, ...]

    @property
    def spoken(self) -> str:
        out = ", ".join(rank.face for rank in self.ranks if rank.state == "out")
        return f"{self.suit.plural.capitalize()} not seen: {out or 'none'}"


class TrickRow(NamedTuple):
    cards: tuple[Laid | None, ...]


@dataclass(frozen=True)
class SidePanel:
    board: Board

    @property
    def seats(self) -> list[str]:
        return [head.name for head in seats_across(self.board).values()]

    @property
    def tricks(self) -> list[TrickRow]:
        tricks = self.board.table.tricks if Help.TRICKS in self.board.help else ()
        return [TrickRow(tuple(row)) for row in line_rows(self.board, tricks)]

    @property
    def suits(self) -> list[SuitSeen]:
        """Lists each suit's cards as out, held or gone, once there is a trump.

        Where only trumps are played, the other suits are left out.
        """
        view, table = self.board.view, self.board.table
        if table.trump is None or Help.COUNTS not in self.board.help:
            return []
        states = dict.fromkeys(view.unseen, "out") | dict.fromkeys(view.cards, "held")
        plain = () if table.rules.follow == "trump_only" else table.rules.deck
        others = sorted(
            (c for c in plain if not table.is_trump(c)), key=lambda c: (c.suit, -c.rank)
        )
        return [
            SuitSeen(suit, tuple(Rank(_face(c, suit), states.get(c, "gone")) for c in cards))
            for suit, cards in groupby((*table.trumps, *others), key=table.suit_of)
        ]


def _face(card: Card, suit: Suit) -> str:
    if card.is_joker:
        return "★"
    return card.face if card.suit is suit else str(card)
