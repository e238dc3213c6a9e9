"""Deals the unseen cards, in proportion to how well each deal explains the other seats' moves.

What a seat does depends on its own cards alone. So the seats are dealt one at a time, and after
each the unlikely deals make way for copies of the likely ones. More are dealt than are wanted, so
that few copies are left in the end.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from play.bots import beginner_in_bulk
from play.bots.beginner_in_bulk.cards import HEIGHT
from play.bots.policy import Policy, likings
from play.bots.policy.net import softmax
from play.bots.search.lineup import CLUBS, Lineup
from play.bots.search.trump_counts import clues_about, deal_trump_counts
from play.bots.sim.bits import Array, count, pick, place, shuffles
from play.bots.sim.deals import SHUFFLES, Deals
from play.bots.sim.layout import SUIT_CARDS
from play.bots.sim.options import NONE, options
from play.bots.sim.position import own_position, position, sim_moves, sim_seat, spare_cards
from play.engine import PASS, SUITS, Move, Phase, SeatView, Table, Word

LOOSENESS = {Phase.AUCTION: 0.15, Phase.TRUMP: 0.15, Phase.CALL: 0.15, Phase.PLAY: 0.08}
"""By how much, in quarters of a hand, a player is expected to misjudge a move."""
SURPRISE = 0.06
"""The chance allowed that a move has no reason that the policy can see."""
LAPSE = 0.005
"""The same for a Beginner, whose habits are known."""
SPARE = 0.7
"""For each deal that is wanted, this many more are dealt."""
FEWEST_SPARE, MOST_SPARE_IN_THE_AUCTION = 30, 250
"""Bids alone rule few deals out."""
FOR_THE_BIDDER = 3
"""Few hands explain the bidder's moves, so it is dealt this many times the spare ones."""
TILT = 1.5
"""And each further trump is dealt to it this much more readily, and weighted as much less."""
LATEST_BIDS = 3
"""In an auction of many rounds, a seat's earlier turns add nothing to its last few."""


class Sample(NamedTuple):
    deals: Deals
    origins: Array
    """Deals with the same number are copies in some seat's cards, and so are not independent."""


class _Seen(NamedTuple):
    """A move that another seat made, and the table as it then stood."""

    deals: Deals
    move: int


def likely_deals(
    view: SeatView, policy: Policy, n: int, rng: np.random.Generator, lineup: Lineup = CLUBS
) -> Sample:
    """Samples `n` deals as they might stand now, in a random order."""
    table, now = view.table, own_position(view)
    layout, rules = now.layout, table.rules
    others = [seat for seat in rules.seats_from(table.bidder) if seat != view.seat]
    all_clues = [clues_about(view, seat) for seat in others]
    seen_discards = layout.mask({*view.discarded, *table.plain_face_up}, table.trump)
    seen_discards &= ~layout.trumps
    is_drawn = table.exchange is not None and table.exchange.is_drawn
    unseen = layout.mask(view.unseen, table.trump) & ~(0 if is_drawn else seen_discards)
    stock, kitty = spare_cards(table)
    history = list(_history(table, view.seat))
    spare = max(FEWEST_SPARE, int(SPARE * n)) if history else 0
    if table.phase is Phase.AUCTION:
        spare = min(spare, MOST_SPARE_IN_THE_AUCTION)
    is_bidder_first = table.bid != PASS and others[0] == table.bidder
    size = n + spare * (FOR_THE_BIDDER if is_bidder_first else 1)

    held, free, origins = now.held.repeat(size, 0), np.full(size, unseen), np.arange(size)
    for number, (seat, clues) in enumerate(zip(others, all_clues, strict=True)):
        tilt = TILT if is_bidder_first and number == 0 and table.trump else 1.0
        trumps = deal_trump_counts(
            count(free & layout.trumps), all_clues[number:], stock + kitty, tilt, rng
        )
        # Each seat has its own shuffles: deals that shared one would err together.
        orders = shuffles(len(free), rng)
        plain, column = clues.held - trumps, sim_seat(table, seat)
        hand = pick(free & layout.trumps, trumps, orders) | pick(free & clues.plain, plain, orders)
        weights = _room(free & clues.plain, free & ~layout.trumps, plain) / tilt**trumps
        moves = [seen for seen in history if seen.deals.turn[0] == column]
        order = partial(rng.permutation, orders)
        if any(seen.deals.step <= layout.trump_step for seen in moves):
            first = clues.first_hand(hand, free & ~hand & ~layout.trumps, rng, order)
        for seen in moves:
            if seen.deals.step <= layout.trump_step:
                hands = _before_trump(view, seen.deals, first, order)
            else:
                hands = (hand | clues.played) & ~seen.deals.gone
            weights *= _chance_of(table, lineup, policy, seen, hands)
        held[:, column] = hand
        # A hand that breaks a rule is kept only if there is no other: the view may be impossible.
        weights += 1e-200 * (count(hand) == clues.held) + 1e-300
        # Lined up by the first seat's trumps, the deals that are kept have a fair share of each.
        rows = (
            np.argsort(hand & layout.trumps, kind="stable") if number == 0 else np.arange(len(hand))
        )
        kept = rows[_resample(weights[rows], n if seat == others[-1] else n + spare, rng)]
        held, free, origins = held[kept], (free ^ hand)[kept], origins[kept]

    deals, orders = now.take(np.zeros(n, np.intp)), shuffles(n, rng)
    trumps = free & layout.trumps
    undealt = trumps | pick(free ^ trumps, stock + kitty - count(trumps), orders)
    deals.held, deals.kitty = held, pick(undealt, kitty, rng.permutation(orders))
    deals.stock, deals.face_down = undealt ^ deals.kitty, free ^ undealt | seen_discards & ~unseen
    deals.luck = rng.integers(len(SHUFFLES), size=n)
    mixed = rng.permutation(n)
    return Sample(deals.take(mixed), origins[mixed])


