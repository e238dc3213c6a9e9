"""Fits a bidding guide: the whole numbers that lose least by Club's own valuation of each bid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from play.bots.guide.in_bulk import NEVER, ROW, Turns, choose_bids, suit_counts, turns_of
from play.bots.guide.numbers import BidSituation, Guide, late_from, roles
from play.bots.policy import likings, load
from play.bots.policy.win_chances import point_worth
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import options
from play.bots.sim.outcome import NOBODY, outcome
from play.bots.training.selfplay import favorites
from play.engine import Phase, Rules

TABLES, HANDS = 400, 24
TOP_COUNT = 10
RARE = 8
"""A bid that is made in fewer turns than this gets no entry."""
WORTH_A_LINE = 0.01
"""A line on the page must save this share of the loss."""
BONUSES = ("late_bonus", "blocking_bonus", "trailing_bonus", "leading_cut", "partner_bonus")


class Auctions(NamedTuple):
    rules: Rules
    turns: Turns
    costs: Array
    """By turn and bid, as a chance of winning the game."""

    def loss(self, guide: Guide) -> float:
        return float(at(self.costs, choose_bids(guide, self.rules, self.turns)).mean())


def fit_guide(rules: Rules, seed: int = 1) -> Guide:
    auctions = _watch_club(rules, np.random.default_rng(seed))
    guide = _descend(auctions, _first_guess(auctions))
    return _tidied(auctions, guide)


def _watch_club(rules: Rules, rng: np.random.Generator) -> Auctions:
    layout, nets = layout_of(rules), load(rules)
    scores, turns, costs = np.zeros((TABLES, rules.columns), int), [], []
    for _ in range(HANDS):
        deals = Deals.deal(layout, scores, rng)
        stakes = point_worth(nets.chances, layout, scores, deals.hands_left, rules.hand_points)
        while deals.phase is Phase.AUCTION:
            moves = options(deals)
            liking = likings(nets.club, deals, moves)
            turns.append(turns_of(deals))
            stake = at(stakes, deals.turn % rules.columns)[:, None]
            costs.append(stake * (liking.max(1, keepdims=True) - liking))
            deals.play(at(moves, liking.argmax(1)))
        while deals.phase is not Phase.OVER:
            deals.play(favorites(nets.quick, deals, options(deals)))
        ended = outcome(deals)
        scores = np.roll(ended.scores, -1, 1) * (ended.winner == NOBODY)[:, None]
    joined = Turns(*(np.concatenate(parts, -1) for parts in zip(*turns, strict=True)))
    return Auctions(rules, joined, np.concatenate(costs))


def _first_guess(auctions: Auctions) -> Guide:
    """Guesses counts by regression on Club's openings, and limits that bid as often as it does."""
    rules, turns, costs = auctions
    bids, names = costs.argmin(1), roles(rules)
    guide = Guide({"A": 3, "K": 2, "J": 2}, 1, 0, {}, late_from(rules))
    opens = np.flatnonzero(turns.spot == ROW[BidSituation.OPENING])
    eagerness = np.tanh((costs[:, 0] - costs[:, 1:].min(1))[opens] / costs[opens, 0].mean() / 4)
    for _ in range(2):  # which suit is the best depends on the counts
        suits = suit_counts(guide, rules, turns.holdings).argmax(0)[opens]
        cards = np.c_[turns.holdings[suits, :, opens], np.ones(len(opens))]
        slopes = np.linalg.lstsq(cards, bids[opens] + eagerness)[0][:-1].clip(0)
        *counts, other, side_ace = np.rint(slopes * TOP_COUNT / slopes.max()).astype(int).tolist()
        guide = Guide(dict(zip(names, counts, strict=True)), other, side_ace, {}, guide.late)
    totals = suit_counts(guide, rules, turns.holdings).max(0)
    cheapest = turns.is_legal[1:].argmax(0) + 1
    for spot in BidSituation:
        row = guide.needed[spot] = {}
        for place, bid in enumerate(rules.bids[1:], 1):
            asked = (turns.spot == ROW[spot]) & (
                (cheapest == place) | (spot is BidSituation.OPENING)
            )
            if (bids[asked] >= place).sum() >= RARE:
                least = np.quantile(totals[asked], (bids[asked] < place).mean())
                row[bid] = max([round(least), *row.values()])
    return guide


