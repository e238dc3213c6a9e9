"""Sums judged hands up as a level: a figure with its range, its name and its trend."""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from math import hypot, sqrt
from pathlib import Path
from typing import NamedTuple

from play.engine.families import Family
from tutorial.standing.measure import Measure

MARKS = Path(__file__).with_name("marks.json")
"""What each bot gives up in each family. tests/benchmarks/standing.py writes it."""
FOR_A_NAME, SETTLED, FOR_A_TREND = 5, 20, 30
"""The hands that it takes for each."""
TOO_EARLY = "Too early to say"
ERRORS = 1.75
"""The standard errors on each side of a range. Costs are skewed, so it is more than usual."""
BAD_HAND = 5
"""A bad hand costs about this many times Beginner's mark."""


class Mark(NamedTuple):
    """Where a bot falls on the scale."""

    name: str
    cost: float


class Trend(StrEnum):
    IMPROVING = "improving"
    STEADY = "steady"
    SLIPPING = "slipping"


class Level(NamedTuple):
    cost: float
    """In points a hand, against Club in the same seat."""
    low: float
    high: float
    name: str
    is_provisional: bool
    trend: Trend | None


class Mean(NamedTuple):
    """The cost of a whole hand's decisions, with its standard error."""

    cost: float
    error: float

    @classmethod
    def of(cls, hands: Sequence[Measure]) -> "Mean":
        """Averages the hands. One in which half the decisions had help counts as half a hand."""
        size = hands_in(hands)
        cost = sum(hand.cost for hand in hands) / size
        squares = sum((hand.cost - cost * hand.share) ** 2 for hand in hands)
        return cls(cost, sqrt(squares * len(hands) / max(len(hands) - 1, 1)) / size)


def hands_in(hands: Sequence[Measure]) -> float:
    return sum(hand.share for hand in hands)


@cache
def marks_for(family: Family) -> tuple[Mark, ...]:
    """Lists Beginner's, the graduate's and Club's marks."""
    costs = json.loads(MARKS.read_text(encoding="utf-8"))[family]
    return tuple(Mark(bot.title(), costs[bot]) for bot in ("beginner", "graduate", "club"))


def level_of(hands: Sequence[Measure], marks: Sequence[Mark]) -> Level:
    """Sums up one or more hands, which are in the order of play."""
    size, mean = hands_in(hands), Mean.of(hands)
    spread = ERRORS * mean.error
    low = mean.cost - hypot(spread, mean.cost / size)  # one hand alone has no spread
    # Most of a cost comes from a few bad hands, and a short run may well have met one too few.
    high = mean.cost + spread + BAD_HAND * marks[0].cost / size
    name = _name(mean.cost, high, marks) if size >= FOR_A_NAME else TOO_EARLY
    trend = _trend(hands) if size >= FOR_A_TREND else None
    return Level(mean.cost, low, high, name, size < SETTLED, trend)


def _name(cost: float, high: float, marks: Sequence[Mark]) -> str:
    """Names the nearest step of the scale. Expert takes a whole range that is better than Club."""
    beginner, graduate, club = (mark.cost for mark in marks)
    steps = {
        "Newcomer": 2 * beginner,
        "Beginner": beginner,
        "Improver": (beginner + graduate) / 2,
        "Graduate": graduate,
        "Club": club,
    }
    return "Expert" if high < club else min(steps, key=lambda name: abs(steps[name] - cost))


def _trend(hands: Sequence[Measure]) -> Trend:
    """Sets the later half of the hands against the earlier."""
    half = len(hands) // 2
    before, since = Mean.of(hands[:half]), Mean.of(hands[half:])
    if abs(since.cost - before.cost) <= 2 * hypot(before.error, since.error):
        return Trend.STEADY
    return Trend.IMPROVING if since.cost < before.cost else Trend.SLIPPING
