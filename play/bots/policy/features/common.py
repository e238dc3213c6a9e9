"""What every decision depends on: the rules, the score, the contract and who is a friend.

Points are counted in quarters of a hand, so that one network serves hands of any worth.
"""

from functools import lru_cache

import numpy as np

from play.bots.policy.net import Feature
from play.bots.sim.bits import EVERY_BIT, Array, count
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import Layout
from play.engine import Rules

MAIN_RULES = 8
"""How many of the rule features, from the first, matter most to the play."""


def quarter(layout: Layout) -> np.float32:
    """One point of these rules, in quarters of a hand."""
    return np.float32(4 / layout.rules.hand_points)


@lru_cache(maxsize=32)
def rule_features(layout: Layout) -> list[Feature]:
    rules, unit = layout.rules, float(quarter(layout))
    friends = rules.partners
    drawn = (rules.discard != "excess") * rules.players * max(0, rules.hand_size - rules.deal / 3)
    undealt = 0 if rules.stock != "aside" else max(0, rules.stock_size - drawn)
    return [
        min(friends, 2),
        min(rules.players - 1 - friends, 5),
        undealt / len(rules.deck),
        rules.follow == "trump_only",
        rules.follow in ("strict", "must_trump"),
        layout.game * unit,
        layout.low * unit * (not layout.low_to_holder),
        rules.discard != "excess",
        rules.sides == "called",
        rules.sides != "called" and rules.columns > 2,
        layout.trump_count / 13,
        rules.hand_size / 6,
        rules.stock == "bidder",
        layout.high * unit,
        layout.low * unit * layout.low_to_holder,
        unit,
        rules.scoring == "bid",
        rules.finish == "must_bid" and not rules.hands,
        rules.finish in ("higher", "higher_then_bidder") or rules.hands > 0,
    ]


@lru_cache(maxsize=32)
def exchange_features(layout: Layout) -> list[Feature]:
    """Describes who gets to see more of the deck than the others, and how much more."""
    rules = layout.rules
    drawn = (rules.discard != "excess") * rules.players * max(0, rules.hand_size - rules.deal / 3)
    rest = max(0, rules.stock_size - drawn) / len(rules.deck)
    return [
        rest * (rules.stock == "bidder") + rules.kitty / len(rules.deck),
        rest * (rules.stock == "dealer"),
        rules.chooses_discards,
        rules.joker_tie == "last",
        rules.hands > 0,
    ]


@lru_cache(maxsize=32)
def ranked_trumps(layout: Layout) -> list[int]:
    """The top nine trumps and the bottom six, so that an input is a like card in any deck."""
    order = EVERY_BIT[: layout.trump_count].tolist()
    return [*[*order[::-1], *[0] * 9][:9], *[*order, *[0] * 6][:6]]


@lru_cache(maxsize=32)
def prizes(layout: Layout) -> list[int]:
    """The three trumps that are worth most to capture, the best first. Zero for a lack."""
    order = EVERY_BIT[: layout.trump_count].tolist()[::-1]
    ranked = sorted(order, key=lambda card: -layout.taker_points[card])
    return [*(card for card in ranked if layout.taker_points[card]), 0, 0, 0][:3]


def needs(deals: Deals, seat: Array) -> Array:
    """How far this seat's column is from the target."""
    need: Array = _target(deals) - at(deals.scores, seat % deals.layout.rules.columns)
    return need


def _target(deals: Deals) -> Array | int:
    """Gives the total to reach. A game of so many hands is played as if its end were far off."""
    rules = deals.layout.rules
    return deals.scores.max(1) + 3 * rules.hand_points if rules.hands else rules.target


def slam_kinds(rules: Rules) -> tuple[bool, bool]:
    """Whether the slam is most like a smudge, for points, or like a moon, for the game."""
    return rules.slam != "none" and not rules.slam_decides_game, rules.slam_decides_game


def score_features(deals: Deals) -> list[Feature]:
    rules = deals.layout.rules
    ours = needs(deals, deals.turn).astype(np.float32)
    if rules.columns == 2:
        theirs = needs(deals, deals.turn + 1).astype(np.float32)
    else:
        is_ours = np.arange(rules.columns) == deals.turn[:, None] % rules.columns
        best_rival = np.where(is_ours, -np.inf, deals.scores).max(1)
        theirs = (_target(deals) - best_rival).astype(np.float32)
    features: list[Feature] = [np.tanh((theirs - ours) / (3 * rules.hand_points))]
    for need in (ours, theirs):
        hands = np.maximum(need / rules.hand_points, -1)
        features += [np.minimum(hands, 5), np.minimum(np.maximum(hands, 0), 2), hands <= 1]
        features += [need <= max(rules.min_bid, rules.hand_points / 2)]
    return features


def friends_of(deals: Deals) -> Array:
    """The seats that the one on turn knows to be on its side, itself among them."""
    rules, me = deals.layout.rules, 1 << deals.turn
    everyone = (1 << rules.players) - 1
    if rules.sides == "teams":
        return (0b01010101 << (deals.turn & 1)) & everyone
    if rules.sides == "pairs":
        pair: Array = (1 | 1 << rules.columns) << deals.turn % rules.columns
        return pair
    if rules.sides == "solo" or deals.step < deals.layout.first_lead:
        return me
    allies = deals.allies | me * (deals.hand & deals.called > 0)
    return np.where(allies & me, allies, everyone ^ allies)


def contract_features(deals: Deals, friends: Array) -> list[Feature]:
    rules, bidder = deals.layout.rules, 1 << deals.bidder
    outbid = deals.spoke & ~bidder & ~(1 << deals.turn)
    need, is_ours = needs(deals, deals.bidder), friends & bidder > 0
    is_dealers = deals.bidder == rules.players - 1
    is_bid = deals.bid > 0
    return [
        is_ours & is_bid,
        deals.bid.astype(np.float32) * quarter(deals.layout),
        deals.bid == rules.min_bid,
        deals.bid == rules.hand_points,
        *((deals.bid > rules.hand_points) & kind for kind in slam_kinds(rules)),
        is_dealers,
        is_dealers & (deals.spoke == bidder) & (rules.all_pass == "stick"),
        count(outbid & friends),
        count(outbid & ~friends),
        (need <= deals.bid) & is_bid,
        (need <= rules.hand_points) & is_bid,
    ]
