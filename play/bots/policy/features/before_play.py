"""Features of the decisions before the play: the bid, trump, the discards and the call."""

from functools import lru_cache

import numpy as np

from play.bots.policy.features import penalties
from play.bots.policy.features.common import (
    contract_features,
    exchange_features,
    friends_of,
    needs,
    prizes,
    quarter,
    ranked_trumps,
    rule_features,
    score_features,
    slam_kinds,
)
from play.bots.policy.features.suit_strength import best_suits, strength
from play.bots.policy.net import Described, Feature, describe
from play.bots.sim.bits import EVERY_BIT, Array, count, highest, over
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import SUIT_CARDS, Layout, plain_cards
from play.bots.sim.options import cheapest_bid
from play.engine.cards import ACE, JACK, KING, QUEEN, TEN

ACES, KINGS, TENS = plain_cards(ACE), plain_cards(KING), plain_cards(TEN)
FACES, SMALL = plain_cards(QUEEN, JACK), plain_cards(2, 3, 4, 5, 6)


@lru_cache(maxsize=32)
def _key_cards(layout: Layout) -> tuple[list[int], int]:
    """The top six trumps and the bottom four, and the trump that is worth most to capture."""
    order = EVERY_BIT[: layout.trump_count].tolist()
    lows = [card for card in order if card & layout.low_order]
    ends = [*[*order[::-1], *[0] * 6][:6], *[*lows, *[0] * 4][:4]]
    prize = max(order[::-1], key=lambda card: layout.taker_points[card])
    return ends, prize if layout.taker_points[prize] else 0


def suit_features(layout: Layout, hand: Array) -> list[Feature]:
    trumps, unit = hand & layout.trumps, quarter(layout)
    ends, prize = _key_cards(layout)
    missing, length = layout.trumps ^ trumps, count(trumps)
    masters = trumps & over(highest(missing))
    return [
        *(trumps & card > 0 for card in ends),
        length,
        length >= 2,
        length >= 3,
        length >= 4,
        count(masters),
        count(missing & over(highest(trumps))),
        count(missing & (layout.low_card(trumps) - 1)),
        layout.taker_points[trumps] * unit,
        layout.holder_points[trumps] * unit,
        layout.taker_points[missing] * unit,
        trumps & prize > 0,
        count(trumps & -(prize << 1)),
        trumps & layout.tens > 0,
        count(hand & ACES),
        count(hand & KINGS),
        count(hand & TENS),
        count(hand & FACES),
    ]


def _situation(deals: Deals, friends: Array) -> list[Feature]:
    layout, rules = deals.layout, deals.layout.rules
    _, prize = _key_cards(layout)
    return [
        *rule_features(layout),
        rules.deal / rules.hand_size,
        rules.kitty / 3,
        rules.trump_by == "name_after_kitty",
        rules.first_lead == "any",
        layout.taker_points[prize] * quarter(layout),
        (layout.trumps & -(prize << 1)).bit_count() / 6,
        *score_features(deals),
        *contract_features(deals, friends),
    ]


