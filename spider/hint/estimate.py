"""A table's win chance: how often the expert hint would go on to win from it."""

from spider.engine.table import Table
from spider.hint.choice import choose
from spider.hint.styles import QUICK
from spider.search.slices import Search


def estimating(table: Table) -> Search[float]:
    """Estimate a table's win chance. The network knows tables that have been played well, so a
    short search goes first."""
    return 1.0 if table.won else (yield from choose(table, (), QUICK)).chance
