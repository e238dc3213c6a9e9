"""Who took what at a real table, as the players tell it. It is checked, and then settled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from play.engine.contract import Contract
from play.engine.errors import PitchError
from play.engine.points import Point
from play.engine.scoring import Settlement, settle


@dataclass(frozen=True)
class Reckoning:
    contract: Contract
    takers: Mapping[str, int] = field(default_factory=dict)
    """By point, the side that took it."""
    totals: Sequence[int] = ()
    """By side, where the points were not told one by one."""
    swept: bool = False
    """Whether the bidders took every trick."""

    @property
    def counted(self) -> list[tuple[int, int]]:
        if self.totals and not self.takers:
            return list(enumerate(self.totals))
        return [(self.takers[p.name], p.value) for p in self._points if p.name in self.takers]

    @property
    def _points(self) -> tuple[Point, ...]:
        return self.contract.rules.points

    def settled(self) -> Settlement:
        return settle(self.contract, self.counted, self.swept)

    def check(self) -> None:
        """Raises PitchError for a hand that no deal could give."""
        for fault in (*self._bid_faults(), *self._point_faults()):
            raise PitchError(fault)

    def _bid_faults(self) -> Iterator[str]:
        contract, rules = self.contract, self.contract.rules
        is_stuck = rules.all_pass == "stick" and contract.bidder == contract.dealer
        if contract.is_thrown_in:
            if rules.all_pass == "stick":
                yield "Under these rules, the dealer must bid if everyone else passes."
            elif self.takers or any(self.totals) or self.swept:
                yield "If everyone passed, nobody took anything."
        elif contract.bid > rules.top_bid:
            yield f"The highest bid is {rules.bid_name(rules.top_bid)}."
        elif contract.bid < rules.min_bid and not (is_stuck and contract.bid in rules.bids):
            only = ", but for a dealer who is stuck" * (rules.least_stuck_bid < rules.min_bid)
            yield f"The lowest bid is {rules.min_bid}{only}."
        elif contract.partner == contract.bidder:
            yield "The bidder cannot be their own partner. Choose nobody if they played alone."

    def _point_faults(self) -> Iterator[str]:
        if self.contract.is_thrown_in:
            return
        if self.totals and not self.takers:
            yield from self._total_faults()
            return
        if not self.takers:
            yield "Say who took the points."
        for point in self._points:
            taker = self.takers.get(point.name)
            if taker is None and point.name in ("high", "low"):
                yield f"Somebody took {point.title}, as at least one trump is always played."
            elif self.swept and not point.to_holder and taker not in (None, self._bidders):
                yield f"The bidders took every trick, so nobody else could take {point.title}."
        if self.totals and tuple(self.totals) != self.settled().taken:
            yield "The totals do not match the points that are marked. Give one or the other."

    @property
    def _bidders(self) -> int:
        return self.contract.bidding_side

    def _total_faults(self) -> Iterator[str]:
        rules, totals = self.contract.rules, self.totals
        others = {side: total for side, total in enumerate(totals) if side != self._bidders}
        sure = [point.value for point in self._points if point.name in ("high", "low")]
        if sum(totals) > rules.hand_points:
            yield f"A hand has only {rules.hand_points} points, and those add up to {sum(totals)}."
        elif sum(totals) < sum(sure):
            yield f"High and Low always go to somebody, so at least {sum(sure)} points are taken."
        elif not _can_share(tuple(p.value for p in self._points), tuple(sorted(totals))):
            yield "The points of this game cannot be shared out to give those totals."
        elif self.swept and sum(others.values()) > sum(
            p.value for p in self._points if p.to_holder
        ):
            yield "The bidders took every trick, so the others cannot have that many points."
        elif rules.finish == "count_order" and self._several_go_out(others):
            yield "Two sides go out, and the order of the points decides. Mark each point."

    def _several_go_out(self, others: Mapping[int, int]) -> bool:
        scores, target = self.contract.scores, self.contract.rules.target
        return sum(scores[side] + total >= target for side, total in others.items()) > 1


@lru_cache(maxsize=4096)
def _can_share(values: tuple[int, ...], totals: tuple[int, ...]) -> bool:
    """Whether each total can be made up of its own of these values. Some may go to nobody."""
    if not any(totals) or sum(totals) > sum(values):
        return not any(totals)
    first, rest = values[0], values[1:]
    less = (
        tuple(sorted((*totals[:n], total - first, *totals[n + 1 :])))
        for n, total in enumerate(totals)
        if total >= first
    )
    return any(_can_share(rest, left) for left in less) or _can_share(rest, totals)
