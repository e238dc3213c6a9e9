"""The points of a hand, by name."""

from collections.abc import Iterable

from play.engine import Point, Rules
from play.wording.english import listed

BRIEF = {"high": "Hi", "low": "Lo", "game": "Gm", "joker1": "Big★", "joker2": "Lit★"}
ALIKE = {"joker1": ("First joker", "1st★"), "joker2": ("Second joker", "2nd★")}
"""Jokers that look alike go by the order in which they are played."""


def point_title(rules: Rules, point: Point) -> str:
    return ALIKE[point.name][0] if _is_alike(rules, point) else point.title


def brief_title(rules: Rules, point: Point) -> str:
    return ALIKE[point.name][1] if _is_alike(rules, point) else BRIEF.get(point.name, point.name)


def _is_alike(rules: Rules, point: Point) -> bool:
    return rules.jokers_look_alike and point.name in ALIKE


def point_name(rules: Rules, point: Point) -> str:
    """Names a point as it stands in a sentence: "Low", but "the three"."""
    title = point_title(rules, point)
    return title if point.name in ("high", "low", "game", "J") else f"the {title.lower()}"


def with_worths(rules: Rules, points: Iterable[Point]) -> str:
    """Lists points with any worth above one, as in "High, Low and the three (worth 3)"."""
    return listed(
        point_name(rules, point) + (f" (worth {point.value})" if point.value > 1 else "")
        for point in points
    )


def who_scores(rules: Rules, points: Iterable[Point]) -> str:
    kept = [point_name(rules, point) for point in points if point.to_holder]
    return f" The side that holds {listed(kept, 'or')} scores it, whoever wins it." if kept else ""
