"""The stages of the card-reading drill: its tricks, and then its question without them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from django.http import HttpRequest, HttpResponse

from play.engine import SeatView
from play.table.board import Board
from play.table.frames import Frame, frames
from play.table.help import Help
from play.table.pieces import Laid
from play.table.tricks import line_rows
from play.web.htmx import is_htmx
from play.wording.english import counted
from tutorial.course.card_reading import LEVELS, SHOWN, Reading, before_the_play, trick_by_trick
from tutorial.exercises.attempts import Attempt, read_attempt
from tutorial.exercises.base import Scene
from tutorial.exercises.steps import Step
from tutorial.views.stage import Stage


def _telling(step: Step) -> tuple[int, ...]:
    assert isinstance(step, Reading)
    return step.telling


def reading_attempt(request: HttpRequest, step: Step) -> Attempt:
    """Reads a form of this drill. A verdict sets off the replay, so a wrong one needs a retry."""
    if request.method != "POST" or request.POST.get("do") in ("play", "ask"):
        return Attempt(step)
    attempt = read_attempt(step, request.POST)
    if not attempt.grading.verdict:
        return attempt
    view = step.exercise.view
    line = tuple(view.table.tricks[place] for place in _telling(step))
    return replace(attempt, grading=replace(attempt.grading, scenes=(Scene(view),), line=line))


@dataclass(frozen=True)
class ReadingStage(Stage):
    """What both stages have: the level that the form carries, and tricks to play as frames."""

    level: int = 1

    @property
    def look(self) -> str:
        return f"{super().look} reading"

    @property
    def frames(self) -> list[Frame]:
        return []

    def _played(self, places: Iterable[int], help: Help) -> list[Frame]:
        tricks, played = trick_by_trick(self.exercise.view), list[Frame]()
        for before, *turns in (tricks[place] for place in places):
            played += frames((Board(view, SHOWN, help=help) for view in turns), before.table)
        return played

    def render(self, request: HttpRequest, template: str, **page: Any) -> HttpResponse:
        return super().render(request, template, frames=self.frames, **page)


@dataclass(frozen=True)
class Tricks(ReadingStage):
    """The tricks, played in turn or laid out. The question is not on this page."""

    is_playing: bool = False

    @property
    def table(self) -> str:
        return "tutorial/reading/tricks.html"

    @property
    def controls(self) -> str:
        return "tutorial/reading/controls.html"

    @cached_property
    def board(self) -> Board:
        return Board(self.exercise.view, SHOWN, help=Help.NONE)

    @property
    def opening_board(self) -> Board:
        return replace(self.board, view=before_the_play(self.exercise.view))

    @cached_property
    def line(self) -> list[list[Laid | None]]:
        return line_rows(self.board, self.board.table.tricks)

    @property
    def frames(self) -> list[Frame]:
        return self._played(range(len(self.line)), Help.NONE) if self.is_playing else []

    def prose(self, glossary: str) -> dict[str, str]:
        return {
            "text": f"Level {self.level} of {len(LEVELS)}. A question follows, from memory.",
            "ask": f"Keep track of the trumps for {counted(len(self.line), 'trick')}.",
        }


@dataclass(frozen=True)
class Question(ReadingStage):
    """The question. Its table knows nothing of the tricks until there is a verdict."""

    @property
    def table(self) -> str:
        return "tutorial/reading/question.html"

    @cached_property
    def board(self) -> Board:
        view = self.exercise.view
        if self.attempt.grading.verdict:
            return Board(view, SHOWN)
        cleared = SeatView(before_the_play(view).table, view.seat, view.cards)
        # With the bidder marked, it would seem to be the bidder's turn.
        return Board(cleared, SHOWN - {"bidder"}, help=self.attempt.board.help)

    @property
    def frames(self) -> list[Frame]:
        attempt = self.attempt
        return self._played(_telling(attempt.step), Help.ALL) if attempt.grading.verdict else []


def reading_stage(request: HttpRequest, level: int) -> Callable[..., Stage]:
    """Picks the stage that a request is for. With no script, nothing can play the tricks."""
    is_playing = request.POST.get("do") == "play" and is_htmx(request)
    if request.method != "POST" or is_playing:
        return partial(Tricks, level=level, is_playing=is_playing)
    return partial(Question, level=level)
