"""The coach's advice in a position, and its verdict on what was done there.

This module decides how many deals each move gets. `grades` and `comparisons` read the results.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf

from play.bots import club
from play.bots.policy import pace
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.search.work import Look, fitted, work_of
from play.bots.validation import check_view
from play.bots.valuation import value_choices
from play.coach.claims.ties import Undecided
from play.coach.comparisons import Verdict, for_a_near_tie, for_a_sound_move, for_the_better_move
from play.coach.grades import (
    CLEAR,
    LEAST_COSTS,
    LEAST_MARGIN,
    Grade,
    Values,
    grade_of,
    is_behind,
    is_near_tie,
)
from play.coach.reasons import playbook_pick
from play.engine import Phase, SeatView
from play.engine.moves import Choice

__all__ = [
    "CLEAR",
    "COACHED_MOVE",
    "JUDGMENT",
    "LEAST_COSTS",
    "Grade",
    "Verdict",
    "advise",
    "judge",
    "judge_all",
]

BUDGET = 40_000
"""Moves played in the simulator for a first look."""
FEWEST, MOST = 80, 400
BIDDING = 2
"""A bid gets this many times the deals, as its results vary most."""
DEEPER, DEEPEST = 4, 1800
"""A move that may be a fault is tried again: on this many times the deals, up to this many."""
UNSURE = 3
"""And on this many times more, if it then looks like a fault but is not clearly one."""
HINT, JUDGMENT, REVIEW = 300_000, 1_250_000, 5_000_000
"""The most work for a first or second look, for one move's verdict, and for a whole hand's."""
QUICK_HINT = 170_000
"""A hint gets fewer deals where the first look would take more work than this."""
CLOSE_CALL = 100_000
"""The most work for a hint that is tried twice."""
COACHED_MOVE = 550_000
"""The most work for a verdict at the table, where the bots' replies must fit in the same second."""
FIRST_SHARE = 0.6
"""First looks may take this much of a budget. The rest is for the moves that may be faults."""
BEYOND_DOUBT = 6
"""A blunder by this many standard errors needs no second look."""


