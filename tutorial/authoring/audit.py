"""Grades a puzzle again, on samples that the miner never saw."""

from play.bots import value_moves
from play.engine import PitchError, read_record
from play.wording.moves import named
from tutorial.exercises.grading import SAMPLES, puzzle_standard
from tutorial.exercises.kinds.best import Best
from tutorial.puzzles.puzzle import Puzzle, set_up

FIRST_FRESH_SEED = 3
"""The grader uses those below."""


def objection(seed: int, puzzle: Puzzle) -> str | None:
    """How its verdicts change, if they do. An open hand is solved again."""
    exercise = puzzle.exercise
    try:
        if not isinstance(exercise, Best):
            working = set_up(read_record(puzzle.position), puzzle.goal).work_out()
            return None if working == puzzle.working else "The solver finds other lines."
        view = exercise.view
        right = puzzle_standard(view, value_moves(view, SAMPLES, FIRST_FRESH_SEED + seed))
    except PitchError as error:
        return str(error)
    changed = sorted(named(view, move) for move in right ^ set(exercise.right))
    return f"The verdict changes on {', '.join(changed)}." if changed else None
