"""What the exchange and the play so far say about how many trumps each seat holds."""

from collections.abc import Callable, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from play.bots.sim.bits import Array, count, pick
from play.bots.sim.layout import layout_of
from play.engine import SeatView

KEEPS_PLAIN = 0.1
"""The odds that a player who may draw keeps a given plain card."""


class HandClues(NamedTuple):
    """Another seat's hand, as far as the table shows it."""

    trumps: int
    """Every trump in the deck."""
    held: int
    played: int
    plain: int
    """The plain cards that it may hold."""
    face_up: int
    face_down: int
    """The cards that it showed in its first turn to discard, and how many more it threw."""
    kept: int
    """How many cards it kept in that turn."""
    odds: Array
    """By the trumps that it holds now, then by the trumps among those kept: how well each fits."""

    def first_hand(
        self, hand: Array, plain: Array, rng: np.random.Generator, order: Callable[[], Array]
    ) -> Array:
        """Rebuilds the seat's cards before any discard. `plain` are the cards unaccounted for."""
        first: Array = hand | self.played
        if self.kept < self.held + self.played.bit_count():
            trumps = _choose(self.odds[count(hand & self.trumps)], rng)
            kept = pick(first & self.trumps, trumps, order())
            first = kept | pick(first & ~self.trumps, self.kept - trumps, order())
        thrown = pick(plain, self.face_down, order()) if self.face_down else 0
        return first | self.face_up | thrown


def clues_about(view: SeatView, seat: int) -> HandClues:
    table, rules, layout = view.table, view.table.rules, layout_of(view.table.rules)
    played, held = layout.mask(table.cards_played(seat), table.trump), table.cards_held(seat)
    possible = layout.mask(view.might_hold(seat), table.trump)
    turns = [
        turn for turn in (table.exchange.discards if table.exchange else ()) if turn.seat == seat
    ]
    size = held + played.bit_count()
    is_robber = rules.stock == "dealer" and seat == table.dealer
    has_drawn = bool(turns) and rules.discard != "excess" and not is_robber
    kept = rules.deal + rules.kitty * (seat == table.bidder) - turns[0].size if has_drawn else size
    keeps_plain = KEEPS_PLAIN * rules.chooses_discards if has_drawn else 1
    # A seat that throws cards away with no draw keeps every trump, and one set of its plain cards.
    thrown = sum(turn.size for turn in turns[has_drawn:])
    exchange = table.exchange
    from_stock = 1 - exchange.shortfall / max(1, sum(exchange.wanted.values())) if exchange else 1

    odds = np.zeros((held + 1, kept + 1))
    for now in range(held + 1 if possible & layout.trumps else 1):
        trumps = now + (played & layout.trumps).bit_count()
        for first in range(min(trumps, kept) + 1):
            ways = comb(held, now) * comb(trumps, first) * comb(size - trumps, kept - first)
            fit = keeps_plain ** (kept - first) * from_stock ** (trumps - first)
            odds[now, first] = ways * fit / comb(thrown + size - trumps, thrown)
    if rules.discard != "any" and any(turn.trumps for turn in turns):  # trumps go last
        odds[:-1] = 0
    if not possible & ~layout.trumps:
        odds[:-1] = 0
    shown = (*turns[0].trumps, *(turns[0].plain if from_stock == 1 else ())) if turns else ()
    face_up, face_down = layout.mask(shown, table.trump), turns[0].size - len(shown) if turns else 0
    plain = possible & ~layout.trumps
    return HandClues(layout.trumps, held, played, plain, face_up, face_down, kept, odds)


def deal_trump_counts(
    left: Array, all_clues: Sequence[HandClues], spare: int, tilt: float, rng: np.random.Generator
) -> Array:
    """How many of the trumps left go to the first seat, with room for the rest elsewhere.

    Each further trump is `tilt` times as likely as it would be by chance.
    """
    elsewhere = np.array([float(comb(spare, n)) for n in range(spare + 1)])
    for clues in all_clues[1:]:
        elsewhere = np.convolve(elsewhere, clues.odds.sum(1))
    counts = np.arange(all_clues[0].held + 1)
    rest = left[:, None] - counts
    ways = np.append(elsewhere, 0)[
        np.where(rest < 0, len(elsewhere), rest.clip(max=len(elsewhere)))
    ]
    return _choose(all_clues[0].odds.sum(1) * tilt**counts * ways, rng)


def _choose(odds: Array, rng: np.random.Generator) -> Array:
    """Draws a place in each row, in proportion to its odds."""
    totals = odds.cumsum(1)
    chosen: Array = (totals < rng.random((len(odds), 1)) * totals[:, -1:]).sum(1)
    return chosen
