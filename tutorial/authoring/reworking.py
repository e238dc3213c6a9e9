"""Brings a shipped puzzle up to date, once the bots or the playbook have changed."""

from contextlib import suppress
from dataclasses import replace

from play.engine import read_record
from tutorial.authoring.table_puzzles import is_worth_solving
from tutorial.exercises.standards import Unfair
from tutorial.puzzles.estimates import estimate
from tutorial.puzzles.puzzle import Puzzle, make_puzzle, set_up
from tutorial.puzzles.themes import themes_of

MARGIN = 1
"""Standard errors to spare. Fewer than the miner asks, as the puzzle has passed that test once."""


def reworked(puzzle: Puzzle) -> Puzzle:
    """Grades a puzzle anew, or retires it if it is no longer fair. An open hand never changes."""
    if puzzle.is_open:
        return puzzle
    with suppress(Unfair):
        fresh = make_puzzle(puzzle.position, puzzle.goal, MARGIN)
        if not puzzle.is_retired and is_worth_solving(fresh):
            return replace(fresh, id=puzzle.id)
    return retired(puzzle)


def retired(puzzle: Puzzle) -> Puzzle:
    """Retires a puzzle, so that its link accepts what a lesson would.

    Where that is any move, its answers stay.
    """
    with suppress(Unfair):
        working = set_up(read_record(puzzle.position), puzzle.goal).work_out()
        puzzle = replace(puzzle, working=working)
    return retagged(replace(puzzle, is_retired=True))


def retagged(puzzle: Puzzle) -> Puzzle:
    """Gives a puzzle the themes and the estimate that follow from its answers and the playbook."""
    if puzzle.is_open:
        return puzzle
    return replace(puzzle, themes=themes_of(puzzle.exercise), rating=estimate(puzzle.exercise))
