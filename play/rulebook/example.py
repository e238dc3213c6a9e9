"""A worked hand for a rules page, played by the bots and scored by the engine."""

from functools import lru_cache
from random import Random

from play.bots.driver import play_out
from play.engine import PASS, Hand, Rules, score

DEALS = 3


@lru_cache(maxsize=256)
def worked_hand(rules: Rules) -> Hand:
    """Of a few seeded deals, the one on which the most points are in play."""
    rng = Random(1)
    hands = (_played(Hand.deal(rules, 0, [0] * rules.columns, rng), rng) for _ in range(DEALS))
    return max(hands, key=lambda hand: (score(hand.table).made, sum(score(hand.table).taken)))


def _played(deal: Hand, rng: Random) -> Hand:
    hand, rules = play_out(deal, rng), deal.table.rules
    if hand.table.is_thrown_in:  # under some rules the bots would pass for ever
        hand = play_out(deal.play(*[PASS] * (rules.players - 1), rules.min_bid), rng)
    return hand