def describe_bids(deals: Deals, rows: Array, bids: Array) -> tuple[Described, Array]:
    layout, rules, unit = deals.layout, deals.layout.rules, quarter(deals.layout)
    friends, (best, second, third, fourth) = friends_of(deals), best_suits(deals)
    # A later round of bidding is described as the first would be, less those who have passed.
    to_come = ((1 << rules.players) - (2 << deals.turn)) & ~deals.passed
    is_dealer, cheapest = to_come == 0, cheapest_bid(deals)
    own_total = at(deals.scores, deals.turn % rules.columns)
    situation: list[Feature] = [
        *_situation(deals, friends),
        *suit_features(layout, best),
        *suit_features(layout, second)[:20],
        is_dealer,
        count(to_come) == 1,
        count(to_come & friends),
        count(to_come & ~friends),
        friends >> rules.players - 1,
        count(friends & ~to_come & ~deals.spoke) - 1,
        deals.bid == 0,
        (cheapest * unit).astype(np.float32),
        rules.all_pass == "stick",
        rules.dealer_match in ("always", "below_top"),
        float(rules.min_bid * unit),
        rules.slam != "none",
        own_total < 0,
        (rules.floor == "zero") * np.maximum(0, 1 - own_total * unit / 4).clip(max=1),
        *exchange_features(layout),
        *(best & card > 0 for card in (*ranked_trumps(layout), *prizes(layout))),
        *(strength(layout, suit) for suit in (best, second, third, fourth)),
        deals.turn == 0,
        deals.turn == rules.players - 1,
        rules.auction == "rounds",
        deals.spoke >> deals.turn & 1,
    ]
    is_bid, is_slam = bids > 0, bids > rules.hand_points
    share, jump = bids * unit, (bids - cheapest[rows]) * is_bid
    missing = layout.trumps & ~best
    elsewhere = layout.taker_points[missing] + layout.holder_points[missing]
    spare = (rules.hand_points - elsewhere)[rows] - bids
    option = [
        is_bid,
        share,
        *(np.minimum(np.maximum(share - step, 0), 1) for step in (1, 2, 3)),
        bids == rules.min_bid,
        bids == rules.hand_points,
        *(is_slam & kind for kind in slam_kinds(rules)),
        is_bid & (jump == 0),
        jump * unit,
        np.minimum(spare, 0) * unit,
        is_bid & (bids >= needs(deals, deals.turn)[rows]),
        *(is_bid & (bids == rules.hand_points - short) for short in range(1, 8)),
    ]
    is_partners = ((friends >> deals.bidder & 1) * (deals.bid > 0))[rows]
    # A jump gains nothing with nobody left to outbid, or with another turn to come.
    is_wasted = (is_dealer[rows] | (rules.auction == "rounds")) & (rules.scoring == "taken")
    charges = penalties.on_bidding(is_bid, is_partners, strength(layout, best)[rows])
    charges += penalties.on_bidding_high(is_slam, jump > 0, is_wasted)
    return describe(situation, option, rows), charges


def describe_trumps(deals: Deals, rows: Array, suits: Array) -> tuple[Described, Array]:
    hands = deals.layout.relabel(deals.hand[rows], suits)
    described = describe(
        _situation(deals, friends_of(deals)), suit_features(deals.layout, hands), rows
    )
    return described, penalties.on_trump(strength(deals.layout, hands))


def describe_discards(deals: Deals, rows: Array, thrown: Array) -> tuple[Described, Array]:
    layout, hand = deals.layout, deals.hand
    situation = [
        *_situation(deals, friends_of(deals)),
        *suit_features(layout, hand & layout.trumps)[:23],
        deals.may_draw,
        deals.turn == deals.bidder,
    ]
    kept = hand[rows] ^ thrown
    suits = [kept & cards for cards in SUIT_CARDS[1:]]
    option = [
        count(kept & ~layout.trumps),
        *(count(kept & cards) for cards in (ACES, KINGS, TENS, FACES, SMALL)),
        sum((suit > 0) * 1 for suit in suits),
        sum((suit & TENS > 0) * (suit & ~TENS > 0) * 1 for suit in suits),
        sum((suit & KINGS > 0) * (suit & ACES > 0) * 1 for suit in suits),
    ]
    return describe(situation, option, rows), penalties.on_keeping(kept & ~layout.trumps & ~ACES)


def describe_calls(deals: Deals, rows: Array, cards: Array) -> tuple[Described, Array]:
    layout, hand, unit = deals.layout, deals.hand, quarter(deals.layout)
    situation = [*_situation(deals, friends_of(deals)), *suit_features(layout, hand)]
    unseen = (layout.trumps & ~(hand | deals.gone))[rows]
    is_unseen, above = unseen & cards > 0, count(unseen & over(cards))
    option = [
        is_unseen,
        is_unseen & (above == 0),
        above,
        count(hand[rows] & layout.trumps & over(cards)),
        layout.taker_points[cards] * unit * is_unseen,
        layout.holder_points[cards] * unit * is_unseen,
        unseen & (cards - 1) == 0,
    ]
    return describe(situation, option, rows), penalties.on_call(above, is_unseen)
