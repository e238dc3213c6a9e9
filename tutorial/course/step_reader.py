"""Makes a step, under some rules, from its entry in a content file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from play.engine import PitchError, Record, Rules, read_record
from tutorial.course.placeholders import Placeholders
from tutorial.course.positions import FINDERS
from tutorial.course.positions.samples import Samples
from tutorial.course.traits import Traits, chosen, holds, worded
from tutorial.course.workings import key_of, workings
from tutorial.exercises.base import ContentError, Exercise, look_up, view_of
from tutorial.exercises.kinds import KINDS
from tutorial.exercises.steps import Step

Entry = dict[str, Any]
PRINTED = ("text", "ask", "why", "then")
"""The texts of a step that its article has, and that may have a case for paper."""


@contextmanager
def faults_at(place: str) -> Iterator[None]:
    """Turns whatever goes wrong inside into a ContentError that begins with this place."""
    try:
        yield
    except PitchError as error:
        raise ContentError(f"{place}: {error}") from None
    except Exception as error:
        # A task that is set on the wrong kind of position can fail in any way at all.
        cause = f"Its task or its words do not fit its position and rules ({error!r})."
        raise ContentError(f"{place}: {cause}") from error


@dataclass(frozen=True)
class StepReader:
    samples: Samples
    traits: Traits
    is_home: bool = False
    """Whether the positions were written for these rules."""
    takes_written: bool = False
    """Whether the positions that were written for classic mean the same under these rules."""
    is_fair: Callable[[Record], bool] = bool
    """Whether a position that a finder offers may be used."""

    @property
    def rules(self) -> Rules:
        return self.samples.rules

    def read(self, entry: Entry, opening: Any = "", earlier: Traits | None = None) -> Step | None:
        """Makes the step, or gives None if it is not for these rules or no position fits it.

        `earlier` says which steps the lesson has so far, as in "had-take", or that this "opens" it.
        """
        traits = {**self.traits, "opens": False, "paper": False, **(earlier or {})}
        if not holds(entry.get("when", ""), traits):
            return None
        written = self._written_position(entry)
        if (record := written or self._found_position(entry)) is None:
            return None
        kind = next(kind for kind in KINDS if kind in entry)
        task = worded(entry[kind], traits).format_map(Placeholders(self.rules, view_of(record)))
        exercise = KINDS[kind](record, task)
        if written:
            exercise.key = key_of(task, entry["position"])
            exercise.working = workings().get(exercise.key, {})
        notes = entry.get("notes", {}) if written else {}  # they name that position's answers
        text = [opening, entry.get("text", "")]
        return _step(entry | {"text": text, "notes": notes}, exercise, traits)

    def _written_position(self, entry: Entry) -> Record | None:
        if self.is_home and "position" in entry:
            return read_record(entry["position"])
        if self.takes_written and "position" in entry:
            with suppress(PitchError):  # as with a bid that these rules do not allow
                return _under(self.rules, entry["position"])
        return None

    def _found_position(self, entry: Entry) -> Record | None:
        name = chosen(entry.get("find", ""), self.traits)
        found = look_up(FINDERS, name)(self.samples) if name else ()
        return next(filter(self.is_fair, found), None)


def _under(rules: Rules, position: str) -> Record:
    """Reads a position under these rules. A record takes its options on a line with no label."""
    options = " ".join(f"{name}={value}" for name, value in rules.differences(Rules()).items())
    return read_record(f"{options}\n{position}")


def _step(entry: Entry, exercise: Exercise, traits: Traits) -> Step:
    words = Placeholders(exercise.view.table.rules, exercise.view)

    def said(text: Any) -> str:
        return worded(text, traits).format_map(words)

    printed = {key: worded(entry.get(key, ""), {**traits, "paper": True}) for key in PRINTED}
    return Step(
        entry["id"],
        exercise,
        ask=said(entry["ask"]),
        parts=frozenset({*chosen(entry["show"], traits), "sides"}),
        text=said(entry["text"]),
        hint=said(entry.get("hint", "")),
        then=said(entry.get("then", "")),
        why=said(entry.get("why", "")),
        notes=tuple((answer, said(note)) for answer, note in entry["notes"].items()),
        on_paper=tuple(
            (key, text.format_map(words))
            for key, text in printed.items()
            if text != worded(entry.get(key, ""), traits)
        ),
    )
