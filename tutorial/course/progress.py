"""How far a player is through the course."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import BooleanField, Q, QuerySet, Value

from play.engine import Rules
from play.engine.families import family_of
from tutorial.course.carrying_over import changed_steps, rules_key
from tutorial.course.lessons import CLASSIC, Lesson, Unit, course
from tutorial.exercises.steps import Step
from tutorial.models import CheckAnswer, StaffLesson, StepDone

IN_A_STAFF_LESSON = Q(lesson__startswith=StaffLesson.PREFIX)
"""Such progress counts in every family, as an edit may move the lesson's variant to another."""


class LessonProgress(NamedTuple):
    lesson: Lesson
    number: int
    family: str
    done: frozenset[str]
    checked: dict[str, CheckAnswer]
    """By step, the answers to its questions in the unit's check."""
    differs: bool = False
    """Whether it was begun only under other rules, where it taught something else."""
    is_skipped: bool = False
    """Whether it is a preview and the learner has begun, so that they are not sent back to it."""

    @property
    def is_finished(self) -> bool:
        return bool(self.done) and len(self.done) == len(self.lesson.steps)

    @property
    def is_passed(self) -> bool:
        right = sum(answer.is_right for answer in self.checked.values())
        return right > 0 and right == len(self.lesson.checks)

    @property
    def is_known(self) -> bool:
        return self.is_finished or self.is_passed or self.is_skipped

    @property
    def label(self) -> str:
        """The word or count shown beside the lesson. It is empty for one that is not begun."""
        if self.is_missed:
            return "Revisit"
        if self.is_finished or self.is_passed:
            return "Done" if self.is_finished else "Passed"
        if self.is_skipped:
            return "Skipped"
        if self.differs:
            return "Differs here"
        return f"{len(self.done)} of {len(self.lesson.steps)}" if self.done else ""

    @property
    def is_missed(self) -> bool:
        """Whether it was missed in the check, and has not been gone through since."""
        return not all(answer.is_right or answer.is_revisited for answer in self.checked.values())

    @property
    def was_all_right(self) -> bool:
        """Whether each of its questions was answered rightly when the check was last taken."""
        return self.is_passed and all(map(_result, self.checked.values()))

    @property
    def needs_another_look(self) -> bool:
        """Whether the last check missed it, passed before or not, and it is not yet revisited."""
        return any(_result(a) is False and not a.is_revisited for a in self.checked.values())

    @property
    def is_to_do(self) -> bool:
        return self.is_missed or not self.is_known

    @property
    def next_number(self) -> int:
        """The first step not yet done. A finished lesson starts again."""
        waiting = (n for n, step in enumerate(self.lesson.steps, 1) if step.id not in self.done)
        return next(waiting, 1)


Progress = dict[str, LessonProgress]
Row = dict[str, Any]


def course_progress(
    player_id: int | None, rules: Rules = CLASSIC, staffs: Iterable[Lesson] = ()
) -> Progress:
    """Finds how far a player is through each lesson.

    A lesson that is not begun is not laid out, which under new rules takes time.
    """
    progress = _progress(player_id, rules, staffs)
    if has_begun(progress):
        previews = [slug for slug, entry in progress.items() if entry.lesson.is_preview]
        progress |= {slug: progress[slug]._replace(is_skipped=True) for slug in previews}
    return progress


def lesson_progress(player_id: int | None, rules: Rules, lesson: Lesson) -> LessonProgress:
    """Finds how far a player is through one lesson, and lays out no other."""
    return _progress(player_id, rules, [lesson], lesson=lesson.slug)[lesson.slug]


def staff_progress(
    player_id: int | None, rules: Rules, staffs: list[Lesson]
) -> list[LessonProgress]:
    """Finds how far a player is through each of these staff lessons, and lays out no other."""
    if not staffs:
        return []
    progress = _progress(player_id, rules, staffs, lesson__startswith=StaffLesson.PREFIX)
    return [progress[lesson.slug] for lesson in staffs]


def _counted_in(player_id: int, rules: Rules) -> Q:
    """Selects the player's stored steps and answers that count under these rules."""
    return Q(player_id=player_id) & (Q(family=family_of(rules).value) | IN_A_STAFF_LESSON)


def _progress(
    player_id: int | None, rules: Rules, staffs: Iterable[Lesson], **only: str
) -> Progress:
    family = family_of(rules).value
    rows = defaultdict[str, list[Row]](list)
    if player_id:
        own = _counted_in(player_id, rules) & Q(**only)
        # One query reads both tables. A step that is done has None in place of `is_right`.
        shared = ("id", "lesson", "step", "rules")
        blanks = (Value(None, BooleanField()), Value(""), Value(False))
        steps = StepDone.objects.filter(own).values_list(*shared, *blanks)
        answers = CheckAnswer.objects.filter(own)
        fields = (*shared, "is_right", "retake", "is_revisited")
        for row in answers.values(*fields).union(steps, all=True).order_by("id"):
            rows[row["lesson"]].append(row)
    lessons = course(rules) | {lesson.slug: lesson for lesson in staffs}
    return {
        slug: _from_rows(lesson, number, family, rows[slug])
        for number, (slug, lesson) in enumerate(lessons.items(), 1)
    }


