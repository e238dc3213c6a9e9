"""The scores of finished deals."""

from typing import NamedTuple

import numpy as np

from play.bots.sim.bits import Array, count, highest
from play.bots.sim.deals import Deals, at
from play.engine import PASS, Rules

NOBODY = -1


class ScoredDeals(NamedTuple):
    """How each finished deal scored. Every array has a row for each deal."""

    awards: Array
    """By point: the side that takes it, or NOBODY."""
    made: Array
    scores: Array
    """By column, after the hand."""
    winner: Array
    """The column that has won the game, or NOBODY."""
    is_thrown_in: Array
    hands_left: Array


def outcome(deals: Deals) -> ScoredDeals:
    rules, side = deals.layout.rules, deals.side_of(deals.bidder)
    is_played = deals.bid != PASS
    awards = np.where(is_played[:, None], _awards(deals), NOBODY)
    values = np.array([point.value for point in rules.points])
    sides = np.stack([deals.side_of(np.full(len(deals), c)) for c in range(rules.columns)], 1)
    taken = (awards[:, None, :] == sides[:, :, None]) @ values
    is_bidding = (sides == side[:, None]) & is_played[:, None]
    column = deals.bidder % rules.columns
    is_slam = deals.bid > rules.hand_points
    made = is_played & (at(taken, column) >= np.minimum(deals.bid, rules.hand_points))
    if rules.slam == "smudge":
        made &= ~is_slam | (at(deals.won, side) == deals.won.sum(1))

    before, is_paid = deals.scores, isinstance(rules.slam_pays, int)
    stake = np.where(is_slam, rules.slam_pays, deals.bid) if is_paid else deals.bid
    is_fixed = (rules.scoring == "bid") | (is_slam & (is_paid or rules.slam == "smudge"))
    gain = np.where(is_fixed[:, None], stake[:, None], taken)
    is_usual_moon = is_slam & ((rules.slam, rules.slam_pays) == ("moon", "usual"))
    lifts = is_usual_moon & (at(before, column) < 0)
    gain, loss = np.where(lifts[:, None], -before, gain), stake[:, None]
    loss = np.minimum(loss, np.maximum(before, 0)) if rules.floor == "zero" else loss
    scores = before + np.where(is_bidding, np.where(made[:, None], gain, -loss), taken)

    if rules.hands:
        leader = _only(scores == scores.max(1, keepdims=True))
        winner = np.where(deals.hands_left <= 1, leader, NOBODY)
    else:
        winner = _winner(rules, before, scores, awards, made, column, is_bidding)
    by_slam = np.where(made, np.where(lifts, NOBODY, column), 1 - column)
    winner = np.where(is_slam & rules.slam_decides_game, by_slam, winner)
    winner = np.where(is_played, winner, NOBODY)
    return ScoredDeals(awards, made, scores, winner, ~is_played, deals.hands_left - is_played)


def _awards(deals: Deals) -> Array:
    layout = deals.layout
    trumps = deals.won.sum(1) & layout.trumps
    found = {}
    high, low = highest(trumps), layout.low_card(trumps)
    if layout.rules.jokers_look_alike:
        higher = deals.first_joker ^ layout.jokers * (layout.rules.joker_tie == "last")
        has_both = trumps & layout.jokers == layout.jokers
        high = np.where(has_both & (high & layout.jokers > 0), higher, high)
        low = np.where(has_both & (low & layout.jokers > 0), higher ^ layout.jokers, low)
        second = (trumps & layout.jokers) ^ deals.first_joker
        found = {"joker1": deals.first_joker[:, None], "joker2": second[:, None]}
    found |= {"high": high[:, None], "low": low[:, None]}
    awards = []
    for point, card in zip(layout.rules.points, layout.point_cards, strict=True):
        if point.name == "game":
            claims = deals.pips
            if layout.rules.game_tie == "joker":
                claims = 3 * claims + count(deals.won & layout.jokers)
            has_it = claims == claims.max(1, keepdims=True)
        else:
            piles = deals.played if point.to_holder else deals.won
            has_it = piles & found.get(point.name, card) > 0
        awards.append(_only(has_it))
    return np.stack(awards, 1)


def _only(flags: Array) -> Array:
    """Finds the one true place in each row, or NOBODY if there are none or several."""
    return np.where(flags.sum(1) == 1, flags.argmax(1), NOBODY)


def _winner(
    rules: Rules,
    before: Array,
    scores: Array,
    awards: Array,
    made: Array,
    column: Array,
    is_bidding: Array,
) -> Array:
    there = scores >= rules.target
    if rules.finish == "higher_then_bidder":
        there &= ~is_bidding | made[:, None]
    if rules.finish in ("higher", "higher_then_bidder"):
        there &= scores == (scores * there).max(1, keepdims=True)
    if rules.finish == "must_bid":
        winner = np.full(len(made), NOBODY)
    elif rules.finish == "count_order":
        winner = _first_to_count_out(rules, before, awards, is_bidding)
    else:
        winner = np.where((there & is_bidding).any(1) & ~made, NOBODY, _only(there))
    if rules.finish == "higher":
        return winner
    is_out = there & is_bidding & made[:, None]
    return np.where(at(is_out, column), column, np.where(is_out.any(1), is_out.argmax(1), winner))


def _first_to_count_out(rules: Rules, before: Array, awards: Array, is_bidding: Array) -> Array:
    winner, totals = _only((before >= rules.target) & ~is_bidding), before
    for point, side in zip(rules.points, awards.T, strict=True):
        scoring = (side[:, None] == np.arange(rules.columns)) & ~is_bidding
        totals = totals + point.value * scoring
        winner = np.where(winner == NOBODY, _only(scoring & (totals >= rules.target)), winner)
    return winner
