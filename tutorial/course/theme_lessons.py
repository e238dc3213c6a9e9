"""The lesson that teaches each of the coach's themes."""

from django.urls import reverse

from play.engine import Rules
from play.variants.links import key_for
from play.web.links import Link
from tutorial.course.lessons import CLASSIC, course


def lesson_on(theme: str, rules: Rules) -> str:
    """Returns the slug of the lesson that `teaches` a theme in this game, or "" if none does.

    That is the first such strategy lesson, or failing one the last in the first unit.
    """
    teaching = [lesson for lesson in course(rules).values() if theme in lesson.teaches]
    for lesson in teaching:
        if not lesson.follows_the_rules:
            return lesson.slug
    return teaching[-1].slug if teaching else ""


def lesson_link(slug: str, rules: Rules) -> Link | None:
    """Links to a lesson in this game, or else in classic.

    A review from an earlier release may name one of classic's lessons for any game.
    """
    for game in (rules, CLASSIC):
        if lesson := course(game).get(slug):
            return Link(
                lesson.title, reverse("lesson", args=[slug], query={"rules": key_for(game)})
            )
    return None
