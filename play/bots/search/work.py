"""Counts the work of a search before it is run, so that a budget needs no clock.

A unit is about a microsecond on the machine of docs/benchmarks.md. The prices are fitted to it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from play.bots.policy import load, pace
from play.bots.search.beliefs import LATEST_BIDS
from play.bots.sim.position import position
from play.engine import PASS, Phase, SeatView, Table
from play.engine.moves import Choice

STEP, PAST_MOVE = 450, 550
"""For each move still to come, and each to be explained, however few the deals."""
DEALING, EXPLAINING, PLAYING = 3.5, 2, 0.4
"""For each deal: dealing a seat's cards, weighing a past move, and making a move."""
BID, CARD, CARD_IN_FULL = 0.8, 0.25, 1.5
"""For each option that the policy weighs. Some families' quick networks see every feature."""
LEGAL, LEGAL_TRUMPS = 0.7, 0.27
"""The share of a hand that may be played on a turn, and the same where only trumps may."""
THINNER = 0.85
FEWEST_DEALS, FEWEST_CHOICES = 40, 4
"""A look with less than this would say nothing."""
MOST_FOR_A_LEAD = 400
"""The most deals on which the lead after a call is chosen."""


class Prices(NamedTuple):
    """The work of a search in one position."""

    start: float
    deal: float
    line: float
    """For playing one choice out on one deal."""

    @classmethod
    def at(cls, table: Table) -> "Prices":
        rules, deals = table.rules, position(table)
        bids, bid_options = _auction_to_come(table)
        steps = bids + len(deals.layout.steps) - max(deals.step, deals.layout.trump_step)
        past = min(len(table.bids), LATEST_BIDS * rules.players) + len(table.plays)
        tricks = rules.hand_size - len(table.tricks)
        cards = rules.players * tricks * (tricks + 1) / 2
        cards *= LEGAL_TRUMPS if rules.follow == "trump_only" else LEGAL
        card = CARD if load(rules).quick.is_brief else CARD_IN_FULL
        return cls(
            start=(STEP * (steps + rules.players) + PAST_MOVE * past) / pace(rules),
            deal=(DEALING * rules.players + EXPLAINING * past) / pace(rules),
            line=PLAYING * steps + BID * bid_options + card * cards,
        )

    def work(self, samples: Sequence[int]) -> float:
        """The work of playing some choices out, each on its own number of the same deals."""
        return self.start + self.deal * max(samples) + self.line * sum(samples)


def _auction_to_come(table: Table) -> tuple[float, float]:
    """Roughly how many turns to bid are left, and how many options they have in all."""
    if table.phase is not Phase.AUCTION:
        return 0, 0
    rules = table.rules
    room = rules.top_bid - max(table.bid, rules.min_bid - 1) + 1
    if rules.auction == "once":
        turns = rules.players - len(table.bids)
        return turns, turns * room
    # Club raises by the least, so the longest of many auctions climbs all the way.
    return rules.players + 1.5 * room, room * (rules.players + room / 2)


def deals_for_a_lead(samples: int) -> int:
    """Says on how many deals each lead is tried, for a call that is valued on this many."""
    return min(max(FEWEST_DEALS, samples // 2), MOST_FOR_A_LEAD)


class Look(NamedTuple):
    """A plan to play some choices out on the same deals."""

    view: SeatView
    choices: tuple[Choice, ...]
    """The likeliest first."""
    samples: int
    prices: Prices
    leads: int
    """How many leads are first tried with each choice. Only a call has any."""
    is_rough: bool = False
    """Whether it has been thinned to fit a budget."""

    @classmethod
    def at(cls, view: SeatView, choices: Sequence[Choice], samples: int) -> "Look":
        is_call = view.table.phase is Phase.CALL
        leads = len(view.after(view.legal_moves[0]).legal_moves) if is_call else 0
        return cls(view, tuple(choices), samples, Prices.at(view.table), leads)

    @property
    def work(self) -> float:
        work = self.prices.work([self.samples] * len(self.choices))
        if lines := self.leads * len(self.choices):
            work += self.prices.work([deals_for_a_lead(self.samples)] * lines)
        return work

    def thinned(self) -> "Look":
        """The same look with fewer deals and choices, if it has any to spare. A pass stays."""
        most = max(FEWEST_CHOICES, int(THINNER * len(self.choices)))
        choices = tuple(c for place, c in enumerate(self.choices) if place < most or c == PASS)
        samples = max(min(FEWEST_DEALS, self.samples), int(THINNER * self.samples))
        if (choices, samples) == (self.choices, self.samples):
            return self
        return self._replace(choices=choices, samples=samples, is_rough=True)


def work_of(looks: Sequence[Look]) -> float:
    return sum(look.work for look in looks)


def fitted(looks: Sequence[Look], budget: float) -> list[Look]:
    """Thins the looks alike until they fit. If that is not enough, the last are left out.

    The first is always kept.
    """
    kept = list(looks)
    while work_of(kept) > budget:
        if (thinner := [look.thinned() for look in kept]) != kept:
            kept = thinner
        elif len(kept) > 1:
            kept.pop()
        else:
            break
    return kept
