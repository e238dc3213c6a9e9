"""The points of a hand, by name."""

from play.engine import Point
from play.wording.english import listed


def point_name(point: Point) -> str:
    """As it stands in a sentence: "Low", but "the three"."""
    is_named = point.name in ("high", "low", "game", "J")
    return point.title if is_named else f"the {point.title.lower()}"


def titled(point: Point) -> str:
    return point_name(point) + (f" (worth {point.value})" if point.value > 1 else "")


def who_scores(points: list[Point]) -> str:
    kept = [point_name(point) for point in points if point.to_holder]
    return f" The side that holds {listed(kept, 'or')} scores it, whoever wins it." if kept else ""


def brief_title(point: Point) -> str:
    named = {"high": "Hi", "low": "Lo", "game": "Gm", "joker1": "Big★", "joker2": "Lit★"}
    return named.get(point.name, point.name)
