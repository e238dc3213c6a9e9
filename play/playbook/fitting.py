"""Searches for the rules of thumb that cost least, by the coach's values for each card."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from play.bots.sim.bits import Array
from play.engine import Card, SeatView, Suit
from play.facts import Facts
from play.playbook.lines import Rule
from play.playbook.terms import CONDITIONS, KINDS, ORDERS, PARTS

LAST_RESORT = Rule("otherwise", order="cheapest")
MOST_TERMS = 2
"""A rule has at most this many conditions, and this many kinds of card."""
COST_OF_A_TERM = 0.0004
"""What each term must save in points a decision, so that the simpler of two rules is preferred."""


class Decision(NamedTuple):
    """A choice among cards, with what each costs."""

    view: SeatView
    trump: Suit | None
    """The suit that is meant, where the lead names trump."""
    costs: dict[Card, float]


class Evidence:
    """Many decisions as arrays, so that thousands of rules can be tried on them at once."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        shape = len(decisions), max(len(decision.costs) for decision in decisions)
        self.costs = np.full(shape, np.nan, np.float32)
        self.holds = {name: np.zeros(shape[0], bool) for name in PARTS | CONDITIONS}
        self.kinds = {name: np.zeros(shape, bool) for name in KINDS}
        self.places = {name: np.full(shape, np.inf) for name in ORDERS}
        for row, (view, trump, costs) in enumerate(decisions):
            facts, cards = Facts(view, trump), sorted(costs)
            self.costs[row, : len(cards)] = [costs[card] for card in cards]
            for name, holds in (PARTS | CONDITIONS).items():
                self.holds[name][row] = holds(facts)
            for name, fits in KINDS.items():
                self.kinds[name][row, : len(cards)] = [fits(facts, card) for card in cards]
            for name, rank in ORDERS.items():
                ranks = [rank(facts, card) for card in cards]
                self.places[name][row, : len(cards)] = [sorted(ranks).index(r) for r in ranks]

    def where(self, names: Sequence[str]) -> Array:
        """Returns, for each decision, whether all of these parts and conditions hold."""
        found: Array = np.logical_and.reduce([self.holds[name] for name in ("otherwise", *names)])
        return found

    def cost_of_card(self, kinds: Sequence[str], order: str) -> Array:
        """Returns, for each decision, the cost of the card so described, or NaN if it has none."""
        places = self.places[order]
        for kind in kinds:
            places = np.where(self.kinds[kind], places, np.inf)
        costs = self.costs[np.arange(len(places)), places.argmin(1)]
        return np.where(places.min(1) < np.inf, costs, np.nan)

    def follow(self, rules: Sequence[Rule]) -> tuple[Array, Array]:
        """Returns each decision's cost under these rules, and the place of the one that decides."""
        costs = self.cost_of_card(LAST_RESORT.kinds, LAST_RESORT.order)
        deciders = np.full(len(costs), len(rules))
        for place, rule in reversed(list(enumerate(rules))):
            own = self.cost_of_card(rule.kinds, rule.order)
            decides = self.where((rule.part, *rule.conditions)) & ~np.isnan(own)
            costs[decides], deciders[decides] = own[decides], place
        return costs, deciders

    def saving(self, rules: Sequence[Rule], place: int) -> tuple[float, float]:
        """Returns what a decision costs more without the rule at this place, and its error."""
        gaps = self.follow([*rules[:place], *rules[place + 1 :]])[0] - self.follow(rules)[0]
        return float(gaps.mean()), float(gaps.std() / len(gaps) ** 0.5)


class Search:
    """Builds a page a rule at a time, each time adding the one that saves most."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.whens = _few_of([name for name in CONDITIONS if evidence.holds[name].any()])
        kinds = _few_of([name for name in KINDS if evidence.kinds[name].any()])
        self.cards = [(kind, order) for kind in kinds for order in ORDERS]
        self.holds = np.array([evidence.where(when) for when in self.whens])
        self.costs = np.array([evidence.cost_of_card(*card) for card in self.cards])
        self.terms = np.add.outer([len(w) for w in self.whens], [len(k) for k, _ in self.cards])

    def fit(self, count: int) -> list[Rule]:
        """Returns the best page that it finds with up to this many rules before the last resort."""
        rules: list[Rule] = []
        for _ in range(count):
            rules = self.with_best_rule(rules)
        for place in range(count):  # an early rule may be a poor one among the later
            rules = self.with_best_rule(rules[:place] + rules[place + 1 :])
        return [rule for place, rule in enumerate(rules) if self.evidence.saving(rules, place)[0]]

    def with_best_rule(self, rules: list[Rule]) -> list[Rule]:
        """Returns the rules with one more, in its place."""
        _, place, rule = max(self.additions(rules), key=lambda addition: addition[0])
        return [*rules[:place], rule, *rules[place:]]

    def additions(self, rules: list[Rule]) -> Iterator[tuple[float, int, Rule]]:
        """Yields the best rule to add at each place, after what it saves and that place."""
        costs, deciders = self.evidence.follow(rules)
        parts = [list(PARTS).index(rule.part) for rule in rules]
        for number, part in enumerate(PARTS):
            saved = -COST_OF_A_TERM * self.terms
            # A new rule takes its decisions from all those below it, so work upward.
            for place in range(len(rules), bisect_left(parts, number) - 1, -1):
                rows = np.flatnonzero((deciders == place) & self.evidence.holds[part])
                gains = np.nan_to_num(costs[rows] - self.costs[:, rows])
                saved = saved + self.holds[:, rows].astype(np.float32) @ gains.T / len(costs)
                if place <= bisect_right(parts, number):
                    when, card = np.unravel_index(saved.argmax(), saved.shape)
                    yield saved.max(), place, Rule(part, self.whens[when], *self.cards[card])


def _few_of(names: list[str]) -> list[tuple[str, ...]]:
    return [few for size in range(MOST_TERMS + 1) for few in combinations(names, size)]
