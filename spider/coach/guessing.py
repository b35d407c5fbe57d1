"""The tables that a move could lead to, by guesses at the cards that nobody has seen."""

from collections.abc import Iterator
from random import Random

from spider.engine.layout import Layout
from spider.engine.moves import Move
from spider.engine.table import Table


def could_follow(table: Table, move: Move, guesses: int) -> Iterator[Table]:
    """Play a move over shuffles of the unseen cards, which are always the same for one table."""
    # `random()` is the one method that Python promises to keep the same.
    draws, unseen = Random(str(table)), sorted(table.unseen.elements())
    for _ in range(guesses):
        unseen.sort(key=lambda _: draws.random())
        yield Layout.arranged(table, unseen).play(table, move)
