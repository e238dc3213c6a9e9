"""What every exercise has: a position, answers, and a reason for each."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from play.engine import Hand, Move, PitchError, Record, SeatView, Trick, Unreadable
from play.engine.cards import Cards
from play.engine.errors import quoted
from play.engine.notation import tidy
from play.table.help import Help
from play.table.south import players_seat

Answer = tuple[str, ...]
"""The values that the learner's form sent, in order."""
Working = dict[str, Any]
"""What took long to find out about an exercise, in a form that JSON can keep."""
T = TypeVar("T")


class ContentError(PitchError):
    """A lesson or puzzle that cannot be asked as it is written."""


class Judgment(NamedTuple):
    is_right: bool
    reason: str
    figures: str = ""
    """The rates that back the reason, where it was measured."""


Options = dict[str, Judgment]
"""The answers to a question, by their labels."""


class Task(NamedTuple, Generic[T]):
    """Something that a step can ask: how it is judged, and which help would give it away."""

    judge: T
    giveaways: Help


class Scene(NamedTuple):
    view: SeatView
    open_hands: tuple[Cards, ...] = ()


def open_scene(hand: Hand, seat: int) -> Scene:
    return Scene(hand.view(seat), hand.held)


class Moment(NamedTuple):
    """One step of a replay."""

    scenes: tuple[Scene, ...]
    caption: str
    is_start: bool = False
    """Whether it only lays the cards out."""


@dataclass(frozen=True)
class Grading:
    """What an exercise makes of an answer: a verdict, a reason, and what follows on the table."""

    verdict: Literal["right", "wrong"] | None = None
    """Right or wrong, or None while there is more to answer."""
    reason: str = ""
    scenes: tuple[Scene, ...] = ()
    """The table after each move that the answer set off."""
    kept: Answer = ()
    """The part of the answer that stands, and that the next one adds to."""
    line: tuple[Trick, ...] = ()
    """Tricks to lay out for study: how a wrong card is beaten, or the solution."""
    figures: str = ""


def judged(judgment: Judgment, scenes: tuple[Scene, ...] = ()) -> Grading:
    verdict: Literal["right", "wrong"] = "right" if judgment.is_right else "wrong"
    return Grading(verdict, judgment.reason, scenes, figures=judgment.figures)


def view_of(record: Record, seat: int | None = None) -> SeatView:
    """Gives a seat's view of a record, by default South's. A finished hand need not give cards."""
    seat = players_seat(record.table.rules) if seat is None else seat
    return record.view(seat) if record.held[seat] else SeatView(record.table, seat, ())


class Exercise(ABC):
    kind: ClassVar[str]
    giveaways: Help
    """The help that would give the answer away. Every kind must say, so there is no default."""
    hides: frozenset[str] = frozenset()
    """The parts of the table that are no help, but state the very fact that is asked for."""
    is_about_last_trick = is_about_piles = False
    starts_from_points = False
    """Whether it asks what follows from the points taken, so even a check says who has each."""
    is_move = False
    """Whether the answer is given by playing a card or bidding."""
    is_marking = False
    """Whether it is given by marking cards in the hand."""
    has_check_button = False
    is_answer_short = False
    """Whether the answer is a word or a number, which a verdict can quote."""
    needs_working = False
    is_estimated = False
    """Whether its verdicts come from sampled deals, and not from proof."""
    key = ""
    """What a lesson's working is kept under."""

    def __init__(self, record: Record, seat: int | None = None) -> None:
        self.working: Working = {}
        self.view = view_of(record, seat)
        self.hand: Hand | None = record.full_hand

    @abstractmethod
    def answers(self) -> Iterator[Answer]:
        """Yields every answer that a learner might give."""

    @abstractmethod
    def grade(self, answer: Answer) -> Grading:
        """Judges an answer. Raises PitchError for something that is no answer at all."""

    def scene(self, kept: Answer = ()) -> Scene:
        """Gives the table on which the next answer is given."""
        return Scene(self.view)

    def inputs(self, given: Answer, grading: Grading) -> object:
        """Gives what the kind's template needs to draw its controls, after this answer."""
        return None

    def next_question(self, kept: Answer) -> str:
        """Gives what is asked in place of the step's own question, for an answer in parts."""
        return ""

    def solution(self, kept: Answer = ()) -> Answer:
        for answer in self.answers():
            if self.grade(answer).verdict == "right":
                return answer
        raise ContentError("No answer is right.")

    def hint(self, kept: Answer = ()) -> str:
        """Works a hint out from the position, where the exercise can give one."""
        return ""

    def work_out(self) -> Working:
        """Does now whatever would make grading slow. Give the result back as `working`."""
        return {}

    def replay(self, answer: Answer) -> list[Moment]:
        """Shows how a wrong answer is beaten, where the exercise can show it."""
        return []


def look_up(tasks: Mapping[str, T], name: str) -> T:
    if name not in tasks:
        raise ContentError(f"{quoted(name)} is not one of: {', '.join(tasks)}.")
    return tasks[name]


def last_whole_trick(view: SeatView) -> Trick:
    if not view.table.tricks or view.table.trick:
        raise ContentError("The position must end with a whole trick.")
    return view.table.tricks[-1]


def refusal(view: SeatView, move: Move) -> str:
    """Says why a move is not legal, but names no other card, which would pass for a hint."""
    return re.sub(r"the \S+ can follow", "you can follow", view.refusal(move) or "")


def read_number(text: str) -> int:
    number = tidy(text).replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,4}(\.0*)?", number):
        raise Unreadable(f"{quoted(text)} is not a whole number." if number else "Type a number.")
    return int(float(number))
