"""A player's rating over their puzzles, laid out for an SVG."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 40, 328, 10, 140
MOST_POINTS = 150


class Chart(NamedTuple):
    points: str
    last: tuple[int, int]
    gridlines: list[tuple[int, int]]
    """Each rating that is marked, and its height."""


def rating_chart(ratings: Sequence[float]) -> Chart:
    """It needs two ratings or more."""
    step = 100 * max(1, ceil((max(ratings) - min(ratings)) / 400))
    low, high = step * floor(min(ratings) / step), step * (floor(max(ratings) / step) + 1)
    span = len(ratings) - 1

    def height(rating: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (rating - low) / (high - low))

    shown = [*range(0, span, ceil(span / MOST_POINTS)), span]
    points = [(round(LEFT + (RIGHT - LEFT) * n / span), height(ratings[n])) for n in shown]
    gridlines = [(rating, height(rating)) for rating in range(low, high + 1, step)]
    return Chart(" ".join(f"{x},{y}" for x, y in points), points[-1], gridlines)
