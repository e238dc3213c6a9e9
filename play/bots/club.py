"""Club: the learned policy, with no search."""

import numpy as np

from play.bots.policy import likings, load
from play.bots.sim.deals import Deals
from play.bots.sim.options import NONE, options
from play.bots.sim.position import engine_moves, own_position
from play.engine import Move, Phase, SeatView

Line = tuple[int, ...]
"""One choice, as the simulator's steps. A lead that names trump is a suit and then a card."""


def choose_turn(view: SeatView) -> tuple[Move, ...]:
    liked = lines(view)
    return engine_moves(view.table, max(liked, key=liked.__getitem__))


def lines(view: SeatView) -> dict[Line, float]:
    """What the policy makes of each choice, in quarters of a hand."""
    deals = own_position(view)
    first = _liked(deals)[0]
    if deals.phase is not Phase.TRUMP or view.table.phase is Phase.TRUMP:
        return {(move,): liking for move, liking in first.items()}
    deals = deals.take(np.zeros(len(first), np.intp))
    deals.play(np.array(list(first)))
    return {
        (suit, card): first[suit] + liking - max(leads.values())
        for suit, leads in zip(first, _liked(deals), strict=True)
        for card, liking in leads.items()
    }


def _liked(deals: Deals) -> list[dict[int, float]]:
    moves = options(deals)
    rows = zip(moves.tolist(), likings(load().club, deals, moves).tolist(), strict=True)
    return [
        {move: liking for move, liking in zip(*row, strict=True) if move != NONE} for row in rows
    ]
