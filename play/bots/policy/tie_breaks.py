"""Penalties that steer Club and Expert to the move that a person would expect.

Self-play does without them.
"""

import numpy as np

from play.bots.policy.features.before_play import best_suits
from play.bots.policy.features.play import PlayKnowledge
from play.bots.sim.bits import Array, count, highest, lowest, over
from play.bots.sim.deals import Deals
from play.bots.sim.options import cheapest_bid, playable
from play.engine import PASS, Phase

LAVISH, MISLEADING, RASH, RECKLESS, ALARMING = 0.07, 0.15, 0.2, 0.3, 0.35
"""In quarters of a hand."""
HONORS = 4
SHORT = 2
"""With no more trumps than this, one that scores may be forced out."""


def penalties(deals: Deals, rows: Array, moves: Array) -> Array:
    if deals.phase is Phase.AUCTION:
        return _at_bids(deals, rows, moves)
    if deals.phase is Phase.PLAY and deals.trick_and_place[1] == 0:
        return _at_leads(deals, rows, moves)
    if deals.phase is Phase.PLAY:
        return _at_follows(deals, rows, moves)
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


def _at_follows(deals: Deals, rows: Array, cards: Array) -> Array:
    """Keeping a trump that scores and can be caught, when this trick would bring it home."""
    known, layout = PlayKnowledge(deals), deals.layout
    named = sum(card for card in set(layout.point_cards) if layout.taker_points[card])
    is_low_at_stake = (known.low_stands > 0.5) & (layout.low > 0 and not layout.low_to_holder)
    prizes = known.trumps & (named | known.low * is_low_at_stake)
    is_hunted = (known.unseen_trumps > 0) & (known.armed & ~known.friends > 0)
    at_risk = prizes & highest(known.unseen_trumps) - 1
    homeward = at_risk & playable(deals) & np.where(known.is_friends_trick, -1, known.beaters)
    is_worth_it = known.is_friends_trick | (count(known.trumps) == 1) | (deals.trick_pips > 1)
    is_time = known.is_last & is_hunted & is_worth_it & (count(known.trumps) <= SHORT)
    is_clear = (count(known.trumps) == 1) & (deals.trick_pips > 1) & (layout.game > 0)
    amount = np.where(is_clear, RECKLESS, RASH) * (is_time & (homeward > 0))
    charge: Array = amount[rows] * (cards & homeward[rows] == 0)
    return charge
