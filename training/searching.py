"""The weights that steer the search at one suit count: the quick evaluation's, and the efforts."""

import numpy as np

from spider.kernel.terms import PLACES
from spider.search.weights import Layers
from training.descent import Adam, Floats, Sharing
from training.layers import LAYERS, SHARES, to_layers

DECAY = 5e-5
"""The decay keeps the weights of rare terms near their neighbours'."""
_SHARING = Sharing(PLACES)


class Search:
    def __init__(self) -> None:
        self._parts = Adam(
            np.zeros((_SHARING.parts, len(LAYERS)), np.float32), memory=100, floor=0.1
        )

    @property
    def weights(self) -> Layers:
        return to_layers(_SHARING.weights(self._parts.weights).T)

    def learn(self, of_stages: Floats, rate: float) -> None:
        of_layers = np.tensordot(of_stages, SHARES / np.float32(100), ((0, 1), (0, 1)))
        self._parts.step(_SHARING.slopes(of_layers), rate, rate * DECAY)
