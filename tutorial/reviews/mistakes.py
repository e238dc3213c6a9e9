"""A player's clear mistakes, served back as puzzles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from play.bots.search.lineup import CLUBS, Lineup
from play.coach.turns import Turn
from play.coach.verdicts import JUDGMENT, Grade, judge_all
from play.engine import Hand, PitchError, write_record
from tutorial.course.workings import key_of
from tutorial.exercises.goals import AT_THE_TABLE
from tutorial.exercises.standards import CLEARLY_WRONG
from tutorial.models import Mistake
from tutorial.puzzles.puzzle import Puzzle
from tutorial.puzzles.skills import practice
from tutorial.puzzles.themes import themes_of
from tutorial.reviews.notes import Note

AFTER_A_MISS = timedelta(hours=20)


def mistakes_of(player_id: int | None) -> QuerySet[Mistake]:
    return Mistake.objects.filter(player_id=player_id) if player_id else Mistake.objects.none()


def due_mistakes(player_id: int | None) -> QuerySet[Mistake]:
    return mistakes_of(player_id).filter(due__lte=timezone.now()).order_by("due", "pk")


def clear_mistakes(turns: Sequence[Turn], notes: Iterable[Note], lineup: Lineup) -> list[Hand]:
    """Returns the hand as it stood before each costly move that would make a fair puzzle."""
    costly = (turns[note.turn] for note in notes if note.cost >= CLEARLY_WRONG)
    suspects = [
        (turn.before, (turn.view, turn.choice))
        for turn in costly
        if turn.view and turn.before and not isinstance(turn.choice, frozenset)
    ]
    if lineup == CLUBS:
        return [hand for hand, _ in suspects]
    # A puzzle is graded among Clubs, so the move must be a fault there too.
    verdicts = judge_all([decision for _, decision in suspects], CLUBS, JUDGMENT)
    return [
        hand
        for (hand, _), verdict in zip(suspects, verdicts, strict=True)
        if verdict and verdict.grade is not Grade.FINE
    ]


def queue_mistakes(player_id: int, hands: Iterable[Hand]) -> None:
    rows = (
        Mistake(player_id=player_id, position=text, key=key_of(text), due=timezone.now())
        for text in map(write_record, hands)
    )
    Mistake.objects.bulk_create(rows, ignore_conflicts=True)


def as_puzzle(mistake: Mistake) -> Puzzle | None:
    """Turns a mistake into a puzzle, which is worked out when it is first opened.

    A mistake that the grader cannot stand behind is deleted.
    """
    puzzle = Puzzle(mistake.pk, AT_THE_TABLE, [], 0, mistake.position, mistake.working)
    if not mistake.working:
        try:
            mistake.working = puzzle.exercise.work_out()
        except PitchError:
            mistake.delete()
            return None
        mistake.save(update_fields=["working"])
    return replace(puzzle, working=mistake.working)


def record_try(mistake: Mistake, puzzle: Puzzle, is_right: bool) -> None:
    """Records a try at a mistake that is due.

    If it is missed again, it returns tomorrow, and its theme joins the schedule.
    """
    later = None if is_right else timezone.now() + AFTER_A_MISS
    if due_mistakes(mistake.player_id).filter(pk=mistake.pk).update(due=later):
        practice(mistake.player_id, themes_of(puzzle.exercise), is_right)
