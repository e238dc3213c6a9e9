"""Sets the standards by which moves at the table are right, judged on the deals that fit."""

from collections.abc import Callable, Mapping, Sequence
from threading import Lock

from play.bots import MoveValue
from play.bots.search.work import Look
from play.bots.valuation import value_choices
from play.coach.figures import STANDARD_ERRORS
from play.engine import SeatView
from play.engine.moves import Choice
from play.wording.moves import named
from tutorial.exercises.base import ContentError

SAMPLES = 2000
MOST_WORK = 3_000_000
"""The work allowed for one run. A position that needs more is refused, as less would be unfair."""
GRADING = Lock()
"""One run at a time in a process, as each may need 50 MB."""
ACCEPTED, CLEARLY_WRONG, WORTH_TEACHING = 0.1, 0.5, 0.2
"""The costs, in points, at which a move is accepted, clearly wrong, or worth teaching."""

Values = Mapping[Choice, MoveValue]
"""Each move's value, the best first."""
Standard = Callable[[SeatView, Values], set[Choice]]
"""Picks out the right moves."""


class Unfair(ContentError):
    """A position with no clear answer."""


def is_plainly_right(value: MoveValue, margin: float = 0) -> bool:
    return value.cost + margin * value.error <= ACCEPTED


def is_plainly_wrong(value: MoveValue, margin: float = 0) -> bool:
    return value.cost >= max(CLEARLY_WRONG + margin * value.error, STANDARD_ERRORS * value.error)


def puzzle_standard(view: SeatView, values: Values, margin: float = 0) -> set[Choice]:
    """Picks out a puzzle's right moves.

    Raises Unfair unless each move is plainly right or plainly wrong, with `margin` standard errors
    to spare.
    """
    right = {move for move, value in values.items() if is_plainly_right(value, margin)}
    for move, value in values.items():
        if move not in right and not is_plainly_wrong(value, margin):
            raise Unfair(
                f"It is not fair: {named(view, move)} is {value.cost:.2f} ± {value.error:.2f} "
                f"of a point worse than {named(view, next(iter(values)))}. Each move "
                f"must be within {ACCEPTED} of the best, or at least {CLEARLY_WRONG} worse."
            )
    return right


def lesson_standard(view: SeatView, values: Values) -> set[Choice]:
    """Picks out a lesson's right moves: all that are not measurably worse than the best.

    A lesson may show a smaller edge than a puzzle.
    """
    return {
        move
        for move, value in values.items()
        if value.cost < max(WORTH_TEACHING, STANDARD_ERRORS * value.error)
    }


def grade_twice(
    view: SeatView, choices: Sequence[Choice], standard: Standard
) -> tuple[Values, set[Choice]]:
    """Returns the values and the right moves, or raises Unfair if a second run disagrees."""
    values = _run(view, choices, seed=1)
    right = standard(view, values)
    if len(right) == len(values):
        raise Unfair("No move is wrong here: each is about as good as the best.")
    if differing := right ^ standard(view, _run(view, choices, seed=2)):
        moves = ", ".join(sorted(named(view, move) for move in differing))
        raise Unfair(f"It is not fair: two runs disagree about {moves}.")
    return values, right


def _run(view: SeatView, choices: Sequence[Choice], seed: int) -> Values:
    if Look.at(view, choices, SAMPLES).work > MOST_WORK:
        raise Unfair(
            "There are too many ways to play on from here to grade it fairly. "
            "Start later in the hand."
        )
    with GRADING:
        return value_choices(view, choices, SAMPLES, seed)
