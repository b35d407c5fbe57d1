"""Fitting the network to samples. `compiled/slopes.py` does the work for each."""

import numpy as np
from numpy.typing import NDArray

from spider.kernel.inputs import FIRST_SHIFT, LANES, OUTPUTS, PLACES, SHIFT, UNITS, WORDS
from spider.kernel.network import Network
from spider.kernel.space import Space
from training import native
from training.compiled.slopes import MOST_SAMPLES, Lesson, Sample, Slopes
from training.descent import Adam, Floats, Sharing

SAMPLE = np.dtype(Sample)
Samples = NDArray[np.void]

FIRST_SCALE = 0.3
"""A row of the first layer is a sum of many parts, so each counts for only this much."""
AVERAGED = 0.03
"""Each step is mostly noise, so the network that plays is an average over this share of them."""
_SHARING = Sharing(PLACES)


class Learner:
    def __init__(self, chance: np.random.Generator) -> None:
        first = chance.normal(0, 0.06, (_SHARING.parts, LANES))
        first[: PLACES.size] = 0
        # The lanes are never negative, so a unit starts near zero only if its weights add up to it.
        second = chance.normal(0, 0.4 / LANES**0.5, (LANES, UNITS))
        # The outputs have a part in common, in a row after their own.
        last = np.r_[np.zeros((OUTPUTS, UNITS)), chance.normal(0, 0.1, (1, UNITS))]
        start = first, second - second.mean(0), np.full(UNITS, 0.1), last, np.zeros(OUTPUTS)
        self._layers = [Adam(each.astype(np.float32), memory=1000, floor=1e-5) for each in start]
        self._average, self._steps = [each.weights.copy() for each in self._layers], 0

    def network(self) -> bytes:
        """Give the bytes of the `Network` that plays."""
        return in_integers(self._average)

    def fit(self, samples: Samples, rate: float, decay: float) -> float:
        """Take one step, and give the mean squared error before it."""
        slopes, error = slopes_of(in_integers([each.weights for each in self._layers]), samples)
        first, second, second_bias, last, last_bias = slopes
        of_parts = (
            _SHARING.slopes(first),
            second,
            second_bias,
            np.r_[last, [last.sum(0)]],
            last_bias,
        )
        self._steps += 1
        for layer, average, each in zip(self._layers, self._average, of_parts, strict=True):
            layer.step(each, rate, decay)
            average += (layer.weights - average) / (1 + AVERAGED * self._steps)
        return error


def in_integers(parts: list[Floats]) -> bytes:
    first, second, second_bias, last, last_bias = parts
    rows = np.rint(_SHARING.weights(first) * (FIRST_SCALE * (1 << FIRST_SHIFT))).astype(np.int64)
    words = sum(rows[:, at : at + WORDS] << 16 * (at // WORDS) for at in range(0, LANES, WORDS))
    others = second, second_bias, last[:-1] + last[-1], last_bias
    network = np.zeros((), np.dtype(Network))
    network[()] = (words, *(np.rint(each * (1 << SHIFT)) for each in others))
    return network.tobytes()


_SPACE, _LESSON = native.new(Space), native.new(Lesson)
_SPACE.request.blocks = 1


def slopes_of(network: bytes, samples: Samples) -> tuple[list[Floats], float]:
    """Give the slopes for each field of a network, and its mean squared error."""
    native.write(_LESSON, "network", network)
    slopes = native.field(_LESSON, "slopes").view(np.float32)
    slopes[:] = _LESSON.squared_error = 0
    for at in range(0, len(samples), MOST_SAMPLES):
        some = samples[at : at + MOST_SAMPLES]
        native.write(_LESSON, "samples", some.tobytes())
        native.call("add_slopes", _SPACE, _LESSON, len(some))
    fields = [
        np.ctypeslib.as_array(getattr(_LESSON.slopes, name)) for name in Slopes.__annotations__
    ]
    return fields, _LESSON.squared_error / len(samples)
