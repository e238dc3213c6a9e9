"""Short endings with every card face up, in which the learner's card decides the goal."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from play.bots.solver.goals import DecideBid, Goal, TakePoint
from play.bots.solver.minimax import Solver
from play.engine import Hand, Record
from play.engine.scoring import awards
from tutorial.course.positions.samples import Finder, Samples, rebid, seen_from

MOST_CARDS, MOST_TRIES = 12, 30
"""Between them they keep the search to about a tenth of a second."""

Setting = Callable[[Hand], tuple[Hand, Goal] | None]
"""The hand to pose and its goal, for the seat on turn."""


def _is_short(hand: Hand) -> bool:
    table = hand.table
    if not table.tricks or table.is_over or len(hand.unplayed) > MOST_CARDS:
        return False
    return 2 <= len(hand.view(table.turn).legal_cards) <= 3


def ending(setting: Setting) -> Finder:
    def find(samples: Samples) -> Iterator[Record]:
        hands = filter(_is_short, chain.from_iterable(samples.hands(setting)))
        posed = (found for hand in hands if (found := setting(hand)))
        undecided = ((hand, goal) for hand, goal in posed if goal.is_reached(hand) is None)
        for hand, goal in islice(undecided, MOST_TRIES):
            solver, legal = Solver(goal), hand.view(hand.table.turn).legal_cards
            if solver.can_reach(hand) and len(solver.winning_cards(hand)) < len(legal):
                yield seen_from(hand, hand.table.turn)

    return find


def _side(hand: Hand) -> int:
    return hand.table.side_of(hand.table.turn)


def _one_more_needed(hand: Hand) -> tuple[Hand, Goal] | None:
    """Raises the bid to one more than the bidders are sure of, and makes it the goal."""
    table = hand.table
    settled = (award for award in awards(table, hand.unplayed) if award.settled)
    bid = 1 + sum(award.point.value for award in settled if award.side == table.bidding_side)
    is_possible = table.bid <= bid <= table.rules.hand_points
    return (rebid(hand, bid), DecideBid(_side(hand))) if is_possible else None


def defend(hand: Hand) -> tuple[Hand, Goal] | None:
    return _one_more_needed(hand) if _side(hand) != hand.table.bidding_side else None


def declare(hand: Hand) -> tuple[Hand, Goal] | None:
    return _one_more_needed(hand) if _side(hand) == hand.table.bidding_side else None


def taking(point: str) -> Finder:
    """Makes a finder of endings in which the learner can take this point, or let it go."""

    def take(hand: Hand) -> tuple[Hand, Goal]:
        return hand, TakePoint(_side(hand), point)

    return ending(take)


FINDERS: dict[str, Finder] = {
    "open-set": ending(defend),
}
