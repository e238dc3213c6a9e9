"""The lesson that teaches each of the coach's themes."""

from django.urls import reverse

from play.engine import Rules
from play.variants.links import key_for
from play.web.links import Link
from tutorial.course.lessons import CLASSIC, course

THEME_LESSONS = {
    "bid-or-pass": "counting-a-hand",
    "how-high": "four-and-smudge",
    "dealers-seat": "the-dealers-seat",
    "bid-by-the-score": "bidding-by-the-score",
    "name-trump": "naming-trump",
    "opening-lead": "naming-trump",
    "draw-trumps": "drawing-trumps",
    "hold-back": "setting-the-bidder",
    "save-low": "bringing-low-home",
    "catch-low": "bringing-low-home",
    "save-the-jack": "the-jack",
    "catch-the-jack": "the-jack",
    "trump-the-ten": "trumping-tens",
    "guard-the-ten": "trumping-tens",
    "win-game": "winning-game",
    "feed-partner": "feeding-partner",
    "make-the-bid": "drawing-trumps",
    "set-the-bidder": "setting-the-bidder",
}
FIRST_UNIT = {
    "bidding": ("bid-or-pass", "how-high", "dealers-seat"),
    "defending-past-21": ("bid-by-the-score",),
    "trumps": ("name-trump",),
    "the-draw": ("the-discard",),
    "calling-a-partner": ("the-call",),
    "high-low-jack": ("save-low", "catch-low", "save-the-jack", "catch-the-jack"),
    "counting-points": ("win-game", "trump-the-ten", "guard-the-ten"),
    "made-or-set": ("make-the-bid", "set-the-bidder"),
}
"""For a game whose course lacks a theme's own lesson."""


def lesson_on(theme: str, rules: Rules) -> str:
    """The slug of the nearest lesson in this game's course. Empty if none is near."""
    lessons = course(rules)
    nearest = [
        THEME_LESSONS.get(theme, "reading-the-table"),
        *(s for s, lesson in lessons.items() if "game" in lesson.data and theme in lesson.themes),
        *(slug for slug, themes in FIRST_UNIT.items() if theme in themes),
        *["scoring-cards"] * (theme != "opening-lead"),
    ]
    return next((slug for slug in nearest if theme and slug in lessons), "")


def lesson_link(slug: str, rules: Rules) -> Link | None:
    """A review from an earlier release may name one of classic's lessons for any game."""
    for game in (rules, CLASSIC):
        if lesson := course(game).get(slug):
            return Link(
                lesson.title, reverse("lesson", args=[slug], query={"rules": key_for(game)})
            )
    return None
