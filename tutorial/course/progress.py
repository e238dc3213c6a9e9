"""How far a player is through the course."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import BooleanField, Value

from play.engine import Rules
from play.engine.families import family_of
from tutorial.course.lessons import CLASSIC, Lesson, Unit, course
from tutorial.exercises.steps import Step
from tutorial.models import CheckAnswer, StepDone


class LessonProgress(NamedTuple):
    lesson: Lesson
    number: int
    family: str
    done: frozenset[str]
    checked: dict[str, CheckAnswer]
    """By step, the answers to its questions in the unit's check."""

    @property
    def is_finished(self) -> bool:
        return bool(self.done) and len(self.done) == len(self.lesson.steps)

    @property
    def is_passed(self) -> bool:
        right = sum(answer.is_right for answer in self.checked.values())
        return right > 0 and right == len(self.lesson.checks)

    @property
    def is_known(self) -> bool:
        return self.is_finished or self.is_passed

    @property
    def label(self) -> str:
        """The word or count shown beside the lesson. It is empty for one that is not begun."""
        if self.is_missed:
            return "Revisit"
        if self.is_known:
            return "Done" if self.is_finished else "Passed"
        return f"{len(self.done)} of {len(self.lesson.steps)}" if self.done else ""

    @property
    def is_missed(self) -> bool:
        """Whether it was missed in the check, and has not been gone through since."""
        return not all(answer.is_right or answer.is_revisited for answer in self.checked.values())

    @property
    def is_to_do(self) -> bool:
        return self.is_missed or not self.is_known

    @property
    def next_number(self) -> int:
        """The first step not yet done. A finished lesson starts again."""
        waiting = (n for n, step in enumerate(self.lesson.steps, 1) if step.id not in self.done)
        return next(waiting, 1)


Progress = dict[str, LessonProgress]


def course_progress(
    player_id: int | None, rules: Rules = CLASSIC, staffs: Iterable[Lesson] = ()
) -> Progress:
    """Finds how far a player is through each lesson.

    A lesson that is not begun is not laid out, which under new rules takes time.
    """
    return _progress(player_id, rules, staffs)


def lesson_progress(player_id: int | None, rules: Rules, lesson: Lesson) -> LessonProgress:
    """Finds how far a player is through one lesson, and lays out no other."""
    return _progress(player_id, rules, [lesson], lesson=lesson.slug)[lesson.slug]


def _progress(
    player_id: int | None, rules: Rules, staffs: Iterable[Lesson], **only: str
) -> Progress:
    family = family_of(rules).value
    done, answers = defaultdict[str, set[str]](set), defaultdict[str, list[CheckAnswer]](list)
    if player_id:
        own = {"player_id": player_id, "family": family, **only}
        # One query reads both tables. A step that is done has None in place of `is_right`.
        fields = ("lesson", "step", "is_right", "retake", "is_revisited")
        blanks = (Value(None, BooleanField()), Value(""), Value(False))
        steps = StepDone.objects.filter(**own).values_list("lesson", "step", *blanks)
        for row in CheckAnswer.objects.filter(**own).values(*fields).union(steps, all=True):
            if row["is_right"] is None:
                done[row["lesson"]].add(row["step"])
            else:
                answers[row["lesson"]].append(CheckAnswer(**row))
    lessons = course(rules) | {lesson.slug: lesson for lesson in staffs}
    return {
        slug: LessonProgress(
            lesson,
            number,
            family,
            frozenset(step for step in done[slug] if _is_among(step, lesson.steps)),
            {row.step: row for row in answers[slug] if _is_among(row.step, lesson.checks)},
        )
        for number, (slug, lesson) in enumerate(lessons.items(), 1)
    }


def _is_among(step_id: str, steps: Iterable[Step]) -> bool:
    return any(step.id == step_id for step in steps)


def has_begun(progress: Progress) -> bool:
    return any(entry.done or entry.checked for entry in progress.values())


def next_lesson(progress: Progress) -> Lesson | None:
    """Finds the first lesson that is neither finished nor passed in its unit's check."""
    waiting = (p.lesson for p in progress.values() if not p.is_known)
    return next(waiting, None)


def first_to_do(progress: Progress, lessons: Iterable[Lesson]) -> Lesson | None:
    return next((lesson for lesson in lessons if progress[lesson.slug].is_to_do), None)


def finish_step(player_id: int, entry: LessonProgress, step: str) -> None:
    """Stores a step as done.

    A missed lesson is revisited by finishing it, or by reaching its end again.
    """
    lesson = entry.lesson
    own: dict[str, Any] = {"player_id": player_id, "family": entry.family, "lesson": lesson.slug}
    StepDone.objects.get_or_create(**own, step=step)
    is_last = step == lesson.steps[-1].id or step not in entry.done
    if entry.is_missed and is_last and entry._replace(done=entry.done | {step}).is_finished:
        CheckAnswer.objects.filter(**own, is_right=False).update(is_revisited=True)


def check_results(progress: Progress, unit: Unit) -> list[bool | None]:
    """Says of each of a unit's questions whether it was last right, wrong or not yet answered."""
    answers = (progress[lesson.slug].checked.get(step.id) for lesson, step in unit.questions)
    return [
        None
        if answer is None or answer.retake == CheckAnswer.Retake.WAITING
        else answer.is_right and answer.retake != CheckAnswer.Retake.MISSED
        for answer in answers
    ]


def answer_check(player_id: int, rules: Rules, lesson: str, step: str, is_right: bool) -> bool:
    """Stores an answer and says whether it counts, as only the first does."""
    answer, is_first = CheckAnswer.objects.get_or_create(
        player_id=player_id,
        family=family_of(rules).value,
        lesson=lesson,
        step=step,
        defaults={"is_right": is_right},
    )
    waiting = CheckAnswer.objects.filter(pk=answer.pk, retake=CheckAnswer.Retake.WAITING)
    return is_first or bool(waiting.update(retake="" if is_right else CheckAnswer.Retake.MISSED))


@transaction.atomic
def retake_check(player_id: int, rules: Rules, unit: Unit) -> None:
    """Opens every question again. A lesson that has been passed stays passed."""
    progress, slugs = course_progress(player_id, rules), [lesson.slug for lesson in unit.lessons]
    answers = CheckAnswer.objects.filter(
        player_id=player_id, family=family_of(rules).value, lesson__in=slugs
    )
    answers.exclude(lesson__in=[slug for slug in slugs if progress[slug].is_passed]).delete()
    answers.update(retake=CheckAnswer.Retake.WAITING)
