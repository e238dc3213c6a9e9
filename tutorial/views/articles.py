"""A whole lesson as one article, to read or to print."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from play.models import Variant
from play.table.board import Board
from play.table.pieces import Laid
from play.table.summary import Summary
from play.table.tricks import SeatHead, line_rows, seats_across
from play.templatetags.cards import with_cards
from play.web.markdown import render_markdown
from play.web.rules_links import link
from tutorial.course.glossary import linked
from tutorial.course.lessons import Lesson, course
from tutorial.course.previews import article_preview
from tutorial.course.staff_lessons import staff_lessons
from tutorial.exercises.attempts import Attempt
from tutorial.exercises.kinds.tour import Tour
from tutorial.exercises.on_paper import Passage, Solution
from tutorial.views.lessons import game_of, with_lesson
from tutorial.views.picture import CARD_VALUES, Picture


class Tricks(NamedTuple):
    title: str
    rows: list[list[Laid | None]]
    seats: dict[int, SeatHead]


@dataclass(frozen=True)
class Figure(Picture):
    """A step's table before any answer, with what the screen keeps behind a button laid open."""

    ringed: str = ""
    """The move to make, in a guided hand."""

    @cached_property
    def board(self) -> Board:
        return replace(self.attempt.board, advised=self.ringed)

    @property
    def seats(self) -> dict[int, SeatHead]:
        return seats_across(self.board)

    @cached_property
    def earlier(self) -> Tricks | None:
        """Gives the tricks that the learner could look back at. A guided hand has told them."""
        board = self.board
        if self.is_study or self.ringed or not board.offers_last_trick:
            return None
        if history := self.history:
            return Tricks("The tricks so far", history, self.seats)
        return Tricks("The last trick", line_rows(board, board.table.tricks[-1:]), self.seats)


class Move(NamedTuple):
    """One turn of a guided hand, with its words as HTML."""

    figure: Figure
    ask: str
    outcome: str


@dataclass(frozen=True)
class Section:
    """One step of the article, with its words as HTML."""

    passage: Passage
    glossary: str
    other_game: str
    """Names the game that its cards are played under, if that is not the article's."""

    def _words(self, text: str) -> str:
        return with_cards(text) if self.passage.step.is_staffs else linked(text, self.glossary)

    def _paragraphs(self, text: str) -> str:
        if self.passage.step.is_staffs:
            return render_markdown(text, with_cards)
        return format_html("<p>{}</p>", self._words(text)) if text else ""

    @property
    def text(self) -> str:
        return self._paragraphs(self.passage.step.text)

    @property
    def ask(self) -> str:
        return self._words(self.passage.step.ask)

    @property
    def figure(self) -> Figure:
        return Figure(Attempt(self.passage.step))

    @property
    def solution(self) -> Solution | None:
        return self.passage.solution

    @cached_property
    def reason(self) -> str:
        return self._words(self.solution.reason) if self.solution else ""

    @cached_property
    def notes(self) -> list[str]:
        return list(map(self._words, self.passage.notes))

    @cached_property
    def takeaway(self) -> str:
        return self._paragraphs(self.passage.step.then)

    @cached_property
    def line(self) -> Tricks | None:
        """Lays out how an open hand reaches its goal."""
        if not (self.solution and self.solution.end):
            return None
        board = Board(self.solution.end, self.passage.step.parts)
        rows = line_rows(board, self.solution.line)
        return Tricks("One way that it goes", rows, seats_across(board))

    @property
    def moves(self) -> list[Move]:
        return [
            Move(Figure(turn.attempt, turn.move), self._words(turn.ask), self._words(turn.outcome))
            for turn in self.passage.turns
        ]

    @property
    def summary(self) -> Summary:
        """Scores a guided hand."""
        tour = self.passage.step.exercise
        assert isinstance(tour, Tour)
        return Summary(tour.scene(tour.solution()).view)


@require_safe
@with_lesson
def article_page(request: HttpRequest, variant: Variant, lesson: Lesson) -> HttpResponse:
    glossary, sections = link(request, "glossary"), []
    for passage in lesson.passages:
        game = game_of(variant, lesson, passage.step)
        sections.append(Section(passage, glossary, "" if game.key == variant.slug else game.name))
    context = {
        "variant": variant,
        "lesson": lesson,
        "preview": article_preview(lesson, variant),
        "kind_of_page": "article",
        "sections": sections,
        "has_answers": any(section.solution for section in sections),
        "has_estimates": any(step.exercise.is_estimated for step in lesson.steps),
        "following": _following(variant, lesson),
        "card_values": CARD_VALUES,
    }
    return render(request, "tutorial/article.html", context)


def _following(variant: Variant, lesson: Lesson) -> Lesson | None:
    """Finds the next lesson in the game's course. A draft is in no course, and has none."""
    lessons = [*course(variant.rules).values(), *staff_lessons(variant)]
    nexts = zip((each.slug for each in lessons), lessons[1:], strict=False)
    return dict(nexts).get(lesson.slug)
