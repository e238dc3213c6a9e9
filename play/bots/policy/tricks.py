"""Describes a choice of card by what each card means under the rules in force.

The main features come first. The quick policy, which plays whole deals out, uses no others.
"""

import numpy as np

from play.bots.policy.net import Described, Feature, describe
from play.bots.policy.setting import (
    MAIN_RULES,
    contract_features,
    needs,
    rule_features,
    score_features,
)
from play.bots.policy.sight import Sight
from play.bots.sim.bits import Array, count, highest, over, place
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import PLAIN_RANK, SUIT_CARDS, SUIT_OF, plain_cards
from play.engine.cards import ACE, KING

HONORS = plain_cards(ACE, KING)
SUIT_MATES = SUIT_CARDS[SUIT_OF]
RELUCTANCE = 0.0004 * np.where(SUIT_OF == 0, np.arange(len(SUIT_OF)) + 15, PLAIN_RANK).astype("f")


def describe_cards(deals: Deals, rows: Array, cards: Array, brief: bool) -> tuple[Described, Array]:
    sight, rules = Sight(deals), rule_features(deals.layout)
    situation = [*rules[:MAIN_RULES], *_seats(sight), *_hand(sight), *_trick(sight)]
    option, frowns = _cards(sight, rows, cards)
    if not brief:
        situation += [*rules[MAIN_RULES:], *score_features(deals)]
        situation += contract_features(deals, sight.friends)
        situation += [*_seats_in_detail(sight), *_hand_in_detail(sight), *_trick_in_detail(sight)]
        option += _cards_in_detail(sight, rows, cards)
    return describe(situation, option, rows), frowns


def _seats(sight: Sight) -> list[Feature]:
    deals, rules, friends, armed = sight.deals, sight.layout.rules, sight.friends, sight.armed
    features: list[Feature] = [
        sight.turns == 0,
        sight.tricks == 0,
        sight.left / 6,
        sight.is_last,
        count(sight.rivals_behind),
        count(sight.rivals_behind & armed),
        count(sight.behind & friends),
        count(armed & ~friends),
        sight.behind >> deals.bidder & 1,
        deals.bidder == deals.turn,
        sight.is_bidding,
    ]
    if rules.discard == "excess":
        return [*features, 0, 0, 0]
    seats, kept = np.arange(rules.players)[:, None], deals.kept.T.copy()
    groups = (armed & friends, armed & ~friends, sight.rivals_behind)
    return [*features, *(((group >> seats & 1) * kept).max(0) for group in groups)]


def _hand(sight: Sight) -> list[Feature]:
    deals, layout, unit = sight.deals, sight.layout, sight.unit
    everyones, bidders = sight.piles(), sight.piles(sight.bidders)
    lost = sight.points(everyones[0] ^ bidders[0], everyones[1] ^ bidders[1])
    top = highest(sight.trumps)
    return [
        deals.bid > layout.rules.hand_points,
        (layout.rules.hand_points - deals.bid).astype(np.float32) * unit - lost,
        lost,
        count(sight.trumps),
        count(sight.unseen_trumps) * sight.in_play,
        (top > 0) * sight.chance_of_none(count(sight.unseen_trumps & over(top))),
        layout.prizes[sight.trumps] * unit,
        layout.prizes[sight.unseen_trumps] * (unit * sight.in_play),
        count(sight.hand & layout.tens),
        count(sight.unseen & layout.tens),
        (sight.low & sight.hand > 0) * sight.low_stands,
        sight.has_low(*everyones),
        sight.game_edge(sight.lead(sight.ours)),
    ]


def _trick(sight: Sight) -> list[Feature]:
    deals, layout = sight.deals, sight.layout
    if sight.turns == 0:
        return [0] * 9
    above = count(sight.unseen & sight.beaters & SUIT_MATES[place(deals.best)])
    return [
        sight.is_friends_trick,
        sight.is_friends_trick & (sight.is_last | (sight.unseen & sight.beaters == 0)),
        count(sight.hand & sight.beaters),
        deals.led == 0,
        deals.best & layout.trumps > 0,
        sight.chance_of_none(above),
        deals.trick_pips if layout.game else 0,
        layout.prizes[deals.trick & layout.trumps] * sight.unit,
        (deals.trick & sight.low > 0) * sight.low_stands,
    ]


