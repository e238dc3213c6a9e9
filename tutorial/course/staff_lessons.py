"""The lessons that staff have written, as the last unit of their variant's course."""

from dataclasses import dataclass, replace
from functools import cached_property

from play.engine import Phase, Record, Rules, read_record
from play.engine.record.one_side import with_stand_ins
from play.games.practice import Practice
from play.models import Variant
from play.table.board import PARTS
from play.table.help import Help
from play.variants.lookup import as_published, find_variant
from tutorial.course.lessons import Hands, Lesson, Unit, units
from tutorial.exercises.base import Exercise
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.staff_tasks import TASKS
from tutorial.exercises.steps import Step
from tutorial.models import StaffLesson, StaffStep


def read_step_record(text: str) -> Record:
    """Reads a step's position. Where only trumps are played, an unnamed plain card gets a face."""
    record = read_record(text)
    side, table = record.one_side, record.table
    if not (
        side and table.rules.follow == "trump_only" and table.phase in (Phase.CALL, Phase.PLAY)
    ):
        return record
    view = with_stand_ins(side.view)
    held = tuple(view.cards if seat == view.seat else None for seat in range(table.rules.players))
    return replace(record, held=held, one_side=replace(side, view=view))


def set_task(task: str, record: Record) -> Exercise:
    kind, name = task.split(" ", 1)
    return KINDS[kind](record, name)


def plain_step(task: str, exercise: Exercise) -> Step:
    """Makes the step that a task is before staff give it any words of their own."""
    question, _, hint = TASKS[task]
    # The points row names cards and sides, so on a table with every part it may answer by chance.
    shown = Help.ALL & ~Help.POINTS if exercise.is_marking else Help.ALL
    parts = PARTS | {"history"}
    return Step("", exercise, question, parts, hint=hint, is_staffs=True, help=shown)


def in_own_words(step: Step, text: str, ask: str, hint: str, then: str) -> Step:
    return replace(step, text=text, ask=ask or step.ask, hint=hint or step.hint, then=then)


def staff_step(row: StaffStep) -> Step:
    exercise = set_task(row.task, read_step_record(row.record))
    exercise.working = row.working
    step = replace(plain_step(row.task, exercise), id=str(row.pk))
    return in_own_words(step, row.text, row.ask, row.hint, row.then)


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
