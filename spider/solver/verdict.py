"""Can this table still be won?"""

from random import Random
from typing import NamedTuple

from spider import data
from spider.engine.errors import expect
from spider.engine.game import Game
from spider.engine.layout import Layout
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.search.slices import Search, finish
from spider.search.weights import Layers, Weights
from spider.solver.beam import beam
from spider.solver.proof import exhaust

BUDGET = 6_000_000
"""Tables that `solve` looks at before it gives up."""
NARROWEST = {1: 12, 2: 12, 4: 20}
FIRST_PROOF = 3000
# These bound the memory that a search can take.
WIDEST, LONGEST_PROOF = 250, 100_000
MOODS = 0.35
"""How far each later beam's weights stray. Beams that differ fail on different deals."""


class Verdict(NamedTuple):
    moves: Line | None
    """A winning line, replayed through the rules; None if none was found."""
    lost: bool = False
    """No win exists. Without it, None only means that none was found."""


def solve(game: Game, budget: int = BUDGET) -> Verdict:
    """Look for a win from the game's current table, seeing every card."""
    expect(game, Game)
    expect(budget, int, float)
    return finish(Solver(game.layout, game.table).search(budget))


class Solver:
    """The search from one table. Asked again, it goes on from where it stopped."""

    def __init__(self, layout: Layout, table: Table) -> None:
        self.layout, self.table = layout, table
        self.tables = 0
        self._final: Verdict | None = None
        self._attempts = self._attempt()

    def search(self, budget: int) -> Search[Verdict]:
        stop = self.tables + budget
        while self._final is None and self.tables < stop:
            try:
                spent = next(self._attempts)
            except StopIteration as done:
                self._final = done.value
            else:
                self.tables += spent
                yield spent
        return self._final or Verdict(None)

    def _attempt(self) -> Search[Verdict]:
        """Ever wider beams, each followed by a longer try at a proof, for as long as it takes."""
        layout, table = self.layout, self.table
        layers, moods = data.load("solver"), Random(0)
        width, limit = NARROWEST[table.suits], FIRST_PROOF
        # With rows to come the tables multiply so fast that only a blocked game can be exhausted.
        longest = LONGEST_PROOF if table.rows <= 1 else FIRST_PROOF
        while True:
            line = yield from beam(layout, table, width, layers)
            if line is None and limit <= longest:
                line, lost = yield from exhaust(layout, table, limit)
                if lost:
                    return Verdict(None, lost=True)
                limit *= 2
            if line is not None:
                if not layout.play_all(table, line)[-1].won:
                    raise AssertionError("The solver's line does not win.")
                return Verdict(line)
            width, layers = min(width * 5 // 4, WIDEST), _in_a_mood(data.load("solver"), moods)


def _in_a_mood(layers: Layers, moods: Random) -> Layers:
    """Caring more for some features and less for others, but always for runs."""
    care = {name: 1 + MOODS * (2 * moods.random() - 1) for name in Weights._fields}
    care["length"] = care["cleared"] = 1
    return {
        layer: {name: [int(care[name] * weight) for weight in row] for name, row in rows.items()}
        for layer, rows in layers.items()
    }
