"""The lessons that staff have written, as the last unit of their variant's course."""

from dataclasses import dataclass
from functools import cached_property

from play.engine import Rules, read_record
from play.games.practice import Practice
from play.models import Variant
from play.table.board import PARTS
from play.variants.lookup import as_published, find_variant
from tutorial.course.lessons import Hands, Lesson, Unit, units
from tutorial.exercises.base import Exercise
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.staff_tasks import QUESTIONS
from tutorial.exercises.steps import Step
from tutorial.models import StaffLesson, StaffStep


def set_task(task: str, record: str) -> Exercise:
    kind, name = task.split(" ", 1)
    return KINDS[kind](read_record(record), name)


def staff_step(row: StaffStep) -> Step:
    exercise = set_task(row.task, row.record)
    exercise.working = row.working
    ask, parts = row.ask or QUESTIONS[row.task], PARTS | {"history"}
    return Step(str(row.pk), exercise, ask, parts, row.text, row.hint, row.then, is_staffs=True)


@dataclass(frozen=True, eq=False)
class WrittenLesson(Lesson):
    """A lesson by staff. It keeps the rules that it was checked under if its variant changes."""

    row: StaffLesson

    @classmethod
    def of(cls, row: StaffLesson) -> "WrittenLesson":
        return cls(row.slug, {"step": list(row.steps.all())}, row.rules, row)

    @cached_property
    def title(self) -> str:
        return self.row.title

    @cached_property
    def summary(self) -> str:
        return self.row.summary

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(map(staff_step, self.data["step"]))

    @cached_property
    def checks(self) -> tuple[Step, ...]:
        return ()

    @cached_property
    def hands(self) -> Hands:
        return Hands("The coach is there if you want a hint.", "", Practice(lesson=self.slug))


def staff_lessons(variant: Variant) -> list[Lesson]:
    rows = StaffLesson.objects.published_in(variant)
    return [WrittenLesson.of(row) for row in rows.prefetch_related("steps")]


def with_staff_unit(rules: Rules, lessons: list[Lesson]) -> list[Unit]:
    own = Unit("club", "From your teachers", "Written for this table.", lessons)
    return [*units(rules).values(), own] if lessons else list(units(rules).values())


def find_staff_lesson(slug: str, with_drafts: bool) -> WrittenLesson | None:
    rows = StaffLesson.objects.select_related("variant").filter(pk=StaffLesson.key_in(slug))
    row = (rows if with_drafts else rows.filter(is_published=True)).first()
    return WrittenLesson.of(row) if row else None


def home_of(row: StaffLesson, with_drafts: bool = False) -> Variant | None:
    """Finds the game in which a lesson is taken. It has none while its variant is a new draft."""
    if row.variant:
        return row.variant if with_drafts else as_published(row.variant)
    return find_variant(row.former_slug.slug) if row.former_slug else None
