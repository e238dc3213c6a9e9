"""A saved game's score sheet, read from the outcome that is kept with each hand."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from play.engine import SeatView, Table
from play.models import SavedGame
from play.models.stored_hand import StoredHand
from play.table.summary import Summary, change_shown
from play.web.links import game_links
from play.wording.english import signed
from play.wording.moves import contract
from play.wording.outcomes import THROWN_IN, made_or_set
from play.wording.seats import brief
from play.wording.sides import columns_in_order

LATEST = 3


class Row(NamedTuple):
    number: str
    bid: str
    fate: str
    """Made or set. Empty if everyone passed."""
    totals: tuple[tuple[str, str], ...]
    """Each column's total, with its change."""


class Latest(NamedTuple):
    sides: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Sheet:
    saved: SavedGame
    view: SeatView
    """The reader's view of the latest hand."""

    @cached_property
    def _columns(self) -> dict[int, str]:
        return columns_in_order(self.view)

    @property
    def sides(self) -> list[str]:
        return list(map(brief, self._columns.values()))

    @cached_property
    def rows(self) -> list[Row]:
        return [self._row(*numbered) for numbered in self._finished]

    @property
    def latest(self) -> Latest:
        rows = tuple(self._row(*numbered) for numbered in self._finished[-LATEST:])
        return Latest(tuple(self.sides), rows)

    @property
    def _finished(self) -> list[tuple[int, StoredHand]]:
        hands = self.saved.hands
        return list(enumerate(hands if self.view.table.is_over else hands[:-1], 1))

    def _row(self, number: int, stored: StoredHand) -> Row:
        rules = self.view.table.rules
        outcome = stored["outcome"]
        before, after = stored["scores"], outcome["scores"]
        bid, fate = THROWN_IN, ""
        if outcome["trump"]:
            auction = Table(rules, stored["dealer"], tuple(before), tuple(outcome["bids"]))
            bid = f"{contract(replace(self.view, table=auction))} in {outcome['trump']}"
            fate = made_or_set(outcome["made"])
        totals = [(signed(after[n]), change_shown(after[n] - before[n])) for n in self._columns]
        return Row(str(number), bid, fate, tuple(totals))

    @property
    def ending(self) -> str:
        return Summary(self.view).ending if self.view.table.is_over else ""

    @cached_property
    def review_address(self) -> str:
        return game_links().review(self.saved)
