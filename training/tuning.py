"""The quick evaluation's weights as arrays, and tuning them by play (SPSA).

Every weight is nudged at random. One deal is played with the nudge added and again with it taken
away, and the weights move towards the side that did better.
"""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from spider.kernel.terms import PLACES
from spider.search.weights import SIZES, Layers, shares

Floats = NDArray[np.float64]
LAYERS = tuple(shares(0, dealing=False))

_STARTS = dict(zip(SIZES, accumulate(SIZES.values(), initial=0), strict=False))


def _nudge_shape() -> Floats:
    """Make the matrix that turns white noise into a random walk along each row, as a 7 is much like
    an 8."""
    shape = np.zeros((sum(SIZES.values()),) * 2)
    for feature, size in SIZES.items():
        length = 1 if feature == "break" else PLACES[feature][-1]
        walk = np.triu(np.ones((length, length)))
        walk -= walk.mean(axis=1, keepdims=True)
        walk[0] = 1  # The first step shifts the whole row.
        step = {"cleared": 40, "gaps": 14, "break": 20}.get(feature, 7)
        for start in range(_STARTS[feature], _STARTS[feature] + size, length):
            shape[start : start + length, start : start + length] = step * walk
    return shape


_NUDGE_SHAPE = _nudge_shape()


def nudges(chance: np.random.Generator, count: int) -> Floats:
    return chance.standard_normal((count, len(LAYERS), len(_NUDGE_SHAPE))) @ _NUDGE_SHAPE


def to_array(layers: Layers) -> Floats:
    """Give weights as an array with a row for each layer. A layer that they lack is zeros."""
    zeros = {feature: [0] * size for feature, size in SIZES.items()}
    rows = [[w for name in SIZES for w in layers.get(layer, zeros)[name]] for layer in LAYERS]
    return np.array(rows, float)


def to_layers(weights: Floats) -> Layers:
    return {
        layer: {name: row[start : start + SIZES[name]] for name, start in _STARTS.items()}
        for layer, row in zip(LAYERS, weights.round().astype(int).tolist(), strict=True)
    }


@dataclass
class Tuning:
    weights: Floats
    average: Floats
    """Each step is mostly noise, so this running average is what ships."""

    @classmethod
    def of(cls, layers: Layers) -> "Tuning":
        return cls(to_array(layers), to_array(layers))

    def step(self, tried: Floats, leads: Floats, rate: float, averaging: float) -> None:
        """Take one step. `leads` says by how much each nudge did better added than taken away."""
        self.weights = self.weights + rate * np.tensordot(leads, tried, 1)
        self.average = self.average + averaging * (self.weights - self.average)
