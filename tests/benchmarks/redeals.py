"""What comes of a bid among Clubs, over many deals that give the same auction.

This is exact where the coach guesses. Club itself plays every seat, and a deal on which it would
have bid otherwise is thrown out.
"""

import numpy as np

from play.bots import club
from play.bots.sim.bits import pick, shuffles
from play.bots.sim.deals import SHUFFLES
from play.bots.sim.outcome import outcome
from play.bots.sim.position import position, sim_seat
from play.engine import Phase

DEALT, MOST_PLAYED = 500, 60


def clubs_moves(deals):
    return np.array([club.favorite(liked) for liked in club._opinions(deals)])


def dealt_again(hand, rng):
    """The bidder keeps its cards."""
    table, rules = hand.table, hand.table.rules
    deals = position(table.as_dealt).take(np.zeros(DEALT, np.intp))
    layout, orders = deals.layout, shuffles(DEALT, rng)
    own = layout.mask(hand.dealt[table.bidder])
    rest = np.full(DEALT, layout.deck & ~own & ~deals.gone[0])
    for seat in range(rules.players):
        cards = own if seat == table.bidder else pick(rest, rules.deal, orders)
        deals.held[:, sim_seat(table, seat)] = cards
        rest &= ~cards
    deals.kitty = pick(rest, rules.kitty, orders)
    deals.stock, deals.luck = rest ^ deals.kitty, rng.integers(len(SHUFFLES), size=DEALT)
    return deals


def made_on_other_deals(hand, rng):
    """Whether the hand's bid is made, on each."""
    deals = dealt_again(hand, rng)
    for seat, bid in hand.table.bidding:
        if seat != hand.table.bidder:
            deals = deals.take(np.flatnonzero(clubs_moves(deals) == bid))
        if len(deals) == 0:
            return []
        deals.play(np.full(len(deals), bid))
    deals = deals.take(np.arange(min(len(deals), MOST_PLAYED)))
    while deals.phase is not Phase.OVER:
        deals.play(clubs_moves(deals))
    return outcome(deals).made.tolist()
