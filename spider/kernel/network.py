"""The network that judges a table. It works in integers, so every device gets the same answer."""

from ctypes import c_int16
from typing import Annotated

from spider.kernel.inputs import GROUPS, INPUTS, LANES, LOGIT, OUTPUTS, SHIFT, UNITS, output_for
from spider.kernel.space import Space
from spider.kernel.structures import Fields, array, structure


@structure
class Network(Fields):
    first: Annotated[list[list[int]], array(c_int16, INPUTS, LANES)]
    first_bias: Annotated[list[int], c_int16 * LANES]
    second: Annotated[list[list[int]], array(c_int16, LANES, UNITS)]
    second_bias: Annotated[list[int], c_int16 * UNITS]
    last: Annotated[list[list[int]], array(c_int16, OUTPUTS, UNITS)]
    last_bias: Annotated[list[int], c_int16 * OUTPUTS]


def logit_of(space: Space, network: Network) -> int:
    """Give the logarithm of the odds of a win, for the inputs that are on."""
    _sum_groups(space, network)
    for unit in range(UNITS):
        space.layers.units[unit] = network.second_bias[unit] << SHIFT
    for lane in range(LANES):
        value, row = space.layers.lanes[lane], network.second[lane]
        if value > 0:
            for unit in range(UNITS):
                space.layers.units[unit] += value * row[unit]

    output = output_for(space.request.table.suits, space.request.table.rows)
    total = network.last_bias[output] << SHIFT
    for unit in range(UNITS):
        total += max(0, space.layers.units[unit] >> SHIFT) * network.last[output][unit]
    return total * LOGIT >> 2 * SHIFT


def _sum_groups(space: Space, network: Network) -> None:
    """Work out the first layer. Few inputs are on, so it is made of sums of their rows.

    Each group is summed together with the stage, and cut off at zero by itself. So what the network
    learns about one column, or one suit, holds for all of them.
    """
    ends = space.inputs.ends
    for lane in range(LANES):
        space.layers.group[lane], space.layers.lanes[lane] = network.first_bias[lane], 0
    _add_rows(space, network, 0, ends[0])
    for lane in range(LANES):
        space.layers.stage[lane] = space.layers.group[lane]
    for group in range(1, GROUPS):
        for lane in range(LANES):
            space.layers.group[lane] = space.layers.stage[lane]
        _add_rows(space, network, ends[group - 1], ends[group])
        for lane in range(LANES):
            space.layers.lanes[lane] += max(0, space.layers.group[lane])


def _add_rows(space: Space, network: Network, start: int, end: int) -> None:
    for at in range(start, end):
        row = network.first[space.inputs.on[at]]
        for lane in range(LANES):
            space.layers.group[lane] += row[lane]
