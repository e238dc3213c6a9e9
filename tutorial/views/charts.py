"""Line charts, laid out for an SVG. Each needs two values or more."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 40, 328, 10, 140
MOST_POINTS = 150


class Chart(NamedTuple):
    points: str
    dots: list[tuple[int, int, bool]]
    """Each dot's place, and whether it is hollow."""
    gridlines: list[tuple[str, int]]
    """Each value that is marked, and its height."""


def _chart(values: Sequence[float], marks: Sequence[float], spec: str) -> Chart:
    span = len(values) - 1

    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - marks[0]) / (marks[-1] - marks[0]))

    shown = [*range(0, span, ceil(span / MOST_POINTS)), span]
    dots = [(round(LEFT + (RIGHT - LEFT) * n / span), height(values[n]), False) for n in shown]
    gridlines = [(format(mark, spec), height(mark)) for mark in marks]
    return Chart(" ".join(f"{x},{y}" for x, y, _ in dots), dots, gridlines)


def rating_chart(ratings: Sequence[float]) -> Chart:
    step = 100 * max(1, ceil((max(ratings) - min(ratings)) / 400))
    low, high = step * floor(min(ratings) / step), step * (floor(max(ratings) / step) + 1)
    chart = _chart(ratings, range(low, high + 1, step), "d")
    return chart._replace(dots=chart.dots[-1:])


def chance_chart(chances: Sequence[float]) -> Chart:
    return _chart(chances, (0, 0.5, 1), ".0%")


def cost_chart(costs: Sequence[float], had_help: Sequence[bool]) -> Chart:
    top = max(1, ceil(max(costs) / 0.2)) * 0.2
    chart = _chart(costs, (0, top / 2, top), ".1f")
    dots = [(x, y, is_hollow) for (x, y, _), is_hollow in zip(chart.dots, had_help, strict=True)]
    return chart._replace(dots=dots)
