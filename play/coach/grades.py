"""What a move's measured cost amounts to: its grade, and whether it is clearly behind another."""

from collections.abc import Mapping
from enum import StrEnum
from math import hypot

from play.bots import MoveValue
from play.coach.figures import STANDARD_ERRORS
from play.engine.moves import Choice

LEAST_MARGIN = 0.05
"""A move is set against another only if it gains this much."""
CLEAR = 2
"""A reason prefers one move to another at this many standard errors. A grade needs more."""

Values = Mapping[Choice, MoveValue]


class Grade(StrEnum):
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def words(self) -> str:
        """What a player is told. The value is what is stored, and what programs are given."""
        return {Grade.INACCURACY: "slip", Grade.BLUNDER: "costly mistake"}.get(self, self.value)


LEAST_COSTS = {Grade.BLUNDER: 0.6, Grade.MISTAKE: 0.3, Grade.INACCURACY: 0.15}


def grade_of(value: MoveValue) -> Grade:
    is_clear = value.cost >= STANDARD_ERRORS * value.error
    grades = (grade for grade, least in LEAST_COSTS.items() if is_clear and value.cost >= least)
    return next(grades, Grade.FINE)


def is_near_tie(value: MoveValue) -> bool:
    """Whether a move is too near the best to be a slip, even if its cost is understated."""
    return value.cost + value.error < LEAST_COSTS[Grade.INACCURACY]


def is_a_fault(value: MoveValue, sound: MoveValue) -> bool:
    """Whether a move earns a grade, and is worse than a sound one."""
    return grade_of(value) is not Grade.FINE and value.cost > sound.cost + LEAST_MARGIN


def is_behind(value: MoveValue, sound: MoveValue) -> bool:
    """Whether a move is clearly worse than a sound one, though perhaps by too little to grade."""
    return value.cost - sound.cost >= max(LEAST_MARGIN, CLEAR * hypot(value.error, sound.error))
