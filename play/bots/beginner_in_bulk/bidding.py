"""Beginner's bid and suit: the sums of `play.bots.rule_based.bidding`, for many hands at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from play.bots.policy.features.common import friends_of
from play.bots.rule_based.bidding import SWING, TO_JUMP, TO_OPEN, TO_OVERCALL, reach_of
from play.bots.sim.bits import Array, count, highest, lowest, over
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import Layout, plain_cards
from play.bots.sim.options import NONE, options
from play.engine import PASS, Rules
from play.engine.cards import ACE
from play.engine.scoring import made_bid_scores

ACES = plain_cards(ACE)


class _Prospects(NamedTuple):
    suit: Array
    hand: Array
    """As it lies with that suit as trump."""
    chances: Array
    """By point, then by row."""


def best_suit(deals: Deals) -> Array:
    return _prospects(deals).suit


def choose_bid(deals: Deals) -> Array:
    layout, rules, legal = deals.layout, deals.layout.rules, options(deals)
    _, hand, chances = _prospects(deals)
    makes, is_bid = _chances_to_make(layout, hand, chances), legal > PASS
    first, is_dealer = is_bid.argmax(1), deals.turn == rules.players - 1
    cheapest = np.where(is_bid.any(1), at(legal, first), PASS)
    highest_sure = np.where(is_bid & (makes >= TO_JUMP), legal, PASS).max(1)
    is_sure = (highest_sure != PASS) & ~is_dealer

    is_tempted = (deals.bid == PASS) & (count(hand & _top(layout, 4)) >= 2)
    is_worth_it = at(makes, first) >= _chance_needed(deals, cheapest)
    bid = np.where(is_worth_it | is_tempted, cheapest, PASS)
    bid = np.where(is_sure & (rules.auction == "once"), highest_sure, bid)
    is_partners = (deals.bid != PASS) & (friends_of(deals) >> deals.bidder & 1 > 0)
    bid = np.where(is_partners, cheapest * is_sure, bid)
    return np.where(legal[:, 0] == NONE, cheapest, bid)


def _top(layout: Layout, trumps: int) -> int:
    return layout.trumps & -(1 << max(0, layout.trump_count - trumps))


def _prospects(deals: Deals) -> _Prospects:
    """Finds each hand's best suit, and its chance of each point with that suit as trump."""
    layout, dealer = deals.layout, deals.layout.rules.players - 1
    dealing = (friends_of(deals) >> dealer & 1) + (deals.turn == dealer)
    # A search plays each deal once for each move, so most hands come several times.
    _, firsts, copies = np.unique(4 * deals.hand + dealing, return_index=True, return_inverse=True)
    hands = layout.relabel(deals.hand[firsts, None], np.arange(4))
    chances = _point_chances(layout, hands, dealing[firsts, None])
    expected = sum(p.value * chance for p, chance in zip(layout.rules.points, chances, strict=True))
    suit = np.where(hands & layout.first_leads, expected, -1).argmax(1)[copies]
    return _Prospects(suit, hands[copies, suit], chances[:, copies, suit])


@lru_cache(maxsize=32)
def _reaches(rules: Rules, cards: int) -> Array:
    """Tabulates `reach_of` by who deals (a rival, a friend or this seat), then by trumps held."""
    lengths, dealings = range(cards + 1), [(False, False), (False, True), (True, True)]
    reaches = [[reach_of(rules, cards, n, *dealing) for n in lengths] for dealing in dealings]
    return np.array([[(r.mine, r.ours, r.rivals, r.in_play) for r in row] for row in reaches])


