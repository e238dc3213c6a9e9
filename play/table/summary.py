"""A finished hand: what scored, whether the bid was made, and where the game stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from play.bots.blocking_bids import Block
from play.engine import Award, Card, Result, Rules, SeatView, Table, score
from play.engine.scoring import why_not_won
from play.engine.winning import is_for_the_game, lifts_to_zero
from play.wording import outcomes
from play.wording.english import signed
from play.wording.points import point_title
from play.wording.seats import brief, seat_name
from play.wording.sides import (
    column_name,
    columns_in_order,
    does,
    side_name,
    sides_in_order,
)


class PointRow(NamedTuple):
    title: str
    card: Card | None
    detail: str
    side: str
    look: str
    """Its CSS class."""


class Track(NamedTuple):
    """A total on its way to the target. The lengths are percentages of that way."""

    kept: int
    moved: int
    is_gain: bool

    @classmethod
    def of(cls, rules: Rules, before: Sequence[int], after: Sequence[int], column: int) -> "Track":
        """Measures how far a column's total has moved toward the target.

        A game of so many hands has no target, so the leader's total stands for it.
        """
        end = max(1, *before, *after) if rules.hands else rules.target
        was, now = (max(0, min(100, 100 * totals[column] // end)) for totals in (before, after))
        return cls(min(was, now), abs(now - was), now >= was)


class Total(NamedTuple):
    name: str
    shown_name: str
    change: str
    total: str
    track: Track


def change_shown(change: int) -> str:
    return f"{change:+}".replace("-", "−")


@dataclass(frozen=True)
class Summary:
    view: SeatView
    blocks: tuple[Block, ...] = ()

    @property
    def table(self) -> Table:
        return self.view.table

    @cached_property
    def result(self) -> Result:
        return score(self.table)

    @property
    def headline(self) -> str:
        return outcomes.headline(self.view, self.result)

    @property
    def ending(self) -> str:
        return outcomes.game_won(self.view, self.result)

    @property
    def is_our_game(self) -> bool:
        return self.result.winner == self.view.column

    @property
    def look(self) -> str:
        """Gives the headline's CSS class."""
        if self.result.winner is not None:
            return "good" if self.is_our_game else ""
        if self.table.is_thrown_in:
            return ""
        if self.table.bidding_side == self.view.side:
            return "good" if self.result.made else "bad"
        return "" if self.result.made else "good"

    @property
    def points(self) -> list[PointRow]:
        looks = {self.view.side: "ours", None: "nobodys"}
        return [
            PointRow(
                point_title(self.table.rules, award.point)
                + (f" ×{award.point.value}" if award.point.value > 1 else ""),
                award.card,
                self._detail(award),
                brief(side_name(self.view, award.side)),
                looks.get(award.side, ""),
            )
            for award in self.result.awards
        ]

    def _detail(self, award: Award) -> str:
        if award.point.name != "game":
            missing = "Not in play" if self.table.rules.has_exchange else "Not dealt"
            return "" if award.card else missing
        counts, sides = self.result.card_points, sides_in_order(self.view)
        if len(sides) > 3:  # only the two that settle it
            sides = {side: sides[side] for side in sorted(sides, key=lambda s: -counts[s])[:2]}
        return ", ".join(f"{brief(name)}\N{NBSP}{counts[side]}" for side, name in sides.items())

    @property
    def totals(self) -> list[Total]:
        names, result = columns_in_order(self.view), self.result
        return [
            Total(
                name,
                brief(name),
                change_shown(result.change[column]),
                signed(result.scores[column]),
                Track.of(self.table.rules, self.table.scores, result.scores, column),
            )
            for column, name in names.items()
        ]

    @property
    def is_long(self) -> bool:
        """Whether it must be set smaller to fit a phone."""
        return len(self.result.awards) > 7 or len(self.result.scores) > 4

    @property
    def notes(self) -> list[str]:
        """Lists the sentences that explain what the numbers alone would leave a learner asking."""
        about_the_bid = [*self._blocks(), *self._why_set(), *self._why_not_won()]
        return [*self._partner(), *self._game_tie(), *about_the_bid]

    @property
    def spoken(self) -> str:
        """Words the whole summary for a screen reader."""
        points = (f"{p.title}, {p.card or p.detail}: {p.side}." for p in self.points)
        totals = (f"{side.name} {side.total}." for side in self.totals)
        ending = [f"{self.ending}."] if self.ending else []
        return " ".join([f"{self.headline}.", *points, "Score:", *totals, *self.notes, *ending])

    def _partner(self) -> list[str]:
        table = self.table
        if table.called is None:
            return []
        if table.partner is None:
            return [f"No other player held the {table.called}, so the bidder played alone."]
        return [f"{seat_name(self.view, table.partner)} held the {table.called}, the called card."]

    def _game_tie(self) -> list[str]:
        game = next((award for award in self.result.awards if award.point.name == "game"), None)
        most, second = sorted(self.result.card_points, reverse=True)[:2]
        is_broken = game and game.side is not None and most == second
        return [f"{outcomes.JOKER_TAKES_GAME}."] if is_broken else []

    def _blocks(self) -> Iterator[str]:
        for seat, bid, column in self.blocks:
            who, call = seat_name(self.view, seat), self.table.rules.bid_name(bid)
            rival = column_name(self.view, column)
            rival = rival.lower() if rival in ("Us", "Them", "You") else rival
            yield f"{who} bid {call} with a poor hand for it, to stop {rival} going out."

    def _why_set(self) -> list[str]:
        table = self.table
        if table.is_thrown_in:
            return ["The hand is thrown in, and nothing scores."]
        if self.result.made:
            if lifts_to_zero(table):
                return ["A moon made from below zero lifts the total to zero."]
            return [f"A made {table.bid_name} wins the game."] if is_for_the_game(table) else []
        is_smudge = table.bid_name == "smudge"
        rule = "A side that is set scores none, and loses its bid"
        if table.bid > table.rules.hand_points:
            rule = f"A {table.bid_name} needs every point"
            if is_smudge:
                rule += " and every trick"
            if is_for_the_game(table):
                rule += ", or it loses the game"
        return [f"{outcomes.bidders_took(self.view, self.result, is_smudge)}. {rule}."]

    def _why_not_won(self) -> list[str]:
        return [
            f"{does(name, 'have', 'has')} {self.result.scores[column]}, but {reason}."
            for column, name in columns_in_order(self.view).items()
            if (reason := why_not_won(self.table, column))
        ]