def _history(table: Table, own: int) -> Iterator[_Seen]:
    """Lists the other seats' moves, but for the discards, which `clues_about` accounts for."""
    then = table.as_dealt
    is_named = table.trump and table.rules.trump_by != "lead"
    earlier: list[Move] = [*table.bids]
    earlier += [table.trump] if table.trump and is_named else []
    speakers = [seat for seat, _ in table.bidding]
    for number, move in enumerate(earlier):
        if then.turn != own and speakers[number:].count(then.turn) <= LATEST_BIDS:
            yield from _seen(then, move)
        then = then.after(move)
    if table.plays or table.called:
        then = replace(then, exchange=table.exchange)
    later: list[Move] = [table.called] if table.called else []
    later += table.turns_played
    for played in later:
        if played is not Word.OUT and then.turn != own:
            yield from _seen(then, played)
        then = then.after(played)


def _seen(table: Table, move: Move) -> Iterator[_Seen]:
    deals = position(table)
    *suit, last = sim_moves(table, move)
    if suit:
        yield _Seen(deals.take(np.array([0])), suit[0])
        deals.play(np.array(suit))
    yield _Seen(deals, last)


def _before_trump(view: SeatView, then: Deals, first: Array, order: Callable[[], Array]) -> Array:
    """A seat's cards as they lay before trump was named, less those that it picked up later."""
    table, layout = view.table, then.layout
    has_kitty = then.phase is Phase.TRUMP and table.rules.trump_by == "name_after_kitty"
    if table.rules.stock == "dealer" or (table.rules.kitty and not has_kitty):
        first = pick(first, table.rules.deal + table.rules.kitty * has_kitty, order())
    return layout.unlabel(first, SUITS.index(table.trump)) if table.trump else first


def _room(allowed: Array, plain: Array, wanted: Array) -> Array:
    """The chance that `wanted` of the plain cards, drawn at random, are all allowed."""
    chance = np.ones(len(allowed))
    for drawn in range(wanted.max()):
        share = np.maximum(count(allowed) - drawn, 0) / np.maximum(count(plain) - drawn, 1)
        chance *= np.where(drawn < wanted, share, 1)
    return chance


def _chance_of(table: Table, lineup: Lineup, policy: Policy, seen: _Seen, hands: Array) -> Array:
    """How likely the seat was to make this move, with each of these hands."""
    then, move = seen
    # Many of the hands are alike where it matters, above all when only trumps are played.
    only_trumps = table.rules.follow == "trump_only" and then.phase is Phase.PLAY
    alike = hands & SUIT_CARDS[0] if only_trumps else hands
    _, firsts, copies = np.unique(alike, return_index=True, return_inverse=True)
    then = then.take(np.zeros(len(firsts), np.intp))
    then.held[:, then.turn[0]] = hands[firsts]
    moves = options(then)
    moves[:, 0] = np.where((moves == NONE).all(1), 0, moves[:, 0])
    if lineup.is_beginners_turn(table, then)[0]:
        by_choice, surprise = _is_habit(then, move), LAPSE
    else:
        liked = softmax(likings(policy, then, moves) / LOOSENESS[then.phase])
        by_choice, surprise = (liked * (moves == move)).sum(1), SURPRISE
    at_random = (moves == move).any(1) / (moves != NONE).sum(1)
    chance: Array = ((1 - surprise) * by_choice * (at_random > 0) + surprise * at_random)[copies]
    return chance


def _is_habit(then: Deals, move: int) -> Array:
    chosen = beginner_in_bulk.choose_moves(then)
    if then.phase is Phase.PLAY:  # plain cards of one rank are all the same to it
        chosen, move = HEIGHT[place(chosen)], HEIGHT[move.bit_length() - 1]
    is_habit: Array = chosen == move
    return is_habit


def _resample(weights: Array, n: int, rng: np.random.Generator) -> Array:
    """Draws `n` rows in their order, each about as often as its weight says."""
    marks = (np.arange(n) + rng.random()) / n * weights.sum()
    rows: Array = np.searchsorted(weights.cumsum(), marks).clip(max=len(weights) - 1)
    return rows
