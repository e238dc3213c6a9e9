"""One step on the lesson form: its table, the tasks that fit it, its answers, and advice."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.forms import BoundField

from play.engine import PitchError, Record, read_card
from play.table.board import PARTS, Board
from play.table.help import Help
from play.table.pieces import Laid
from play.table.tricks import SeatHead, line_rows, seats_across
from play.wording.english import listed, sentence
from tutorial.admin.drafts import Draft, Fields, whole_number
from tutorial.admin.lesson_forms import StepForm, read_position
from tutorial.admin.positions import Graded, graded_answers
from tutorial.authoring.staff_check import advice_on, misfit
from tutorial.authoring.task_needs import lacking_in_rules
from tutorial.course.staff_lessons import in_own_words, plain_step, set_task
from tutorial.exercises.base import view_of
from tutorial.exercises.staff_tasks import GROUPS, TASKS
from tutorial.exercises.steps import Step
from tutorial.models import StaffStep

WORDS = StaffStep.WORDS
Errors = Mapping[str, Sequence[str]]
CARD_CODE = re.compile(r"\b(?:[2-9TJQKA][SHCD]|joker[12])\b")
HELP_NAMES = {
    Help.TRUMPS: "the gold on trumps",
    Help.GRAY: "the gray on what is not allowed",
    Help.WINNER: "the glow on the winning card",
    Help.POINTS: "the row of points",
}
SEARCHED = ("best", "play")
"""The kinds of task that take a search, and so are not known to fit until they are saved."""


class Row(NamedTuple):
    """A field of the form, with what there is to say about it."""

    field: BoundField
    errors: Sequence[str] = ()
    advice: Sequence[str] = ()


class Offer(NamedTuple):
    """A task to choose."""

    name: str
    question: str
    about: str
    is_chosen: bool = False


def offer(name: str, chosen: str = "") -> Offer:
    question, about, _ = TASKS[name]
    if name.startswith(SEARCHED):
        about += " It is checked when you save."
    return Offer(name, question, about, name == chosen)


def tasks_that_fit(record: Record) -> list[str]:
    return [name for name in TASKS if not misfit(name, record)]


@dataclass(frozen=True)
class StepPanel:
    draft: Draft
    index: int
    place: int
    """Its number in the lesson, from 1."""
    errors: Errors

    @property
    def typed(self) -> Fields:
        return self.draft.steps[self.index]

    @cached_property
    def form(self) -> StepForm:
        form = StepForm(prefix=f"steps-{self.index}", initial=self.typed)
        if not self.typed["position"]:
            form.fields["position"].widget.attrs["rows"] = 2
        if task := TASKS.get(self.typed["task"]):
            form.fields["ask"].widget.attrs["placeholder"] = task.question
            form.fields["hint"].widget.attrs["placeholder"] = task.hint
        return form

    @property
    def notice(self) -> str:
        return self.draft.notices.get(str(self.index), "")

    @property
    def asks_task(self) -> bool:
        return self.draft.asks_task == self.index

    @property
    def has_earlier(self) -> bool:
        return bool(self.draft.earlier.get(str(self.index)))

    @property
    def other_errors(self) -> list[str]:
        """Lists the faults that belong to no field on show."""
        shown = ("position", "task", *WORDS)
        return [error for name in self.errors if name not in shown for error in self.errors[name]]

    # ---------- The position ----------

    @cached_property
    def _read(self) -> tuple[str, Record] | str:
        """Reads the position, or says why it cannot be read."""
        if not self.typed["position"].strip():
            return ""
        if self.draft.variant is None:
            return "Choose the lesson's game, to see this position."
        try:
            return read_position(self.draft.variant.rules, self.typed["position"])
        except PitchError as error:
            return str(error)

    @property
    def record(self) -> Record | None:
        return None if isinstance(self._read, str) else self._read[1]

    @property
    def position(self) -> Row:
        unread = [self._read] if self._read and isinstance(self._read, str) else []
        return Row(self.form["position"], self.errors.get("position") or unread)

    @cached_property
    def board(self) -> Board | None:
        """Lays the position out with every help, and with all the cards if the task shows them."""
        if not (record := self.record):
            return None
        is_open = self.typed["task"].startswith("play") and record.full_hand
        hands = record.full_hand.held if is_open and record.full_hand else ()
        is_trick = self.step is not None and self.step.exercise.is_about_last_trick
        return Board(view_of(record), PARTS - {"last_trick"}, hands, lingers=is_trick)

    @property
    def tricks(self) -> list[list[Laid | None]]:
        return line_rows(self.board, self.board.table.tricks) if self.board else []

    @property
    def seats(self) -> dict[int, SeatHead]:
        return seats_across(self.board) if self.board else {}

    # ---------- The task ----------

    @cached_property
    def _fitting(self) -> list[str]:
        return tasks_that_fit(self.record) if self.record else []

    @property
    def chosen(self) -> Offer | None:
        name = self.typed["task"]
        return offer(name, name) if name in TASKS else None

    @property
    def task_errors(self) -> Sequence[str]:
        if self.chosen and self.record and self.chosen.name not in self._fitting:
            return [misfit(self.chosen.name, self.record)]
        return self.errors.get("task", ())

    @property
    def fitting(self) -> list[Offer]:
        """Lists the tasks that fit the position, other than the chosen one."""
        return [offer(name) for name in self._fitting if name != self.typed["task"]]

    @property
    def others(self) -> dict[str, list[Offer]]:
        """Groups the rest of this game's tasks."""
        variant, listed_already = self.draft.variant, {self.typed["task"], *self._fitting}

        def is_other(name: str) -> bool:
            return not (
                name in listed_already or (variant and lacking_in_rules(name, variant.rules))
            )

        groups = {title: list(filter(is_other, tasks)) for title, tasks in GROUPS.items()}
        return {title: list(map(offer, names)) for title, names in groups.items() if names}

    @cached_property
    def step(self) -> Step | None:
        """Makes the step as a learner would get it, if its task fits."""
        if not (self.record and self.typed["task"] in self._fitting):
            return None
        step = plain_step(self.typed["task"], set_task(self.typed["task"], self.record))
        return in_own_words(step, *(self.typed[name] for name in WORDS))

    @property
    def left_off(self) -> str:
        """Names the help that the learner's table lacks until the answer is in."""
        if not self.step:
            return ""
        shown = self.step.help & ~self.step.exercise.giveaways
        names = [name for help, name in HELP_NAMES.items() if help not in shown]
        return listed(names) if names else ""

    @property
    def answers(self) -> list[Graded]:
        """Lists the answers, unless they take a search that has not been saved."""
        if not self.step or isinstance(self._read, str):
            return []
        exercise = self.step.exercise
        if exercise.needs_working:
            same = {"task": self.typed["task"], "record": self._read[0]}
            rows = StaffStep.objects.filter(pk=whole_number(self.typed.get("id", "")), **same)
            if not (saved := rows.first()):
                return []
            exercise.working = saved.working
        return [row._replace(answer=_as_cards(row.answer)) for row in graded_answers(exercise)]

    # ---------- The words ----------

    @property
    def words(self) -> list[Row]:
        advice = advice_on(self.step) if self.step else {}
        return [Row(self.form[n], self.errors.get(n, ()), advice.get(n, ())) for n in WORDS]


def _as_cards(answer: str) -> str:
    return sentence(CARD_CODE.sub(lambda code: str(read_card(code[0])), answer))
