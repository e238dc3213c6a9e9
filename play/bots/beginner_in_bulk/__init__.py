"""Beginner's habits over the simulator's arrays, so that a search can seat a Beginner.

A test holds them to `play.bots.beginner`. The arrays do not name the plain suits, so between plain
cards of one rank the two may differ.
"""

from play.bots.beginner_in_bulk.bidding import best_suit, choose_bid
from play.bots.beginner_in_bulk.cards import choose_call, choose_card, choose_discards
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals
from play.engine import Phase


def choose_moves(deals: Deals) -> Array:
    """Chooses Beginner's move in each row."""
    match deals.phase:
        case Phase.AUCTION:
            return choose_bid(deals)
        case Phase.TRUMP:
            return best_suit(deals)
        case Phase.DISCARD:
            return choose_discards(deals)
        case Phase.CALL:
            return choose_call(deals)
    return choose_card(deals)
