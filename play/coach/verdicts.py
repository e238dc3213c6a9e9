"""The coach's advice in a position, and its verdict on what was done there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from play.bots import MoveValue, club
from play.bots.policy import pace
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.validation import check_view
from play.bots.valuation import value_choices
from play.coach.claims.base import Claim, worded
from play.coach.figures import STANDARD_ERRORS, Figures, told_gain
from play.coach.themes import theme_to_study, themes_at_the_table
from play.coach.verdict_reasons import about_a_tie, explain, likeliest_fault
from play.engine import PASS, Phase, SeatView
from play.engine.moves import Choice

BUDGET = 40_000
"""Moves played in the simulator for a first look."""
FEWEST, MOST = 80, 400
BIDDING = 2
"""A bid gets this many times the deals, as its results vary most."""
DEEPER, DEEPEST = 4, 1800
"""A move that may be a fault is tried again: on this many times the deals, up to this many."""
UNSURE = 3
"""And on this many times more, if it then looks like a fault but is not clearly one."""
BEYOND_DOUBT = 6
"""A blunder by this many standard errors needs no second look."""
DECIDED = 0.02
"""With less chance than this for one side, the points in the hand outweigh it."""
LEAST_MARGIN = 0.05
"""A move is set against another only if it gains this much."""

Values = Mapping[Choice, MoveValue]


class Grade(StrEnum):
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_COSTS = {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.3, Grade.INACCURACY: 0.15}


def grade_of(value: MoveValue) -> Grade:
    is_clear = value.cost >= STANDARD_ERRORS * value.error
    grades = (grade for grade, least in LEAST_COSTS.items() if is_clear and value.cost >= least)
    return next(grades, Grade.FINE)


class Verdict(NamedTuple):
    best: Choice
    """The move to make: for a fine one, itself."""
    reason: str
    theme: str
    """The idea to study. Empty where no move is clearly worse."""
    values: Values
    """The figures behind the reason."""
    grade: Grade = Grade.FINE
    cost: float = 0
    error: float = 0
    chance_lost: float = 0
    claims: Sequence[Claim] = ()
    """The reason, before it was put into words."""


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


def _is_near_tie(value: MoveValue) -> bool:
    return value.cost + value.error < LEAST_COSTS[Grade.INACCURACY]


@lru_cache(maxsize=256)
def _first_look(view: SeatView, lineup: Lineup) -> tuple[Choice, Values]:
    """The move to advise, and every move's value. Club's habits settle what the deals do not."""
    check_view(view)
    liked = club.liked_choices(view)
    values = value_choices(view, liked, samples_for(view, len(liked)), 0, lineup)
    least = LEAST_COSTS[Grade.INACCURACY]
    close = (c for c, value in values.items() if value.cost <= max(least, 2 * value.error))
    return max(close, key=liked.__getitem__), values


def advise(view: SeatView, lineup: Lineup = CLUBS) -> Verdict:
    """For the seat on turn. The same view and lineup always get the same advice."""
    return judge(view, _first_look(view, lineup)[0], lineup)


def judge(view: SeatView, choice: Choice, lineup: Lineup = CLUBS) -> Verdict:
    """A legal choice by the seat on turn, on only what that seat could see."""
    best, values = _first_look(view, lineup)
    ties = [best, *(c for c, value in values.items() if c != best and _is_near_tie(value))]
    if choice in ties:
        return _fine(view, [choice, *(tie for tie in ties if tie != choice)], values)
    again = values
    if not _is_plain_blunder(values, best, choice):
        again = _second_look(view, best, choice, deeper_samples(view, len(values)), lineup)
    played = replace(again[choice], cost=again[choice].cost - again[best].cost)
    grade = grade_of(played)
    if grade is Grade.FINE:
        return _tie(view, choice, [best], again)
    lost = max(0.0, again[best].win_chance - played.win_chance)
    case, cost = _case_for(view, best, choice, {**values, **again}), round(played.cost, 2)
    return case._replace(grade=grade, cost=cost, error=played.error, chance_lost=lost)


def _second_look(
    view: SeatView, best: Choice, choice: Choice, samples: int, lineup: Lineup
) -> Values:
    """On fresh deals, so that the luck which made one move look best cannot convict the other."""
    values = value_choices(view, (best, choice), samples, 1, lineup)
    played = values[choice]
    if played.cost >= LEAST_COSTS[Grade.INACCURACY] and grade_of(played) is Grade.FINE:
        return value_choices(view, (best, choice), UNSURE * samples, 2, lineup)
    return values


def _fine(view: SeatView, ties: list[Choice], values: Values) -> Verdict:
    """Sets the first of some sound moves against the likeliest wrong one."""
    choice, *rivals = ties
    others = [c for c in values if c not in ties]
    faults = (c for c in others if grade_of(values[c]) is not Grade.FINE)
    if worse := [c for c in faults if values[c].cost > values[choice].cost + LEAST_MARGIN]:
        fault = likeliest_fault(view, choice, worse)
        if choice == PASS:  # to show that a high bid is bad is no case for not bidding at all
            rivals += [bid for bid in view.legal_bids if bid in others and bid not in worse]
        return _case_for(view, choice, fault, values, rivals)
    return _tie(view, choice, rivals or others, values)


def _figures(values: Values) -> dict[Choice, Figures]:
    return {choice: Figures.of(value) for choice, value in values.items()}


def _tie(view: SeatView, choice: Choice, rivals: Sequence[Choice], values: Values) -> Verdict:
    claims = about_a_tie(view, choice, rivals, _figures(values))
    return Verdict(choice, worded(claims), "", values, claims=claims)


def _case_for(
    view: SeatView, best: Choice, other: Choice, values: Values, rivals: Sequence[Choice] = ()
) -> Verdict:
    figures = _figures(values)
    right = [choice for choice, value in values.items() if grade_of(value) is Grade.FINE]
    gain = told_gain(view, figures[best], figures[other])
    themes = themes_at_the_table(view, best, other, right, gain)
    is_decided = not DECIDED < values[best].win_chance < 1 - DECIDED
    claims = explain(view, best, other, figures, rivals, is_decided)
    theme = theme_to_study(view, themes, (best, other))
    return Verdict(best, worded(claims), theme, values, claims=claims)
