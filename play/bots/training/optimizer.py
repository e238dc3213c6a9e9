"""Adam, run along the axes on which a layer's gradients vary independently.

This is SOAP (Vyas and others, 2024). Many of the networks' inputs say nearly the same thing, which
plain Adam is slow to tell apart.
"""

import numpy as np

from play.bots.sim.bits import Array

MEMORY = 0.01
"""The share of a running mean that each step replaces."""
TURN_EVERY = 25


class Optimizer:
    """For one layer's weights."""

    def __init__(self, weights: Array) -> None:
        self.shape = weights.shape
        rows, columns = np.atleast_2d(weights).shape
        self.momentum, self.spread = np.zeros((2, rows, columns), np.float32)
        self.covariances = [np.zeros((n, n), np.float32) for n in (rows, columns)]
        self.axes = [np.eye(n, dtype=np.float32) for n in (rows, columns)]
        self.steps = 0

    def direction(self, gradient: Array) -> Array:
        """Which way to move, at about 1 a weight."""
        gradient = np.atleast_2d(gradient)
        self.steps += 1
        share = max(MEMORY, 1 / self.steps)
        for covariance, g in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += share * (g @ g.T - covariance)
        if self.steps % TURN_EVERY == 0:
            self._turn()
        left, right = self.axes
        turned = left.T @ gradient @ right
        self.momentum += 0.1 * (turned - self.momentum)
        self.spread += share * (turned * turned - self.spread)
        floor = 1e-6 + 1e-5 * np.sqrt(self.spread.max())
        step: Array = left @ (self.momentum / (np.sqrt(self.spread) + floor)) @ right.T
        return step.reshape(self.shape)

    def _turn(self) -> None:
        axes = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        left, right = (new.T @ old for new, old in zip(axes, self.axes, strict=True))
        self.momentum = left @ self.momentum @ right.T
        self.spread = left**2 @ self.spread @ right.T**2
        self.axes = axes
