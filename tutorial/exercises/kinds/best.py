"""The Best exercise: find the best move with only your own cards showing, as Expert judges it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial, reduce
from typing import Any

from play.bots.search.sample_deals import laid_out
from play.bots.validation import check_view
from play.coach.claims.base import figures_in, worded
from play.coach.figures import Figures, Gain, gain
from play.coach.natural_moves import natural_choices
from play.coach.nudges import nudge_for
from play.coach.turns import moves_of, write_choice
from play.coach.verdict_reasons import for_a_right_answer, for_a_wrong_answer
from play.engine import IllegalMove, Move, Phase, Record, SeatView, Unreadable, read_cards
from play.engine.moves import Choice
from play.engine.notation import read_move, write_cards
from play.table.help import Help
from play.wording.moves import order
from play.wording.sides import in_passing
from tutorial.exercises.base import (
    Answer,
    ContentError,
    Exercise,
    Grading,
    Judgment,
    Moment,
    Scene,
    Working,
    judged,
    open_scene,
    refusal,
)
from tutorial.exercises.refutations import Refutation, refutations
from tutorial.exercises.replays import how_it_scored, moments
from tutorial.exercises.standards import Standard, grade_twice, lesson_standard


class Best(Exercise):
    kind = "best"
    is_move = is_estimated = needs_working = True

    def __init__(self, record: Record, task: str) -> None:
        if task != "move":
            raise ContentError('Write best = "move".')
        super().__init__(record, None if record.table.is_over else record.table.turn)
        self._check_position()
        record.view(self.view.seat)  # it names any of the seat's cards that are missing
        self.is_answer_short = not self.view.legal_cards
        # No mark chooses among legal moves, but the best call is often the first that is not gray.
        self.giveaways = Help.GRAY if self.view.table.phase is Phase.CALL else Help.NONE

    def _check_position(self) -> None:
        if self.view.table.phase in (Phase.OVER, Phase.DRAW, Phase.DISCARD):
            raise ContentError(
                "The record must stop where the puzzle starts: at a bid, the naming of trump, "
                "a call or a card."
            )
        if self.view.cards and len(self.view.legal_moves) < 2:
            raise ContentError("The seat on turn has only one legal move.")

    def _choices(self) -> Sequence[Choice]:
        return self.view.legal_moves

    def work_out(self, standard: Standard = lesson_standard) -> Working:
        view, write = self.view, self._write
        check_view(view)
        values, right = grade_twice(view, self._choices(), standard)
        figures = {move: Figures.of(value) for move, value in values.items()}
        best = next(iter(values))
        others = (move for move in figures if move not in right)
        wrong = {move: gain(view, figures[best], figures[move]) for move in others}
        return {
            "right": [write(move) for move in figures if move in right],
            "tempting": write(next(m for m in (*natural_choices(view), *wrong) if m in wrong)),
            "facts": {write(move): list(fact) for move, fact in figures.items()},
            "deals": self._written(refutations(view, values, wrong)),
        }

    def _written(self, found: list[Refutation]) -> list[list[str]]:
        """Writes each deal once for storing: its cards, the best line, and the lines it beats."""
        deals: dict[str, list[str]] = {}
        for deal, *ends in found:
            thrown = {card for pile in deal.discarded for card in pile} - {*deal.table.face_up}
            cards = [*deal.held, deal.kitty]
            if thrown:
                cards.append(tuple(sorted(thrown)))
            piles = "/".join(map(write_cards, cards))
            bad, good = (" ".join(map(self._write, end.moves)) for end in ends)
            deals.setdefault(piles, [piles, good]).append(bad)
        return list(deals.values())

    @cached_property
    def _worked(self) -> dict[str, Any]:
        return self.working or self.work_out()

    @property
    def right(self) -> list[Choice]:
        """Lists the right moves, the best first."""
        return list(map(self.read, self._worked["right"]))

    @property
    def tempting(self) -> Choice:
        return self.read(self._worked["tempting"])

    @cached_property
    def figures(self) -> dict[Choice, Figures]:
        return {self.read(move): Figures(*fact) for move, fact in self._worked["facts"].items()}

    @property
    def wrong(self) -> dict[Choice, float]:
        """Gives each wrong move with its cost."""
        right = self.right
        return {move: fact.cost for move, fact in self.figures.items() if move not in right}

    @property
    def decisions(self) -> list["Best"]:
        """Lists the decisions that are asked for. Only a plan has more than one."""
        return [self]

    @property
    def gain(self) -> Gain:
        return gain(self.view, self.figures[self.right[0]], self.figures[self.tempting])

    def answers(self) -> Iterator[Answer]:
        return ((word,) for word in self._worked["facts"])

    def grade(self, answer: Answer) -> Grading:
        move = self._legal(answer)
        after = reduce(SeatView.after, moves_of(self.view.table, move), self.view)
        return judged(self.judge(move), (Scene(after),))

    def judge(self, move: Choice) -> Judgment:
        if is_right := move in self.right:
            claims = for_a_right_answer(self.view, move, self.tempting, self.figures)
        else:
            claims = for_a_wrong_answer(self.view, move, self.right[0], self.figures)
        return Judgment(is_right, worded(claims), figures_in(claims))

    def hint(self, kept: Answer = ()) -> str:
        return nudge_for(self.view, self.gain)

    def refutation(self, move: Choice) -> Refutation | None:
        """Finds the stored deal on which a wrong move fails. A right move has none."""
        table = self.view.table
        start = list(map(self._write, moves_of(table, move)))
        for piles, good, *lines in self._worked["deals"]:
            for bad in (line for line in lines if line.split()[: len(start)] == start):
                deal = laid_out(table, list(map(read_cards, piles.split("/"))))
                read = partial(read_move, table.rules)
                return Refutation(deal, *(deal.play(*map(read, m.split())) for m in (bad, good)))
        return None

    @property
    def best_lead(self) -> Move | None:
        """Gives the lead with which the best call was valued. Any other decision has none."""
        found = self.view.table.phase is Phase.CALL and self.refutation(self.tempting)
        return found.good.moves[1] if found else None

    def replay(self, answer: Answer) -> list[Moment]:
        """Plays out a deal that beats the move, first after that move and then after the best."""
        if not (found := self.refutation(wrong := self._legal(answer))):
            return []
        (deal, bad, good), seat, told = found, self.view.seat, []
        lines = (bad, wrong, "Here is one possible deal."), (good, self.right[0], "The same deal.")
        for end, move, opening in lines:
            opening += f" You {in_passing(order(self.view, move))}."
            told.append(Moment((open_scene(deal, seat),), opening, is_start=True))
            told += moments(deal, end.moves, seat, how_it_scored(end.view(seat)))
        return told

    def _legal(self, answer: Answer) -> Choice:
        if len(answer) != 1:
            raise Unreadable("Make one move.")
        self._refuse_illegal(choice := self.read(answer[0]))
        return choice

    def _refuse_illegal(self, choice: Choice) -> None:
        assert not isinstance(choice, frozenset)
        if reason := refusal(self.view, choice):
            raise IllegalMove(reason)

    def read(self, word: str) -> Choice:
        return read_move(self.view.table.rules, word)

    def _write(self, choice: Choice) -> str:
        return write_choice(self.view, choice)
