"""The coach's verdict on each decision of a hand, in the form that is stored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from play.bots.search.lineup import CLUBS, Lineup
from play.coach.turns import Turn
from play.coach.verdicts import judge
from play.wording.moves import order
from tutorial.course.theme_lessons import lesson_on


class Note(NamedTuple):
    """A verdict as it is kept. A later coach does not change it."""

    turn: int
    seat: int
    grade: str
    cost: float
    error: float
    chance_lost: float
    better: str
    """As an order, such as "Play the 3♥". Empty for a fine move."""
    reason: str
    lesson: str


def review(turns: Sequence[Turn], first: int = 0, lineup: Lineup = CLUBS) -> Iterator[Note]:
    for number, turn in enumerate(turns[first:], first):
        if turn.view:
            verdict = judge(turn.view, turn.choice, lineup)
            better = "" if verdict.best == turn.choice else order(turn.view, verdict.best)
            figures = round(verdict.cost, 2), round(verdict.error, 2), round(verdict.chance_lost, 4)
            told = better, verdict.reason, lesson_on(verdict.theme, turn.table.rules)
            yield Note(number, turn.seat, verdict.grade.value, *figures, *told)
