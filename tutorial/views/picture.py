"""The cards of a step as they are laid out: the table, or else a finished hand's tricks."""

from dataclasses import dataclass
from functools import cached_property

from play.engine.cards import CARD_POINTS, RANK_FACES
from play.table.board import Board
from play.table.pieces import Laid, ScoreBar
from play.table.tricks import line_rows, piles, piles_tell_all
from tutorial.exercises.attempts import Attempt
from tutorial.exercises.base import Exercise

CARD_VALUES = {RANK_FACES[rank]: value for rank, value in CARD_POINTS.items()}


@dataclass(frozen=True)
class Picture:
    """What a stage and an article both show of an attempt."""

    attempt: Attempt

    @property
    def exercise(self) -> Exercise:
        return self.attempt.step.exercise

    @cached_property
    def board(self) -> Board:
        return self.attempt.board

    @property
    def is_study(self) -> bool:
        """Whether finished tricks are laid out in place of the table."""
        return bool(self.line or self.piles)

    @cached_property
    def is_finished_hand(self) -> bool:
        return self.exercise.view.table.is_over and not self.exercise.is_about_last_trick

    @property
    def bar(self) -> ScoreBar:
        bar = self.board.bar
        return bar._replace(how_far="") if self.is_finished_hand else bar

    @cached_property
    def piles(self) -> list[tuple[str, list[list[Laid]]]]:
        suffice = self.exercise.is_about_piles or piles_tell_all(self.exercise.view.table)
        return piles(self.board) if self.is_finished_hand and suffice else []

    @cached_property
    def line(self) -> list[list[Laid | None]]:
        is_whole = self.is_finished_hand and not self.piles
        tricks = self.exercise.view.table.tricks if is_whole else self.attempt.grading.line
        return line_rows(self.board, tricks)

    @property
    def history(self) -> list[list[Laid | None]]:
        """Lists every trick so far, for a step that asks the learner to count cards.

        The learner never saw them played, so they belong to the question and are no help.
        """
        board = self.board
        has_history = "history" in self.attempt.step.parts and not board.open_hands
        return line_rows(board, board.table.tricks) if has_history else []
