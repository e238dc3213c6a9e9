"""A step for someone who reads it and taps nothing: what is asked, and the answer in words."""

from collections.abc import Iterator
from typing import NamedTuple

from play.engine import SeatView, Trick, read_move
from play.engine.moves import Choice
from play.wording.cards import owned
from play.wording.english import listed, sentence, signed
from play.wording.moves import named, order
from tutorial.exercises.attempts import Attempt, revealed
from tutorial.exercises.base import Exercise, Grading
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.choose import Choose
from tutorial.exercises.kinds.count import Count
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.kinds.score import Score
from tutorial.exercises.kinds.select import Select
from tutorial.exercises.kinds.tour import Tour
from tutorial.exercises.steps import Step

PLAY_IT_OUT = "Which card comes first, and how does the play go on? Your opponents play their best."


class Solution(NamedTuple):
    """A step's answer, as a teacher would read it out."""

    answer: str
    reason: str
    also: str = ""
    """Names any other answers that are right."""
    line: tuple[Trick, ...] = ()
    """For an open hand, the tricks by which it reaches the goal."""
    end: SeatView | None = None
    """The table after those tricks."""


class Turn(NamedTuple):
    """One of the learner's moves in a guided hand."""

    attempt: Attempt
    move: str
    ask: str
    outcome: str


class Passage(NamedTuple):
    """A step in words that suit paper. It has a solution, or else the turns of a guided hand."""

    step: Step
    follow_up: str = ""
    """What else is asked, where the screen would ask it a part at a time."""
    choices: tuple[str, ...] = ()
    solution: Solution | None = None
    notes: tuple[str, ...] = ()
    """The author's words on particular wrong answers, each after the answer that it is about."""
    turns: tuple[Turn, ...] = ()


def passage(step: Step) -> Passage:
    step = step.printed
    if isinstance(step.exercise, Tour):
        return Passage(step, turns=tuple(_turns(step, step.exercise)))
    notes = tuple(f"Not {_named(step.exercise, wrong)}. {note}" for wrong, note in step.notes)
    return Passage(step, _follow_up(step.exercise), _choices(step), _solution(step), notes)


def _named(exercise: Exercise, answer: str) -> str:
    if exercise.is_move or exercise.is_marking:
        return named(exercise.view, read_move(exercise.view.table.rules, answer))
    return f"“{answer}”"


def _follow_up(exercise: Exercise) -> str:
    if isinstance(exercise, Score):
        then = exercise.next_question(exercise.solution())
        return f"The points are {listed(exercise.points)}. {then}"
    return PLAY_IT_OUT if isinstance(exercise, Play) else ""


def _choices(step: Step) -> tuple[str, ...]:
    """Lists the buttons that the screen offers, apart from the cards in the hand."""
    if isinstance(step.exercise, Choose):
        return tuple(step.exercise.options)
    if not step.exercise.is_move:
        return ()
    board = Attempt(step).board
    calls = (sentence(str(call.face.card)) for call in board.callable_cards if call.face)
    return (*calls, *(call.label for call in board.calls if call.is_offered))


def _solution(step: Step) -> Solution:
    exercise, attempt = step.exercise, revealed(step)
    grading, first = attempt.grading, attempt.given[0]
    reason = step.why or grading.reason
    if isinstance(exercise, Select):  # its reason is the list of the cards
        return Solution(grading.reason, step.why)
    if isinstance(exercise, Score):
        return _scored(exercise, reason)
    if isinstance(exercise, Count):
        return Solution(f"{signed(int(first))}.", reason)
    if isinstance(exercise, Choose):
        right = [label for label, judgment in exercise.options.items() if judgment.is_right]
        return Solution(f"{first}.", reason, _also([label for label in right if label != first]))
    view = exercise.view
    move = read_move(view.table.rules, first)
    others = [named(view, other) for other in _right_moves(exercise) if other != move]
    end = grading.scenes[-1].view if grading.line else None
    return Solution(f"{order(view, move)}.", reason, _also(others), grading.line, end)


def _right_moves(exercise: Exercise) -> list[Choice]:
    """Lists the moves that are right, or that begin a line which is."""
    if isinstance(exercise, Best):
        return exercise.right
    firsts = (answer for answer in exercise.answers() if len(answer) == 1)
    return [
        read_move(exercise.view.table.rules, answer[0])
        for answer in firsts
        if exercise.grade(answer).verdict != "wrong"
    ]


def _also(others: list[str]) -> str:
    return f"{sentence(listed(others, 'or'))} is right too." if others else ""


def _scored(exercise: Score, reason: str) -> Solution:
    awards = {
        f"{title}: {label}.": judgment.reason
        for title, options in exercise.points.items()
        for label, judgment in options.items()
        if judgment.is_right
    }
    totals = ", ".join(f"{name} {signed(total.total)}" for name, total in exercise.totals.items())
    return Solution(f"{' '.join(awards)} Totals: {totals}.", " ".join([*awards.values(), reason]))


def _turns(step: Step, tour: Tour) -> Iterator[Turn]:
    moves = tour.solution()
    for made, move in enumerate(moves):
        kept, grading = moves[:made], tour.grade(moves[: made + 1])
        before, after = tour.scene(kept).view, grading.scenes[-1].view
        # The screen shows the other cards fall, and paper must name them.
        tricks = after.table.tricks[len(before.table.tricks) :]
        told = [_trick_told(after, trick) for trick in tricks if trick.plays[1:]]
        outcome = " ".join([*told, grading.reason])
        ask = tour.next_question(kept) or step.ask
        yield Turn(Attempt(step, Grading(kept=kept)), move, ask, outcome.strip())


def _trick_told(view: SeatView, trick: Trick) -> str:
    return f"The trick has {listed(owned(view, seat, card) for seat, card in trick.plays)}."
