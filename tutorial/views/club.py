"""Lists a club's own lessons and puzzles, for its variant's page and its Puzzles page."""

from django.urls import reverse

from play.models import Variant
from play.web.links import ClubList, Row
from tutorial.course.progress import staff_progress
from tutorial.course.staff_lessons import staff_lessons
from tutorial.exercises.goals import GOALS
from tutorial.puzzles.picking import club_puzzles
from tutorial.puzzles.results import attempts_of

IN_SIGHT = 6
"""How many of each are shown before the rest are folded away."""


def club_lists(player_id: int | None, variant: Variant) -> list[ClubList]:
    kinds = {"lesson": _lessons(player_id, variant), "puzzle": _puzzles(player_id, variant)}
    return [
        ClubList(noun, rows[:IN_SIGHT], rows[IN_SIGHT:]) for noun, rows in kinds.items() if rows
    ]


def _lessons(player_id: int | None, variant: Variant) -> list[Row]:
    return [
        Row(
            entry.lesson.title,
            entry.lesson.summary or f"About {entry.lesson.minutes} min.",
            reverse("lesson", args=[entry.lesson.slug]),
            entry.label or "Lesson",
        )
        for entry in staff_progress(player_id, variant.rules, staff_lessons(variant))
    ]


def _puzzles(player_id: int | None, variant: Variant) -> list[Row]:
    puzzles = club_puzzles(variant)
    attempts = attempts_of(player_id).filter(puzzle__in=[each.number for each in puzzles])
    solved = set(attempts.filter(solved=True).values_list("puzzle", flat=True))
    return [
        Row(
            str(puzzle),
            GOALS[puzzle.goal].partition(",")[0] + ".",
            reverse("puzzle", args=[puzzle.number], query={"rules": variant.slug}),
            "Solved" if puzzle.number in solved else "Puzzle",
        )
        for puzzle in puzzles
    ]
