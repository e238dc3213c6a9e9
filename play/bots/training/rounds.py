"""Training in rounds: each of two workers plays and learns, and then their weights are averaged."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np

from play.bots.policy import Nets, describe_moves
from play.bots.policy.net import Net
from play.bots.policy.win_chances import describe_scores
from play.bots.sim.bits import Array
from play.bots.sim.deals import Deals, at
from play.bots.sim.layout import layout_of
from play.bots.sim.options import NONE, options
from play.bots.training.learner import Learner, batches, joined, starts
from play.bots.training.rulesets import house_rules, starting_scores
from play.bots.training.selfplay import Examples, self_play
from play.engine import PRESETS, Phase, Rules

ROUNDS = 800
WORKERS = 2
"""Fixed, so that a seed gives the same weights on any number of cores."""
CLASSIC_DEALS, PRESET_DEALS, HOUSE_DEALS = (256,) * 3, (80,) * 5, (48,) * 2
"""One worker's round: a batch of this many deals, each under rules of its own."""
WIDTHS = {
    "club-auction": (192, 96, 64),
    "club-play": (192, 96, 64),
    "quick-auction": (96, 48),
    "quick-play": (48, 24),
}
SMALL = (48, 32)
BATCHES = {"play": 512, "chances": 128}
BATCH = 256
RATE = 0.0012
SOFTNESS = 0.08
"""Moves this close, in quarters of a hand, are much the same to the quick policy."""

Learners = dict[str, Learner]


def train(rounds: int, seed: int) -> Iterator[dict[str, Net]]:
    """The networks by name, after each round."""
    learners = _fresh(seed)
    with ProcessPoolExecutor(WORKERS) as pool:
        for number in range(rounds):
            rate = RATE * min((number + 1) / 10, 1 - number / rounds)
            jobs = [pool.submit(_round, learners, rate, (seed, number, n)) for n in range(WORKERS)]
            learners, *others = (job.result() for job in jobs)
            for name, learner in learners.items():
                layers = zip(learner.net, *(other[name].net for other in others), strict=True)
                learner.net = [np.mean(layer, 0) for layer in layers]
            yield _finished(learners)


def _finished(learners: Learners) -> dict[str, Net]:
    return {name: learner.finished() for name, learner in learners.items()}


def _fresh(seed: int) -> Learners:
    """Random play under every preset shows the range of each input."""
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


def _round(learners: Learners, rate: float, seed: tuple[int, ...]) -> Learners:
    rng, chooser = np.random.default_rng(seed), Random(repr(seed))
    presets = chooser.sample([preset.rules for preset in PRESETS.values()], len(PRESET_DEALS))
    tables = [
        *((Rules(), n) for n in CLASSIC_DEALS),
        *zip(presets, PRESET_DEALS, strict=True),
        *((house_rules(chooser), n) for n in HOUSE_DEALS),
    ]
    nets, sets = Nets.from_named(_finished(learners)), defaultdict(list)
    for rules, n in tables:
        for name, examples in self_play(nets, rules, n, rng):
            sets[name].append(examples)
    for name, taught in sets.items():
        for batch in batches(joined(taught), BATCHES.get(name, BATCH), rng):
            if name == "chances":
                _learn_shares(learners[name], batch, rate)
            else:
                _learn_moves(learners[f"club-{name}"], learners[f"quick-{name}"], batch, rate)
    return learners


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
    """Club learns the results. The quick policy learns Club's choices, which are less noisy."""
    scaled, rows = club.scaled(batch.described), batch.described.rows
    layers = club.forward(scaled)
    liking, errors = layers[-1] + batch.offsets, batch.targets - layers[-1]
    # Only the differences between a situation's moves count, and close calls count most.
    weights = _shares(2 * liking, rows) + 0.03
    errors -= (np.bincount(rows, weights * errors) / np.bincount(rows, weights))[rows]
    club.step(scaled, layers, weights * errors.clip(-20, 20), rate)
    choices = batch._replace(targets=_shares(liking / SOFTNESS, rows))
    _learn_shares(quick, choices, 2 * rate, SOFTNESS)
