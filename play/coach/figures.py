"""The measured figures for each move, and the gaps between two moves' figures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from play.bots import MoveValue
from play.engine import PASS, Phase, Point, SeatView
from play.engine.moves import Choice
from play.facts import is_bidding

NOTABLE_GAP, SLIGHT_GAP = 15, 5
"""The least gap between two percentages that makes a theme, and that is worth a mention."""
STANDARD_ERRORS = 3
UNLIKELY = 20
"""What happens on no more than this percentage of deals will likely not happen."""
LEAST_STANDING = 15
"""A bid that stands on this percentage of deals has enough of them for a make rate."""


class Figures(NamedTuple):
    """How a move fares. All but the cost are percentages."""

    cost: float
    wins_now: int
    loses_now: int
    stands: int
    made: int
    points: Sequence[int]
    makes: Sequence[Sequence[int]] = ()
    """For a bid, pairs of each bid of the rules and its rate: see `rate_of`. Empty for any other
    move, for a bid that `seldom_stands`, and in a working that 0.1.0 stored."""

    @classmethod
    def of(cls, value: MoveValue) -> "Figures":
        shares = value.wins_now, value.loses_now, value.stands, value.made or 0
        wins_now, loses_now, stands, made = (round(100 * share) for share in shares)
        points = [round(100 * share) for share in value.points.values()]
        makes = [[bid, round(100 * share)] for bid, share in value.makes.items()]
        return cls(round(value.cost, 2), wins_now, loses_now, stands, made, points, makes)

    def rate_of(self, bid: int) -> int | None:
        """How often the side takes enough for `bid`, on the deals where this bid stands.

        Rates from one bid's figures never rise with the bid. None if they were not measured.
        """
        return next((rate for each, rate in self.makes if each == bid), None)

    @property
    def seldom_stands(self) -> bool:
        """Whether a bid is so often outbid that `made` is noise, and is not to be quoted."""
        return not self.makes and self.stands < LEAST_STANDING


def made_side_by_side(
    values: Mapping[Choice, MoveValue], advised: Choice
) -> dict[Choice, float | None]:
    """Each choice's `made`, with every bid's over the same deals.

    They are those on which the advised bid stands, or else the first bid that has its `makes`.
    """
    makes = next((v.makes for v in (values[advised], *values.values()) if v.makes), {})
    return {
        choice: makes.get(choice) if isinstance(choice, int) and choice != PASS else value.made
        for choice, value in values.items()
    }


class Gain(NamedTuple):
    """What one move wins over another, where the gap is notable."""

    point: Point | None
    bid: int
    """How much more often the bid goes our way."""
    wins_now: int
    survives: int


def gain(view: SeatView, better: Figures, worse: Figures, least: int = NOTABLE_GAP) -> Gain:
    """Works out what the better move wins, leaving out any gap smaller than `least`."""

    def notable(gap: int) -> int:
        return gap if gap >= least else 0

    ending = notable(better.wins_now - worse.wins_now), notable(worse.loses_now - better.loses_now)
    if view.table.phase is Phase.AUCTION:
        return Gain(None, 0, *ending)
    rates = zip(view.table.rules.points, better.points, worse.points, strict=True)
    gaps = {point: notable(ours - other) * point.value for point, ours, other in rates}
    point = max(gaps, key=gaps.__getitem__)
    swing = (better.made - worse.made) * (1 if is_bidding(view) else -1)
    return Gain(point if gaps[point] else None, notable(swing), *ending)


def told_gain(view: SeatView, better: Figures, worse: Figures) -> Gain:
    """Works out the notable gains, or the slight ones if there is no other."""
    won = gain(view, better, worse)
    is_told = won.point or won.bid or view.table.phase is Phase.AUCTION
    return won if is_told else gain(view, better, worse, SLIGHT_GAP)


def is_in_doubt(win_chance: float) -> bool:
    """Whether either side may still win. Otherwise a move's cost is mostly noise."""
    return 0.08 < win_chance < 0.92
