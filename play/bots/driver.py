"""Plays a hand on: bots and chance move, and each bot is shown only its own view."""

from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random

from play.engine import PASS, Hand, Move, Phase, SeatView, Word

Bot = Callable[[SeatView], Sequence[Move]]
"""Gives a seat's next move, and any that it has settled on with it, such as further discards."""

NO_CHOICE = ((PASS,), (Word.KEEP,), (Word.OUT,))


def play_on(
    hand: Hand, bots: Sequence[Bot], rng: Random, until: Collection[int] = ()
) -> Iterator[Hand]:
    """Yields the hand after each move, to its end or until a seat in `until` has a choice."""
    while not hand.table.is_over:
        view = hand.view(hand.table.turn)
        legal = view.legal_moves
        if hand.table.phase is Phase.DRAW:
            hand = hand.play(*hand.draws(rng))
            yield hand
        elif view.seat in until and legal not in NO_CHOICE:
            return
        else:
            for move in bots[view.seat](view) if len(legal) > 1 else legal:
                hand = hand.play(move)
                yield hand


def play_out(hand: Hand, bots: Sequence[Bot], rng: Random) -> Hand:
    *_, last = hand, *play_on(hand, bots, rng)
    return last
