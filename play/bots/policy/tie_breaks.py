"""Penalties that steer Club and Expert to the move that a person would expect.

Self-play does without them.
"""

import numpy as np

from play.bots.policy.features.before_play import best_suits
from play.bots.sim.bits import Array, lowest, over
from play.bots.sim.deals import Deals
from play.bots.sim.options import cheapest_bid
from play.engine import PASS, Phase

LAVISH, MISLEADING, ALARMING = 0.07, 0.15, 0.35
"""In quarters of a hand."""
HONORS = 4


def penalties(deals: Deals, rows: Array, moves: Array) -> Array:
    if deals.phase is Phase.AUCTION:
        return _at_bids(deals, rows, moves)
    if deals.phase is Phase.PLAY and deals.trick_and_place[1] == 0:
        return _at_leads(deals, rows, moves)
    return np.zeros(len(moves))


def _at_bids(deals: Deals, rows: Array, bids: Array) -> Array:
    """Bidding higher than is needed, and bidding a suit with no honor."""
    trumps = best_suits(deals)[0][rows] & deals.layout.trumps
    is_headless = trumps >> max(0, deals.layout.trump_count - HONORS) == 0
    is_jump = bids > cheapest_bid(deals)[rows]
    charge: Array = LAVISH * is_jump + ALARMING * (is_headless & (bids != PASS))
    return charge


def _at_leads(deals: Deals, rows: Array, cards: Array) -> Array:
    """Leading the lower of touching trumps, which hides from partner that the trick is safe."""
    next_up = lowest(deals.layout.trumps & ~deals.gone[rows] & over(cards))
    charge: Array = MISLEADING * (next_up & deals.hand[rows] > 0)
    return charge
