"""The stage for a first hand: the move to make is ringed, and the hand ends with its summary."""

from dataclasses import replace
from functools import cached_property

from play.table.board import Board
from play.table.summary import Summary
from tutorial.exercises.attempts import Attempt
from tutorial.exercises.kinds.tour import Tour
from tutorial.views.stage import Dot, Stage, dots


def turn_dots(attempt: Attempt) -> list[Dot]:
    """Gives a dot for each of the learner's turns, as the whole hand is one step."""
    made = len(attempt.grading.kept)
    return dots([turn < made for turn in range(len(attempt.step.exercise.solution()))], made + 1)


class TourStage(Stage):
    @cached_property
    def board(self) -> Board:
        assert isinstance(self.exercise, Tour)
        return replace(super().board, advised=self.exercise.marked(self.attempt.grading.kept))

    @property
    def table(self) -> str:
        return "tutorial/stage/tour_end.html" if self.attempt.is_done else super().table

    @property
    def summary(self) -> Summary:
        return Summary(self.board.view)
