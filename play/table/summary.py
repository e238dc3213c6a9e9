"""A finished hand: what scored, whether the bid was made, and where the game stands."""

from dataclasses import dataclass
from functools import cached_property

from play.engine import Award, Result, SeatView, Table, score
from play.engine.scoring import why_not_won
from play.table.names import counted, seat_name, side_does, side_name, sides_in_order, signed


@dataclass(frozen=True)
class Summary:
    view: SeatView

    @property
    def table(self) -> Table:
        return self.view.table

    @cached_property
    def result(self) -> Result:
        return score(self.table)

    @property
    def contract(self) -> str:
        table = self.table
        return f"{seat_name(self.view, table.bidder)} bid {table.rules.bid_name(table.bid)}"

    @property
    def headline(self) -> str:
        table = self.table
        bid = f"bid {table.rules.bid_name(table.bid)} and"
        if self.result.made:
            return side_does(self.view, table.bidding_side, f"{bid} made it", f"{bid} made it")
        return side_does(self.view, table.bidding_side, f"{bid} were set", f"{bid} was set")

    @property
    def ending(self) -> str:
        winner = self.result.winner
        return "" if winner is None else f"{side_does(self.view, winner, 'win', 'wins')} the game"

    @property
    def points(self) -> list[dict[str, object]]:
        return [
            {
                "title": award.point.title,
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
            return "" if award.card else "Not dealt"
        counts = self.result.card_points
        return ", ".join(f"{name} {counts[side]}" for side, name in self._sides.items())

    @property
    def _sides(self) -> dict[int, str]:
        return sides_in_order(self.view)

    @property
    def totals(self) -> list[dict[str, str]]:
        return [
            {
                "name": name,
                "change": f"{self.result.change[side]:+}".replace("-", "−"),
                "total": signed(self.result.scores[side]),
            }
            for side, name in self._sides.items()
        ]

    @property
    def notes(self) -> list[str]:
        """Whatever the numbers alone would leave a learner asking."""
        return [*self._why_set(), *self._why_not_won()]

    @property
    def spoken(self) -> str:
        """The whole summary for a screen reader."""
        points = (f"{p['title']}, {p['card'] or p['detail']}: {p['side']}." for p in self.points)
        totals = (f"{side['name']} {side['total']}." for side in self.totals)
        ending = [f"{self.ending}."] if self.ending else []
        return " ".join([f"{self.headline}.", *points, "Score:", *totals, *self.notes, *ending])

    def _why_set(self) -> list[str]:
        table, side = self.table, self.table.bidding_side
        if self.result.made:
            return []
        took = counted(self.result.taken[side], "point")
        rule = "A set side loses its bid instead"
        if table.bid == table.rules.smudge:
            took += f" and {counted(len(table.tricks_of(side)), 'trick')}"
            rule = "A smudge needs every point and every trick"
        return [f"{side_does(self.view, side, 'took', 'took')} {took}. {rule}."]

    def _why_not_won(self) -> list[str]:
        return [
            f"{side_does(self.view, side, 'have', 'has')} {self.result.scores[side]}, but {reason}."
            for side in self._sides
            if (reason := why_not_won(self.table, side))
        ]
