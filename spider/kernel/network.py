"""The network that judges a table. It works in integers, so every device gets the same answer.

Few inputs are on, so the first layer is a sum of their rows. Each group is summed together with the
stage, and cut off at zero by itself. So what the network learns about one column, suit or rank
holds for all of them. The groups are then added up, and go through one small layer to the answer.
"""

from ctypes import c_int16, c_int64
from typing import Annotated

from spider.kernel.inputs import (
    FIRST_SHIFT,
    GROUPS,
    INPUTS,
    LANES,
    LOGIT,
    OUTPUTS,
    SHIFT,
    STAGE,
    UNITS,
    WORDS,
    output_for,
)
from spider.kernel.space import Space
from spider.kernel.structures import Fields, array, structure

ZERO_BIT = 14
ZEROS = 0x0001_0001_0001_0001 << ZERO_BIT
"""Each lane of a word counts from this bit. So a sum that is negative borrows nothing from the next
lane, and shows by the bit being clear."""


@structure
class Network(Fields):
    first: Annotated[list[list[int]], array(c_int64, INPUTS, WORDS)]
    """Lane `part * WORDS + word` of a row is added to that word, `16 * part` bits up."""
    second: Annotated[list[list[int]], array(c_int16, LANES, UNITS)]
    second_bias: Annotated[list[int], c_int16 * UNITS]
    last: Annotated[list[list[int]], array(c_int16, OUTPUTS, UNITS)]
    last_bias: Annotated[list[int], c_int16 * OUTPUTS]


def logit_of(space: Space, network: Network) -> int:
    """Give the logarithm of the odds of a win, for the inputs that are on."""
    _sum_groups(space, network)
    _pool_groups(space)
    layers = space.layers
    for unit in range(UNITS):
        layers.units[unit] = network.second_bias[unit] << FIRST_SHIFT
    for lane in range(LANES):
        value, row = layers.lanes[lane], network.second[lane]
        if value > 0:
            for unit in range(UNITS):
                layers.units[unit] += value * row[unit]

    output = output_for(space.request.table.suits, space.request.table.rows)
    total = network.last_bias[output] << SHIFT
    for unit in range(UNITS):
        total += max(0, layers.units[unit] >> FIRST_SHIFT) * network.last[output][unit]
    return total * LOGIT >> 2 * SHIFT


def _sum_groups(space: Space, network: Network) -> None:
    for group in range(GROUPS):
        for word in range(WORDS):
            space.layers.groups[group][word] = 0
    for at in range(space.inputs.count):
        on = space.inputs.on[at]
        sums, row = space.layers.groups[on.group], network.first[on.place]
        for word in range(WORDS):
            sums[word] += row[word]


def _pool_groups(space: Space) -> None:
    layers = space.layers
    for word in range(WORDS):
        pooled, stage = 0, layers.groups[STAGE][word] + ZEROS
        for group in range(STAGE + 1, GROUPS):
            sums = layers.groups[group][word] + stage
            are_on = sums & ZEROS
            pooled += sums & are_on - (are_on >> ZERO_BIT)
        for part in range(LANES // WORDS):
            layers.lanes[part * WORDS + word] = pooled >> 16 * part & 0x7FFF