def _descend(auctions: Auctions, guide: Guide) -> Guide:
    """Takes each small change that helps, until none does."""
    loss, before = auctions.loss(guide), np.inf
    while loss < 0.997 * before:
        before = loss
        for number in range(sum(1 for _ in _changes(auctions.rules, guide))):
            for tried in list(_changes(auctions.rules, guide))[number]:
                if (its_loss := auctions.loss(tried)) < loss:
                    guide, loss = tried, its_loss
    return guide


def _changes(rules: Rules, guide: Guide) -> Iterator[Iterator[Guide]]:
    """Yields, for each of the guide's numbers, the guides that differ in it."""
    for spot, row in guide.needed.items():
        yield from (_other_limits(guide, spot, bid) for bid in row)
    yield from (_other_counts(guide, name) for name in (*guide.counts, "other_card", "side_ace"))
    yield from (_other_bonuses(guide, name) for name in BONUSES)
    if "J" in map(str, rules.points):
        yield (replace(guide, jack_from=bid) for bid in (0, rules.hand_points))


def _with(guide: Guide, name: str, number: int) -> Guide:
    change: dict[str, Any] = {name: number}
    return replace(guide, **change)


def _other_limits(guide: Guide, spot: BidSituation, bid: int) -> Iterator[Guide]:
    for step in (-3, -1, 1, 3):
        row = guide.needed[spot] | {bid: max(0, guide.needed[spot][bid] + step)}
        if all(low <= high for low, high in pairwise(row.values())):
            yield replace(guide, needed=guide.needed | {spot: row})


def _other_counts(guide: Guide, name: str) -> Iterator[Guide]:
    """Yields the guides in which one card counts one more or one less.

    A card that most good hands hold can only change along with the limits.
    """
    was = guide.counts[name] if name in guide.counts else getattr(guide, name)
    for step in (step for step in (-1, 1) if 0 <= was + step <= TOP_COUNT):
        if name in guide.counts:
            changed = replace(guide, counts=guide.counts | {name: was + step})
        else:
            changed = _with(guide, name, was + step)
        rows = guide.needed.items()
        moved = {spot: {bid: max(0, n + step) for bid, n in row.items()} for spot, row in rows}
        yield from (changed, replace(changed, needed=moved))


def _other_bonuses(guide: Guide, name: str) -> Iterator[Guide]:
    was = getattr(guide, name)
    return (_with(guide, name, max(0, was + step)) for step in (-2, -1, 1, 2, 5))


def _tidied(auctions: Auctions, guide: Guide) -> Guide:
    """Drops the guide's lines that hardly matter, and the bids that it would never make."""
    for name in (*BONUSES, "side_ace", "jack_from"):
        plainer = _with(guide, name, 0)
        if auctions.loss(plainer) < (1 + WORTH_A_LINE) * auctions.loss(guide):
            guide = plainer
    rows = {spot: _filled_down(auctions.rules, spot, row) for spot, row in guide.needed.items()}
    opening = guide.needed[BidSituation.OPENING]
    opening = {bid: n for bid, n in opening.items() if n < opening.get(bid + 1, NEVER)}
    return replace(
        guide,
        counts={name: n for name, n in guide.counts.items() if n != guide.other_card},
        needed=rows | {BidSituation.OPENING: opening},
    )


def _filled_down(rules: Rules, spot: BidSituation, row: dict[int, int]) -> dict[int, int]:
    """Extends a row down to the lowest bids, as people leave lower ones standing than Club does."""
    if not row:
        return row
    first = min(row)
    may_match = "dealer" in spot and rules.dealer_match in ("always", "below_top")
    may_pass = spot is BidSituation.DEALER and rules.all_pass != "stick"
    lowest = rules.min_bid + (not (may_match or may_pass))
    below = {bid: max(0, row[first] - (first - bid)) for bid in range(lowest, first)}
    return below | {
        bid: next(least for known, least in row.items() if known >= bid)
        for bid in range(first, max(row) + 1)
    }