def _cards(sight: Sight, rows: Array, cards: Array) -> tuple[list[Feature], Array]:
    layout, unit, bits = sight.layout, sight.unit, place(cards)
    trump, suit, lower = cards & layout.trumps, SUIT_MATES[bits], cards - 1
    mine, unseen = sight.hand[rows] & suit, sight.unseen[rows] & suit
    below, beaters = unseen & lower, sight.beaters[rows]
    is_trump, wins, above = trump > 0, cards & beaters > 0, count(unseen ^ below)
    is_top = sight.chance_of_none(above, rows)
    pips = layout.pips[bits] * np.float32(layout.game > 0)
    prize = layout.prizes[trump] * unit
    low_value = layout.low * unit * (not layout.low_to_holder)
    low_at_risk = (cards == sight.low[rows]) * (sight.low_stands * low_value)[rows]
    option: list[Feature] = [
        is_trump,
        wins,
        wins & (mine & beaters & lower == 0),
        above,
        is_top,
        is_top * (wins & is_trump),
        pips,
        pips == 10,
        prize,
        low_at_risk,
        layout.prizes[below & layout.trumps] * unit,
        count(mine),
        (mine ^ cards) & layout.tens > 0,
        below & layout.tens > 0,
        mine < cards << 1,
        mine & lower == 0,
        layout.prizes[(mine ^ cards) & layout.trumps] * unit,
        count(sight.rivals_behind[rows] & sight.deals.voids.take(4 * rows + SUIT_OF[bits])),
    ]
    # Where little else tells two cards apart: spend the smaller, and give points only to a friend.
    worth = prize + low_at_risk + pips * (0.05 * layout.game * unit)
    is_friends = sight.is_friends_trick
    is_given, is_fed = ~(wins | is_friends[rows]), (is_friends & sight.is_last)[rows]
    return option, RELUCTANCE[bits] + 0.02 * (worth * is_given - worth * is_fed)


def _seats_in_detail(sight: Sight) -> list[Feature]:
    deals, rules, friends, armed = sight.deals, sight.layout.rules, sight.friends, sight.armed
    return [
        sight.tricks == 1,
        sight.left == 2,
        sight.left == 3,
        count(sight.behind & friends & armed),
        count(armed & friends),
        armed >> deals.bidder & 1,
        (deals.turn - deals.bidder) % rules.players == 1,
        at(deals.kept, deals.bidder),
    ]


def _hand_in_detail(sight: Sight) -> list[Feature]:
    deals, layout, unit, unseen = sight.deals, sight.layout, sight.unit, sight.unseen_trumps
    second = highest(sight.trumps ^ highest(sight.trumps))
    ours, bidders = sight.piles(sight.ours), sight.piles(sight.bidders)
    we_have, they_have, lead = sight.points(*ours), sight.points(*bidders), sight.lead(sight.ours)
    short = deals.bid * unit - they_have
    return [
        sight.trumps > 0,
        second > 0,
        (second > 0) * sight.chance_of_none(count(unseen & over(second))),
        count(sight.trumps & -(highest(unseen) << 1 | (unseen == 0))),
        count(unseen),
        sight.in_play,
        layout.prizes[unseen] * unit,
        layout.keepsakes[unseen | sight.trumps] * unit,
        sight.trumps & layout.tens > 0,
        unseen & layout.tens > 0,
        count(sight.hand & HONORS),
        ours[1] & sight.high > 0,
        sight.hand & sight.high > 0,
        sight.high_stands,
        sight.has_low(*ours),
        sight.has_low(*bidders),
        sight.low & sight.hand > 0,
        sight.low_stands,
        layout.prizes[ours[0]] * unit,
        count(ours[1]),
        count(bidders[1]),
        count(sight.unseen & HONORS),
        we_have,
        short,
        np.maximum(short, 0),
        short < 0.25 * unit,
        np.minimum(np.maximum(needs(deals, deals.bidder) * unit - they_have, 0), 5),
        np.minimum(np.maximum(needs(deals, deals.turn) * unit - we_have, 0), 5),
        sight.game_edge(4 * lead),
        np.sign(lead) * (layout.game > 0),
        sight.game_edge(lead + deals.trick_pips),
        sight.game_edge(lead - deals.trick_pips),
        sight.game_edge(sight.lead(sight.bidders)),
        (deals.bid > layout.rules.hand_points) & (deals.won.sum(1) > at(deals.won, sight.bidders)),
    ]


def _trick_in_detail(sight: Sight) -> list[Feature]:
    deals = sight.deals
    if sight.turns == 0:
        return [0] * 6
    above = count(sight.unseen & sight.beaters & SUIT_MATES[place(deals.best)])
    void = at(deals.voids, deals.led)
    return [
        deals.taker == deals.bidder,
        above,
        above == 0,
        sight.hand & SUIT_CARDS[deals.led] > 0,
        count(sight.rivals_behind & void),
        count(sight.behind & sight.friends & void),
    ]


def _cards_in_detail(sight: Sight, rows: Array, cards: Array) -> list[Feature]:
    deals, layout, suit = sight.deals, sight.layout, SUIT_OF[place(cards)]
    mine, unseen = sight.hand[rows] & SUIT_CARDS[suit], sight.unseen[rows] & SUIT_CARDS[suit]
    void, higher = deals.voids.take(4 * rows + suit), over(cards)
    return [
        (suit == deals.led[rows]) & (sight.turns > 0),
        unseen & higher == 0,
        count(unseen & cards - 1),
        count(unseen & layout.low_order & cards - 1) * (cards == sight.low[rows]),
        cards == sight.low[rows],
        layout.keepsakes[cards & layout.trumps] * sight.unit,
        mine == cards,
        count(unseen & over(highest((mine ^ cards) & layout.trumps))),
        count(mine & higher),
        count(unseen),
        unseen & layout.tens > 0,
        count((sight.behind & sight.friends)[rows] & void),
    ]
