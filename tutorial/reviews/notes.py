"""The coach's verdict on each decision of a hand, in the form that is stored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from play.bots.search.lineup import CLUBS, Lineup
from play.coach.turns import Turn
from play.coach.verdicts import Grade, judge_all
from play.wording.moves import order
from tutorial.course.theme_lessons import lesson_on
from tutorial.standing.habits import kind_of

ROUGH = (
    "This is rougher than usual. These rules take a lot of working out, so the coach tried "
    "fewer deals and moves, and may have missed something."
)


class Note(NamedTuple):
    """A verdict as it is kept. A later coach does not change it."""

    turn: int
    seat: int
    grade: str
    cost: float
    error: float
    chance_lost: float
    better: str
    """The better move as an order, such as "Play the 3♥". Empty for a fine move."""
    reason: str
    lesson: str
    is_rough: bool = False
    """Whether the hand's review was cut down to fit its budget."""
    figures: str = ""
    """The rates that back the reason. An older review has them in the reason itself."""
    habit: str = ""
    """The habit that a fault shows, if it shows one."""

    @property
    def grade_in_words(self) -> str:
        """The grade as a player is told it."""
        return Grade(self.grade).words


def review(turns: Sequence[Turn], first: int = 0, lineup: Lineup = CLUBS) -> Iterator[Note]:
    views = {n: turn.view for n, turn in enumerate(turns[first:], first) if turn.view}
    verdicts = judge_all([(view, turns[n].choice) for n, view in views.items()], lineup)
    is_rough = any(verdict is None or verdict.is_rough for verdict in verdicts)
    for (number, view), verdict in zip(views.items(), verdicts, strict=True):
        if verdict:
            better = "" if verdict.best == turns[number].choice else order(view, verdict.best)
            costs = round(verdict.cost, 2), round(verdict.error, 2), round(verdict.chance_lost, 4)
            told = better, verdict.reason, lesson_on(verdict.topic, view.table.rules)
            habit = kind_of(view, turns[number].choice, verdict.best).habit if better else ""
            more = is_rough, verdict.figures, habit
            yield Note(number, view.seat, verdict.grade.value, *costs, *told, *more)
