"""Finds the habits that judged hands give enough evidence of, and whether each is closing."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from tutorial.standing.habits import Stage
from tutorial.standing.levels import hands_in
from tutorial.standing.measure import Measure, Parting

FEWEST_FAULTS = 2
ERRORS = 3
"""A habit's whole cost must be this many standard errors clear of zero."""
LEAST_SHARE = 0.04
"""And it must be this share of what Beginner gives up."""
LATELY = 20
"""A leak is closing if it has shrunk in this many of the latest hands."""
FEWEST_EXPECTED = 3
"""That can be told only if the earlier rate would have brought this many faults since."""


class Case(NamedTuple):
    """One decision that shows a habit."""

    hand: int
    """Its hand's place among those that were weighed."""
    parting: Parting


class Finding(NamedTuple):
    """A habit for which there is enough evidence."""

    habit: str
    stage: Stage
    cost: float
    """In points a hand."""
    times: int
    """How often it was clearly a fault."""
    worst: Case
    is_closing: bool | None


def findings(hands: Sequence[Measure], beginners_cost: float) -> list[Finding]:
    """Lists the habits of these hands, which are in the order of play. The costliest is first."""
    by_habit = defaultdict[str, list[Case]](list)
    for place, hand in enumerate(hands):
        for parting in hand.partings:
            if parting.habit:
                by_habit[parting.habit].append(Case(place, parting))
    least = LEAST_SHARE * beginners_cost * hands_in(hands)
    found = (_finding(cases, hands) for cases in by_habit.values() if _is_proved(cases, least))
    return sorted(found, key=lambda finding: -finding.cost)


def _cost(cases: Sequence[Case]) -> float:
    """Adds up every case, with those that turned out well, so that no noise is picked out."""
    return sum(case.parting.cost for case in cases)


def _faults(cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if case.parting.is_clear]


def _is_proved(cases: Sequence[Case], least: float) -> bool:
    error = hypot(*(case.parting.error or 0 for case in cases))
    return len(_faults(cases)) >= FEWEST_FAULTS and _cost(cases) >= max(least, ERRORS * error)


def _finding(cases: Sequence[Case], hands: Sequence[Measure]) -> Finding:
    stages = {case.parting.stage for case in cases}
    stage = max(sorted(stages), key=lambda s: _cost([c for c in cases if c.parting.stage == s]))
    faults = _faults(cases)
    worst = max(faults, key=lambda case: case.parting.cost - (case.parting.error or 0))
    cost, is_closing = _cost(cases) / hands_in(hands), _is_closing(cases, hands)
    return Finding(worst.parting.habit, Stage(stage), cost, len(faults), worst, is_closing)


def _is_closing(cases: Sequence[Case], hands: Sequence[Measure]) -> bool | None:
    """Whether the habit has lately cost under half of what it did. None if it is too soon to tell.

    A rare habit is watched over more hands, up to half of them.
    """
    for lately in range(LATELY, len(hands) // 2 + 1):
        split = len(hands) - lately
        before = [case for case in cases if case.hand < split]
        ratio = hands_in(hands[split:]) / hands_in(hands[:split])
        if len(_faults(before)) * ratio >= FEWEST_EXPECTED:
            return _cost(cases[len(before) :]) < _cost(before) * ratio / 2
    return None
