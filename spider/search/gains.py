"""What a line of moves gains."""

from typing import NamedTuple

from spider.engine.cards import KING
from spider.engine.table import Column, Table
from spider.kernel.counters import is_progress


class Gains(NamedTuple):
    """What a line of moves changes. Losses are negative."""

    flips: int = 0
    links: int = 0
    """A link is a card that lies on the next higher card of its suit."""
    runs: int = 0
    """This counts the runs that are finished."""
    gaps: int = 0

    @classmethod
    def between(cls, before: Table, after: Table) -> "Gains":
        """Count the gains from one table to another. An uncovered card counts as flipped, turned or
        not."""
        runs = len(after.cleared) - len(before.cleared)
        flips, links, gaps = 0, (KING - 1) * runs, 0
        for old, new in zip(before.columns, after.columns, strict=True):
            # A few moves leave most columns the very same objects.
            if old is not new:
                flips += _staying_hidden(old) - _staying_hidden(new)
                links += new.links - old.links
                if new.empty != old.empty:
                    gaps += 1 if new.empty else -1
        return cls(flips, links, runs, gaps)

    def is_progress(self, rows: int) -> bool:
        return is_progress(*self, rows)


def _staying_hidden(column: Column) -> int:
    """Count a column's face-down cards, but for one that is uncovered and about to turn over."""
    return column.hidden - 1 if column.uncovered else column.hidden
