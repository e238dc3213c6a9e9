"""Fair grading at the table: which moves are right, judged on the deals that fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from play.bots import MoveValue, value_moves
from play.engine import PASS, Card, Move, Phase, Point, SeatView, Suit
from tutorial.exercises.base import ContentError

SAMPLES = 2000
ACCEPTED, CLEARLY_WRONG, WORTH_TEACHING = 0.1, 0.5, 0.2
"""Costs, in points."""
STANDARD_ERRORS = 3
NOTABLE = 15
"""The least gap between two percentages that is worth a mention."""

Standard = Callable[[SeatView, Sequence[MoveValue]], set[Move]]
"""Picks out the right moves."""


class Unfair(ContentError):
    """A position with no clear answer."""


class Facts(NamedTuple):
    """How a move fares. All but the cost are percentages."""

    cost: float
    wins_now: int
    loses_now: int
    stands: int
    made: int
    points: Sequence[int]

    @classmethod
    def of(cls, value: MoveValue) -> "Facts":
        shares = value.wins_now, value.loses_now, value.stands, value.made or 0
        wins_now, loses_now, stands, made = (round(100 * share) for share in shares)
        points = [round(100 * share) for share in value.points.values()]
        return cls(round(value.cost, 2), wins_now, loses_now, stands, made, points)


class Gain(NamedTuple):
    """What one move wins over another, where the gap is notable."""

    point: Point | None
    bid: int
    """How much more often the bid goes our way."""
    wins_now: int
    survives: int


def gain(view: SeatView, better: Facts, worse: Facts) -> Gain:
    def notable(gap: int) -> int:
        return gap if gap >= NOTABLE else 0

    ending = notable(better.wins_now - worse.wins_now), notable(worse.loses_now - better.loses_now)
    if view.table.phase is Phase.AUCTION:
        return Gain(None, 0, *ending)
    rates = zip(view.table.rules.points, better.points, worse.points, strict=True)
    gaps = {point: notable(ours - other) * point.value for point, ours, other in rates}
    point = max(gaps, key=gaps.__getitem__)
    swing = (better.made - worse.made) * (1 if is_bidding(view) else -1)
    return Gain(point if gaps[point] else None, notable(swing), *ending)


def is_bidding(view: SeatView) -> bool:
    return view.is_friend(view.table.bidder)


def is_in_doubt(win_chance: float) -> bool:
    """In a game that is as good as decided, no move matters much and costs are mostly noise."""
    return 0.08 < win_chance < 0.92


def named(view: SeatView, move: Move) -> str:
    """As in "the K♥", "a bid of 3" and "a pass"."""
    if isinstance(move, Card):
        return f"the {move}"
    if isinstance(move, Suit):
        return move.plural
    assert isinstance(move, int)
    name = view.table.rules.bid_name(move)
    return f"a bid of {name}" if move != PASS and name.isdecimal() else f"a {name}"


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
