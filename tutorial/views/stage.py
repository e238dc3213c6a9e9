"""What a lesson step, a check, a drill and a puzzle all put on the page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from play.engine import Rules
from play.models import Variant
from play.table.board import Board
from play.table.help import Help
from play.table.side_panel import SidePanel
from play.table.tricks import seats_across
from play.templatetags.cards import with_cards
from play.variants.links import key_for
from play.variants.naming import house_name
from play.variants.rulebook.contrasts import what_differs
from play.web.htmx import render_stage
from play.web.links import Link
from play.web.markdown import render_markdown, without_markdown
from play.web.rules_links import link
from tutorial.course.glossary import linked
from tutorial.exercises.attempts import Attempt, read_attempt
from tutorial.exercises.steps import Step
from tutorial.models import PuzzleAttempt
from tutorial.views.picture import CARD_VALUES, Picture


class GameName(NamedTuple):
    """The rules that a page's cards are played under."""

    key: str
    name: str

    @classmethod
    def of(cls, own: Variant, rules: Rules | None = None) -> "GameName":
        """Names the learner's own game, unless the cards are played under other rules."""
        if rules in (None, own.rules):
            return cls(own.slug, own.name)
        assert rules
        return cls(key_for(rules), house_name(rules))


class RulesNote(NamedTuple):
    """A note on the rules, which is folded away beside the question."""

    title: str
    sentences: list[str]

    @classmethod
    def against(cls, own: Variant, rules: Rules) -> "RulesNote":
        return cls("Not your rules: what differs here", what_differs(rules, own.rules))


class Dot(NamedTuple):
    """One step in the row that shows how far the learner is."""

    is_done: bool
    is_current: bool
    is_missed: bool = False


def dots(done: Sequence[bool], current: int) -> list[Dot]:
    return [Dot(is_done, number == current) for number, is_done in enumerate(done, 1)]


@dataclass(frozen=True)
class Stage(Picture):
    address: str
    onward: Link
    game: GameName
    dots: Sequence[Dot] = ()
    rules_note: RulesNote | None = None
    is_one_try: bool = False
    is_puzzle: bool = False
    rated: PuzzleAttempt | None = None
    theme: Link | None = None
    study: str = ""
    """The address at which a puzzle is laid open."""

    @cached_property
    def board(self) -> Board:
        """Gives the table. Where there is no second try, a wrong answer brings the help back."""
        board = self.attempt.board
        return board if self._awaits_answer else replace(board, help=Help.ALL)

    @property
    def look(self) -> str:
        """Gives the stage's CSS classes."""
        puzzle = " puzzle" if self.is_puzzle else ""
        watching = " watching" if self.attempt.watching else ""
        return f"{self.exercise.kind}{puzzle}{watching}"

    def prose(self, glossary: str) -> dict[str, str]:
        """Gives the step's texts as HTML, with their cards drawn and their terms linked."""
        attempt, step = self.attempt, self.attempt.step
        ask = self.exercise.next_question(attempt.grading.kept) or step.ask
        texts = {"text": step.text, "ask": ask, "reason": attempt.reason, "hint": attempt.hint}
        if step.is_staffs:
            plain = {name: with_cards(text) for name, text in texts.items()}
            written = {"text": step.text, "takeaway": self._takeaway}
            return plain | {name: render_markdown(t, with_cards) for name, t in written.items()}
        texts["reason"] = self.said
        return {name: linked(text, glossary) for name, text in texts.items()}

    @property
    def _takeaway(self) -> str:
        return self.attempt.step.then if self.attempt.is_done else ""

    @property
    def said(self) -> str:
        """Gives the reason for a verdict and then any takeaway, as plain text."""
        then = without_markdown(self._takeaway) if self.attempt.step.is_staffs else self._takeaway
        return f"{self.attempt.reason} {then}".strip()

    @property
    def is_asking(self) -> bool:
        return not (self.attempt.is_done or self.attempt.watching)

    @property
    def kept(self) -> Sequence[str]:
        return () if self.attempt.is_done else self.attempt.grading.kept

    @property
    def remark(self) -> str:
        """Gives feedback that is no verdict: why a tap did nothing, or a replay's caption."""
        watching = self.attempt.watching
        return self.attempt.notice or (watching.caption if watching else "")

    @property
    def has_feedback(self) -> bool:
        attempt = self.attempt
        return bool(self.remark or attempt.hint or self.said)

    @property
    def _awaits_answer(self) -> bool:
        return self.is_asking and not (self.is_one_try and self.attempt.grading.verdict)

    @property
    def hides_teaching(self) -> bool:
        """Whether, on a phone, feedback takes the place of words that the answer may still need."""
        has_words = self.attempt.step.text or (self.rules_note and self.rules_note.sentences)
        return bool(has_words) and self.has_feedback and self._awaits_answer

    @property
    def helps(self) -> dict[str, str]:
        """Gives each help button's label by its value. Once offered, help stays until the end."""
        attempt, helps = self.attempt, {}
        if self._awaits_answer and attempt.help and not attempt.hint:
            helps["hint"] = "Hint"
        if self._awaits_answer and attempt.help == "solution":
            helps["solution"] = "Show solution"
        return helps

    @property
    def missed_answer(self) -> str:
        """Gives a short answer away, where it was missed and there is no second try."""
        exercise = self.exercise
        is_told = self.is_one_try and exercise.is_answer_short and not exercise.is_move
        return exercise.solution()[0] if is_told and not self.attempt.is_done else ""

    @property
    def rating_change(self) -> str:
        return f"{self.rated.change:+}".replace("-", "−") if self.rated else ""

    @property
    def controls(self) -> str:
        """Names the template for the buttons under the table."""
        attempt = self.attempt
        if attempt.watching:
            return "tutorial/stage/replay_controls.html"
        if attempt.is_done or (self.is_one_try and attempt.grading.verdict):
            return "tutorial/stage/onward.html"
        if attempt.needs_retry:
            return "tutorial/stage/retry.html"
        return f"tutorial/kinds/{self.exercise.kind}.html"

    @property
    def inputs(self) -> object:
        return self.exercise.inputs(self.attempt.given, self.attempt.grading)

    @property
    def table(self) -> str:
        """Names the template for the cards."""
        if self.is_study:
            return "tutorial/stage/study.html"
        if self.exercise.is_marking:
            return "tutorial/stage/marking.html"
        is_live = self.attempt.is_open and self.exercise.is_move
        return "table/board.html" if is_live else "table/still.html"

    @property
    def side_panel(self) -> SidePanel | None:
        """Gives a puzzle its side panel. A lesson has none, as it may ask for a count of cards."""
        board = self.board
        return SidePanel(board) if self.is_puzzle and not board.open_hands else None

    def render(self, request: HttpRequest, template: str, **page: Any) -> HttpResponse:
        attempt = self.attempt
        context = {
            "stage": self,
            "attempt": attempt,
            "prose": self.prose(link(request, "glossary")),
            "board": self.board,
            "frames": attempt.frames,
            "history": self.history,
            "seats": seats_across(self.board),
            "card_values": CARD_VALUES,
        }
        return render_stage(request, template, context | page)


def attempt_from(request: HttpRequest, step: Step) -> Attempt:
    return read_attempt(step, request.POST) if request.method == "POST" else Attempt(step)
