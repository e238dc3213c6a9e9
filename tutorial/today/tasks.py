"""What a day's session is made of: a few parts, each of a few things to do."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Kind(StrEnum):
    MISTAKE = "mistake"
    PUZZLE = "puzzle"
    DRILL = "drill"
    STEP = "step"
    HAND = "hand"


@dataclass
class Task:
    """One thing to do. It is stored by name, as what it names may be withdrawn."""

    kind: str
    name: str = ""
    """A mistake's key, a puzzle's theme, a drill's slug, or the lesson of a step or a hand."""
    number: int = 0
    """A drill's seed, or a puzzle's number once it has been picked."""
    rules: str = ""
    """The key of the rules under which a drill was missed."""
    step: str = ""
    is_repeat: bool = False
    """Whether a step is asked though it has been done before."""
    is_skipped: bool = False


@dataclass
class Part:
    title: str
    about: str
    minutes: int
    tasks: list[Task]

    @classmethod
    def load(cls, stored: dict[str, Any]) -> "Part":
        tasks = [Task(**task) for task in stored["tasks"]]
        return cls(stored["title"], stored["about"], stored["minutes"], tasks)
