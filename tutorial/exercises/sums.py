"""A number to find, and the slips that lead to other numbers."""

from typing import NamedTuple

from play.wording.english import signed
from tutorial.exercises.base import Judgment


class Sum(NamedTuple):
    total: int
    working: str
    method: str
    slips: dict[int, str]

    def judge(self, guess: int) -> Judgment:
        if guess == self.total:
            return Judgment(True, self.working)
        miss = f"{signed(guess)} is too {'high' if guess > self.total else 'low'}. {self.method}"
        return Judgment(False, self.slips.get(guess, miss))
