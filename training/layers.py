"""The search's weights as an array with a row for each layer, and as the kernel takes them."""

from itertools import accumulate

import numpy as np

from spider.kernel.cards import STOCK_ROWS
from spider.search.weights import SIZES, Layers, shares
from training.descent import Floats

LAYERS = tuple(shares(0, dealing=False))
SHARES = np.array(
    [
        [list(shares(rows, dealing=dealing).values()) for rows in range(STOCK_ROWS + 1)]
        for dealing in (False, True)
    ],
    np.float32,
)
"""How much of each layer is in each stage, in percent. The stages lie as in `terms.Stages`."""
PLACES_OF = {
    name: slice(end - size, end)
    for (name, size), end in zip(SIZES.items(), accumulate(SIZES.values()), strict=True)
}


def to_layers(weights: Floats) -> Layers:
    """Name the parts of an array. A layer of zeros is left out."""
    rows = zip(LAYERS, weights.round().astype(int).tolist(), strict=True)
    return {
        layer: {name: row[places] for name, places in PLACES_OF.items()}
        for layer, row in rows
        if any(row) or layer == LAYERS[0]
    }
