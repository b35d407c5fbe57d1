"""The quick evaluation's weights, from the layers that training writes to those of each stage."""

from array import array
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from math import prod
from operator import floordiv, mul

from spider import data
from spider.kernel.cards import STOCK_ROWS
from spider.kernel.terms import PLACES

Layers = Mapping[str, Mapping[str, list[int]]]
"""Weights are kept by layer, and then by feature."""

SIZES: dict[str, int] = {name: prod(sizes) for name, sizes in PLACES.items()}
"""How many weights each feature has."""


def shares(rows: int, *, dealing: bool) -> dict[str, int]:
    """Say how much of each layer, in percent, makes the weights at one stage of a game."""
    last_row = 100 if dealing else 50
    return {
        "always": 100,
        "per_row": 30 * rows - 75,
        "dealing": 100 if dealing else 0,
        "last_row": last_row if rows == 1 else 0,
        "no_stock": 100 if rows == 0 else 0,
    }


def blend(layers: Layers) -> bytes:
    """Blend the layers for every stage, into the bytes of a `kernel.terms.Stages`."""
    if any({name: len(row) for name, row in each.items()} != SIZES for each in layers.values()):
        raise ValueError("These weights are for other features than the kernel has.")
    flat = {key: [w for name in SIZES for w in layer[name]] for key, layer in layers.items()}
    blended = array("h")
    for dealing in (False, True):
        for rows in range(STOCK_ROWS + 1):
            parts = shares(rows, dealing=dealing)
            # No loop here runs in Python, as the solver blends anew for each beam.
            scaled = (
                map(mul, each, repeat(parts[key])) for key, each in flat.items() if parts[key]
            )
            blended.extend(map(floordiv, map(sum, zip(*scaled, strict=True)), repeat(100)))
    return blended.tobytes()


@cache
def shipped_weights(name: str) -> bytes:
    return blend(data.load(name))


def hint_weights(suits: int) -> bytes:
    return shipped_weights(f"hint-{suits}")
