"""A small network that scores each option in a situation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from play.bots.sim.bits import Array

Feature = Array | float
_IN_CACHE = 1 << 16
"""About how many numbers a layer may have and still stay in the processor's cache."""
_ZEROS = np.zeros(_IN_CACHE, np.float32)


class Described(NamedTuple):
    """Some situations and their options, as numbers."""

    situations: Array
    """A column for each situation."""
    options: Array
    """A column for each option."""
    rows: Array
    """Which situation each option belongs to, in rising order."""


def describe(situation: Sequence[Feature], option: Sequence[Feature], rows: Array) -> Described:
    situations = _stack([1.0, *situation], int(rows[-1]) + 1)
    return Described(situations, _stack(option, len(rows)), rows)


def _stack(features: Sequence[Feature], n: int) -> Array:
    stacked = np.empty((len(features), n), np.float32)
    for row, feature in enumerate(features):
        stacked[row] = feature
    return stacked


Net = list[Array]
"""Weights for the situation and for the option, a weight and a bias for each further layer, and
the output's weights. A situation is worked out once for all of its options."""


def activations(net: Net, described: Described) -> list[Array]:
    """Runs the network, and returns each layer's output, with the scores last."""
    return _layers(net, described.situations.T @ net[0], described.options, described.rows)


def scores(net: Net, described: Described) -> Array:
    situations, options, rows = described.situations.T @ net[0], *described[1:]
    at_once = _IN_CACHE // situations.shape[1]
    parts = (slice(start, start + at_once) for start in range(0, len(rows), at_once))
    return np.concatenate([_layers(net, situations, options[:, p], rows[p])[-1] for p in parts])


def _layers(net: Net, situations: Array, options: Array, rows: Array) -> list[Array]:
    layer = options.T @ net[1]
    layer += situations.take(rows, axis=0)
    layers = [_rectify(layer)]
    for weights, bias in zip(net[2:-1:2], net[3:-1:2], strict=True):
        layer = layers[-1] @ weights
        layer += bias
        layers.append(_rectify(layer))
    return [*layers, layers[-1] @ net[-1]]


def _rectify(layer: Array) -> Array:
    # NumPy compares with an array several times faster than with a scalar.
    flat = layer.reshape(-1)
    for start in range(0, len(flat), len(_ZEROS)):
        part = flat[start : start + len(_ZEROS)]
        np.maximum(part, _ZEROS[: len(part)], out=part)
    return layer


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(1, keepdims=True))
    shares: Array = weights / weights.sum(1, keepdims=True)
    return shares
