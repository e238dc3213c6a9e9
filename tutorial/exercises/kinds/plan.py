"""The Plan exercise: make two or three best moves in a row, each judged on what is seen by then."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, chain
from random import Random

from play.bots import Level
from play.bots.driver import play_on
from play.coach.turns import has_choice, moves_of
from play.engine import Hand, IllegalMove, Phase, Record, read_move, write_move
from play.engine.moves import Choice
from tutorial.exercises.base import Answer, ContentError, Grading, Moment, Scene, Working
from tutorial.exercises.kinds.best import Best
from tutorial.exercises.standards import Standard, Unfair, lesson_standard

MOST_DECISIONS = 3


def next_decision(hand: Hand, choice: Choice) -> Hand | None:
    """Plays on from a choice to the seat's next real decision, if it has one.

    Club replies, and makes any of the seat's moves that need no thought.
    """
    seat, after = hand.table.turn, hand.play(*moves_of(hand.table, choice))
    for later in chain([after], play_on(after, [Level.CLUB.turn] * len(hand.held), Random(0))):
        view = later.view(seat)
        if view.is_my_turn and view.table.phase is not Phase.DRAW and has_choice(view):
            return None if view.table.phase is Phase.DISCARD else later
    return None


class Plan(Best):
    """A Best exercise that goes on to further moves. An answer is the learner's moves, in order."""

    def __init__(self, record: Record, task: str) -> None:
        super().__init__(record, task)
        self.start, self.is_answer_short = record.hand(), False

    def work_out(self, standard: Standard = lesson_standard) -> Working:
        working = Best(Record.of(self.start), "move").work_out(standard)
        hand, last = self.start, working
        for number in range(1, MOST_DECISIONS):
            try:
                hand, last["then"] = _follow_up(hand, last, standard)
            except ContentError:
                if number == 1:
                    raise
                break
            last = last["then"]
        return working

    @cached_property
    def _between(self) -> list[Hand]:
        """Lists the hand after each move, from the right one to the next decision."""
        words = self._worked["then"]["after"].split()
        moves = (read_move(self.start.table.rules, word) for word in words)
        return list(accumulate(moves, Hand.after, initial=self.start))[1:]

    @cached_property
    def _sequel(self) -> Best:
        working = self._worked["then"]
        sequel = (Plan if "then" in working else Best)(Record.of(self._between[-1]), "move")
        sequel.working = working
        return sequel

    @property
    def decisions(self) -> list[Best]:
        return [self, *self._sequel.decisions]

    def answers(self) -> Iterator[Answer]:
        yield from super().answers()
        yield from ((self._write(self.right[0]), *rest) for rest in self._sequel.answers())

    def scene(self, kept: Answer = ()) -> Scene:
        return self._sequel.scene(kept[1:]) if kept else super().scene()

    def grade(self, answer: Answer) -> Grading:
        first = super().grade(answer[:1])
        if answer[1:]:
            if first.verdict != "right":
                raise IllegalMove("That line is already over.")
            later = self._sequel.grade(answer[1:])
            return replace(later, kept=(answer[0], *later.kept))
        if first.verdict == "wrong":
            return first
        scenes = tuple(Scene(hand.view(self.view.seat)) for hand in self._between)
        reason = f"Right so far. {first.reason}"
        return Grading(None, reason, scenes, kept=answer, figures=first.figures)

    def next_question(self, kept: Answer) -> str:
        return "And now?" if kept else ""

    def hint(self, kept: Answer = ()) -> str:
        return self._sequel.hint(kept[1:]) if kept else super().hint()

    def replay(self, answer: Answer) -> list[Moment]:
        return self._sequel.replay(answer[1:]) if answer[1:] else super().replay(answer)


def _follow_up(hand: Hand, working: Working, standard: Standard) -> tuple[Hand, Working]:
    rules = hand.table.rules
    if working["right"][1:]:
        raise Unfair("Two first moves are as good as each other, so there is no one line.")
    later = next_decision(hand, read_move(rules, working["right"][0]))
    if later is None:
        raise Unfair("After the best move, that player has nothing more to decide.")
    try:
        sequel = Best(Record.of(later), "move").work_out(standard)
    except Unfair as error:
        raise Unfair(f"At the next decision: {error}") from None
    between = (write_move(rules, move) for move in later.moves[len(hand.moves) :])
    return later, {"after": " ".join(between), **sequel}
