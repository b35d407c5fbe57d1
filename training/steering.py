"""Tuning the efforts that steer the search.

Every effort is nudged at random. One table is searched with the nudge added and again with it taken
away, and the efforts move towards the side that found the better line (SPSA).
"""

from collections.abc import Sequence

import numpy as np

from spider.engine.table import Table
from spider.hint.choice import choose
from spider.hint.styles import Style
from spider.search.slices import finish
from spider.search.weights import EFFORTS
from training.tuning import Floats

NUDGE = 30
TABLES_PER_TRIAL = 12
"""This many of the tables that were played give one trial."""
LONGER = 4
"""A trial's search is this many times as long as that of self-play, to be nearer the hint's."""
LARGEST_LEAD = 125
"""A lead counts for at most about one flip. A rare large find would otherwise swamp the rest."""


def slope(tables: Sequence[Table], style: Style, chance: np.random.Generator) -> Floats:
    """Say how each of the style's efforts should move, by trials on some of these tables."""
    plain = style._replace(budget=LONGER * style.budget, shortlist=1, trust=0, noise=0)
    total = np.zeros(len(EFFORTS))
    for table in tables[::TABLES_PER_TRIAL]:
        nudge = chance.normal(0, NUDGE, len(EFFORTS))
        lead = _best_score(table, plain, nudge) - _best_score(table, plain, -nudge)
        total += nudge * np.clip(lead, -LARGEST_LEAD, LARGEST_LEAD)
    return total


def _best_score(table: Table, style: Style, nudge: Floats) -> int:
    efforts = tuple(np.add(style.efforts or (), nudge).round().astype(int).tolist())
    found = finish(choose(table, (), style._replace(efforts=efforts))).found
    return found[0].score if found else 0