def _from_rows(lesson: Lesson, number: int, family: str, rows: list[Row]) -> LessonProgress:
    """Counts each step that teaches the same here, and the check's answers if all of them do."""
    changed = {key: changed_steps(lesson, key) for key in {row["rules"] for row in rows}}
    done, checked = set[str](), dict[str, CheckAnswer]()
    for row in rows:
        step, new_here = row["step"], changed[row["rules"]]
        if row["is_right"] is None:
            if step not in new_here and _is_among(step, lesson.steps):
                done.add(step)
        elif not new_here and _is_among(step, lesson.checks):
            checked[step] = CheckAnswer(**row)
    differs = bool(changed) and all(changed.values())
    return LessonProgress(lesson, number, family, frozenset(done), checked, differs)


def _result(answer: CheckAnswer | None) -> bool | None:
    """Says whether a question was last right, wrong or not yet answered."""
    if answer is None or answer.retake == CheckAnswer.Retake.WAITING:
        return None
    return answer.is_right and answer.retake != CheckAnswer.Retake.MISSED


def _rows_of(answers: Iterable[CheckAnswer]) -> QuerySet[CheckAnswer]:
    return CheckAnswer.objects.filter(pk__in=[answer.pk for answer in answers])


def _is_among(step_id: str, steps: Iterable[Step]) -> bool:
    return any(step.id == step_id for step in steps)


def has_begun(progress: Progress) -> bool:
    return any(entry.done or entry.checked or entry.differs for entry in progress.values())


def next_lesson(progress: Progress) -> Lesson | None:
    """Finds the first lesson that is neither finished nor passed in its unit's check."""
    waiting = (p.lesson for p in progress.values() if not p.is_known)
    return next(waiting, None)


def first_to_do(progress: Progress, lessons: Iterable[Lesson]) -> Lesson | None:
    return next((lesson for lesson in lessons if progress[lesson.slug].is_to_do), None)


@transaction.atomic
def forget_lesson(player_id: int, rules: Rules, lesson: Lesson) -> None:
    """Marks a lesson as not done in this family of games, and as not passed in its check."""
    own = _counted_in(player_id, rules) & Q(lesson=lesson.slug)
    StepDone.objects.filter(own).delete()
    CheckAnswer.objects.filter(own).delete()


def finish_step(player_id: int, entry: LessonProgress, step: str) -> None:
    """Stores a step as done.

    A missed lesson is revisited by finishing it, or by reaching its end again.
    """
    lesson = entry.lesson
    if step not in entry.done:
        StepDone.objects.get_or_create(**_place(player_id, entry, step))
    is_last = step == lesson.steps[-1].id or step not in entry.done
    is_finished = entry._replace(done=entry.done | {step}).is_finished
    if entry.needs_another_look and is_last and is_finished:
        missed = (answer for answer in entry.checked.values() if _result(answer) is False)
        _rows_of(missed).update(is_revisited=True)


def _place(player_id: int, entry: LessonProgress, step: str) -> Row:
    """Gives the fields that tell one stored step or answer from every other."""
    return {
        "player_id": player_id,
        "family": entry.family,
        "lesson": entry.lesson.slug,
        "step": step,
        "rules": rules_key(entry.lesson),
    }


def check_results(progress: Progress, unit: Unit) -> list[bool | None]:
    """Says of each of a unit's questions whether it was last right, wrong or not yet answered."""
    return [_result(progress[lesson.slug].checked.get(step.id)) for lesson, step in unit.questions]


def answer_check(player_id: int, rules: Rules, lesson: Lesson, step: str, is_right: bool) -> bool:
    """Stores an answer and says whether it counts, as only the first does."""
    entry = lesson_progress(player_id, rules, lesson)
    if step not in entry.checked:
        place = _place(player_id, entry, step)
        return CheckAnswer.objects.get_or_create(**place, defaults={"is_right": is_right})[1]
    waiting = _rows_of([entry.checked[step]]).filter(retake=CheckAnswer.Retake.WAITING)
    return bool(waiting.update(retake="" if is_right else CheckAnswer.Retake.MISSED))


@transaction.atomic
def retake_check(player_id: int, rules: Rules, unit: Unit) -> None:
    """Opens every question again. A lesson that has been passed stays passed."""
    progress = course_progress(player_id, rules)
    lessons = {lesson.slug: lesson for lesson in unit.lessons}
    stored = CheckAnswer.objects.filter(
        player_id=player_id, family=family_of(rules).value, lesson__in=lessons
    )
    answers = _rows_of(row for row in stored if not changed_steps(lessons[row.lesson], row.rules))
    answers.exclude(lesson__in=[slug for slug in lessons if progress[slug].is_passed]).delete()
    answers.update(retake=CheckAnswer.Retake.WAITING, is_revisited=False)
