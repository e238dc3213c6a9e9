"""Fair grading at the table: which moves are right, judged on the deals that fit."""

from collections.abc import Callable, Sequence

from play.bots import MoveValue, value_moves
from play.coach.figures import STANDARD_ERRORS
from play.engine import Move, SeatView
from play.wording.moves import named
from tutorial.exercises.base import ContentError

SAMPLES = 2000
ACCEPTED, CLEARLY_WRONG, WORTH_TEACHING = 0.1, 0.5, 0.2
"""Costs, in points."""

Standard = Callable[[SeatView, Sequence[MoveValue]], set[Move]]
"""Picks out the right moves."""


class Unfair(ContentError):
    """A position with no clear answer."""


def puzzle_standard(view: SeatView, values: Sequence[MoveValue], margin: float = 0) -> set[Move]:
    """Each move must be plainly right or plainly wrong, with `margin` standard errors to spare."""
    right = {value.move for value in values if value.cost + margin * value.error <= ACCEPTED}
    for value in values:
        is_clear = value.cost >= max(
            CLEARLY_WRONG + margin * value.error, STANDARD_ERRORS * value.error
        )
        if value.move not in right and not is_clear:
            raise Unfair(
                f"It is not fair: {named(view, value.move)} is {value.cost:.2f} ± "
                f"{value.error:.2f} of a point worse than {named(view, values[0].move)}. Each move "
                f"must be within {ACCEPTED} of the best, or at least {CLEARLY_WRONG} worse."
            )
    return right


def lesson_standard(view: SeatView, values: Sequence[MoveValue]) -> set[Move]:
    """A lesson may show a smaller edge, and accepts whatever is not measurably worse."""
    return {v.move for v in values if v.cost < max(WORTH_TEACHING, STANDARD_ERRORS * v.error)}


def grade_twice(view: SeatView, standard: Standard) -> tuple[list[MoveValue], set[Move]]:
    """The values and the right moves, if a second run on fresh samples agrees."""
    values = value_moves(view, SAMPLES, seed=1)
    right = standard(view, values)
    if len(right) == len(values):
        raise Unfair("No move is wrong here: each is about as good as the best.")
    if differing := right ^ standard(view, value_moves(view, SAMPLES, seed=2)):
        moves = ", ".join(sorted(named(view, move) for move in differing))
        raise Unfair(f"It is not fair: two runs disagree about {moves}.")
    return values, right