def samples_for(view: SeatView, choices: int) -> int:
    table = view.table
    to_play = table.rules.players * (table.rules.hand_size - len(table.tricks))
    samples = max(FEWEST, min(MOST, int(BUDGET * pace(table.rules)) // (choices * to_play)))
    return samples * (BIDDING if table.phase is Phase.AUCTION else 1)


def deeper_samples(view: SeatView, choices: int) -> int:
    return min(DEEPEST, DEEPER * samples_for(view, choices))


def _is_plain_blunder(values: Values, best: Choice, choice: Choice) -> bool:
    if choice not in values:  # a set of discards that Club never thought of
        return False
    cost, error = values[choice].cost - values[best].cost, values[choice].error
    return cost >= LEAST_COSTS[Grade.BLUNDER] + BEYOND_DOUBT * error


def _first_plan(view: SeatView) -> Look:
    check_view(view)
    liked = club.liked_choices(view)
    ranked = sorted(liked, key=liked.__getitem__, reverse=True)
    return fitted([Look.at(view, ranked, samples_for(view, len(liked)))], HINT)[0]


@lru_cache(maxsize=256)
def _first_look(look: Look, lineup: Lineup) -> tuple[Choice, Values]:
    """The move to advise, and each move's value. Club's habits settle what the deals do not."""
    liked = club.liked_choices(look.view)
    values = value_choices(look.view, look.choices, look.samples, 0, lineup)
    least = LEAST_COSTS[Grade.INACCURACY]
    close = (c for c, value in values.items() if value.cost <= max(least, 2 * value.error))
    return max(close, key=liked.__getitem__), values


@dataclass
class _Case:
    """A choice, and what the looks at it have found so far."""

    view: SeatView
    choice: Choice
    best: Choice
    values: Values
    is_rough: bool
    lineup: Lineup
    again: Values | None = None
    """The figures that grade it, unless it is one of the ties."""

    @classmethod
    def opened(cls, look: Look, choice: Choice, lineup: Lineup) -> "_Case":
        best, values = _first_look(look, lineup)
        again = values if _is_plain_blunder(values, best, choice) else None
        return cls(look.view, choice, best, values, look.is_rough, lineup, again)

    @property
    def ties(self) -> list[Choice]:
        near = (c for c, value in self.values.items() if c != self.best and is_near_tie(value))
        return [self.best, *near]

    @property
    def is_open(self) -> bool:
        return self.again is None and self.choice not in self.ties

    @property
    def is_unsure(self) -> bool:
        """Whether it looks like a fault, but is not clearly one."""
        assert self.again
        played = self.again[self.choice]
        return played.cost >= LEAST_COSTS[Grade.INACCURACY] and grade_of(played) is Grade.FINE

    @property
    def second_plan(self) -> Look:
        samples = deeper_samples(self.view, len(self.values))
        return fitted([Look.at(self.view, (self.best, self.choice), samples)], HINT)[0]

    def look_again(self, look: Look, seed: int, lineup: Lineup) -> None:
        """Uses fresh deals, so that the luck which made one move look best convicts no other."""
        self.again = value_choices(self.view, look.choices, look.samples, seed, lineup)
        self.is_rough |= look.is_rough

    def verdict(self) -> Verdict:
        return self._graded()._replace(is_rough=self.is_rough)

    def _graded(self) -> Verdict:
        view, choice, best, again = self.view, self.choice, self.best, self.again
        if again is None:
            ties = [choice, *(tie for tie in self.ties if tie != choice)]
            return for_a_sound_move(view, ties, self.values, self.lineup)
        played = replace(again[choice], cost=again[choice].cost - again[best].cost)
        grade = grade_of(played)
        if grade is Grade.FINE:
            return for_a_near_tie(view, choice, [best], again, self.lineup)
        lost = max(0.0, again[best].win_chance - played.win_chance)
        case = for_the_better_move(view, best, choice, {**self.values, **again}, (), self.lineup)
        cost = round(played.cost, 2)
        return case._replace(grade=grade, cost=cost, error=played.error, chance_lost=lost)


def advise(view: SeatView, lineup: Lineup = CLUBS) -> Verdict:
    """Advises the seat on turn. The same view and lineup always get the same advice.

    A close call is tried again on more deals, where there is time for that.
    """
    look = _first_plan(view)
    if look.work > QUICK_HINT and not look.is_rough:
        look = look._replace(samples=int(look.samples * QUICK_HINT / look.work))
    verdict = _hint(look, lineup)
    times = min(DEEPER, int(CLOSE_CALL // look.work) - 1)
    if times > 1 and any(isinstance(claim, Undecided) for claim in verdict.claims):
        return _hint(look._replace(samples=times * look.samples), lineup)
    return verdict


def _hint(look: Look, lineup: Lineup) -> Verdict:
    """Advises the playbook's card if it does as well as Club's, and neither if clearly behind."""
    liked, values = _first_look(look, lineup)
    top, pick = min(values, key=lambda choice: values[choice].cost), playbook_pick(look.view, liked)
    by_the_book = (
        card
        for card in (pick.cards if pick and liked not in pick.cards else ())
        if card in values
        and is_near_tie(values[card])
        and values[card].cost < values[liked].cost + LEAST_MARGIN
    )
    sound = (c for c in (*by_the_book, liked) if not is_behind(values[c], values[top]))
    return _Case.opened(look, next(sound, top), lineup).verdict()


def judge(
    view: SeatView, choice: Choice, lineup: Lineup = CLUBS, budget: float = JUDGMENT
) -> Verdict:
    """Grades a legal choice by the seat on turn, on only what that seat could see."""
    (verdict,) = judge_all([(view, choice)], lineup, budget)
    assert verdict  # a budget never leaves out its only look
    return verdict


def judge_all(
    decisions: Sequence[tuple[SeatView, Choice]], lineup: Lineup = CLUBS, budget: float = REVIEW
) -> list[Verdict | None]:
    """Judges some decisions on one budget, and gives None for any that it cannot afford.

    The moves that Club likes least come first, as the faults are most likely among them.
    """
    order = sorted(range(len(decisions)), key=lambda n: _approval(*decisions[n]))
    looks = fitted([_first_plan(decisions[n][0]) for n in order], FIRST_SHARE * budget)
    cases = {
        n: _Case.opened(look, decisions[n][1], lineup)
        for n, look in zip(order, looks, strict=False)
    }
    _look_closer(list(cases.values()), lineup, budget - work_of(looks))
    verdicts = {n: case.verdict() for n, case in cases.items() if not case.is_open}
    return [verdicts.get(n) for n in range(len(decisions))]


def _approval(view: SeatView, choice: Choice) -> float:
    """How much more Club likes a choice than the best of the others."""
    likings = {each: opinion.liking for each, opinion in club.liked_choices(view).items()}
    return likings.pop(choice, -inf) - max(likings.values(), default=0)


def _look_closer(cases: list[_Case], lineup: Lineup, budget: float) -> None:
    """Gives each possible fault a second look and, if it is still unclear, a third."""
    doubtful = [case for case in cases if case.is_open]
    looks = fitted([case.second_plan for case in doubtful], budget)
    budget -= work_of(looks)
    for case, look in zip(doubtful, looks, strict=False):
        case.look_again(look, 1, lineup)
        if case.is_unsure:
            third = look._replace(samples=UNSURE * look.samples)
            if third.work <= budget:
                budget -= third.work
                case.look_again(third, 2, lineup)
            else:
                case.is_rough = True
