"""The best that can still be made of a table, with the cards in sight."""

from typing import NamedTuple

from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint.choice import task_in_style
from spider.hint.styles import Style
from spider.kernel.protocol import JUDGE, LONGEST_LINE, LOOK_AHEAD
from spider.search.gains import Gains
from spider.search.slices import Search, finish
from spider.search.tasks import Task

STYLE = Style(5000, 8, expert=True)
IN_SIGHT = 6
"""A line counts against the player only if it is at most this many moves long."""


class Prospect(NamedTuple):
    score: int
    gains: Gains
    line: Line
    variation: Line
    """The variation begins with the line."""


def best_prospect(origin: Table, table: Table, longest: int = LONGEST_LINE) -> Search[Prospect]:
    """Find the best that can be made of `table`. It came from `origin` with no new card seen, and
    the gains count from there."""
    gained = Gains.between(origin, table)
    task = task_in_style(LOOK_AHEAD, table, STYLE, longest=longest, may_stay=gained.flips > 0)
    return _prospect(gained, task)


def prospect_after(origin: Table, table: Table) -> Prospect:
    """Judge `table` as it stands, with no further move."""
    return finish(_prospect(Gains.between(origin, table), task_in_style(JUDGE, table, STYLE)))


def prospect_of_dealing(table: Table) -> Prospect:
    return finish(_prospect(Gains(), task_in_style(JUDGE, table, STYLE, dealing=True)))


def _prospect(gained: Gains, task: Task) -> Search[Prospect]:
    [best] = (yield from task.running()).found
    return Prospect(best.score, gained.then(best.gains), best.line, best.variation)
