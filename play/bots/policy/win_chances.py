"""Each column's chance of winning the game, at any score under any rules."""

import numpy as np

from play.bots.policy.features.common import rule_features
from play.bots.policy.net import Described, Net, describe, scores, softmax
from play.bots.sim.bits import Array
from play.bots.sim.layout import Layout
from play.bots.sim.outcome import NOBODY, ScoredDeals

POINT_FOR_ITS_OWN_SAKE = 0.002
"""What a quarter of a hand adds to a result, so that play stays sound in a decided game."""
SHARPNESS = 1.7
"""Makes a softmax follow the normal curve. In a game of so many hands, each hand moves a lead by
about what a hand is worth."""


def describe_scores(layout: Layout, totals: Array) -> tuple[Described, Array]:
    """Describes each column as numbers, and guesses its log odds. The last seat is to deal."""
    rules, n = layout.rules, len(totals)
    need = (rules.target - totals) / rules.hand_points
    ranked = np.sort(need, axis=1)
    rival = np.where(need == ranked[:, :1], ranked[:, 1:2], ranked[:, :1])
    length = np.sqrt(np.maximum(ranked[:, :1], 0) + 1)
    turn = np.tile(np.arange(rules.columns), n)
    situation = [
        *rule_features(layout),
        rules.min_bid / rules.hand_points,
        rules.all_pass == "stick",
        rules.dealer_match in ("always", "below_top"),
        rules.slam_decides_game,
        rules.floor == "zero",
        1 / length[:, 0],
    ]
    option = [turn == rules.columns - 1, turn == 0, (totals < 0).ravel() * (rules.slam == "moon")]
    for hands in (need.ravel(), rival.ravel()):
        option += [np.tanh(hands / 4), np.tanh(hands), np.clip(hands, 0, 2), hands <= 1]
        option += [hands <= 0.75, hands <= 0.5, hands * rules.hand_points <= rules.min_bid]
    option += [np.tanh((rival - need) / length / 2).ravel()]
    rows = np.arange(n).repeat(rules.columns)
    return describe(situation, option, rows), -1.2 * (need - ranked[:, :1]) / length


def chances(net: Net, layout: Layout, totals: Array, hands_left: Array) -> Array:
    """Gives each column's chance of the game, before a hand that the last seat deals."""
    if layout.rules.hands:
        swing = layout.rules.hand_points * np.sqrt(np.maximum(hands_left, 1))
        return softmax(SHARPNESS * totals / swing[:, None])
    described, guess = describe_scores(layout, totals)
    return softmax(guess + scores(net, described).reshape(totals.shape))


def chances_after(
    net: Net, layout: Layout, totals: Array, winner: Array, stays: Array, hands_left: Array
) -> Array:
    """Gives each column's chance of the game after a hand. The deal moves on unless it `stays`."""
    stays = stays[:, None]
    odds = chances(net, layout, np.where(stays, totals, np.roll(totals, -1, 1)), hands_left)
    odds = np.where(stays, odds, np.roll(odds, 1, 1))
    winner = winner[:, None]
    return np.where(winner == NOBODY, odds, winner == np.arange(totals.shape[1]))


def outcome_chances(net: Net, layout: Layout, ended: ScoredDeals) -> Array:
    stays = ended.is_thrown_in & (layout.rules.all_pass == "redeal")
    return chances_after(net, layout, ended.scores, ended.winner, stays, ended.hands_left)


def worth(layout: Layout, before: Array, after: Array, odds: Array) -> Array:
    """What a hand's result is worth to each column: its chance of the game, and a trifle more."""
    change, columns = after - before, layout.rules.columns
    gain = (change * columns - change.sum(1, keepdims=True)) / (columns - 1)
    total: Array = odds + POINT_FOR_ITS_OWN_SAKE * gain * 4 / layout.rules.hand_points
    return total


def point_worth(net: Net, layout: Layout, before: Array, hands_left: Array, bid: int) -> Array:
    """For each column, what one point is worth, judged by its making `bid` or a rival's."""
    rules, (n, columns) = layout.rules, before.shape
    before, maker = before.repeat(columns, 0), np.tile(np.arange(columns), n)
    after = before + bid * (maker[:, None] == np.arange(columns))
    is_out = (after[np.arange(len(after)), maker] >= rules.target) & (not rules.hands)
    winner, stays = np.where(is_out, maker, NOBODY), np.zeros(len(after), bool)
    odds = chances_after(net, layout, after, winner, stays, hands_left.repeat(columns) - 1)
    worths = worth(layout, before, after, odds).reshape(n, columns, columns)
    ours = worths.diagonal(axis1=1, axis2=2)
    gap = (ours - (worths.sum(1) - ours) / (columns - 1)) / (2 * bid)
    floored: Array = np.maximum(gap, POINT_FOR_ITS_OWN_SAKE * 2 / rules.hand_points)
    return floored
