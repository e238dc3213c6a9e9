"""Line charts and bars, laid out for an SVG. A place is a percentage of the drawing's size."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

MOST_GAPS = 4
MOST_DOTS = 20


class Axis(NamedTuple):
    title: str
    marks: list[tuple[str, float]]
    """Each value that is labeled, and its place."""


class Chart(NamedTuple):
    """A line through two values or more. Heights are measured down from the top."""

    points: list[tuple[float, float]]
    across: Axis
    up: Axis

    @property
    def dots(self) -> list[tuple[float, float]]:
        return self.points if len(self.points) <= MOST_DOTS else self.points[-1:]


def _share(value: float, start: float, end: float) -> float:
    return round(100 * min(max((value - start) / (end - start), 0), 1), 1)


def _round_step(span: float, least: float) -> float:
    """Finds the smallest of 1, 2, 5, 10… times `least` that crosses a span in a few gaps."""
    steps = (least * digit * 10.0**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= MOST_GAPS * step)


def _round_marks(values: Sequence[float], least: float) -> list[float]:
    step = _round_step(max(values) - min(values), least)
    low, high = floor(min(values) / step), ceil(max(values) / step)
    return [step * n for n in range(low, max(high, low + 1) + 1)]


def _counting(title: str, last: int) -> Axis:
    numbers = range(0, last + 1, int(_round_step(last, 1)))
    return Axis(title, [(str(number), _share(number, 0, last)) for number in numbers])


def _chart(values: Sequence[float], across: Axis, title: str, marks: dict[float, str]) -> Chart:
    top, bottom, last = max(marks), min(marks), len(values) - 1
    points = [(_share(n, 0, last), _share(value, top, bottom)) for n, value in enumerate(values)]
    up = Axis(title, [(label, _share(mark, top, bottom)) for mark, label in marks.items()])
    return Chart(points, across, up)


def rating_chart(ratings: Sequence[float]) -> Chart:
    """Charts a rating from before a run of puzzles, and after each."""
    marks = {mark: f"{mark:.0f}" for mark in _round_marks(ratings, 50)}
    return _chart(ratings, _counting("Your latest puzzles", len(ratings) - 1), "Rating", marks)


def chance_chart(chances: Sequence[float]) -> Chart:
    marks = {mark: f"{mark:.0%}" for mark in (0, 0.5, 1)}
    return _chart(chances, _counting("Hands played", len(chances) - 1), "Chance", marks)


def level_chart(costs: Sequence[float], hands_each: int) -> Chart:
    """Charts what each run of hands cost. Club's zero is always in sight."""
    last = len(costs) - 1
    runs = range(0, last + 1, ceil(last / MOST_GAPS))
    ends = [(str(hands_each * (run + 1)), _share(run, 0, last)) for run in runs]
    across = Axis(f"Your latest hands, {hands_each} to a dot", ends)
    marks = {mark: points(mark, 1) for mark in _round_marks([0, *costs], 0.1)}
    return _chart(costs, across, "Points given up a hand. Lower is better.", marks)


def points(cost: float, places: int = 2) -> str:
    """Writes a cost with a true minus sign, and none on a zero."""
    return f"{cost:z.{places}f}".replace("-", "−")


class Bar(NamedTuple):
    label: str
    figure: str
    start: float
    width: float


class Scale(NamedTuple):
    """The costs at the two ends of some bars, each of which starts from zero."""

    least: float
    most: float

    @classmethod
    def over(cls, costs: Iterable[float]) -> "Scale":
        every = [0, 0.1, *costs]
        return cls(min(every), max(every))

    def place(self, cost: float) -> float:
        return _share(cost, self.least, self.most)

    def bar(self, label: str, cost: float) -> Bar:
        start, end = sorted((self.place(0), self.place(cost)))
        return Bar(label, points(cost), start, round(end - start, 1))
