"""Can this table still be won?"""

from typing import NamedTuple

from spider.engine.game import Game
from spider.engine.layout import Layout
from spider.engine.table import Table
from spider.search.slices import Search, finish
from spider.solver.beam import Line, beam
from spider.solver.proof import exhaust

BUDGET = 2_500_000
"""Tables that `solve` looks at before it gives up."""
NARROWEST = {1: 12, 2: 10, 4: 16}
FIRST_PROOF = 3000
PATIENCE = 6
# These bound the memory that a search can take.
WIDEST, MOST_PATIENT, LONGEST_PROOF = 400, 12, 120_000


class Verdict(NamedTuple):
    moves: Line | None
    """A winning line, replayed through the rules; None if none was found."""
    lost: bool = False
    """No win exists. Without it, None only means that none was found."""


def solve(game: Game, budget: int = BUDGET) -> Verdict:
    """Look for a win from the game's current table, seeing every card."""
    return finish(Solver(game.layout, game.table).search(budget))


class Solver:
    """The search from one table. Asked again, it goes on from where it stopped."""

    def __init__(self, layout: Layout, table: Table) -> None:
        self.layout, self.table = layout, table
        self.tables = 0
        self.final: Verdict | None = None
        """Set once looking longer can change nothing."""
        self._attempts = self._attempt()

    def search(self, budget: int) -> Search[Verdict]:
        stop = self.tables + budget
        while self.final is None and self.tables < stop:
            try:
                spent = next(self._attempts)
            except StopIteration as done:
                self.final = done.value
            else:
                self.tables += spent
                yield spent
        return self.final or Verdict(None)

    def _attempt(self) -> Search[Verdict]:
        """Ever wider beams, each followed by a longer try at a proof."""
        layout, table = self.layout, self.table
        width, patience, limit = NARROWEST[table.suits], PATIENCE, FIRST_PROOF
        # With rows to come the tables multiply so fast that only a blocked game can be exhausted.
        longest = LONGEST_PROOF if table.rows <= 1 else FIRST_PROOF
        while patience <= MOST_PATIENT:
            line = yield from beam(layout, table, width, patience)
            if line is None and limit <= longest:
                line, lost = yield from exhaust(layout, table, limit)
                if lost:
                    return Verdict(None, lost=True)
            if line is not None:
                if not layout.play_all(table, line)[-1].won:
                    raise AssertionError("The solver's line does not win.")
                return Verdict(line)
            patience += 2 * (width == WIDEST)
            width, limit = min(width * 8 // 5, WIDEST), limit * 5 // 2
        return Verdict(None)