def _point_chances(layout: Layout, hands: Array, dealing: Array) -> Array:
    rules, held = layout.rules, hands & layout.trumps
    reaches = _reaches(rules, int(count(hands).max()))[dealing, count(held)]
    mine, ours, rivals, in_play = np.moveaxis(reaches, -1, 0)
    unseen = layout.trump_count - count(held)

    def has_first(card: Array, ahead: Array) -> Array:
        own = (1 - in_play) ** count(ahead) * (card > 0)
        chance: Array = own + (1 - own) * (ours / in_play)
        return chance

    high = has_first(held, layout.trumps & over(highest(held)))
    if rules.sides == "called":
        high += (1 - high) * in_play
    low = lowest(held & ~layout.jokers)
    our_low = has_first(low, layout.trumps & ~layout.jokers & low - 1)

    length = np.minimum(rules.hand_size, count(held) + mine * unseen)
    rival_count = rules.players - 1 - rules.partners
    rival_length = np.minimum(rules.hand_size, rivals * unseen / rival_count)
    honors = count(held & _top(layout, 3)) + 0.4 * count(held & (_top(layout, 5) ^ _top(layout, 3)))
    control = 0.32 + 0.1 * (length - rival_length) + 0.05 * honors + 0.17 * high
    control -= 0.09 * (rules.discard != "excess")
    control = (control - 0.06 * (rival_count - 1 - rules.partners)).clip(0.05, 0.97)
    keeps, takes = np.minimum(0.99, control + 0.2), np.maximum(0, control - 0.2)

    chances = []
    for point, card in zip(rules.points, layout.point_cards, strict=True):
        if point.name == "high":
            chances.append(high)
        elif point.name == "game":
            chances.append((1.2 * control - 0.19 + 0.04 * count(hands & ACES)).clip(0, 0.97))
        else:
            with_us = np.where(held & card, 1, ours) if card else our_low
            with_them = np.where(held & card, 0, rivals) if card else 1 - our_low
            is_safe = (layout.trumps & -(card << 1) & ~held == 0) & (with_us == 1) & (card > 0)
            captured = with_us * keeps + with_them * takes
            chances.append(np.where(is_safe | point.to_holder, with_us, captured))
    return np.array(chances)


def _chances_to_make(layout: Layout, hand: Array, chances: Array) -> Array:
    """Gives the chance of making each bid, by row and then by its place in `rules.bids`."""
    rules = layout.rules
    luck = np.array([[-SWING], [SWING]]) * 4 * min(1, len(chances) / 10)
    totals = np.zeros((rules.hand_points + 2, 2, len(hand)))
    totals[0], most = 0.5, 0
    for point, chance in zip(rules.points, chances, strict=True):
        gained = totals[: most + 1] * (chance + luck * chance * (1 - chance))
        totals[: most + 1] -= gained
        most += point.value
        totals[point.value : most + 1] += gained
    at_least = totals.sum(1)[::-1].cumsum(0)[::-1]
    makes: Array = at_least[np.minimum(rules.bids, rules.hand_points + 1)].T.copy()
    if rules.slam == "smudge":
        is_lock = (hand & ~layout.trumps == 0) & (_top(layout, rules.hand_size - 2) & ~hand == 0)
        makes[:, -1] = is_lock * at_least[rules.hand_points]
    return makes


def _chance_needed(deals: Deals, bid: Array) -> Array:
    rules = deals.layout.rules
    scored = np.array([made_bid_scores(rules, each, each) for each in range(rules.top_bid + 1)])
    they_go_out = at(deals.scores, deals.bidder % rules.columns) + scored[deals.bid] >= rules.target
    spoken = deals.passed | deals.spoke * (rules.auction == "once") | 1 << deals.turn
    is_last_chance = they_go_out & (friends_of(deals) & ~spoken == 0) & (not rules.hands)
    is_cheap = (rules.columns == 2) & (deals.bid <= 0.75 * rules.hand_points)
    to_block = np.where(is_cheap & (rules.finish == "must_bid"), 0, 0.35)
    needed = np.where(is_last_chance & (bid <= rules.hand_points), to_block, TO_OVERCALL)
    return np.where(
        deals.bid == PASS, TO_OPEN if rules.all_pass == "stick" else TO_OVERCALL, needed
    )
