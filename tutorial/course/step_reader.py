"""Makes a step, under some rules, from its entry in a content file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from play.engine import PitchError, Record, Rules, read_record
from play.table.board import PARTS
from play.wording.english import listed
from tutorial.course.placeholders import Placeholders
from tutorial.course.positions import FINDERS
from tutorial.course.positions.samples import Samples
from tutorial.course.traits import Traits, chosen, holds, worded
from tutorial.course.workings import key_of, workings
from tutorial.exercises.base import ContentError, Exercise, look_up, view_of
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.steps import Step

STEP_KEYS = {"id", "text", "ask", "hint", "then", "show", "notes", *KINDS}
STEP_KEYS |= {"when", "position", "find"}
Entry = dict[str, Any]


@dataclass(frozen=True)
class StepReader:
    samples: Samples
    traits: Traits
    is_home: bool = False
    """Whether the positions were written for these rules."""
    takes_written: bool = False
    """Whether the positions that were written for classic mean the same under these rules."""

    @property
    def rules(self) -> Rules:
        return self.samples.rules

    def read(self, entry: Entry, opening: Any = "", earlier: Traits | None = None) -> Step | None:
        """None if the step is not for these rules, or no position fits it.

        `earlier` says which steps the lesson has so far, as in "had-take".
        """
        so_far = {**self.traits, **(earlier or {}), "opens": bool(opening)}
        kind = _kind_of(entry, so_far)
        if not holds(entry.get("when", ""), so_far):
            return None
        for record, is_written in self._positions(entry):
            traits = {**so_far, "written": is_written}
            task = worded(entry[kind], traits).format_map(Placeholders(self.rules, view_of(record)))
            exercise = KINDS[kind](record, task)
            if is_written:
                exercise.key = key_of(task, entry["position"])
                exercise.working = workings().get(exercise.key, {})
            return _step(entry | {"text": [opening, entry.get("text", "")]}, exercise, traits)
        return None

    def _positions(self, entry: Entry) -> Iterator[tuple[Record, bool]]:
        if self.is_home and "position" in entry:
            yield read_record(entry["position"]), True
        elif self.takes_written and "position" in entry:
            with suppress(PitchError):  # as with a bid that these rules do not allow
                yield _under(self.rules, entry["position"]), True
        if name := chosen(entry.get("find", ""), self.traits):
            yield from ((record, False) for record in look_up(FINDERS, name)(self.samples))


def _kind_of(entry: Entry, traits: Traits) -> str:
    parts = {*chosen(entry["show"], traits)}
    if unknown := entry.keys() - STEP_KEYS | parts - PARTS - {"legend", "history"}:
        raise ContentError(f"Unknown: {listed(sorted(unknown))}.")
    if not entry.keys() & {"position", "find"}:
        raise ContentError("Give a position, or a way to find one.")
    kinds = entry.keys() & KINDS.keys()
    if len(kinds) != 1:
        raise ContentError(f"Give exactly one of {listed(KINDS, 'or')}.")
    return kinds.pop()


def _under(rules: Rules, position: str) -> Record:
    options = " ".join(f"{name}={value}" for name, value in rules.differences(Rules()).items())
    return read_record(f"Options: {options}\n{position}")


def _step(entry: Entry, exercise: Exercise, traits: Traits) -> Step:
    words = Placeholders(exercise.view.table.rules, exercise.view)

    def said(text: Any) -> str:
        return worded(text, traits).format_map(words)

    notes = entry.get("notes", {}) if traits["written"] else {}
    return Step(
        entry["id"],
        exercise,
        ask=said(entry["ask"]),
        parts=frozenset({*chosen(entry["show"], traits), "sides"}),
        text=said(entry["text"]),
        hint=said(entry.get("hint", "")),
        then=said(entry.get("then", "")),
        notes=tuple((answer, said(note)) for answer, note in notes.items()),
    )
