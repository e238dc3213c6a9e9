"""Keeps each first attempt, and moves the ratings by it."""

from django.db import transaction
from django.db.models import F, Q, QuerySet

from play.coach.themes import themes_at_the_table
from play.engine.families import Family, family_of
from play.models import Player
from tutorial.exercises.goals import PLAN
from tutorial.exercises.kinds.best import Best
from tutorial.models import STAFF_NUMBERS, PuzzleAttempt, PuzzleRating, StaffPuzzle
from tutorial.puzzles.playbook_lines import line_use
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.ratings import ESTIMATE_DEVIATION, Rating
from tutorial.puzzles.skills import practice


def attempts_of(player_id: int | None) -> QuerySet[PuzzleAttempt]:
    attempts = PuzzleAttempt.objects.order_by("id")
    return attempts.filter(player_id=player_id) if player_id else attempts.none()


def standing_attempts(player_id: int | None) -> QuerySet[PuzzleAttempt]:
    """Finds a player's attempts, less those at puzzles that staff have deleted or withdrawn."""
    published = StaffPuzzle.objects.filter(is_published=True).values_list(F("pk") + STAFF_NUMBERS)
    return attempts_of(player_id).filter(Q(puzzle__lt=STAFF_NUMBERS) | Q(puzzle__in=published))


def player_rating(player_id: int | None, family: Family = Family.FOUR_POINT) -> Rating:
    attempts = attempts_of(player_id).filter(family=family.value)
    return Rating(*attempts.values_list("rating", "deviation").last() or ())


def puzzle_rating(puzzle: Puzzle) -> Rating:
    found = PuzzleRating.objects.filter(pk=puzzle.id).values_list("rating", "deviation").first()
    return Rating(*found or (puzzle.rating, ESTIMATE_DEVIATION))


@transaction.atomic
def record_attempt(
    player_id: int, puzzle: Puzzle, is_solved: bool, moves_right: int = 0
) -> PuzzleAttempt | None:
    """Stores and returns the attempt, if it was the player's first at this puzzle.

    For a plan that was missed, `moves_right` is how many moves came before the miss.
    """
    Player.objects.select_for_update().get(pk=player_id)  # one attempt of theirs at a time
    earlier = attempts_of(player_id).filter(puzzle=puzzle.id)
    if earlier.exists():
        if is_solved:
            earlier.update(solved=True)
        return None
    family = family_of(puzzle.exercise.view.table.rules)
    player, rival = player_rating(player_id, family), puzzle_rating(puzzle)
    rated = player.after(rival, is_solved)
    moved = rival.after(player, not is_solved)._asdict()
    PuzzleRating.objects.bulk_create(
        [PuzzleRating(puzzle=puzzle.id, **moved)],
        update_conflicts=True,
        update_fields=list(moved),
        unique_fields=["puzzle"],
    )
    credits = None if is_solved or puzzle.goal != PLAN else _credits(puzzle, moves_right)
    results = dict.fromkeys(puzzle.themes, is_solved) if credits is None else credits
    for is_right in (True, False):
        if themes := [theme for theme, result in results.items() if result == is_right]:
            practice(player_id, themes, is_right)
    return PuzzleAttempt.objects.create(
        player_id=player_id,
        family=family.value,
        puzzle=puzzle.id,
        right_first_time=is_solved,
        solved=is_solved,
        credits=credits,
        change=round(rated.rating) - round(player.rating),
        **rated._asdict(),
    )


def _credits(plan: Puzzle, moves_right: int) -> dict[str, bool]:
    """Marks the themes of the move that was missed as wrong, and those of earlier ones as right."""
    assert isinstance(plan.exercise, Best)
    *found, missed = plan.exercise.decisions[: moves_right + 1]
    credits = dict.fromkeys(_themes_of_move(missed), False)
    for decision in found:
        for theme in _themes_of_move(decision):
            credits.setdefault(theme, True)
    return credits


def _themes_of_move(move: Best) -> list[str]:
    themes = themes_at_the_table(move.view, move.right[0], move.tempting, move.right, move.gain)
    use = line_use(move.view, move.wrong)
    return [*themes, use.line_id] if use else themes
