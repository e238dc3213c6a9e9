"""What the networks learn from a round of self-play."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

import numpy as np

from play.bots.policy import describe_moves
from play.bots.policy.net import Net
from play.bots.policy.win_chances import describe_scores
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.training.learner import Learner, batches, joined, starts
from play.bots.training.rulesets import starting_scores
from play.bots.training.selfplay import Examples
from play.engine import PRESETS, Phase

WIDTHS = {
    "club-auction": (160, 96, 64),
    "club-play": (192, 96, 64),
    "quick-auction": (96, 48),
    "quick-play": (64, 32),
}
SMALL = (48, 32)
BATCHES = {"play": 768, "auction": 384, "chances": 128}
BATCH = 256
SOFTNESS = 0.08
"""Moves this close, in quarters of a hand, are much the same to the quick policy."""

Learners = dict[str, Learner]


def finished(learners: Learners) -> dict[str, Net]:
    return {name: learner.finished() for name, learner in learners.items()}


def rate_at(number: int, rounds: int) -> float:
    """Gives a round's share of the full learning rate. The long tail averages luck away."""
    return min((number + 1) / 5, float((1 - number / rounds) ** 1.5))


def fresh_learners(seed: int) -> Learners:
    """Makes untrained networks. Random play under every preset shows the range of each input."""
    rng, samples = np.random.default_rng(seed), defaultdict(list)
    for preset in PRESETS.values():
        layout, scores = layout_of(preset.rules), starting_scores(preset.rules, 32, rng)
        samples["chances"].append(describe_scores(layout, scores)[0])
        deals = Deals.deal(layout, scores, rng)
        while deals.phase is not Phase.OVER:
            moves = options(deals)
            for size in ("club", "quick") if moves.shape[1] > 1 else ():
                described, _ = describe_moves(deals, moves, brief=size == "quick")
                samples[f"{size}-{deals.phase.value}"].append(described)
            deals.play(at(moves, (rng.random(moves.shape) * (moves != NONE)).argmax(1)))
    return {
        name: Learner.fresh(seen, WIDTHS.get(name, SMALL), rng) for name, seen in samples.items()
    }


def learn(
    learners: Learners,
    tables: Iterable[list[tuple[str, Examples]]],
    rate: float,
    rng: np.random.Generator,
) -> None:
    """Makes one pass over what each table's self-play taught."""
    sets = defaultdict(list)
    for name, examples in chain.from_iterable(tables):
        sets[name].append(examples)
    for name, taught in sets.items():
        for batch in batches(joined(taught), BATCHES.get(name, BATCH), rng):
            if name == "chances":
                _learn_shares(learners[name], batch, rate)
            else:
                _learn_moves(learners[f"club-{name}"], learners[f"quick-{name}"], batch, rate)


def _shares(logits: Array, rows: Array) -> Array:
    """A softmax over each situation's options."""
    weights = np.exp(logits - np.maximum.reduceat(logits, starts(rows))[rows])
    shares: Array = weights / np.bincount(rows, weights)[rows]
    return shares


def _learn_shares(learner: Learner, batch: Examples, rate: float, softness: float = 1) -> None:
    """Fits a softmax over each situation's options to the targets."""
    scaled = learner.scaled(batch.described)
    layers = learner.forward(scaled)
    push = batch.targets - _shares((layers[-1] + batch.offsets) / softness, scaled.rows)
    learner.step(scaled, layers, push, rate)


def _learn_moves(club: Learner, quick: Learner, batch: Examples, rate: float) -> None:
    """Fits Club to the results, and the quick policy to Club's choices, which are less noisy."""
    scaled, rows = club.scaled(batch.described), batch.described.rows
    layers = club.forward(scaled)
    liking, errors = layers[-1] + batch.offsets, batch.targets - layers[-1]
    # Only the differences between a situation's moves count, and close calls count most.
    weights = _shares(2 * liking, rows) + 0.03
    errors -= (np.bincount(rows, weights * errors) / np.bincount(rows, weights))[rows]
    club.step(scaled, layers, weights * errors.clip(-20, 20), rate)
    choices = batch._replace(targets=_shares(liking / SOFTNESS, rows))
    _learn_shares(quick, choices, 2 * rate, SOFTNESS)
