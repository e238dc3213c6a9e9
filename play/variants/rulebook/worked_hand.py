"""A worked hand for a rules page, played by the bots and scored by the engine."""

from functools import lru_cache
from random import Random

from play.bots import Level
from play.bots.driver import play_out
from play.engine import PASS, Hand, Rules, score

DEALS = 5


@lru_cache(maxsize=256)
def worked_hand(rules: Rules) -> Hand:
    """Plays a few seeded deals, and returns the first whose bid is made, or else the last."""
    rng = Random(1)
    for _ in range(DEALS):
        hand = _played(Hand.deal(rules, 0, [0] * rules.columns, rng), rng)
        if score(hand.table).made:
            break
    return hand


def _played(deal: Hand, rng: Random) -> Hand:
    rules = deal.table.rules
    bots = [Level.CLUB.turn] * rules.players
    hand = play_out(deal, bots, rng)
    if hand.table.is_thrown_in:  # under some rules the bots would pass for ever
        hand = play_out(deal.play(*[PASS] * (rules.players - 1), rules.min_bid), bots, rng)
    return hand
