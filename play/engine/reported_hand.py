"""Who took what at a real table, as the players tell it. It is checked, and then settled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from play.engine.contract import Contract
from play.engine.errors import PitchError
from play.engine.missing import (
    can_be_missing,
    most_cards_missing,
    names_a_card,
    usual_cards_missing,
)
from play.engine.points import Point
from play.engine.scoring import Settlement, settle


@dataclass(frozen=True)
class ReportedHand:
    """A hand at a real table: its bid, and the points as they were marked or totaled."""

    contract: Contract
    takers: Mapping[str, int] = field(default_factory=dict)
    """By point, the side that took it."""
    totals: Sequence[int] = ()
    """By side, where the points were not all told one by one."""
    swept: bool = False
    """Whether the bidders took every trick."""

    @property
    def counted(self) -> list[tuple[int, int]]:
        return list(enumerate(self.totals)) if self._goes_by_totals else self._marked

    @property
    def unmarked(self) -> list[Point]:
        return [point for point in self._points if point.name not in self.takers]

    @property
    def _marked(self) -> list[tuple[int, int]]:
        return [(self.takers[p.name], p.value) for p in self._points if p.name in self.takers]

    @property
    def _goes_by_totals(self) -> bool:
        return bool(self.totals) and (not self.takers or any(self._beyond_marks))

    @property
    def _beyond_marks(self) -> list[int]:
        """Each side's total, less the points that are marked for it."""
        return [
            total - sum(value for taker, value in self._marked if taker == side)
            for side, total in enumerate(self.totals)
        ]

    @property
    def _points(self) -> tuple[Point, ...]:
        return self.contract.rules.points

    def settled(self) -> Settlement:
        return settle(self.contract, self.counted, self.swept)

    def check(self) -> None:
        """Raises PitchError for a hand that no deal could give."""
        for fault in (*self._bid_faults(), *self._point_faults()):
            raise PitchError(fault)

    @property
    def is_rare(self) -> bool:
        """Whether a hand that passes the check has more missing than all but a few hands have.

        Totals may hide a slip, so a tie for Game that only they imply is rare too. Told point
        by point, a hand is rare only if it lacks a card in a game that seldom lacks any.
        """
        if self.contract.is_thrown_in:
            return False
        usual = usual_cards_missing(self.contract.rules)
        if self._goes_by_totals:
            return not self._totals_fit(usual, may_tie=False)
        return usual == 0 and any(map(names_a_card, self.unmarked))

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
            only = ", but for a dealer who is stuck" if rules.bottom_bid < rules.min_bid else ""
            yield f"The lowest bid is {rules.min_bid}{only}."
        elif contract.partner == contract.bidder:
            yield "The bidder cannot be their own partner. Choose nobody if they played alone."

    def _point_faults(self) -> Iterator[str]:
        if self.contract.is_thrown_in:
            return
        yield from self._total_faults() if self._goes_by_totals else self._mark_faults()
        for point in self._points:
            taker = self.takers.get(point.name)
            if self.swept and not point.to_holder and taker not in (None, self._bidders):
                yield f"The bidders took every trick, so nobody else could take {point.title}."

    @property
    def _bidders(self) -> int:
        return self.contract.bidding_side

    def _mark_faults(self) -> Iterator[str]:
        rules = self.contract.rules
        for point in self.unmarked:
            if point.name in ("high", "low"):
                yield f"Somebody took {point.title}, as at least one trump is always played."
            elif not can_be_missing(rules, point):
                yield f"Somebody took the {point.title.lower()}, as these rules put it in play."
        out, most = sum(map(names_a_card, self.unmarked)), most_cards_missing(rules)
        if out > most:
            yield f"{out} scoring cards went to nobody, but at most {most} can be out of play."

    def _total_faults(self) -> Iterator[str]:
        rules, totals = self.contract.rules, self.totals
        others = {side: total for side, total in enumerate(totals) if side != self._bidders}
        taken, least = sum(totals), self._fewest_taken
        if taken > rules.hand_points:
            yield f"A hand has only {rules.hand_points} points, and those add up to {taken}."
        elif taken < least:
            how_many = f"all {least}" if least == rules.hand_points else f"at least {least}"
            yield f"Those add up to {taken}, but {how_many} points are taken in every hand."
        elif not self._totals_fit(most_cards_missing(rules), may_tie=True):
            yield (
                "The totals do not match the points that are marked. Unmark those, or change these."
                if self.takers
                else "The points of this game cannot be shared out to give those totals."
            )
        elif self.swept and sum(others.values()) > sum(
            p.value for p in self._points if p.to_holder
        ):
            yield "The bidders took every trick, so the others cannot have that many points."
        elif rules.finish == "count_order" and self._several_go_out(others):
            yield "Two sides go out, and the order of the points decides. Mark each point."

    @property
    def _fewest_taken(self) -> int:
        rules = self.contract.rules
        cards = sorted((p.value for p in self._points if names_a_card(p)), reverse=True)
        game = sum(point.value for point in self._points if point.name == "game")
        return rules.hand_points - game - sum(cards[: most_cards_missing(rules)])

    def _totals_fit(self, cards_out: int, *, may_tie: bool) -> bool:
        """Whether the unmarked points can give the totals, with at most so many cards missing."""
        owed = tuple(sorted(self._beyond_marks))
        points = sorted(self.unmarked, key=lambda point: -point.value)
        ways = [points, [p for p in points if p.name != "game"]] if may_tie else [points]
        return owed[0] >= 0 and any(_can_share(tuple(way), owed, cards_out) for way in ways)

    def _several_go_out(self, others: Mapping[int, int]) -> bool:
        scores, target = self.contract.scores, self.contract.rules.target
        return sum(scores[side] + total >= target for side, total in others.items()) > 1


@lru_cache(maxsize=4096)
def _can_share(points: tuple[Point, ...], totals: tuple[int, ...], cards_out: int) -> bool:
    """Whether these points, highest first, add up to the totals with at most so many cards out."""
    missing = sum(point.value for point in points) - sum(totals)
    if not 0 <= missing <= sum([p.value for p in points if names_a_card(p)][:cards_out]):
        return False
    if not points:
        return True
    first, rest = points[0], points[1:]
    less = (
        tuple(sorted((*totals[:n], total - first.value, *totals[n + 1 :])))
        for n, total in enumerate(totals)
        if total >= first.value
    )
    if any(_can_share(rest, left, cards_out) for left in less):
        return True
    return cards_out > 0 and names_a_card(first) and _can_share(rest, totals, cards_out - 1)
