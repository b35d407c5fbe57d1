"""Gradient descent, for weights that are found by their `Places`."""

from collections.abc import Iterator
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from spider.kernel.places import Places

Floats = NDArray[np.float32]


class Adam:
    """Adam (Kingma and Ba), with a decay of the weights."""

    def __init__(self, weights: Floats, *, memory: int, floor: float) -> None:
        """`memory` is how many steps a slope's size is judged over. One that stays under `floor`
        moves its weight little."""
        self.weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._memory, self._floor, self._steps = memory, floor, 0

    def step(self, slopes: Floats, rate: float, decay: float) -> None:
        """Go down the slopes, and take this share off every weight."""
        self._steps += 1
        self._mean += (slopes - self._mean) * min(1, self._memory**-0.35)
        self._square += (slopes * slopes - self._square) / min(self._steps, self._memory)
        self.weights *= 1 - decay
        self.weights -= rate * self._mean / (np.sqrt(self._square) + self._floor)


class Sharing:
    """A weight is a part of its own, plus parts that it shares with others of its feature. So a
    rare one gains from what its neighbours have learned.

    One shared part is for the whole feature. Along each axis, one rises evenly, and one is for each
    step, such as all heads deeper than 2.
    """

    def __init__(self, places: Places) -> None:
        self._shares = [np.array(list(_shares(each)), np.float32).T for each in places.values()]
        self._own = places.size
        self._features = list(accumulate(map(prod, places.values())))[:-1]
        self._starts = list(accumulate(each.shape[1] for each in self._shares))
        self.parts = self._own + self._starts[-1]

    def weights(self, parts: Floats) -> Floats:
        """Add up the parts, which lie along the first axis with the weights' own first."""
        shared = np.split(parts[self._own :], self._starts[:-1])
        in_common: Floats = np.concatenate(list(map(np.matmul, self._shares, shared)))
        return parts[: self._own] + in_common

    def slopes(self, of_weights: Floats) -> Floats:
        """Turn the slopes along the weights into those along the parts."""
        features = zip(self._shares, np.split(of_weights, self._features), strict=True)
        return np.concatenate([of_weights, *(shares.T @ each for shares, each in features)])


def _shares(sizes: tuple[int, ...]) -> Iterator[NDArray[np.float64]]:
    yield np.ones(prod(sizes))
    for size, values in zip(sizes, np.indices(sizes).reshape(len(sizes), -1), strict=True):
        yield (values - values.mean()) / np.sqrt(size)
        for step in range(1, size):
            yield (values >= step) - np.mean(values >= step)
