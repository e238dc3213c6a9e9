"""Sets of cards, and of seats, as the bits of an integer."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

TRUMP_BITS = 19
"""Thirteen of the suit, four off cards and two jokers."""
CARD_BITS = TRUMP_BITS + 3 * 13
EVERY_BIT = 1 << np.arange(CARD_BITS)
_LENGTHS = np.frexp(np.arange(1 << TRUMP_BITS))[1].astype(np.int8)


def count(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards).view(np.int8)
    return counts


def place(card: Array) -> Array:
    """Gives the number of a single card's bit. It is meaningless for no card."""
    return count(card - 1).astype(np.intp)


def lowest(cards: Array) -> Array:
    low: Array = cards & -cards
    return low


def highest(trumps: Array) -> Array:
    high: Array = (np.int64(1) << _LENGTHS[trumps]) >> 1
    return high


def over(card: Array) -> Array:
    """Every bit above this card's, and none for no card."""
    return -(card << 1)


def spread(cards: Array) -> Array:
    """Spreads each set into a row of single cards from the lowest up, padded with zeros."""
    singles = np.empty((max(1, int(count(cards).max())), len(cards)), np.int64)
    for single in singles:
        single[:] = lowest(cards)
        cards = cards ^ single
    return singles.T


def shuffles(n: int, rng: np.random.Generator) -> Array:
    """Makes `n` rows, each with every card in a random order."""
    return rng.permuted(np.broadcast_to(EVERY_BIT, (n, CARD_BITS)), axis=1)


def pick(cards: Array, how_many: Array | int, order: Array) -> Array:
    """Takes the first few of each set in its row of `order`, or all if there are fewer."""
    found = order & cards[:, None]
    seen = np.cumsum(found != 0, axis=1, dtype=np.int8)
    picked: Array = (found * (seen <= np.reshape(how_many, (-1, 1)))).sum(1)
    return picked
