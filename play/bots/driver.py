"""Plays a hand on: bots and chance move, and each bot is shown only its own view."""

from collections.abc import Iterator
from random import Random

from play.bots import choose_move
from play.engine import PASS, Hand, Phase, Word

NO_CHOICE = ((PASS,), (Word.KEEP,), (Word.OUT,))


def play_on(hand: Hand, rng: Random, until: int | None = None) -> Iterator[Hand]:
    """The hand after each move, to its end or until that seat has something to decide."""
    while not hand.table.is_over:
        view = hand.view(hand.table.turn)
        if hand.table.phase is Phase.DRAW:
            hand = hand.play(*hand.draws(rng))
        elif view.seat == until and view.legal_moves not in NO_CHOICE:
            return
        else:
            hand = hand.play(choose_move(view))
        yield hand


def play_out(hand: Hand, rng: Random) -> Hand:
    return [hand, *play_on(hand, rng)][-1]
