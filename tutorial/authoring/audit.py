"""Grades a puzzle again, on samples that the miner never saw."""

from play.bots.valuation import value_choices
from play.engine import PitchError, read_record
from play.wording.moves import named
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.standards import SAMPLES, puzzle_standard
from tutorial.puzzles.puzzle import Puzzle, set_up

FIRST_FRESH_SEED = 3
"""The grader uses those below."""


def objection(seed: int, puzzle: Puzzle) -> str | None:
    """Grades a puzzle again, and says how its verdicts change, if they do."""
    exercise = puzzle.exercise
    try:
        if not isinstance(exercise, Best):
            working = set_up(read_record(puzzle.position), puzzle.goal).work_out()
            return None if working == puzzle.working else "The solver finds other lines."
        changed = [name for each in exercise.decisions for name in _overturned(each, seed)]
    except PitchError as error:
        return str(error)
    return f"The verdict changes on {', '.join(changed)}." if changed else None


def _overturned(decision: Best, seed: int) -> list[str]:
    view = decision.view
    values = value_choices(view, decision.figures, SAMPLES, FIRST_FRESH_SEED + seed)
    return sorted(named(view, move) for move in puzzle_standard(view, values) ^ {*decision.right})
