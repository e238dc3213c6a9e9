"""Fits one network to examples by gradient descent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from play.bots.policy.net import Described, Net, activations
from play.bots.sim.bits import Array
from play.bots.training.optimizer import Optimizer
from play.bots.training.selfplay import Examples

DECAY = 0.01


@dataclass
class Learner:
    net: Net
    """For inputs that have been centered and scaled."""
    centers: list[Array]
    scales: list[Array]
    optimizers: list[Optimizer]

    @classmethod
    def fresh(
        cls, samples: Sequence[Described], widths: Sequence[int], rng: np.random.Generator
    ) -> "Learner":
        inputs = [np.concatenate([sample[n] for sample in samples], 1) for n in (0, 1)]
        centers = [x.mean(1, keepdims=True) for x in inputs]
        scales = [1 / (x.std(1, keepdims=True) + 0.2) for x in inputs]
        centers[0][0], scales[0][0] = 0, 1  # the constant that serves as the first layer's bias
        net = [rng.normal(0, len(x) ** -0.5, (len(x), widths[0])) for x in inputs]
        for wide, narrow in pairwise(widths):
            net += [rng.normal(0, wide**-0.5, (wide, narrow)), np.zeros(narrow)]
        net = [w.astype(np.float32) for w in (*net, rng.normal(0, 0.01, widths[-1]))]
        return cls(net, centers, scales, [Optimizer(w) for w in net])

    def widen(self, fuller: "Learner") -> None:
        """Takes the further inputs that the other does, and at first ignores them."""
        for n in (0, 1):
            self.centers[n], self.scales[n] = (
                np.concatenate([own[n], more[n][len(own[n]) :]])
                for own, more in ((self.centers, fuller.centers), (self.scales, fuller.scales))
            )
            self.net[n] = np.pad(self.net[n], ((0, len(fuller.net[n]) - len(self.net[n])), (0, 0)))
            self.optimizers[n] = Optimizer(self.net[n])

    def finished(self) -> Net:
        """Returns the same network, made to take its inputs unscaled."""
        firsts = [w * scale for w, scale in zip(self.net, self.scales, strict=False)]
        firsts[0][0] -= sum((w * c).sum(0) for w, c in zip(firsts, self.centers, strict=True))
        return [*firsts, *(w.copy() for w in self.net[2:])]

    def scaled(self, described: Described) -> Described:
        """Centers and scales the features, keeping only as many as this network takes."""
        parts = zip(described, self.centers, self.scales, strict=False)
        situations, options = ((x[: len(center)] - center) * scale for x, center, scale in parts)
        return Described(situations, options, described.rows)

    def step(self, scaled: Described, layers: list[Array], push: Array, rate: float) -> None:
        """Moves each option's score the way that `push` says."""
        gradients = self._gradients(scaled, layers, push.astype(np.float32))
        for weights, gradient, optimizer in zip(self.net, gradients, self.optimizers, strict=True):
            weights += rate * (optimizer.direction(gradient) - DECAY * weights)

    def forward(self, scaled: Described) -> list[Array]:
        return activations(self.net, scaled)

    def _gradients(self, scaled: Described, layers: list[Array], push: Array) -> Net:
        gradients, back = [push @ layers[-2]], np.outer(push, self.net[-1]) * (layers[-2] > 0)
        for weights, below in zip(self.net[-3:1:-2], layers[-3::-1], strict=True):
            gradients = [below.T @ back, back.sum(0), *gradients]
            back = back @ weights.T * (below > 0)
        by_situation = np.add.reduceat(back, starts(scaled.rows))
        return [scaled.situations @ by_situation, scaled.options @ back, *gradients]


def starts(rows: Array) -> Array:
    """Where each situation's options begin."""
    return np.flatnonzero(np.diff(rows, prepend=-1))


def joined(sets: Sequence[Examples]) -> Examples:
    parts = [examples.described for examples in sets]
    firsts = np.cumsum([0, *(part.situations.shape[1] for part in parts[:-1])])
    described = Described(
        np.concatenate([part.situations for part in parts], 1),
        np.concatenate([part.options for part in parts], 1),
        np.concatenate([part.rows + first for part, first in zip(parts, firsts, strict=True)]),
    )
    offsets = np.concatenate([examples.offsets for examples in sets])
    return Examples(described, offsets, np.concatenate([examples.targets for examples in sets]))


def batches(examples: Examples, size: int, rng: np.random.Generator) -> Iterator[Examples]:
    """Yields the situations in a random order, about `size` at a time."""
    situations, options, rows = examples.described
    situations, options = situations.T.copy(), options.T.copy()  # rows are quicker to gather
    firsts, counts = starts(rows), np.bincount(rows)
    for chosen in np.array_split(rng.permutation(len(firsts)), max(1, len(firsts) // size)):
        new_rows = np.arange(len(chosen)).repeat(counts[chosen])
        taken = firsts[chosen][new_rows] + np.arange(len(new_rows)) - starts(new_rows)[new_rows]
        described = Described(situations[chosen].T, options[taken].T, new_rows)
        yield Examples(described, examples.offsets[taken], examples.targets[taken])
