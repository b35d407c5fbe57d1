"""The network that judges a table. It works in integers, so every device gets the same answer."""

from ctypes import c_int16
from typing import Annotated

from spider.kernel.inputs import INPUTS, LANES, LOGIT, OUTPUTS, SHIFT, UNITS, output_for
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
    """The logarithm of the odds of a win, for the inputs that are on."""
    # Few inputs are on, so the first layer is a sum of their rows.
    for lane in range(LANES):
        space.lanes[lane] = network.first_bias[lane]
    for at in range(space.inputs.count):
        row = network.first[space.inputs.on[at]]
        for lane in range(LANES):
            space.lanes[lane] += row[lane]

    for unit in range(UNITS):
        space.units[unit] = network.second_bias[unit] << SHIFT
    for lane in range(LANES):
        value, row = space.lanes[lane], network.second[lane]
        if value > 0:
            for unit in range(UNITS):
                space.units[unit] += value * row[unit]

    output = output_for(space.request.table.suits, space.request.table.rows)
    total = network.last_bias[output] << SHIFT
    for unit in range(UNITS):
        total += max(0, space.units[unit] >> SHIFT) * network.last[output][unit]
    return total * LOGIT >> 2 * SHIFT
