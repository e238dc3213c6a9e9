"""A puzzle laid open once it has been tried: every hand, every choice, and the best line."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from play.engine import SeatView
from play.engine.moves import Choice
from play.table.board import Board
from play.wording.english import sentence
from play.wording.moves import named, order
from play.wording.sides import in_passing
from tutorial.exercises.base import Moment, open_scene
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.kinds.play import Play
from tutorial.exercises.refutations import played_out
from tutorial.exercises.replays import how_it_scored, moments
from tutorial.puzzles.puzzle import Puzzle

ONE_DEAL = "One deal proves little: the costs are over thousands that fit what you had seen."


class Weighed(NamedTuple):
    """One of a decision's choices."""

    name: str
    is_right: bool
    cost: str
    reason: str
    figures: str = ""


@dataclass(frozen=True)
class Study:
    puzzle: Puzzle

    @cached_property
    def line(self) -> list[Moment]:
        """The best line from the puzzle's position, a trick at a time."""
        exercise = self.puzzle.exercise
        if isinstance(exercise, Best):
            return _best_line(exercise)
        start = open_scene(exercise.start, exercise.view.seat)
        opening = Moment((start,), "Step through the solution, against the best defense.")
        return [opening, *exercise.told(exercise.solution(), since=exercise.start)]

    def board(self, place: int) -> Board:
        scene = self.line[place].scenes[-1]
        return Board(scene.view, open_hands=scene.open_hands, lingers=place > 0)

    @property
    def decisions(self) -> list[list[Weighed]]:
        exercise = self.puzzle.exercise
        if isinstance(exercise, Best):
            return [[_weighed(each, move) for move in each.figures] for each in exercise.decisions]
        solution = exercise.solution()
        turns = (_proved(exercise, solution[:turn]) for turn in range(len(solution)))
        return [cards for cards in turns if not all(card.is_right for card in cards)]


def _best_line(exercise: Best) -> list[Moment]:
    """Plays the right moves, and has Club finish the hand from the last of them.

    A record with hidden hands gets a deal that fits.
    """
    last, seat = exercise.decisions[-1], exercise.view.seat
    if exercise.hand and last.hand:
        start, opening = exercise.hand, "These are the cards as they were dealt."
        end = played_out(last.hand, last.right[0], last.best_lead)
    else:
        found = exercise.refutation(exercise.tempting)
        assert found
        start, end, opening = found.deal, found.good, "Here is one possible deal."
    first = in_passing(order(exercise.view, exercise.right[0]))
    caption = f"{opening} You {first}. {ONE_DEAL}"
    told = moments(start, end.moves[len(start.moves) :], seat, how_it_scored(end.view(seat)))
    return [Moment((open_scene(start, seat),), caption), *told]


def _name(view: SeatView, choice: Choice) -> str:
    return sentence(named(view, choice))


def _weighed(decision: Best, move: Choice) -> Weighed:
    is_right, reason, figures = decision.judge(move)
    cost = "Best" if is_right else f"Costs {decision.figures[move].cost:.1f}"
    return Weighed(_name(decision.view, move), is_right, cost, reason, figures)


def _proved(exercise: Play, kept: tuple[str, ...]) -> list[Weighed]:
    view, cards = exercise.scene(kept).view, []
    for card in view.legal_cards:
        outcome = exercise.grade((*kept, card.code))
        works = outcome.verdict != "wrong"
        reason = outcome.reason or "After it, no defense can stop you."
        cards.append(Weighed(_name(view, card), works, "Works" if works else "Fails", reason))
    return sorted(cards, key=lambda card: not card.is_right)
