"""Puts a hand's suits in order, by how good each would be as trump."""

import numpy as np

from play.bots.policy.features.common import quarter
from play.bots.sim.bits import Array, count
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import Layout


def strength(layout: Layout, hand: Array) -> Array:
    """Counts a hand's trumps roughly, to put its suits in order."""
    trumps, top = hand & layout.trumps, 1 << layout.trump_count - 1
    points = (layout.taker_points[trumps] + layout.holder_points[trumps]) * quarter(layout)
    honors = (
        2.0 * (trumps & top > 0) + 1.2 * (trumps & top >> 1 > 0) + 0.7 * (trumps & top >> 2 > 0)
    )
    total: Array = (
        0.8 * count(trumps) + honors + 0.5 * points + 0.4 * (trumps & 1) + trumps / top / 9
    )
    return total


def best_suits(deals: Deals) -> list[Array]:
    """Lists the hand as it would lie with each suit as trump, the strongest first."""
    hands = deals.layout.relabel(deals.hand[:, None], np.arange(4))
    order = np.argsort(-strength(deals.layout, hands), axis=1, kind="stable")
    return [at(hands, suit) for suit in order.T]
