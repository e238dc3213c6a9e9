"""One puzzle, with its answers worked out beforehand so that checking one is instant."""

from dataclasses import dataclass
from functools import cached_property, partial

from play.bots import beginner, choose_move, plain
from play.engine import Phase, Record, read_record
from play.engine.notation import write_move
from tutorial.exercises.base import ContentError, Working
from tutorial.exercises.goals import AT_THE_TABLE
from tutorial.exercises.grading import puzzle_standard
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.play import Play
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

    @property
    def is_open(self) -> bool:
        return self.goal != AT_THE_TABLE

    @cached_property
    def exercise(self) -> Best | Play:
        exercise = set_up(read_record(self.position), self.goal)
        exercise.working = self.working
        return exercise


def set_up(record: Record, goal: str) -> Best | Play:
    return Best(record, "move") if goal == AT_THE_TABLE else Play(record, goal)


def make_puzzle(position: str, goal: str, margin: float = 0) -> Puzzle:
    """Grades a position, for the miner and for staff alike. Raises PitchError with the reason."""
    exercise = set_up(read_record(position), goal)
    if isinstance(exercise, Best):
        exercise.working = exercise.work_out(partial(puzzle_standard, margin=margin))
    elif exercise.goal.is_reached(exercise.start) is not None:
        raise ContentError("That goal is already settled, whatever is played.")
    else:
        exercise.working = exercise.work_out()
        if not _wrong_moves(exercise):
            raise ContentError("No card is wrong here: each one can reach the goal.")
    return Puzzle(0, goal, themes_of(exercise), _estimate(exercise), position, exercise.working)


def _wrong_moves(exercise: Best | Play) -> list[object]:
    rules = exercise.view.table.rules
    return [
        move
        for move in exercise.view.legal_moves
        if exercise.grade((write_move(rules, move),)).verdict == "wrong"
    ]


def _estimate(exercise: Best | Play) -> int:
    """A first rating, from which bots go wrong and how much there is to weigh."""
    view, wrong = exercise.view, _wrong_moves(exercise)
    rating = 500 + 50 * len(wrong)
    rating += 200 * (beginner.choose_move(view) in wrong) + 300 * (plain.choose_move(view) in wrong)
    if isinstance(exercise, Play):
        return rating + 200 * (choose_move(view) in wrong) + 100 * len(exercise.solution())
    closest = min(figures.cost for move, figures in exercise.figures.items() if move in wrong)
    rating += 400 * (choose_move(view) in wrong) + round(200 / max(closest, 0.5))
    return rating + 100 * (view.table.phase is Phase.PLAY and view.table.trick is None)
