"""What the solver has learned about one deal, and the searches along a line of play that use it."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.engine.layout import Layout
from spider.engine.table import Table
from spider.search.slices import Search
from spider.solver.beam import Line
from spider.solver.verdict import BUDGET, Solver, Verdict

GLANCE = {1: 40_000, 2: 70_000, 4: 150_000}
"""Tables for each position that is tried on the way back."""
LONGER, SECOND_LOOKS = 4, 3


class LastWin(NamedTuple):
    at: int | None
    """How many moves into the line of play; None if no win was found anywhere."""
    proved: bool
    """The next position is known to be lost, and so is every one after it."""


class Findings:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._wins: dict[Table, tuple[Line, int]] = {}
        self._lost: set[Table] = set()
        self._solver: Solver | None = None

    def known(self, table: Table) -> Verdict | None:
        if table in self._wins:
            line, at = self._wins[table]
            return Verdict(line[at:])
        return Verdict(None, lost=True) if table in self._lost else None

    def look(self, table: Table, budget: int) -> Search[Verdict]:
        """A win is remembered all along its line. A second look at a table goes further."""
        if known := self.known(table):
            return known
        if not self._solver or self._solver.table != table:
            self._solver = Solver(self._layout, table)
        verdict = yield from self._solver.search(budget)
        if verdict.lost:
            self._lost.add(table)
        elif verdict.moves is not None:
            for at, along in enumerate(self._layout.play_all(table, verdict.moves)):
                self._wins.setdefault(along, (verdict.moves, at))
        return verdict

    def last_win(self, tables: Sequence[Table]) -> Search[LastWin]:
        """Step back in growing strides until a win is found, then close in on the last one.

        That is sound because every position before a winnable one is winnable too.
        """
        glance = GLANCE[tables[0].suits]
        found = max((at for at, table in enumerate(tables) if table in self._wins), default=-1)
        # A glance can miss a win, so the table after the last one found gets a longer look.
        for looks_left in reversed(range(SECOND_LOOKS + 1)):
            found = yield from self._close_in(tables, found, glance)
            if found == len(tables) - 1 or not looks_left:
                break
            # Nearly every deal can be won from its opening, so that gets the full budget.
            budget = LONGER * glance if found >= 0 else BUDGET
            if (yield from self.look(tables[found + 1], budget)).moves is None:
                break
            found += 1
        proved = found + 1 < len(tables) and tables[found + 1] in self._lost
        return LastWin(found if found >= 0 else None, proved)

    def _close_in(self, tables: Sequence[Table], found: int, glance: int) -> Search[int]:
        failed, stride = len(tables), 1
        while failed - found > 1:
            at = max(failed - stride, (found + failed) // 2)
            if (yield from self.look(tables[at], glance)).moves is None:
                failed, stride = at, stride * 3
            else:
                found = at
        return found
