"""One thing to do: an exercise, and the words around it."""

from dataclasses import dataclass, replace
from typing import Any

from play.table.help import Help
from tutorial.exercises.base import Exercise

MOST_STEPS = 9
"""In one lesson."""


@dataclass(frozen=True)
class Step:
    id: str
    exercise: Exercise
    ask: str
    parts: frozenset[str]
    text: str = ""
    hint: str = ""
    then: str = ""
    """What to take away, shown with the right answer."""
    why: str = ""
    """The author's reason for the right answer, in place of the engine's."""
    notes: tuple[tuple[str, str], ...] = ()
    """The author's addition to the engine's reason, for particular wrong answers."""
    is_staffs: bool = False
    """Whether staff wrote it. Its words are then Markdown, and brackets name no glossary term."""
    help: Help = Help.ALL
    """The most help that the table gives while it is asked."""
    on_paper: tuple[tuple[str, str], ...] = ()
    """By the name of the field, each text that the lesson's article words differently."""

    @property
    def printed(self) -> "Step":
        """Gives the same step, in the words that its article has."""
        words: dict[str, Any] = dict(self.on_paper)
        return replace(self, **words)
