"""Plays deals, and at each decision also plays the other moves out, to see what each is worth."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from play.bots.policy import Nets, Policy, describe_moves, likings
from play.bots.policy.net import Described, scores
from play.bots.policy.win_chances import describe_scores, outcome_chances, point_worth, worth
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.sim.outcome import outcome
from play.bots.training.rulesets import starting_scores
from play.engine import Phase, Rules

CLOSE = 1.0
"""A move that the policy puts further than this behind the best is tried only now and then."""
NOW_AND_THEN = 0.15
WHIMS, WHIM_SHARES = [0.04, 0.6], [0.88, 0.12]
"""How far the main line strays from the policy, so that it also meets odd positions."""


class Examples(NamedTuple):
    described: Described
    offsets: Array
    """For each option, what is added to the network's score before it is used."""
    targets: Array


class Rival(NamedTuple):
    """A fixed player of every column but one. Each picks a move from each row of options."""

    chooses: Callable[[Deals, Array], Array]
    guessed: Callable[[Deals, Array], Array]
    """Quicker, for the lines that are only tried."""


class _Fork(NamedTuple):
    phase: Phase
    described: Described
    penalties: Array
    deals: Array
    columns: Array
    branches: Array


def self_play(
    nets: Nets, rules: Rules, n: int, rng: np.random.Generator, rival: Rival | None = None
) -> list[tuple[str, Examples]]:
    """Plays `n` deals, and returns what they teach, by the name of the decision."""
    layout, before = layout_of(rules), starting_scores(rules, n, rng)
    # The first n rows are the main lines. The next n never stray, to show who wins from here.
    deals, forks = Deals.deal(layout, before, rng).take(np.tile(np.arange(n), 2)), []
    learning = np.tile(np.arange(n) % rules.columns, 2)  # by row, the column that has no rival
    while deals.phase is not Phase.OVER:
        moves = options(deals)
        is_live = (deals.bid[:n] > 0) | (deals.phase is Phase.AUCTION)
        if rival:
            is_ours = deals.turn % rules.columns == learning
            chosen = _against(rival, nets.quick, deals, moves, is_ours, n)
            is_live &= is_ours[:n]
        else:
            chosen = favorites(nets.quick, deals, moves)
        main = np.flatnonzero(is_live & ((moves[:n] != NONE).sum(1) > 1))
        if len(main):
            chosen[main], tried, described, penalties = _weigh(
                nets, deals.take(main), moves[main], rng
            )
            rows = main[described.rows]
            columns, branches = deals.turn[rows] % rules.columns, len(deals) + np.arange(len(rows))
            forks.append(_Fork(deals.phase, described, penalties, rows, columns, branches))
            deals = deals.take(np.concatenate([np.arange(len(deals)), rows]))
            chosen, learning = np.concatenate([chosen, tried]), np.concatenate([learning, columns])
        deals.play(chosen)

    ended = outcome(deals)
    odds = outcome_chances(nets.chances, layout, ended)
    worths = worth(layout, deals.scores, ended.scores, odds)
    point = point_worth(nets.chances, layout, before, deals.hands_left[:n], rules.hand_points)
    quarter = point * rules.hand_points / 4
    described, guess = describe_scores(layout, before)
    sets = [("chances", Examples(described, guess.ravel(), odds[n : 2 * n].ravel()))]
    for fork in forks:
        targets = worths[fork.branches, fork.columns] / quarter[fork.deals, fork.columns]
        sets.append((fork.phase.value, Examples(fork.described, -fork.penalties, targets)))
    return sets


def favorites(policy: Policy, deals: Deals, moves: Array) -> Array:
    return at(moves, likings(policy, deals, moves).argmax(1))


def _against(
    rival: Rival, quick: Policy, deals: Deals, moves: Array, is_ours: Array, main_lines: int
) -> Array:
    chosen, is_main = np.zeros(len(deals), np.int64), np.arange(len(deals)) < main_lines
    for choose, has_turn in (
        (partial(favorites, quick), is_ours),
        (rival.chooses, ~is_ours & is_main),
        (rival.guessed, ~is_ours & ~is_main),
    ):
        if len(rows := np.flatnonzero(has_turn)):
            chosen[rows] = choose(deals.take(rows), moves[rows])
    return chosen


def _weigh(
    nets: Nets, deals: Deals, moves: Array, rng: np.random.Generator
) -> tuple[Array, Array, Described, Array]:
    """Club's move in each deal, and the moves to try out, with their description and penalties."""
    described, penalties = describe_moves(deals, moves)
    is_move, liking = moves != NONE, np.full(moves.shape, -np.inf)
    liking[is_move] = scores(nets.club.nets[deals.phase], described) - penalties
    whims = rng.choice(WHIMS, (len(deals), 1), p=WHIM_SHARES) * rng.gumbel(size=moves.shape)
    ranked = np.sort(liking, axis=1)
    bar = np.minimum(ranked[:, -1:] - CLOSE, ranked[:, -2:-1])
    tried = ((liking >= bar) | (rng.random(moves.shape) < NOW_AND_THEN))[is_move]
    described = Described(described.situations, described.options[:, tried], described.rows[tried])
    return at(moves, (liking + whims).argmax(1)), moves[is_move][tried], described, penalties[tried]
