"""Describes a choice of card by what each card means under the rules in force.

The main features come first. In most games the quick policy uses no others.
"""

import numpy as np

from play.bots.policy.features import penalties
from play.bots.policy.features.common import (
    MAIN_RULES,
    contract_features,
    exchange_features,
    needs,
    prizes,
    ranked_trumps,
    rule_features,
    score_features,
)
from play.bots.policy.features.play import PlayKnowledge
from play.bots.policy.net import Described, Feature, describe
from play.bots.sim.bits import Array, count, highest, over, place
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import PLAIN_RANK, SUIT_CARDS, SUIT_OF, plain_cards
from play.engine.cards import ACE, KING

HONORS = plain_cards(ACE, KING)
SUIT_MATES = SUIT_CARDS[SUIT_OF]


def describe_cards(deals: Deals, rows: Array, cards: Array, brief: bool) -> tuple[Described, Array]:
    known, rules = PlayKnowledge(deals), rule_features(deals.layout)
    situation = [*rules[:MAIN_RULES], *_seats(known), *_hand(known), *_trick(known)]
    option, charges = _cards(known, rows, cards)
    if not brief:
        situation += [*rules[MAIN_RULES:], *score_features(deals)]
        situation += contract_features(deals, known.friends)
        situation += [*_seats_in_detail(known), *_hand_in_detail(known), *_trick_in_detail(known)]
        situation += [*exchange_features(deals.layout), *_neighbors(known), *_trumps(known)]
        option += _cards_in_detail(known, rows, cards)
    return describe(situation, option, rows), charges


def _seats(known: PlayKnowledge) -> list[Feature]:
    deals, rules, friends, armed = known.deals, known.layout.rules, known.friends, known.armed
    features: list[Feature] = [
        known.turns == 0,
        known.tricks == 0,
        known.left / 6,
        known.is_last,
        count(known.rivals_behind),
        count(known.rivals_behind & armed),
        count(known.behind & friends),
        count(armed & ~friends),
        known.behind >> deals.bidder & 1,
        deals.bidder == deals.turn,
        known.is_bidding,
    ]
    if rules.discard == "excess":
        return [*features, 0, 0, 0]
    seats, kept = np.arange(rules.players)[:, None], deals.kept.T.copy()
    groups = (armed & friends, armed & ~friends, known.rivals_behind)
    return [*features, *(((group >> seats & 1) * kept).max(0) for group in groups)]


def _hand(known: PlayKnowledge) -> list[Feature]:
    deals, layout, unit = known.deals, known.layout, known.unit
    everyones, bidders = known.piles(), known.piles(known.bidders)
    lost = known.points(everyones[0] ^ bidders[0], everyones[1] ^ bidders[1])
    top = highest(known.trumps)
    return [
        deals.bid > layout.rules.hand_points,
        (layout.rules.hand_points - deals.bid).astype(np.float32) * unit - lost,
        lost,
        count(known.trumps),
        count(known.unseen_trumps) * known.in_play,
        (top > 0) * known.chance_of_none(count(known.unseen_trumps & over(top))),
        layout.taker_points[known.trumps] * unit,
        layout.taker_points[known.unseen_trumps] * (unit * known.in_play),
        count(known.hand & layout.tens),
        count(known.unseen & layout.tens),
        (known.low & known.hand > 0) * known.low_stands,
        known.has_low(*everyones),
        known.game_edge(known.lead(known.ours)),
        count(known.trumps & ~layout.scoring_trumps),
        count(known.trumps & -(highest(known.unseen_trumps) << 1 | (known.unseen_trumps == 0))),
        known.trumps & prizes(layout)[0] > 0,
        known.unseen & prizes(layout)[0] > 0,
    ]


def _trick(known: PlayKnowledge) -> list[Feature]:
    deals, layout = known.deals, known.layout
    if known.turns == 0:
        return [0] * 9
    above = count(known.unseen & known.beaters & SUIT_MATES[place(deals.best)])
    return [
        known.is_friends_trick,
        known.is_friends_trick & (known.is_last | (known.unseen & known.beaters == 0)),
        count(known.hand & known.beaters),
        deals.led == 0,
        deals.best & layout.trumps > 0,
        known.chance_of_none(above),
        deals.trick_pips if layout.game else 0,
        layout.taker_points[deals.trick & layout.trumps] * known.unit,
        (deals.trick & known.low > 0) * known.low_stands,
    ]


def _cards(known: PlayKnowledge, rows: Array, cards: Array) -> tuple[list[Feature], Array]:
    layout, unit, bits = known.layout, known.unit, place(cards)
    trump, suit, lower = cards & layout.trumps, SUIT_MATES[bits], cards - 1
    mine, unseen = known.hand[rows] & suit, known.unseen[rows] & suit
    below, beaters = unseen & lower, known.beaters[rows]
    is_trump, wins, above = trump > 0, cards & beaters > 0, count(unseen ^ below)
    is_top = known.chance_of_none(above, rows)
    pips = layout.pips[bits] * np.float32(layout.game > 0)
    prize = layout.taker_points[trump] * unit
    low_value = layout.low * unit * (not layout.low_to_holder)
    low_at_risk = (cards == known.low[rows]) * (known.low_stands * low_value)[rows]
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
        layout.taker_points[below & layout.trumps] * unit,
        count(mine),
        (mine ^ cards) & layout.tens > 0,
        below & layout.tens > 0,
        mine < cards << 1,
        mine & lower == 0,
        layout.taker_points[(mine ^ cards) & layout.trumps] * unit,
        count(known.rivals_behind[rows] & known.deals.voids.take(4 * rows + SUIT_OF[bits])),
    ]
    return option, penalties.on_card(known, rows, bits, wins, prize + low_at_risk, pips)


