"""Short endings with every card face up, in which the learner's card decides the goal."""

from collections.abc import Callable, Iterator
from itertools import chain, islice

from play.bots.solver.goals import DecideBid, Goal, TakePoint, TakeTricks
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


def every_trick(hand: Hand) -> tuple[Hand, Goal] | None:
    """Asks the leader for every trick, once off cards and jokers (taught later) are gone."""
    table = hand.table
    if table.trick or any(table.suit_of(card) is not card.suit for card in hand.unplayed):
        return None
    count = len(hand.view(table.turn).legal_cards)
    if count != max(sum(card in hand.unplayed for card in cards) for cards in hand.held):
        return None
    return hand, TakeTricks(_side(hand), count, len(table.tricks), table.rules.hand_size)


def low(hand: Hand) -> tuple[Hand, Goal]:
    return hand, TakePoint(_side(hand), "low")


def jack(hand: Hand) -> tuple[Hand, Goal]:
    return hand, TakePoint(_side(hand), "J")


def game(hand: Hand) -> tuple[Hand, Goal]:
    return hand, TakePoint(_side(hand), "game")


def _one_more_needed(hand: Hand) -> tuple[Hand, Goal] | None:
    """Raises the bid to one more than the bidders are sure of, and makes it the goal."""
    table = hand.table
    settled = (award for award in awards(table, hand.unplayed) if award.settled)
    bid = 1 + sum(award.point.value for award in settled if award.side == table.bidding_side)
    is_possible = table.bid <= bid <= table.rules.hand_points
    return (rebid(hand, bid), DecideBid(_side(hand))) if is_possible else None


def make(hand: Hand) -> tuple[Hand, Goal] | None:
    return _one_more_needed(hand) if _side(hand) == hand.table.bidding_side else None


def defend(hand: Hand) -> tuple[Hand, Goal] | None:
    return _one_more_needed(hand) if _side(hand) != hand.table.bidding_side else None


FINDERS: dict[str, Finder] = {
    "open-tricks": ending(every_trick),
    "open-low": ending(low),
    "open-jack": ending(jack),
    "open-game": ending(game),
    "open-make": ending(make),
    "open-set": ending(defend),
}
