"""From the network's answer to a win chance that comes true.

The network learned from a player that searched little. A line for each suit count and number of
rows, fitted to the expert's games, corrects for that. It may bend where the odds are even.
"""

from functools import cache
from math import exp
from typing import Literal
from zlib import crc32

from spider import data
from spider.chance.network import check_layout
from spider.kernel.inputs import LOGIT, output_for

Calibration = Literal["quick", "deep"]
"""A longer search finds a better table from the same start, so each has its own calibration."""
SUREST = 0.999
"""Only a won table is surer than this."""


def calibrated(logit: int, suits: int, rows: int, calibration: Calibration) -> float:
    lines = data.load("calibration")
    check_layout("calibration.json", lines["layout"])
    below, above, shift = lines[calibration][output_for(suits, rows)]
    corrected = logit * (above if logit > 0 else below) // LOGIT + shift
    # Rounding hides the last digit of `exp`, which devices may differ on.
    return min(SUREST, max(0.001, round(1 / (1 + exp(-corrected / LOGIT)), 4)))


@cache
def judge_id() -> str:
    """Give a short name for the network in use. Each network is calibrated afresh, and this file is
    there before the network's own."""
    return f"{crc32(repr(data.load('calibration')).encode()) % 0x10000:04x}"
