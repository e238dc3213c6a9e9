"""A lesson as it stands on a teacher's screen, which may not be fit to save yet.

It waits in the session while they go for a position, so that a reload or Back loses nothing.
"""

from dataclasses import asdict, dataclass, field
from functools import cached_property

from django.http import HttpRequest
from django.urls import reverse

from play.models import Variant
from tutorial.admin.lesson_forms import (
    LESSON_FIELDS,
    MOST_FORMS,
    STEP_FIELDS,
    LessonForm,
    StepForm,
)
from tutorial.admin.positions import as_stored
from tutorial.exercises.steps import MOST_STEPS
from tutorial.models import StaffLesson

NEW = 0
"""The key of a lesson that has never been saved."""
DRAFTS, WAITING = "lesson_drafts", "step_waiting"
MOST_DRAFTS, MOST_EARLIER = 10, 20
Fields = dict[str, str]


@dataclass
class Draft:
    key: int
    lesson: Fields = field(default_factory=dict)
    steps: list[Fields] = field(default_factory=list)
    """In the order of the form's fields: those that are saved, and then the new ones."""
    earlier: dict[str, list[str]] = field(default_factory=dict)
    """By a step's index, the positions that it had before this one."""
    notices: Fields = field(default_factory=dict)
    """By a step's index, what the last button has to say."""
    asks_task: int | None = None
    """The step for which a position could not be dealt, as it has no task."""

    @classmethod
    def as_saved(cls, row: StaffLesson | None) -> "Draft":
        draft = cls(row.pk if row else NEW, _values(LessonForm(instance=row)))
        for step in row.steps.all() if row else ():
            draft.steps.append(_values(StepForm(instance=step)) | {"id": str(step.pk)})
        if not draft.steps:
            draft.add_step()
        return draft

    @classmethod
    def as_sent(cls, request: HttpRequest, key: int) -> "Draft":
        sent, kept = request.POST.dict(), cls.kept(request, key)

        def fields(prefix: str, names: list[str]) -> Fields:
            return {name: str(sent.get(prefix + name, "")) for name in ("version", *names)}

        # The form's own count of its steps may be anything.
        given = (
            n for n in range(MOST_FORMS) for name in STEP_FIELDS if f"steps-{n}-{name}" in sent
        )
        total = max(given, default=-1) + 1
        steps = [fields(f"steps-{n}-", [*STEP_FIELDS, "id", "DELETE"]) for n in range(total)]
        return cls(key, fields("", LESSON_FIELDS), steps, kept.earlier if kept else {})

    @classmethod
    def kept(cls, request: HttpRequest, key: int) -> "Draft | None":
        found = request.session.get(DRAFTS, {}).get(str(key))
        return cls(**found) if found else None

    @classmethod
    def latest(cls, request: HttpRequest, row: StaffLesson | None) -> "Draft":
        return cls.kept(request, row.pk if row else NEW) or cls.as_saved(row)

    def keep(self, request: HttpRequest) -> None:
        forget(request, self.key)
        drafts = [*request.session[DRAFTS].items(), (str(self.key), asdict(self))]
        request.session[DRAFTS] = dict(drafts[-MOST_DRAFTS:])

    def address(self, index: int | None = None) -> str:
        """Gives the address of the lesson's form, at one of its steps."""
        page, args = ("change", [self.key]) if self.key else ("add", [])
        step = "" if index is None else f"#steps-{index}"
        return reverse(f"admin:tutorial_stafflesson_{page}", args=args) + step

    @cached_property
    def variant(self) -> Variant | None:
        return Variant.objects.filter(pk=whole_number(self.lesson["variant"])).first()

    @property
    def order(self) -> list[int]:
        """Lists the steps' indexes in the order in which a learner takes them."""
        return sorted(range(len(self.steps)), key=lambda n: whole_number(self.steps[n]["number"]))

    @property
    def saved_count(self) -> int:
        return sum(bool(step.get("id")) for step in self.steps)

    @property
    def has_room(self) -> bool:
        kept = sum(not step.get("DELETE") for step in self.steps)
        return kept < MOST_STEPS and len(self.steps) < MOST_FORMS

    def add_step(self) -> int:
        last = max((whole_number(step["number"]) for step in self.steps), default=0)
        self.steps.append(dict.fromkeys(STEP_FIELDS, "") | {"number": str(last + 1)})
        return len(self.steps) - 1

    def free_step(self) -> int | None:
        """Finds a step that has no position, or else adds one if there is room."""
        for index in self.order:
            if not (self.steps[index]["position"].strip() or self.steps[index].get("DELETE")):
                return index
        return self.add_step() if self.has_room else None

    def move_up(self, index: int) -> None:
        order = self.order
        place = order.index(index)
        order.insert(max(place - 1, 0), order.pop(place))
        for number, each in enumerate(order, 1):
            self.steps[each]["number"] = str(number)

    def set_position(self, index: int, position: str) -> None:
        if (before := self.steps[index]["position"]).strip() and as_stored(before) != position:
            earlier = [*self.earlier.get(str(index), []), before]
            # The first is kept longest, as it is the one that the teacher may have typed.
            self.earlier[str(index)] = [earlier[0], *earlier[1:][-MOST_EARLIER:]]
        self.steps[index]["position"] = position
        self.notices, self.asks_task = {}, None

    def put_back(self, index: int) -> None:
        if earlier := self.earlier.get(str(index)):
            self.steps[index]["position"] = earlier.pop()

    def tell(self, index: int, notice: str) -> None:
        self.notices = {str(index): notice}

    def is_same_as(self, other: "Draft") -> bool:
        """Whether saving either would give the same lesson."""
        return self._content == other._content

    @property
    def _content(self) -> list[list[str]]:
        def tidied(fields: Fields, names: list[str]) -> list[str]:
            return [fields[name].replace("\r\n", "\n").strip() for name in names]

        names = [name for name in STEP_FIELDS if name != "number"]
        steps = (
            tidied(self.steps[n], names) for n in self.order if not self.steps[n].get("DELETE")
        )
        return [tidied(self.lesson, LESSON_FIELDS), *filter(any, steps)]


def forget(request: HttpRequest, key: int) -> None:
    """Drops a lesson's draft, and any wait for a position that one of its steps was in."""
    drafts = request.session.get(DRAFTS, {})
    request.session[DRAFTS] = {name: each for name, each in drafts.items() if name != str(key)}
    if request.session.get(WAITING, [None])[0] == key:
        del request.session[WAITING]


def whole_number(text: str) -> int:
    """Reads a key or a count from a form. Anything else gives 0."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else 0


def _values(form: LessonForm | StepForm) -> Fields:
    """Gives what a browser would send for an untouched form."""

    def sent(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else ""
        return "" if value is None else str(value)

    return {each.name: sent(each.value()) for each in form}
