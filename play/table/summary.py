"""A finished hand: what scored, whether the bid was made, and where the game stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from play.engine import Award, Result, SeatView, Table, score
from play.engine.scoring import why_not_won
from play.english import counted, signed
from play.seating import Block
from play.table.names import (
    brief,
    column_name,
    columns_in_order,
    does,
    seat_name,
    side_does,
    side_name,
    sides_in_order,
)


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
    def contract(self) -> str:
        table = self.table
        return f"{seat_name(self.view, table.bidder)} bid {table.bid_name}"

    @property
    def headline(self) -> str:
        table = self.table
        if table.is_thrown_in:
            return "Everyone passed"
        bid = f"bid {table.bid_name} and"
        who = column_name(self.view, table.rules.column_of(table.bidder))
        if self.result.made:
            return does(who, f"{bid} made it", f"{bid} made it")
        return does(who, f"{bid} were set", f"{bid} was set")

    @property
    def ending(self) -> str:
        winner = self.result.winner
        return (
            ""
            if winner is None
            else f"{does(column_name(self.view, winner), 'win', 'wins')} the game"
        )

    @property
    def points(self) -> list[dict[str, object]]:
        return [
            {
                "title": award.point.title
                + (f" ×{award.point.value}" if award.point.value > 1 else ""),
                "card": award.card,
                "detail": self._detail(award),
                "side": side_name(self.view, award.side),
                "is_ours": award.side == self.view.side,
                "is_nobodys": award.side is None,
            }
            for award in self.result.awards
        ]

    def _detail(self, award: Award) -> str:
        if award.point.name != "game":
            missing = "Not in play" if self.table.rules.has_exchange else "Not dealt"
            return "" if award.card else missing
        counts, sides = self.result.card_points, sides_in_order(self.view)
        if len(sides) > 3:  # only the two that settle it
            sides = {side: sides[side] for side in sorted(sides, key=lambda s: -counts[s])[:2]}
        return ", ".join(f"{brief(name)} {counts[side]}" for side, name in sides.items())

    @property
    def totals(self) -> list[dict[str, str]]:
        return [
            {
                "name": name,
                "brief_name": brief(name),
                "change": f"{self.result.change[side]:+}".replace("-", "−"),
                "total": signed(self.result.scores[side]),
            }
            for side, name in columns_in_order(self.view).items()
        ]

    @property
    def notes(self) -> list[str]:
        """Whatever the numbers alone would leave a learner asking."""
        return [*self._partner(), *self._blocks(), *self._why_set(), *self._why_not_won()]

    @property
    def spoken(self) -> str:
        """The whole summary for a screen reader."""
        points = (f"{p['title']}, {p['card'] or p['detail']}: {p['side']}." for p in self.points)
        totals = (f"{side['name']} {side['total']}." for side in self.totals)
        ending = [f"{self.ending}."] if self.ending else []
        return " ".join([f"{self.headline}.", *points, "Score:", *totals, *self.notes, *ending])

    def _partner(self) -> list[str]:
        table = self.table
        if table.called is None:
            return []
        if table.partner is None:
            return [f"No other player held the {table.called}, so the bidder played alone."]
        return [f"{seat_name(self.view, table.partner)} held the {table.called}, the called card."]

    def _blocks(self) -> Iterator[str]:
        for seat, bid, column in self.blocks:
            who, call = seat_name(self.view, seat), self.table.rules.bid_name(bid)
            rival = column_name(self.view, column)
            rival = rival.lower() if rival in ("Us", "Them", "You") else rival
            yield f"{who} bid {call} with a poor hand for it, to stop {rival} going out."

    def _why_set(self) -> list[str]:
        table, side = self.table, self.table.bidding_side
        if table.is_thrown_in:
            return ["The hand is thrown in, and nothing scores."]
        is_moon = table.bid_name == "moon"
        if self.result.made:
            is_lifted = is_moon and self.result.winner is None
            return ["A moon made from below zero lifts the total to zero."] if is_lifted else []
        took = counted(self.result.taken[side], "point")
        rule = "A side that is set scores none, and loses its bid"
        if is_moon:
            rule = "A moon needs every point, or it loses the game"
        elif table.bid_name == "smudge":
            took += f" and {counted(len(table.tricks_of(side)), 'trick')}"
            rule = "A smudge needs every point and every trick"
        return [f"{side_does(self.view, side, 'took', 'took')} {took}. {rule}."]

    def _why_not_won(self) -> list[str]:
        return [
            f"{does(name, 'have', 'has')} {self.result.scores[column]}, but {reason}."
            for column, name in columns_in_order(self.view).items()
            if (reason := why_not_won(self.table, column))
        ]
