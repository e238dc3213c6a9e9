"""Keeps each first attempt, and moves the ratings by it."""

from django.db import transaction
from django.db.models import F, Q, QuerySet

from play.engine.families import Family, family_of
from play.models import Player
from tutorial.models import STAFF_NUMBERS, PuzzleAttempt, PuzzleRating, StaffPuzzle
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
def record_attempt(player_id: int, puzzle: Puzzle, is_solved: bool) -> PuzzleAttempt | None:
    """Stores and returns the attempt, if it was the player's first at this puzzle."""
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
    practice(player_id, puzzle.themes, is_solved)
    return PuzzleAttempt.objects.create(
        player_id=player_id,
        family=family.value,
        puzzle=puzzle.id,
        right_first_time=is_solved,
        solved=is_solved,
        change=round(rated.rating) - round(player.rating),
        **rated._asdict(),
    )
