"""Deals the unseen cards at random, consistent with a seat's view, as engine hands."""

from collections.abc import Iterator, Sequence

import numpy as np

from play.bots.policy import load
from play.bots.search.beliefs import likely_deals
from play.bots.sim.position import sim_seat
from play.engine import Hand, Phase, SeatView, Table
from play.engine.cards import Cards

DEALS = 256


def sample_hands(view: SeatView) -> Iterator[Hand]:
    """Yields deals that fit the view, each as likely as Expert thinks it.

    The seat must not be halfway through discarding.
    """
    table = view.table
    deals = likely_deals(view, load(table.rules).quick, DEALS, np.random.default_rng(0)).deals
    places = [sim_seat(table, seat) for seat in range(table.rules.players)]
    thrown = deals.face_down * (table.phase is Phase.DISCARD)  # later, the stock has no use
    piles = np.c_[deals.held[:, places], deals.kitty, thrown]
    for row in dict.fromkeys(map(tuple, piles.tolist())):
        yield laid_out(table, [tuple(deals.layout.cards(pile, table.trump)) for pile in row])


def laid_out(table: Table, piles: Sequence[Cards]) -> Hand:
    """Makes a hand that starts in the middle. Its `moves` are those made from here on.

    `piles` are each seat's cards, the kitty and then, if there are any, the face-down discards.
    """
    players = table.rules.players
    held, (kitty, *thrown) = tuple(piles[:players]), piles[players:]
    discarded: list[Cards] = [()] * players
    # Whose they were no longer matters, so long as they are not the stock's or this seat's.
    gone = (*thrown[0], *table.face_up) if thrown and thrown[0] else ()
    discarded[table.rules.left_of(table.turn, -1)] = gone
    return Hand(table, held, kitty, held, tuple(discarded))
