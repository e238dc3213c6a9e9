"""Deals the unseen cards at random, consistent with a seat's view, as engine hands."""

from collections.abc import Iterator, Sequence

import numpy as np

from play.bots.policy import load
from play.bots.search.beliefs import likely_deals
from play.bots.sim.position import sim_seat
from play.engine import Hand, SeatView, Table
from play.engine.cards import Cards

DEALS = 256


def sample_hands(view: SeatView) -> Iterator[Hand]:
    """Each as likely as Expert thinks it. The seat must not be discarding."""
    table = view.table
    deals = likely_deals(view, load(table.rules).quick, DEALS, np.random.default_rng(0)).deals
    places = [sim_seat(table, seat) for seat in range(table.rules.players)]
    for row in dict.fromkeys(map(tuple, np.c_[deals.held[:, places], deals.kitty].tolist())):
        *held, kitty = (tuple(deals.layout.cards(pile, table.trump)) for pile in row)
        yield laid_out(table, held, kitty)


def laid_out(table: Table, held: Sequence[Cards], kitty: Cards) -> Hand:
    """A hand that starts in the middle. Its `moves` are those made from here on."""
    return Hand(table, tuple(held), kitty, tuple(held), ((),) * len(held))
