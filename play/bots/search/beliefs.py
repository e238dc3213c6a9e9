"""Deals the unseen cards, in proportion to how well each deal explains the other seats' moves.

What a seat does depends on its own cards alone. So the seats are dealt one at a time, and after
each the unlikely deals make way for copies of the likely ones.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from play.bots.policy import Policy, likings
from play.bots.policy.net import softmax
from play.bots.search.trump_counts import clues_about, deal_trump_counts
from play.bots.sim.bits import Array, count, pick, shuffles
from play.bots.sim.deals import SHUFFLES, Deals
from play.bots.sim.layout import SUIT_CARDS
from play.bots.sim.options import NONE, options
from play.bots.sim.position import own_position, position, sim_moves, sim_seat, spare_cards
from play.engine import SUITS, Move, Phase, SeatView, Table, Word

LOOSENESS = {Phase.AUCTION: 0.15, Phase.TRUMP: 0.15, Phase.CALL: 0.15, Phase.PLAY: 0.08}
"""By how much, in quarters of a hand, a player is expected to misjudge a move."""
SURPRISE = 0.06
"""The chance allowed that a move has no reason that the policy can see."""


class _Seen(NamedTuple):
    """A move that another seat made, and the table as it then stood."""

    deals: Deals
    move: int


def likely_deals(view: SeatView, policy: Policy, n: int, rng: np.random.Generator) -> Deals:
    """`n` deals as they might stand now, in a random order."""
    table, now = view.table, own_position(view)
    layout, rules = now.layout, table.rules
    others = [seat for seat in rules.seats_from(table.bidder) if seat != view.seat]
    all_clues = [clues_about(view, seat) for seat in others]
    seen_discards = layout.mask({*view.discarded, *table.plain_face_up}, table.trump)
    seen_discards &= ~layout.trumps
    is_drawn = table.exchange is not None and table.exchange.is_drawn
    unseen = layout.mask(view.unseen, table.trump) & ~(0 if is_drawn else seen_discards)
    stock, kitty = spare_cards(table)
    history, orders = list(_history(table, view.seat)), shuffles(n, rng)

    def order() -> Array:
        return orders.take(rng.permutation(n), axis=0)

    held, free = now.held.repeat(n, 0), np.full(n, unseen)
    for number, (seat, clues) in enumerate(zip(others, all_clues, strict=True)):
        trumps = deal_trump_counts(
            count(free & layout.trumps), all_clues[number:], stock + kitty, rng
        )
        plain, place = clues.held - trumps, sim_seat(table, seat)
        hand = pick(free & layout.trumps, trumps, order()) | pick(
            free & clues.plain, plain, order()
        )
        weights = _room(free & clues.plain, free & ~layout.trumps, plain)
        moves = [seen for seen in history if seen.deals.turn[0] == place]
        if any(seen.deals.step <= layout.trump_step for seen in moves):
            first = clues.first_hand(hand, free & ~hand & ~layout.trumps, rng, order)
        for seen in moves:
            then = seen.deals.take(np.zeros(n, np.intp))
            if then.step <= layout.trump_step:
                then.held[:, place] = _before_trump(view, then, first, order())
            else:
                then.held[:, place] = (hand | clues.played) & ~then.gone
            weights *= _chance_of(policy, then, seen.move)
        held[:, place] = hand
        # A hand that breaks a rule is kept only if there is no other: the view may be impossible.
        kept = _resample(weights + 1e-200 * (count(hand) == clues.held) + 1e-300, rng)
        held, free = held[kept], (free ^ hand)[kept]

    deals = now.take(np.zeros(n, np.intp))
    trumps = free & layout.trumps
    spare = trumps | pick(free ^ trumps, stock + kitty - count(trumps), order())
    deals.held, deals.kitty = held, pick(spare, kitty, order())
    deals.stock, deals.face_down = spare ^ deals.kitty, free ^ spare | seen_discards & ~unseen
    deals.luck = rng.integers(len(SHUFFLES), size=n)
    return deals


def _history(table: Table, own: int) -> Iterator[_Seen]:
    """The other seats' moves, but for the discards, which `clues_about` accounts for."""
    then = table.as_dealt
    is_named = table.trump and table.rules.trump_by != "lead"
    earlier: list[Move] = [*table.bids]
    earlier += [table.trump] if table.trump and is_named else []
    for move in earlier:
        if then.turn != own:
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


def _before_trump(view: SeatView, then: Deals, first: Array, order: Array) -> Array:
    """A seat's cards as they lay before trump was named, less those that it picked up later."""
    table, layout = view.table, then.layout
    has_kitty = then.phase is Phase.TRUMP and table.rules.trump_by == "name_after_kitty"
    if table.rules.stock == "dealer" or (table.rules.kitty and not has_kitty):
        first = pick(first, table.rules.deal + table.rules.kitty * has_kitty, order)
    return layout.unlabel(first, SUITS.index(table.trump)) if table.trump else first


def _room(allowed: Array, plain: Array, wanted: Array) -> Array:
    """The chance that `wanted` of the plain cards, drawn at random, are all allowed."""
    chance = np.ones(len(allowed))
    for drawn in range(wanted.max()):
        share = np.maximum(count(allowed) - drawn, 0) / np.maximum(count(plain) - drawn, 1)
        chance *= np.where(drawn < wanted, share, 1)
    return chance


def _chance_of(policy: Policy, then: Deals, move: int) -> Array:
    """How likely the seat on turn is to make this move, with each of its hands."""
    # Many of the hands are alike where it matters, above all when only trumps are played.
    only_trumps = then.layout.rules.follow == "trump_only" and then.phase is Phase.PLAY
    hands = then.hand & SUIT_CARDS[0] if only_trumps else then.hand
    _, firsts, copies = np.unique(hands, return_index=True, return_inverse=True)
    then = then.take(firsts)
    moves = options(then)
    moves[:, 0] = np.where((moves == NONE).all(1), 0, moves[:, 0])
    is_move = moves != NONE
    by_policy = softmax(likings(policy, then, moves) / LOOSENESS[then.phase])
    chances = (1 - SURPRISE) * by_policy + SURPRISE * is_move / is_move.sum(1, keepdims=True)
    chance: Array = (chances * (moves == move)).sum(1)[copies]
    return chance


def _resample(weights: Array, rng: np.random.Generator) -> Array:
    """As many rows as there are weights, each about as often as its weight says."""
    marks = (np.arange(len(weights)) + rng.random()) / len(weights) * weights.sum()
    return rng.permutation(np.searchsorted(weights.cumsum(), marks).clip(max=len(weights) - 1))
