"""The Tour exercise: play one whole hand, while the page says what to play and what it came to."""

from collections.abc import Iterator
from itertools import accumulate

from play.engine import Hand, IllegalMove, Move, Phase, Record, Unreadable, read_move, write_move
from play.engine.moves import Word
from play.table.help import Help
from play.table.south import players_seat
from tutorial.exercises import tour_words
from tutorial.exercises.base import Answer, ContentError, Exercise, Grading, Scene, refusal

CHOICES = (Phase.AUCTION, Phase.TRUMP, Phase.CALL, Phase.PLAY)
"""The learner makes the moves of these phases. Their discards are made for them."""


class Tour(Exercise):
    """A finished hand, played again from the deal. An answer is South's moves, in order."""

    kind = "tour"
    is_move = True
    giveaways = Help.NONE  # it shows, and tests nothing

    def __init__(self, record: Record, task: str) -> None:
        played, seat = record.hand(), players_seat(record.table.rules)
        table = played.table
        if not (table.is_over and table.bidding[0] == (seat, table.bid) and table.bidder == seat):
            raise ContentError("The hand must be over, and South must open and win the bidding.")
        super().__init__(Record.of(played.restart()))
        self.hands = list(accumulate(played.moves, Hand.after, initial=played.restart()))
        self.turns = [
            place
            for place, (hand, move) in enumerate(zip(self.hands, played.moves, strict=False))
            if hand.table.turn == seat and hand.table.phase in CHOICES and move is not Word.OUT
        ]
        """The place in `hands` of each of the learner's turns."""
        self.moves = [played.moves[place] for place in self.turns]

    def solution(self, kept: Answer = ()) -> Answer:
        return tuple(map(self._write, self.moves))

    def answers(self) -> Iterator[Answer]:
        for turn in range(len(self.moves)):
            kept = self.solution()[:turn]
            yield from ((*kept, self._write(move)) for move in self.scene(kept).view.legal_moves)

    def scene(self, kept: Answer = ()) -> Scene:
        return Scene(self.hands[self._place(len(kept))].view(self.view.seat))

    def marked(self, kept: Answer) -> str:
        """Gives the move that the table points to, if the hand is not over."""
        return "".join(self.solution()[len(kept) : len(kept) + 1])

    def next_question(self, kept: Answer) -> str:
        if not 0 < len(kept) < len(self.moves):
            return ""
        return tour_words.instruction(self.scene(kept).view, self.moves[len(kept)])

    def grade(self, answer: Answer) -> Grading:
        if not answer:
            raise Unreadable("Tap the move that has a blue ring.")
        kept, turn = answer[:-1], len(answer) - 1
        if turn >= len(self.moves) or kept != self.solution()[:turn]:
            raise IllegalMove("That is not how this hand went.")
        before = self.scene(kept).view
        move = read_move(before.table.rules, answer[-1])
        if move != self.moves[turn]:
            allowed = "That is allowed. But for this one hand, make the move that has a blue ring."
            return Grading("wrong", refusal(before, move) or allowed, kept=kept)
        hands = self.hands[self._place(turn) + 1 : self._place(turn + 1) + 1]
        # The draws are shown together, as in a game.
        views = [hand.view(before.seat) for hand in hands if hand.table.phase is not Phase.DRAW]
        return Grading(
            "right" if views[-1].table.is_over else None,
            tour_words.what_happened(before, views[-1]),
            tuple(map(Scene, views)),
            kept=self.solution()[: turn + 1],
        )

    def _place(self, turn: int) -> int:
        return self.turns[turn] if turn < len(self.turns) else len(self.hands) - 1

    def _write(self, move: Move) -> str:
        return write_move(self.view.table.rules, move)
