"""Measures what a seat's decisions in one hand cost, against Club's in the same places.

Club's move is settled before any deal is drawn, so no luck in the deals can favor it. A move that
is picked as the best on some deals would look better on them than it is.
"""

from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import NamedTuple

from play.bots import club
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.search.work import Look, fitted, work_of
from play.bots.valuation import value_choices
from play.coach.close_calls import are_equals
from play.coach.turns import Turn, turns_of
from play.coach.verdicts import CLEAR, LEAST_COSTS, Grade
from play.engine import Card, Hand, Record, SeatView
from play.engine.moves import Choice
from play.facts import Facts
from play.wording.moves import move_made, order
from tutorial.standing.habits import kind_of

BUDGET = 60_000
"""The most work for one hand. With the hand read and stored, that is under 150 ms on a busy day."""
OPINION = 1_500
"""The work of asking Club about one decision."""
SAMPLES, FEWEST_SAMPLES = 600, 100
"""The deals for one decision. On fewer than the fewest, Club's own estimate is as good."""


class Parting(NamedTuple):
    """A decision at which Club would have done otherwise, in the form that is stored."""

    turn: int
    stage: str
    habit: str
    line: str
    played: str
    """As in "You pass."."""
    better: str
    """Club's move as an order, such as "Bid 2"."""
    cost: float
    """In points. It is below zero if the player's move did better."""
    error: float | None
    """None if the budget had no room to play the moves out, and the cost is Club's estimate."""

    @property
    def is_clear(self) -> bool:
        """Whether the move is clearly a fault."""
        least = LEAST_COSTS[Grade.INACCURACY]
        return self.error is not None and self.cost >= max(least, CLEAR * self.error)


class Measure(NamedTuple):
    share: float
    """How much of the hand counts: the share of the seat's decisions that were its own."""
    partings: list[Parting]

    @property
    def cost(self) -> float:
        return sum(parting.cost for parting in self.partings)


class _Fork(NamedTuple):
    """A parting that is still to be priced."""

    number: int
    turn: Turn
    view: SeatView
    clubs: Choice
    estimate: float

    @property
    def look(self) -> Look:
        return Look.at(self.view, (self.clubs, self.turn.choice), SAMPLES)

    def priced(self, look: Look | None, lineup: Lineup) -> Parting:
        view, choice, cost, error = self.view, self.turn.choice, self.estimate, None
        if look:
            values = value_choices(view, look.choices, look.samples, 0, lineup)
            cost = values[choice].cost - values[self.clubs].cost
            error = round(max(value.error for value in values.values()), 3)
        stage, habit, line = kind_of(view, choice, self.clubs)
        told = move_made(view, view.seat, choice, self.turn.table), order(view, self.clubs)
        return Parting(self.number, stage.value, habit, line, *told, round(cost, 3), error)


def measure_hand(
    hand: Hand, seat: int, lineup: Lineup = CLUBS, own: Collection[int] | None = None
) -> Measure:
    """Measures a seat's decisions. With `own`, only those whose moves all have a place in it."""
    decisions = {n: t for n, t in enumerate(turns_of(Record.of(hand))) if t.seat == seat and t.view}
    counted = {n: t for n, t in decisions.items() if own is None or {*_places(t)} <= {*own}}
    forks = sorted(_forks(counted), key=lambda fork: -fork.estimate)
    looks = _afforded([fork.look for fork in forks], BUDGET - OPINION * len(counted))
    partings = (fork.priced(look, lineup) for fork, look in zip_longest(forks, looks))
    return Measure(len(counted) / max(len(decisions), 1), sorted(partings))


def _afforded(looks: list[Look], budget: float) -> list[Look]:
    """Thins the looks to fit, and leaves the last out while the rest would be too thin."""
    for count in range(len(looks), 0, -1):
        kept = fitted(looks[:count], budget)
        if work_of(kept) <= budget and (kept[0].samples >= FEWEST_SAMPLES or count == 1):
            return kept
    return []


def _places(turn: Turn) -> range:
    """Finds a turn's moves among the hand's. A set of discards is a move a card, and one to end."""
    assert turn.before
    first = len(turn.before.moves)
    return range(first, first + 1 + (len(turn.choice) if isinstance(turn.choice, frozenset) else 0))


def _forks(turns: dict[int, Turn]) -> Iterator[_Fork]:
    for number, turn in turns.items():
        view, choice = turn.view, turn.choice
        assert view
        liked = club.liked_choices(view)
        clubs = max(liked, key=liked.__getitem__)
        if not _are_alike(view, choice, clubs):
            # Club has no opinion of a set of discards that it never thought of.
            own = liked.get(choice, min(liked.values()))
            quarters = sum(liked[clubs]) - sum(own)
            yield _Fork(number, turn, view, clubs, quarters * view.table.rules.hand_points / 4)


def _are_alike(view: SeatView, choice: Choice, other: Choice) -> bool:
    if (
        choice != other
        and isinstance(choice, Card)
        and isinstance(other, Card)
        and view.table.plays
    ):
        return are_equals(Facts(view), (choice, other))
    return choice == other
