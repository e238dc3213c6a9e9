"""One puzzle, with its answers worked out beforehand so that checking one is instant."""

from dataclasses import dataclass
from functools import cached_property, partial

from play.engine import Phase, Record, read_record
from tutorial.exercises.base import ContentError, Working
from tutorial.exercises.goals import AT_THE_TABLE, PLAN
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.discard import Discard
from tutorial.exercises.kinds.plan import Plan
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.standards import puzzle_standard
from tutorial.puzzles.estimates import estimate
from tutorial.puzzles.themes import themes_of


@dataclass(frozen=True)
class Puzzle:
    id: int
    goal: str
    themes: list[str]
    rating: int
    """The estimate, before anyone has tried it."""
    position: str
    working: Working
    is_retired: bool = False
    """No longer fair. It keeps its link and its attempts, but is neither served nor rated."""
    title: str = ""
    note: str = ""
    """Staff may give both. The note is shown after the answer."""

    @property
    def name(self) -> str:
        return self.title or f"Puzzle {self.id}"

    @property
    def is_open(self) -> bool:
        return self.goal not in (AT_THE_TABLE, PLAN)

    @cached_property
    def exercise(self) -> Best | Play:
        exercise = set_up(read_record(self.position), self.goal)
        exercise.working = self.working
        return exercise


def set_up(record: Record, goal: str) -> Best | Play:
    if goal == AT_THE_TABLE:
        return (Discard if record.table.phase is Phase.DISCARD else Best)(record, "move")
    return Plan(record, "move") if goal == PLAN else Play(record, goal)


def make_puzzle(position: str, goal: str, margin: float = 0) -> Puzzle:
    """Grades a position, for the miner and for staff alike. Raises PitchError with the reason."""
    exercise = set_up(read_record(position), goal)
    if isinstance(exercise, Best):
        exercise.working = exercise.work_out(partial(puzzle_standard, margin=margin))
    elif exercise.goal.is_reached(exercise.start) is not None:
        raise ContentError("That goal is already settled, whatever is played.")
    else:
        exercise.working = exercise.work_out()
        if not exercise.wrong_starts:
            raise ContentError("No card is wrong here: each one can reach the goal.")
    return Puzzle(0, goal, themes_of(exercise), estimate(exercise), position, exercise.working)
