"""Can this table still be won?"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from spider import data
from spider.engine.errors import expect
from spider.engine.game import Game
from spider.engine.layout import Layout
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.kernel.protocol import BEAM, PROVE, WIDEST_BEAM
from spider.search.packing import pack_hidden
from spider.search.slices import Search, finish
from spider.search.tasks import Task
from spider.search.weights import SIZES, blend, shipped_weights

BUDGET = 30_000_000
"""`solve` gives up once it has looked at this many tables."""
NARROWEST = {1: 12, 2: 12, 4: 20}
FIRST_PROOF, LONGEST_PROOF = 3000, 100_000
JITTER = 0.35
"""Each later beam's weights stray by this share. Beams that differ fail on different deals."""
_NODES_PER_WIDTH = 1300
"""A beam seldom makes more nodes than this in one row, for each unit of its width."""


class Verdict(NamedTuple):
    moves: Line | None
    """The moves are a win that was replayed through the rules. They are None if none was found."""
    lost: bool = False
    """No win exists. Without this, no moves only means that none was found."""


def solve(game: Game, budget: int = BUDGET) -> Verdict:
    """Look for a win from the game's current table, seeing every card."""
    expect(game, Game)
    expect(budget, int, float)
    return finish(Solver(game.layout, game.table).search(budget))


class Solver:
    """A solver searches from one table. Asked again, it goes on from where it stopped."""

    def __init__(self, layout: Layout, table: Table) -> None:
        self.layout, self.table = layout, table
        self.tables = 0
        self._final: Verdict | None = None
        self._attempts = self._attempt()
        self._task = next(self._attempts)

    def search(self, budget: int) -> Search[Verdict]:
        stop = self.tables + budget
        while self._final is None and self.tables < stop:
            task, before = self._task, self._task.tables
            answer = task.advance(int(min(stop - self.tables, BUDGET)) or 1)
            self.tables += task.tables - before
            if answer and answer.found:
                self._final = self._verified(answer.found[0].variation)
            elif answer and answer.complete:
                self._final = Verdict(None, lost=True)
            elif answer:
                self._task = next(self._attempts)
            yield task.tables - before
        return self._final or Verdict(None)

    def _attempt(self) -> Iterator[Task]:
        """Give ever wider beams, each followed by a longer try at a proof, for as long as it
        takes."""
        layout, table = self.layout, self.table
        width, limit = NARROWEST[table.suits], FIRST_PROOF
        # With rows to come the tables multiply so fast that only a blocked game can be exhausted.
        longest = LONGEST_PROOF if table.rows <= 1 else FIRST_PROOF
        for attempt in count():
            yield beam(layout, table, width, _jittered_weights(attempt))
            if limit <= longest:
                yield proof(layout, table, limit)
            width, limit = min(width * 3 // 2, WIDEST_BEAM), 2 * limit

    def _verified(self, line: Line) -> Verdict:
        if not self.layout.play_all(self.table, line)[-1].won:
            raise AssertionError("The solver's line does not win.")
        return Verdict(line)


def beam(layout: Layout, table: Table, width: int, weights: bytes) -> Task:
    hidden, nodes = pack_hidden(*layout), _NODES_PER_WIDTH * width
    return Task(BEAM, table, weights, nodes=nodes, hidden=hidden, budget=width)


def proof(layout: Layout, table: Table, limit: int) -> Task:
    """Prepare a complete search, which gives up once it has met `limit` tables."""
    weights, hidden = shipped_weights("solver"), pack_hidden(*layout)
    return Task(PROVE, table, weights, nodes=limit + 1000, hidden=hidden, budget=limit)


@lru_cache(32)
def _jittered_weights(attempt: int) -> bytes:
    """Give the weights for one beam. After the first, each scales every feature by a random
    amount."""
    if not attempt:
        return shipped_weights("solver")
    draws = Random(attempt)
    scale = {name: 1 + JITTER * (2 * draws.random() - 1) for name in SIZES}
    scale["length"] = scale["cleared"] = 1
    return blend(
        {
            layer: {name: [int(scale[name] * each) for each in row] for name, row in rows.items()}
            for layer, rows in data.load("solver").items()
        }
    )
