"""The guide's bid in many simulated deals at once. A test holds it to `choose_bid`."""

from typing import NamedTuple

import numpy as np

from play.bots.guide.numbers import BidSituation, Guide, late_from, pays_to_jump, role, roles
from play.bots.sim.bits import Array, count
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import plain_cards
from play.bots.sim.options import NONE, options
from play.engine import Rules, Suit
from play.engine.cards import ACE

NEVER = 999
ROW = {spot: number for number, spot in enumerate(BidSituation)}


class Turns(NamedTuple):
    """All that the guide looks at. The last axis is the turn."""

    holdings: Array
    """By suit and by kind of card: see `holdings_of`."""
    is_legal: Array
    """By bid, from the pass up."""
    spot: Array
    is_late: Array
    would_win: Array
    is_trailing: Array
    is_leading: Array
    partner_bid: Array


def holdings_of(deals: Deals) -> Array:
    """Counts each role, the other trumps and the other aces in a hand, for each suit as trump."""
    layout, rules = deals.layout, deals.layout.rules
    trumps = rules.trump_power[Suit.SPADES]
    kinds = [layout.mask(c for c in trumps if role(c, Suit.SPADES) == n) for n in roles(rules)]
    kinds += [layout.trumps - sum(kinds), plain_cards(ACE)]
    hands = layout.relabel(deals.hand[:, None], np.arange(4)).T
    return np.stack([count(hands & kind) for kind in kinds], 1).astype(np.float32)


def turns_of(deals: Deals) -> Turns:
    rules, turn = deals.layout.rules, deals.turn
    column = turn % rules.columns
    ours = at(deals.scores, column)
    theirs = np.where(np.arange(rules.columns) == column[:, None], -NEVER, deals.scores).max(1)
    has_bid, is_ours = deals.bid > 0, deals.bidder % rules.columns == column
    is_last = (turn == rules.players - 1) & (rules.auction == "once")
    spot = np.select(
        [has_bid & is_ours & is_last, has_bid & is_ours, is_last, has_bid],
        [
            ROW[s]
            for s in (
                BidSituation.DEALER_OVER_PARTNER,
                BidSituation.OVER_PARTNER,
                BidSituation.DEALER,
                BidSituation.OVER_THEM,
            )
        ],
        ROW[BidSituation.OPENING],
    )
    partners = sum((seat % rules.columns == column) << seat for seat in range(rules.players))
    nearest = np.maximum(ours, theirs) if rules.finish == "must_bid" else theirs
    bidders = at(deals.scores, deals.bidder % rules.columns)
    return Turns(
        holdings_of(deals),
        (options(deals) != NONE).T.copy(),
        spot,
        nearest >= late_from(rules),
        has_bid & ~is_ours & (bidders + deals.bid >= rules.target),
        theirs - ours >= rules.hand_points,
        ours - theirs >= rules.hand_points,
        ~is_ours & (deals.spoke & partners & ~(1 << turn) > 0),
    )


def suit_counts(guide: Guide, rules: Rules, holdings: Array) -> Array:
    counts = [guide.counts.get(name, guide.other_card) for name in roles(rules)]
    totals: Array = np.array([*counts, guide.other_card, guide.side_ace], np.float32) @ holdings
    return totals


def with_the_jack(rules: Rules, holdings: Array, counts: Array) -> Array:
    return np.where(holdings[:, roles(rules).index("J")] > 0, counts, -NEVER)


def choose_bids(guide: Guide, rules: Rules, turns: Turns) -> Array:
    """Chooses the guide's bid for each turn, as its place in `rules.bids`."""
    counts = suit_counts(guide, rules, turns.holdings)
    bonus = guide.blocking_bonus * turns.would_win + guide.partner_bonus * turns.partner_bid
    bonus += guide.trailing_bonus * turns.is_trailing - guide.leading_cut * turns.is_leading
    totals = {False: counts.max(0) + bonus}
    if guide.jack_from:
        totals[True] = with_the_jack(rules, turns.holdings, counts).max(0) + bonus
    table = np.array(
        [[guide.needed[s].get(bid, NEVER) for bid in rules.bids] for s in BidSituation]
    )
    cheapest = turns.is_legal[1:].argmax(0) + 1
    least = table[turns.spot, cheapest] * (turns.spot != ROW[BidSituation.OPENING])
    may_jump = turns.spot < ROW[BidSituation.DEALER]
    chosen: Array = cheapest * ~turns.is_legal[0]
    for place, bid in enumerate(rules.bids[1:], 1):
        jump = np.where(may_jump | pays_to_jump(rules, bid), table[0, place], NEVER)
        is_raise = (cheapest == place) & (turns.spot != ROW[BidSituation.OPENING])
        needed = np.where(is_raise, least, np.maximum(least, jump))
        late = guide.late_bonus * turns.is_late * (guide.late_bid in (0, bid))
        total = totals[0 < guide.jack_from <= bid] + late
        chosen[turns.is_legal[place] & (total >= needed)] = place
    return chosen
