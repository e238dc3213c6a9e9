"""A player's standing in one family of games: a sum over the verdicts that are stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from django.db.models import Exists

from play.engine import Rules
from play.engine.families import Family, family_of
from play.models import Player
from tutorial.standing.evidence import findings
from tutorial.standing.habits import Stage
from tutorial.standing.judging import LATEST, hands_of, read_partings
from tutorial.standing.leaks import Leak, leak_of
from tutorial.standing.levels import Level, Mark, hands_in, level_of, marks_for
from tutorial.standing.measure import Measure

MOST_LEAKS = 3
PERIOD, PERIODS = 20, 15
"""The history has this many hands to a point, and this many points at most."""


class StageCost(NamedTuple):
    stage: Stage
    title: str
    cost: float
    """In points a hand."""


class Period(NamedTuple):
    """A run of hands, and what they cost on average."""

    ended: datetime
    hands: int
    cost: float


@dataclass(frozen=True)
class Standing:
    family: Family
    hands: int
    pending: int
    level: Level | None
    marks: list[Mark]
    stages: list[StageCost]
    leaks: list[Leak]
    history: list[Period]


def standing_of(player_id: int | None, rules: Rules) -> Standing:
    """Sums up the latest hands in the family of these rules. It judges none."""
    family = family_of(rules)
    latest = hands_of(player_id, family).values("game", "number", "cost", "share", "partings")
    rows, marks = list(latest[:LATEST]), list(marks_for(family))
    judged = [row for row in reversed(rows) if row["share"]]
    hands = [Measure(row["share"], read_partings(row["partings"])) for row in judged]
    found = ((each, judged[each.worst.hand]) for each in findings(hands, marks[0].cost))
    leaks = (leak_of(finding, row["game"], row["number"], rules) for finding, row in found)
    return Standing(
        family=family,
        hands=len(hands),
        pending=sum(row["cost"] is None for row in rows),
        level=level_of(hands, marks) if hands else None,
        marks=marks,
        stages=[_stage_cost(stage, hands) for stage in Stage] if hands else [],
        leaks=list(islice(filter(None, leaks), MOST_LEAKS)),
        history=list(_periods(player_id, family))[::-1],
    )


def families_played(player_id: int | None) -> list[Family]:
    """Lists the families in which a player has finished a hand."""
    if not player_id:
        return []
    asked = (Exists(hands_of(player_id, family)) for family in Family)
    answers = Player.objects.filter(pk=player_id).values_list(*asked).first() or ()
    return [family for family, has_played in zip(Family, answers, strict=False) if has_played]


def _stage_cost(stage: Stage, hands: Sequence[Measure]) -> StageCost:
    costs = (parting.cost for hand in hands for parting in hand.partings if parting.stage == stage)
    return StageCost(stage, stage.label, sum(costs) / hands_in(hands))


def _periods(player_id: int | None, family: Family) -> Iterator[Period]:
    """Yields the whole runs of judged hands, the latest first."""
    latest = hands_of(player_id, family).values_list("ended", "cost", "share")[: PERIOD * PERIODS]
    rows = [(ended, cost or 0, share) for ended, cost, share in latest if share]
    for first in range(0, len(rows) - PERIOD + 1, PERIOD):
        ends, costs, shares = zip(*rows[first : first + PERIOD], strict=True)
        yield Period(ends[0], PERIOD, sum(costs) / sum(shares))
