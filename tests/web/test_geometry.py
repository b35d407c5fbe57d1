"""Where cards lie, by `geometry.js` under Node, with no browser."""

import json
import subprocess
from itertools import pairwise

import pytest

import build
from spider.app.drawing import table_view
from tests.support import table

AREAS = {"phone": (388, 560), "sideways": (560, 320), "desktop": (1150, 720)}
RUN = "KSQSJSTS9S8S7S6S5S4S3S2S"
LONG = "".join(RUN.replace("S", suit) for suit in "SHDC")
_LAY_OUT = """
import { cardSize, layOut, sizeToFan } from "./scripts/table/geometry.js";
const [columns, area, fanned, named] = JSON.parse(process.argv[1]);
const sizeFor = (lanes) => cardSize(area, false, lanes);
const size = fanned === null ? sizeFor(10) : sizeToFan(columns[fanned], area, sizeFor);
console.log(JSON.stringify([size, layOut(columns, area, size, fanned, new Set(named))]));
"""


def laid_out(faces, area, fanned=None, named=()):
    """The card size and the ten lanes, with these cards on five face-down ones in column 1."""
    columns = table_view(table(f"5:{faces} 0:AS"), playable=False)["columns"]
    box = {"left": 0, "top": 0, "width": area[0], "height": area[1]}
    given = json.dumps([columns, box, fanned, named])
    command = ["node", "--input-type=module", "--eval", _LAY_OUT, given]
    return json.loads(subprocess.check_output(command, cwd=build.WEB))


def steps_down(lane):
    return [below["y"] - above["y"] for above, below in pairwise(lane["spots"])]


@pytest.mark.parametrize("area", AREAS.values(), ids=AREAS)
@pytest.mark.parametrize("fanned", [None, 0])
def test_the_longest_column_stays_inside_the_area_and_no_lanes_overlap(area, fanned):
    size, lanes = laid_out(LONG, area, fanned)
    spots = [spot for lane in lanes for spot in lane["spots"]]
    assert max(spot["y"] for spot in spots) + size["height"] <= area[1] + 0.01
    lefts = sorted({*(spot["x"] for spot in spots), *(lane["x"] for lane in lanes)})
    assert 0 <= lefts[0] < lefts[-1] <= area[0] - size["width"]
    assert min(right - left for left, right in pairwise(lefts)) >= size["width"]


def test_a_short_column_shows_every_index_and_is_not_folded():
    size, (lane, *_) = laid_out(RUN, AREAS["phone"])
    assert min(steps_down(lane)[5:]) >= size["strip"]
    assert not lane["folded"]


def test_a_long_column_folds_the_middles_of_its_runs_but_no_card_that_is_named():
    _, (lane, *_) = laid_out(LONG, AREAS["phone"], named=["9S"])
    king, queen, _, _, nine = steps_down(lane)[5:10]
    assert lane["folded"]
    assert queen < 12 <= min(king, nine)


def test_a_column_that_is_a_little_too_long_shrinks_its_indices_and_folds_none():
    _, (lane, *_) = laid_out(LONG[:68], AREAS["phone"])
    assert not lane["folded"]
    assert {spot["strip"] for spot in lane["spots"][5:-1]} == {14}


def test_fanned_out_it_shows_every_index():
    size, (lane, *_) = laid_out(LONG, AREAS["sideways"], fanned=0)
    assert {step for step in steps_down(lane)[5:] if step > 0} == {size["strip"]}
