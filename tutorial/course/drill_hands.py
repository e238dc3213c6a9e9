"""Plays the hands from which a drill takes its position."""

from collections.abc import Iterator
from random import Random

from play.bots.driver import Bot, play_on
from play.engine import PASS, Hand

DEALS = 4
"""How many deals a drill looks through for a position that is not too plain."""


def played_by(bot: Bot, deal: Hand, rng: Random) -> Iterator[Hand]:
    """Yields a hand after each move. If everyone passes, it starts again with an opening bid."""
    rules, hand = deal.table.rules, deal
    bots = [bot] * rules.players
    for hand in play_on(deal, bots, rng):
        if not hand.table.is_thrown_in:
            yield hand
    if hand.table.is_thrown_in:
        yield from play_on(deal.play(rules.min_bid, *[PASS] * (rules.players - 1)), bots, rng)
