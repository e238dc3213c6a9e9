"""Club: the learned policy, with no search."""

from typing import NamedTuple

import numpy as np

from play.bots.policy import describe_moves, load
from play.bots.policy.features.penalties import at_the_table
from play.bots.policy.net import scores
from play.bots.sim.deals import Deals
from play.bots.sim.options import NONE, options
from play.bots.sim.position import Line, engine_moves, own_position
from play.engine import Card, Move, Phase, SeatView
from play.engine.moves import Choice


class Opinion(NamedTuple):
    """What Club thinks of one move, in quarters of a hand."""

    liking: float
    penalty: float
    """What has been taken off the liking, to settle near ties as a player would."""


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    return engine_moves(view.table, favorite(opinions(view)))


def favorite(liked: dict[Line, Opinion]) -> Line:
    return max(liked, key=liked.__getitem__)


def choice_of(view: SeatView, moves: tuple[Move, ...]) -> Choice:
    """Sums a turn's moves up as one choice, which for discards is the set of cards."""
    if view.table.phase is Phase.DISCARD:
        return frozenset(move for move in moves if isinstance(move, Card))
    return moves[0]


def liked_choices(view: SeatView) -> dict[Choice, Opinion]:
    return {
        choice_of(view, engine_moves(view.table, line)): o for line, o in opinions(view).items()
    }


def opinions(view: SeatView) -> dict[Line, Opinion]:
    deals = own_position(view)
    (first,) = _opinions(deals)
    if deals.phase is not Phase.TRUMP or view.table.phase is Phase.TRUMP:
        return {(move,): opinion for move, opinion in first.items()}
    deals = deals.take(np.zeros(len(first), np.intp))
    deals.play(np.array(list(first)))
    return {
        (suit, card): Opinion(
            of_suit.liking + lead.liking - max(leads.values()).liking, lead.penalty
        )
        for (suit, of_suit), leads in zip(first.items(), _opinions(deals), strict=True)
        for card, lead in leads.items()
    }


def _opinions(deals: Deals) -> list[dict[int, Opinion]]:
    """Gives Club's opinion of each move, for each row."""
    moves = options(deals)
    described, penalties = describe_moves(deals, moves)
    penalties = penalties + at_the_table(deals, described.rows, moves[moves != NONE])
    likings = scores(load(deals.layout.rules).club.nets[deals.phase], described) - penalties
    each = map(Opinion, likings.tolist(), penalties.tolist())
    return [{move: next(each) for move in row if move != NONE} for row in moves.tolist()]
