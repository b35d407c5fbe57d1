"""Whether a position that was set up, or came in a link, has the cards of a known deal.

Only ranks are compared, as the advice would be the same with the suits swapped.
"""

from collections import Counter

from spider.engine.game import Game
from spider.engine.moves import COLUMNS
from spider.engine.table import Table

TELLING_CARDS = 10
"""Fewer unseen cards than this, or fewer showing, could be the same by chance."""
SAME_COLUMNS, OTHER_COLUMNS = 4, 3
"""Two tables are alike if at least so many columns show the same cards, and at most so many do not.
So a card that is mistyped, or changed on purpose, makes no difference."""


def is_of_the_deal(table: Table, game: Game) -> bool:
    ranks = _ranks(table)
    return _could_come_of(table, game) or any(_are_alike(ranks, _ranks(t)) for t in game.tables)


def _ranks(table: Table) -> list[list[int]]:
    return [[card.rank for card in column.cards] for column in table.columns]


def _could_come_of(table: Table, game: Game) -> bool:
    """However a deal is played, its counts of face-down cards and rows say which are unseen."""
    down, stock = game.layout
    hidden = (pile[: column.hidden] for pile, column in zip(down, table.columns, strict=True))
    ranks = [card.rank for pile in (*hidden, *stock[len(stock) - table.rows :]) for card in pile]
    unseen = Counter(card.rank for card in table.unseen.elements())
    return len(ranks) >= TELLING_CARDS and Counter(ranks) == unseen


def _are_alike(ours: list[list[int]], theirs: list[list[int]]) -> bool:
    same = [mine for mine, its in zip(ours, theirs, strict=True) if mine == its]
    if sum(map(bool, same)) >= SAME_COLUMNS and COLUMNS - len(same) <= OTHER_COLUMNS:
        return True
    return sum(map(len, ours)) >= TELLING_CARDS and sorted(ours) == sorted(theirs)
