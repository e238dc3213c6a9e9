"""The course as a path: where the learner is, what is next and how long it takes."""

from dataclasses import dataclass

from tutorial.course.lessons import Lesson, Unit
from tutorial.course.progress import LessonProgress, Progress, check_results


@dataclass(frozen=True)
class Leg:
    """One unit of the path."""

    unit: Unit
    entries: list[LessonProgress]
    result: str
    """The result of its check, as in "3 of 5". It is empty until the check is finished."""
    is_current: bool

    @classmethod
    def of(cls, unit: Unit, progress: Progress, next_lesson: Lesson | None = None) -> "Leg":
        entries = [progress[lesson.slug] for lesson in unit.lessons]
        is_current = any(entry.lesson is next_lesson for entry in entries)
        return cls(unit, entries, _result(progress, unit), is_current)

    @property
    def known(self) -> int:
        return sum(entry.is_known for entry in self.entries)

    @property
    def is_finished(self) -> bool:
        return self.known == len(self.entries)

    @property
    def is_open(self) -> bool:
        return self.is_current or any(entry.is_missed for entry in self.entries)

    @property
    def minutes_left(self) -> int:
        """The time for the lessons that are still to do, and for the check if it is."""
        lessons = sum(entry.lesson.minutes for entry in self.entries if not entry.is_known)
        return lessons + (0 if self.result else self.unit.check_minutes)


def _result(progress: Progress, unit: Unit) -> str:
    if not any(progress[lesson.slug].checked for lesson in unit.lessons):
        return ""
    results = check_results(progress, unit)
    return "" if None in results else f"{results.count(True)} of {len(results)}"