def _seats_in_detail(known: PlayKnowledge) -> list[Feature]:
    deals, rules, friends, armed = known.deals, known.layout.rules, known.friends, known.armed
    return [
        known.tricks == 1,
        known.left == 2,
        known.left == 3,
        count(known.behind & friends & armed),
        count(armed & friends),
        armed >> deals.bidder & 1,
        (deals.turn - deals.bidder) % rules.players == 1,
        at(deals.kept, deals.bidder),
    ]


def _neighbors(known: PlayKnowledge) -> list[Feature]:
    """Describes the next two seats and the one before, each for itself."""
    deals, players = known.deals, known.layout.rules.players
    features: list[Feature] = []
    for steps in (1, 2, players - 1):
        seat = (deals.turn + steps) % players
        groups = (known.armed, known.behind, known.friends, deals.spoke)
        features += [group >> seat & 1 for group in groups]
        features += [seat == deals.bidder, seat == players - 1, at(deals.kept, seat)]
        features += [(seat == deals.taker) & (known.turns > 0)]
    return features


def _trumps(known: PlayKnowledge) -> list[Feature]:
    """Describes where each trump is, and how safe those that score are."""
    layout, held, unseen = known.layout, known.trumps, known.unseen_trumps
    features: list[Feature] = [
        *(pile & card > 0 for pile in (held, unseen) for card in ranked_trumps(layout)),
        count(unseen) / np.maximum(count(known.armed), 1),
        count(known.deals.trick & layout.trumps),
        sum((known.hand & suit > 0) * 1 for suit in SUIT_CARDS[1:]),
    ]
    for prize in prizes(layout):
        worth = layout.taker_points[prize] * known.unit
        features += [(pile & prize > 0) * worth for pile in (held, unseen, known.deals.trick)]
        features += [count(pile & -(prize << 1)) for pile in (held, unseen)]
    return features


def _hand_in_detail(known: PlayKnowledge) -> list[Feature]:
    deals, layout, unit, unseen = known.deals, known.layout, known.unit, known.unseen_trumps
    second = highest(known.trumps ^ highest(known.trumps))
    ours, bidders = known.piles(known.ours), known.piles(known.bidders)
    we_have, they_have, lead = known.points(*ours), known.points(*bidders), known.lead(known.ours)
    short = deals.bid * unit - they_have
    return [
        known.trumps > 0,
        second > 0,
        (second > 0) * known.chance_of_none(count(unseen & over(second))),
        count(unseen),
        known.in_play,
        layout.taker_points[unseen] * unit,
        layout.holder_points[unseen | known.trumps] * unit,
        known.trumps & layout.tens > 0,
        unseen & layout.tens > 0,
        count(known.hand & HONORS),
        ours[1] & known.high > 0,
        known.hand & known.high > 0,
        known.high_stands,
        known.has_low(*ours),
        known.has_low(*bidders),
        known.low & known.hand > 0,
        known.low_stands,
        layout.taker_points[ours[0]] * unit,
        count(ours[1]),
        count(bidders[1]),
        count(known.unseen & HONORS),
        we_have,
        short,
        np.maximum(short, 0),
        short < 0.25 * unit,
        np.minimum(np.maximum(needs(deals, deals.bidder) * unit - they_have, 0), 5),
        np.minimum(np.maximum(needs(deals, deals.turn) * unit - we_have, 0), 5),
        known.game_edge(4 * lead),
        np.sign(lead) * (layout.game > 0),
        known.game_edge(lead + deals.trick_pips),
        known.game_edge(lead - deals.trick_pips),
        known.game_edge(known.lead(known.bidders)),
        (deals.bid > layout.rules.hand_points) & (deals.won.sum(1) > at(deals.won, known.bidders)),
    ]


def _trick_in_detail(known: PlayKnowledge) -> list[Feature]:
    deals = known.deals
    if known.turns == 0:
        return [0] * 6
    above = count(known.unseen & known.beaters & SUIT_MATES[place(deals.best)])
    void = at(deals.voids, deals.led)
    return [
        deals.taker == deals.bidder,
        above,
        above == 0,
        known.hand & SUIT_CARDS[deals.led] > 0,
        count(known.rivals_behind & void),
        count(known.behind & known.friends & void),
    ]


def _cards_in_detail(known: PlayKnowledge, rows: Array, cards: Array) -> list[Feature]:
    deals, layout, suit = known.deals, known.layout, SUIT_OF[place(cards)]
    mine, unseen = known.hand[rows] & SUIT_CARDS[suit], known.unseen[rows] & SUIT_CARDS[suit]
    void, higher = deals.voids.take(4 * rows + suit), over(cards)
    return [
        (suit == deals.led[rows]) & (known.turns > 0),
        unseen & higher == 0,
        count(unseen & cards - 1),
        count(unseen & layout.low_order & cards - 1) * (cards == known.low[rows]),
        cards == known.low[rows],
        layout.holder_points[cards & layout.trumps] * known.unit,
        mine == cards,
        count(unseen & over(highest((mine ^ cards) & layout.trumps))),
        count(mine & higher),
        count(unseen),
        unseen & layout.tens > 0,
        count((known.behind & known.friends)[rows] & void),
        *(cards == card for card in ranked_trumps(layout)),
        PLAIN_RANK[place(cards)],
        count(mine & ~cards & ~layout.scoring_trumps & layout.trumps),
        count(known.armed[rows] & ~known.friends[rows] & void),
    ]
