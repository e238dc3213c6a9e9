"""A whole hand's decisions, and how much of its result was luck."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from play.bots.valuation import game_chances
from play.coach.explaining import order
from play.coach.turns import Turn
from play.coach.verdicts import judge
from play.engine import SeatView, Table, score
from play.engine.game import next_dealer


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


def review(turns: Sequence[Turn]) -> Iterator[Note]:
    for number, turn in enumerate(turns):
        if turn.view:
            verdict = judge(turn.view, turn.choice)
            better = "" if verdict.best == turn.choice else order(turn.view, verdict.best)
            figures = round(verdict.cost, 2), round(verdict.error, 2), round(verdict.chance_lost, 4)
            told = better, verdict.reason, verdict.lesson
            yield Note(number, turn.seat, verdict.grade.value, *figures, *told)


class Split(NamedTuple):
    """A seat's chance of the game around a finished hand, and what moved it."""

    before: float
    after: float
    own: float
    others: float

    @property
    def cards(self) -> float:
        """All that no clear fault accounts for. In whole percents, so that the parts add up."""
        before, after, own, others = (round(share, 2) for share in self)
        return after - before - own - others


def split(table: Table, seat: int, notes: Iterable[Note]) -> Split:
    rules, view, result = table.rules, SeatView(table, seat, ()), score(table)
    after = float(result.winner == view.column)
    if result.winner is None:
        after = game_chances(Table(rules, next_dealer(table), result.scores))[view.column]
    own = others = 0.0
    for note in notes:
        if note.seat == seat:
            own -= note.chance_lost
        elif view.is_friend(note.seat):
            others -= note.chance_lost
        else:  # what a rival gives up is shared among the rest
            others += note.chance_lost / (rules.columns - 1)
    return Split(game_chances(table)[view.column], after, own, others)
