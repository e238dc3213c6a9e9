"""One thing to do: an exercise, and the words around it."""

from dataclasses import dataclass

from tutorial.exercises.base import Exercise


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
    notes: tuple[tuple[str, str], ...] = ()
    """The author's addition to the engine's reason, for particular wrong answers."""
