"""How far a player is through the course."""

from typing import NamedTuple

from django.db.models import QuerySet

from tutorial.course.lessons import Lesson, Unit, course
from tutorial.models import CheckAnswer, StepDone


class LessonProgress(NamedTuple):
    lesson: Lesson
    number: int
    done: frozenset[str]
    checked: dict[str, bool]
    """Its questions in the unit's check that are answered, and whether rightly."""

    @property
    def is_finished(self) -> bool:
        return len(self.done) == len(self.lesson.steps)

    @property
    def is_passed(self) -> bool:
        return sum(self.checked.values()) == len(self.lesson.checks)

    @property
    def is_known(self) -> bool:
        return self.is_finished or self.is_passed

    @property
    def label(self) -> str:
        """Empty for a lesson that is not begun."""
        if self.is_missed:
            return "Revisit"
        if self.is_known:
            return "Done" if self.is_finished else "Passed"
        return f"{len(self.done)} of {len(self.lesson.steps)}" if self.done else ""

    @property
    def is_missed(self) -> bool:
        return not all(self.checked.values())

    @property
    def next_number(self) -> int:
        """The first step not yet done. A finished lesson starts again."""
        waiting = (n for n, step in enumerate(self.lesson.steps, 1) if step.id not in self.done)
        return next(waiting, 1)


Progress = dict[str, LessonProgress]


def course_progress(player_id: int | None) -> Progress:
    done, answers = set[tuple[str, str]](), dict[tuple[str, str], bool]()
    if player_id:
        done = set(StepDone.objects.filter(player_id=player_id).values_list("lesson", "step"))
        rows = CheckAnswer.objects.filter(player_id=player_id)
        answers = {(row.lesson, row.step): row.is_right for row in rows}
    return {
        slug: LessonProgress(
            lesson,
            number,
            frozenset(step.id for step in lesson.steps if (slug, step.id) in done),
            {s.id: answers[slug, s.id] for s in lesson.checks if (slug, s.id) in answers},
        )
        for number, (slug, lesson) in enumerate(course().items(), 1)
    }


def next_lesson(progress: Progress) -> Lesson | None:
    """The first that is neither finished nor passed in its unit's check."""
    waiting = (p.lesson for p in progress.values() if not p.is_known)
    return next(waiting, None)


def finish_step(player_id: int, lesson: str, step: str) -> None:
    StepDone.objects.get_or_create(player_id=player_id, lesson=lesson, step=step)


def check_results(progress: Progress, unit: Unit) -> list[bool | None]:
    """For each of the unit's questions: right, wrong, or not yet answered."""
    return [progress[lesson.slug].checked.get(step.id) for lesson, step in unit.questions]


def answer_check(player_id: int, lesson: str, step: str, is_right: bool) -> None:
    CheckAnswer.objects.get_or_create(
        player_id=player_id, lesson=lesson, step=step, defaults={"is_right": is_right}
    )


def check_answers(player_id: int, unit: Unit) -> QuerySet[CheckAnswer]:
    slugs = [lesson.slug for lesson in unit.lessons]
    return CheckAnswer.objects.filter(player_id=player_id, lesson__in=slugs)
