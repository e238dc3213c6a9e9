"""Best: find the best move with only your own cards showing, as Expert's valuation judges it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from play.bots.search.sample_deals import laid_out
from play.coach.figures import Figures, Gain, gain
from play.coach.hints import hint_for
from play.coach.natural_moves import natural_moves
from play.coach.reasons import why_right, why_wrong
from play.engine import IllegalMove, Move, Phase, Record, Unreadable, read_cards
from play.engine.moves import Choice
from play.engine.notation import read_move, write_cards, write_move
from play.wording.moves import order
from play.wording.sides import in_passing
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Judgment,
    Moment,
    Outcome,
    Scene,
    Working,
    judged,
    open_scene,
    refusal,
)
from tutorial.exercises.grading import Standard, grade_twice, lesson_standard
from tutorial.exercises.refutations import Refutation, refutations
from tutorial.exercises.replays import how_it_scored, moments


class Best(Exercise):
    kind = "best"
    is_move = needs_working = True

    def __init__(self, record: Record, task: str) -> None:
        if task != "move":
            raise ContentError('Write best = "move".')
        if record.table.phase in (Phase.OVER, Phase.DRAW, Phase.DISCARD):
            raise ContentError(
                "The record must stop where the puzzle starts: at a bid, the naming of trump, "
                "a call or a card."
            )
        super().__init__(record, record.table.turn)
        if len(record.view(record.table.turn).legal_moves) < 2:
            raise ContentError("The seat on turn has only one legal move.")
        self.is_answer_short = not self.view.legal_cards

    def work_out(self, standard: Standard = lesson_standard) -> Working:
        view, write = self.view, self._write
        values, right = grade_twice(view, standard)
        figures = {value.move: Figures.of(value) for value in values}
        best = values[0].move
        others = (move for move in figures if move not in right)
        wrong = {move: gain(view, figures[best], figures[move]) for move in others}
        return {
            "right": [write(move) for move in figures if move in right],
            "tempting": write(next(m for m in (*natural_moves(view), *wrong) if m in wrong)),
            "facts": {write(move): list(fact) for move, fact in figures.items()},
            "deals": self._written(refutations(view, best, wrong)),
        }

    def _written(self, found: list[Refutation]) -> list[list[str]]:
        """Each deal once: its cards, the best line, and then the lines that it beats."""
        deals: dict[str, list[str]] = {}
        for deal, *ends in found:
            piles = "/".join(map(write_cards, (*deal.held, deal.kitty)))
            bad, good = (" ".join(map(self._write, end.moves)) for end in ends)
            deals.setdefault(piles, [piles, good]).append(bad)
        return list(deals.values())

    @cached_property
    def _worked(self) -> dict[str, Any]:
        return self.working or self.work_out()

    @property
    def right(self) -> list[Move]:
        """The best first."""
        return list(map(self._read, self._worked["right"]))

    @property
    def tempting(self) -> Move:
        return self._read(self._worked["tempting"])

    @cached_property
    def figures(self) -> dict[Choice, Figures]:
        return {self._read(move): Figures(*fact) for move, fact in self._worked["facts"].items()}

    @property
    def gain(self) -> Gain:
        return gain(self.view, self.figures[self.right[0]], self.figures[self.tempting])

    def answers(self) -> Iterator[Answer]:
        return ((word,) for word in self._worked["facts"])

    def grade(self, answer: Answer) -> Outcome:
        view, move = self.view, self._legal(answer)
        if move in self.right:
            judgment = Judgment(True, why_right(view, move, self.tempting, self.figures))
        else:
            judgment = Judgment(False, why_wrong(view, move, self.right[0], self.figures))
        return judged(judgment, (Scene(view.after(move)),))

    def hint(self, kept: Answer = ()) -> str:
        return hint_for(self.view, self.gain)

    def refutation(self, move: Move) -> Refutation | None:
        """A wrong move has one."""
        for piles, good, *lines in self._worked["deals"]:
            for bad in (line for line in lines if line.split()[0] == self._write(move)):
                *held, kitty = map(read_cards, piles.split("/"))
                deal = laid_out(self.view.table, held, kitty)
                ends = (deal.play(*map(self._read, line.split())) for line in (bad, good))
                return Refutation(deal, *ends)
        return None

    def replay(self, answer: Answer) -> list[Moment]:
        """A deal that beats the move, played out after it and then after the best."""
        if not (found := self.refutation(self._legal(answer))):
            return []
        (deal, bad, good), seat, told = found, self.view.seat, []
        for end, opening in ((bad, "Here is one possible deal."), (good, "The same deal.")):
            opening += f" You {in_passing(order(self.view, end.moves[0]))}."
            told.append(Moment((open_scene(deal, seat),), opening, is_start=True))
            told += moments(deal, end.moves, seat, how_it_scored(end.view(seat)))
        return told

    def _legal(self, answer: Answer) -> Move:
        if len(answer) != 1:
            raise Unreadable("Make one move.")
        move = self._read(answer[0])
        if reason := refusal(self.view, move):
            raise IllegalMove(reason)
        return move

    def _read(self, word: str) -> Move:
        return read_move(self.view.table.rules, word)

    def _write(self, move: Move) -> str:
        return write_move(self.view.table.rules, move)
