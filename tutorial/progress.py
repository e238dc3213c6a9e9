"""What a player has done so far."""

from typing import NamedTuple

from tutorial.lessons import Lesson, course
from tutorial.models import PuzzleAttempt, StepDone


class LessonProgress(NamedTuple):
    lesson: Lesson
    done: frozenset[str]

    @property
    def is_finished(self) -> bool:
        return len(self.done) == len(self.lesson.steps)

    @property
    def next_number(self) -> int:
        """The first step not yet done. A finished lesson starts again."""
        waiting = (n for n, step in enumerate(self.lesson.steps, 1) if step.id not in self.done)
        return next(waiting, 1)


def course_progress(player_id: int | None) -> list[LessonProgress]:
    rows = StepDone.objects.filter(player_id=player_id) if player_id else StepDone.objects.none()
    done = set(rows.values_list("lesson", "step"))
    return [
        LessonProgress(lesson, frozenset(s.id for s in lesson.steps if (slug, s.id) in done))
        for slug, lesson in course().items()
    ]


def next_lesson(progress: list[LessonProgress]) -> Lesson | None:
    return next((entry.lesson for entry in progress if not entry.is_finished), None)


def finish_step(player_id: int, lesson: str, step: str) -> None:
    StepDone.objects.get_or_create(player_id=player_id, lesson=lesson, step=step)


def solved_puzzles(player_id: int | None) -> set[int]:
    if player_id is None:
        return set()
    solved = PuzzleAttempt.objects.filter(player_id=player_id, solved=True)
    return set(solved.values_list("puzzle", flat=True))


def record_attempt(player_id: int, puzzle: int, is_solved: bool) -> None:
    attempt, _ = PuzzleAttempt.objects.get_or_create(
        player_id=player_id,
        puzzle=puzzle,
        defaults={"right_first_time": is_solved, "solved": is_solved},
    )
    if is_solved and not attempt.solved:
        PuzzleAttempt.objects.filter(pk=attempt.pk).update(solved=True)
