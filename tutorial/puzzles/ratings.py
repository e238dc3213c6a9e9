"""Glicko ratings. A first attempt is one game between a player and a puzzle."""

from math import log, pi, sqrt
from typing import NamedTuple

Q = log(10) / 400
LEAST_DEVIATION = 70
"""So that a rating never stops moving as its owner learns."""
ESTIMATE_DEVIATION = 150


class Rating(NamedTuple):
    """A Glicko rating with its deviation. The default is a new player's."""

    rating: float = 1000
    deviation: float = 250

    def after(self, rival: "Rating", has_won: bool) -> "Rating":
        weight = 1 / sqrt(1 + 3 * (Q * rival.deviation / pi) ** 2)
        expected = 1 / (1 + 10 ** (weight * (rival.rating - self.rating) / 400))
        variance = 1 / (self.deviation**-2 + (Q * weight) ** 2 * expected * (1 - expected))
        rating = self.rating + Q * variance * weight * (has_won - expected)
        return Rating(rating, max(sqrt(variance), LEAST_DEVIATION))
