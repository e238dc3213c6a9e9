"""The moves open to the seat on turn in each deal: a row each, padded with NONE."""

import numpy as np

from play.bots.sim.bits import CARD_BITS, EVERY_BIT, Array, count, place, spread
from play.bots.sim.deals import Deals
from play.bots.sim.layout import PLAIN_RANK, SUIT_CARDS, SUIT_OF, Layout
from play.engine import PASS, Phase
from play.engine.cards import ACE, TEN

NONE = -1
HIGH, COUNTERS, HARMLESS, LONG = range(4)
"""Orders in which to keep plain cards. The last keeps whole suits, so as to leave voids."""
_KEEP_FIRST = {
    HIGH: PLAIN_RANK,
    COUNTERS: np.where(PLAIN_RANK == TEN, 2 * ACE - 1, 2 * PLAIN_RANK),
    HARMLESS: np.where(PLAIN_RANK == ACE, ACE, np.where(PLAIN_RANK == TEN, 0, ACE - PLAIN_RANK)),
    LONG: 16 * SUIT_OF + PLAIN_RANK,
}
_BEFORE_A_DRAW = [(HIGH, 0), (HIGH, 1), (HIGH, 2), (HIGH, 3), (COUNTERS, 1), (COUNTERS, 2)]


def options(deals: Deals) -> Array:
    """Lists every legal move. Discards are too many, so for them it gives a few sensible ones."""
    layout = deals.layout
    match deals.phase:
        case Phase.AUCTION:
            return _bids(deals)
        case Phase.TRUMP:
            suits = np.arange(4)
            held = layout.relabel(deals.hand[:, None], suits) & layout.first_leads
            return np.where(held > 0, suits, NONE)
        case Phase.DISCARD:
            return _discards(deals)
        case Phase.CALL:
            trumps = EVERY_BIT[: layout.trump_count]
            alike = layout.jokers * layout.rules.jokers_look_alike
            return np.tile(trumps[trumps & alike == 0], (len(deals), 1))
    cards = spread(playable(deals))
    cards[:, 1:] -= cards[:, 1:] == 0
    return cards


def cheapest_bid(deals: Deals) -> Array:
    rules = deals.layout.rules
    if deals.step < rules.players - 1:
        cheapest: Array = np.maximum(rules.min_bid, deals.bid + 1)
        return cheapest
    is_top = deals.bid == rules.top_bid
    allowed = {"always": True, "never": False, "below_top": ~is_top, "top_only": is_top}
    may_match = allowed[rules.dealer_match] & (deals.turn == rules.players - 1)
    return np.where(deals.bid == PASS, rules.least_stuck_bid, deals.bid + 1 - may_match)


def _bids(deals: Deals) -> Array:
    rules, bids = deals.layout.rules, np.array(deals.layout.rules.bids)
    is_legal = bids >= cheapest_bid(deals)[:, None]
    if deals.step >= rules.players:  # a row whose auction is over waits for the others
        is_legal &= ~deals.has_bidder[:, None]
    may_be_stuck = deals.step == rules.players - 1 and rules.all_pass == "stick"
    is_legal[:, 0] = deals.bid != PASS if may_be_stuck else True
    return np.where(is_legal, bids, NONE)


def playable(deals: Deals) -> Array:
    layout, rules, hand = deals.layout, deals.layout.rules, deals.hand
    tricks, turns = deals.trick_and_place
    trumps = hand & layout.trumps
    if (tricks, turns) == (0, 0) and rules.first_lead == "trump":
        cards = hand & layout.first_leads
    elif rules.follow == "trump_only":
        cards = trumps
    elif turns == 0:
        cards = hand
    else:
        following = hand & SUIT_CARDS[deals.led]
        unable = np.where(trumps, trumps, hand) if rules.follow == "must_trump" else hand
        if rules.follow == "free":
            able = np.where(deals.led, hand, following)
        else:
            able = following | trumps if rules.follow == "or_trump" else following
        cards = np.where(following, able, unable)
    if rules.sides == "called" and tricks == 0 and turns > 0:
        return np.where(hand & deals.called, deals.called, cards)
    return cards


def _discards(deals: Deals) -> Array:
    layout, rules, hand = deals.layout, deals.layout.rules, deals.hand
    size, plain_is_useless = rules.hand_size, rules.follow == "trump_only"
    if not deals.may_draw:
        plans = [(order, size) for order in ([HIGH] if plain_is_useless else _KEEP_FIRST)]
    else:
        has_choice = rules.chooses_discards and not plain_is_useless
        plans = _BEFORE_A_DRAW if has_choice else _BEFORE_A_DRAW[:1]
    cards, trumps = spread(hand), count(hand & layout.trumps)
    best_few = {order: _best_few(layout, cards, order) for order in dict(plans)}
    rows = np.arange(len(deals))
    most = np.minimum(size, count(hand))
    moves = np.stack(
        [hand ^ best_few[order][rows, np.minimum(trumps + plain, most)] for order, plain in plans],
        1,
    )
    is_repeat = np.tril(moves[:, :, None] == moves[:, None, :], -1).any(2)
    return np.where(is_repeat, NONE, moves)


def _best_few(layout: Layout, cards: Array, order: int) -> Array:
    """Gives each hand's best no cards, its best one card, its best two, and so on."""
    trumps = EVERY_BIT[: layout.trump_count]
    merit = np.zeros(CARD_BITS, np.int64)
    worth = layout.taker_points[trumps].astype(int) + layout.holder_points[trumps]
    merit[: len(trumps)] = 1000 + worth
    merit[: len(trumps)] += 100 * (trumps & layout.scoring_trumps > 0)
    bits = place(cards)
    keys = np.where(merit > 0, merit, _KEEP_FIRST[order])[bits]
    if order == LONG:
        keys += 64 * count(cards.sum(1)[:, None] & SUIT_CARDS[SUIT_OF[bits]]).astype(int)
    keys = -np.sort(-np.where(cards > 0, 64 * (keys + 1) + bits, 0), axis=1)
    ranked = (keys > 0) << (keys & 63)
    return np.pad(ranked.cumsum(1), ((0, 0), (1, 0)))
