"""Tables whose moves only go round in circles."""

from spider.engine.moves import Move
from spider.engine.table import Table

MOST_TABLES = 150
"""The check runs after every move, so a table with more to try than this is left to the player."""


def goes_in_circles(table: Table) -> bool:
    """Whether the stock is used up, and whatever is played from here could be played straight
    back."""
    if table.rows or table.won:
        return False
    seen, open_ = {table}, [table]
    while open_ and len(seen) <= MOST_TABLES:
        before = open_.pop()
        for move in before.moves():
            after = before.shift(move)
            if not can_go_back(before, move, after):
                return False
            if after not in seen:
                seen.add(after)
                open_.append(after)
    return not open_


def can_go_back(before: Table, move: Move, after: Table) -> bool:
    return after.cleared == before.cleared and after.columns[move.source].takes(before.head(move))
