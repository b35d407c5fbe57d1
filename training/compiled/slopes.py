"""The slope of the network's error along each of its weights, by backpropagation.

The forward pass is the kernel's own, in integers, so the network learns as it will be used.
"""

from ctypes import c_float, c_int32
from typing import Annotated

from spider.kernel.features import list_inputs
from spider.kernel.inputs import (
    FIRST_SHIFT,
    GROUPS,
    INPUTS,
    LANES,
    OUTPUTS,
    SHIFT,
    STAGE,
    UNITS,
    WORDS,
    output_for,
)
from spider.kernel.network import ZERO_BIT, ZEROS, Network, logit_of
from spider.kernel.nodes import begin_at_table
from spider.kernel.protocol import Table
from spider.kernel.space import Space
from spider.kernel.structures import Fields, Int8, array, structure
from training.compiled.playing import Float, chance_of

MOST_SAMPLES = 1024


@structure
class Sample(Fields):
    table: Table
    moment: Int8
    target: Float


@structure
class Slopes(Fields):
    """These have the fields of a `Network`, for weights in whole units."""

    first: Annotated[list[list[float]], array(c_float, INPUTS, LANES)]
    second: Annotated[list[list[float]], array(c_float, LANES, UNITS)]
    second_bias: Annotated[list[float], c_float * UNITS]
    last: Annotated[list[list[float]], array(c_float, OUTPUTS, UNITS)]
    last_bias: Annotated[list[float], c_float * OUTPUTS]


@structure
class Lesson(Fields):
    slopes: Slopes
    network: Network
    samples: Annotated[list[Sample], array(Sample, MOST_SAMPLES)]
    squared_error: Float

    # The slopes along the sums of each layer, for the sample in hand.
    units: Annotated[list[float], c_float * UNITS]
    lanes: Annotated[list[float], c_float * LANES]
    groups: Annotated[list[list[float]], array(c_float, GROUPS, LANES)]
    is_on: Annotated[list[int], c_int32 * LANES]


def add_slopes(space: Space, lesson: Lesson, count: int) -> bool:
    """Add the slopes of the cross-entropy for this many samples."""
    for at in range(count):
        sample = lesson.samples[at]
        space.request.table = sample.table
        begin_at_table(space, 0, False, False)
        list_inputs(space, sample.moment)
        error = chance_of(logit_of(space, lesson.network)) - sample.target
        lesson.squared_error += error * error
        _through_the_last(space, lesson, error)
        _through_the_second(space, lesson)
        _through_the_first(space, lesson)
    return True


def _through_the_last(space: Space, lesson: Lesson, error: float) -> None:
    output = output_for(space.request.table.suits, space.request.table.rows)
    lesson.slopes.last_bias[output] += error
    for unit in range(UNITS):
        value = max(0, space.layers.units[unit]) / (1 << FIRST_SHIFT + SHIFT)
        lesson.slopes.last[output][unit] += error * value
        weight = lesson.network.last[output][unit] / (1 << SHIFT)
        lesson.units[unit] = error * weight if value > 0 else 0.0
        lesson.slopes.second_bias[unit] += lesson.units[unit]


def _through_the_second(space: Space, lesson: Lesson) -> None:
    for lane in range(LANES):
        lesson.lanes[lane] = space.layers.lanes[lane] / (1 << FIRST_SHIFT)
        value, total = lesson.lanes[lane], 0.0
        for unit in range(UNITS):
            lesson.slopes.second[lane][unit] += value * lesson.units[unit]
        for unit in range(UNITS):
            total += lesson.units[unit] * lesson.network.second[lane][unit]
        lesson.lanes[lane] = total / (1 << SHIFT)


def _through_the_first(space: Space, lesson: Lesson) -> None:
    sums, stage = space.layers.groups, lesson.groups[STAGE]
    for lane in range(LANES):
        stage[lane] = 0.0
    for group in range(STAGE + 1, GROUPS):
        slopes = lesson.groups[group]
        for word in range(WORDS):
            are_on = sums[group][word] + sums[STAGE][word] + ZEROS >> ZERO_BIT
            for part in range(LANES // WORDS):
                lesson.is_on[part * WORDS + word] = are_on >> 16 * part & 1
        for lane in range(LANES):
            slopes[lane] = lesson.lanes[lane] if lesson.is_on[lane] else 0.0
            stage[lane] += slopes[lane]
    for at in range(space.inputs.count):
        on = space.inputs.on[at]
        row, slopes = lesson.slopes.first[on.place], lesson.groups[on.group]
        for lane in range(LANES):
            row[lane] += slopes[lane]
