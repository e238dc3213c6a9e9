"""Where a game's pages link to in this app. `play.web.links.GameLinks` describes each function."""

from django.urls import reverse

from play.engine import Rules
from play.models import SavedGame
from play.web.links import Link
from tutorial.course.theme_lessons import lesson_on


def origin(saved: SavedGame) -> Link | None:
    if saved.lesson:
        return Link("Back to the lesson", reverse("lesson_end", args=[saved.lesson]))
    if saved.retry_of:
        return Link("Back to the review", reverse("hand_review", args=[saved.retry_of]))
    return None


def review(saved: SavedGame, hand: int | None = None) -> str:
    return reverse("review_game", args=[saved.id], query={"hand": hand} if hand else None)


def lesson(theme: str, rules: Rules) -> str:
    slug = lesson_on(theme, rules)
    return slug and reverse("lesson", args=[slug])


def beside_new_game() -> list[Link]:
    return [Link("Your games", reverse("history")), Link("Analyze a real hand", reverse("analyze"))]
