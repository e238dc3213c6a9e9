"""Plays each of a seat's choices to the end of the hand, on deals that fit its view."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from play.bots.policy import load
from play.bots.policy.win_chances import outcome_chances, point_worth, worth
from play.bots.search.beliefs import likely_deals
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.sim.bits import Array
from play.bots.sim.deals import at
from play.bots.sim.outcome import NOBODY, outcome
from play.bots.sim.position import Line, position, sim_seat
from play.engine import SeatView


class Results(NamedTuple):
    """How one choice fared, with an entry for each deal."""

    worth: Array
    """The chance of the game, and a trifle for each point."""
    win_chance: Array
    ends_game: Array
    is_bidder: Array
    made: Array
    points: Array
    """By point: whether this seat's side took it."""
    sweeps: Array
    """Whether this seat's side took every trick."""
    origins: Array
    """The same number for deals that are not independent."""


def try_lines(
    view: SeatView, samples: Mapping[Line, int], seed: int = 0, lineup: Lineup = CLUBS
) -> dict[Line, Results]:
    """Plays every line out on the same deals, from the first, so that they can be compared."""
    nets, table, sizes = load(view.table.rules), view.table, list(samples.values())
    rng = np.random.default_rng([_fingerprint(view), seed % 2**64])
    deals, origins = likely_deals(view, nets.quick, max(sizes), rng, lineup)
    rows = np.concatenate([np.arange(size) for size in sizes])
    deals = deals.take(rows)
    for step in zip(*samples, strict=True):
        deals.play(np.repeat(step, sizes))
    lineup.play_out(table, nets.quick, deals)

    ended, seat = outcome(deals), sim_seat(table, view.seat)
    odds, column = outcome_chances(nets.chances, deals.layout, ended), seat % table.rules.columns
    side = deals.side_of(np.full(len(deals), seat))
    results = (
        worth(deals.layout, deals.scores, ended.scores, odds)[:, column],
        odds[:, column],
        ended.winner != NOBODY,
        (deals.bidder == seat) & ~ended.is_thrown_in,
        ended.made,
        ended.awards == side[:, None],
        at(deals.won, side) == deals.won.sum(1),
        origins[rows],
    )
    by_line = zip(
        *(np.split(part, np.cumsum(sizes[:-1], dtype=int)) for part in results), strict=True
    )
    return {line: Results(*parts) for line, parts in zip(samples, by_line, strict=True)}


def worth_of_a_point(view: SeatView, bid: int) -> float:
    """The gap in winning chance between our making `bid` and a rival's, over twice `bid`."""
    deals, column = position(view.table), sim_seat(view.table, view.seat) % view.table.rules.columns
    worths = point_worth(
        load(view.table.rules).chances, deals.layout, deals.scores, deals.hands_left, bid
    )
    return float(worths[0, column])


def _fingerprint(view: SeatView) -> int:
    """Makes a seed from a position, which is the same in whatever order the cards are held."""
    table = view.table
    return zlib.crc32(repr((sorted(view.cards), table.bids, table.plays, table.scores)).encode())
