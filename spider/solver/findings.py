"""What the solver has learned about one deal, and the searches along a line of play that use it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spider.engine.layout import Layout
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.search.slices import Search
from spider.solver.verdict import Solver, Verdict

FULL_BUDGET = 700_000
""""Can I still win?" looks at this many tables."""
QUICK_BUDGET = {1: 40_000, 2: 70_000, 4: 150_000}
"""Each position that is tried on the way to the last win gets a search of this many tables."""
PROBES = (1, 4, 13, 40, 121)
"""The positions this far past the last win found get a full search before they are passed over."""


class LastWin(NamedTuple):
    at: int | None
    """The win is this many moves into the line of play. It is None if none was found anywhere."""
    proved: bool
    """The next position is known to be lost, and so is every one after it."""


class Findings:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._wins: dict[Table, tuple[Line, int]] = {}
        self._lost: set[Table] = set()
        self._searched = Counter[Table]()
        self._solver: Solver | None = None

    def known(self, table: Table) -> Verdict | None:
        if table in self._wins:
            line, at = self._wins[table]
            return Verdict(line[at:])
        return Verdict(None, lost=True) if table in self._lost else None

    def solve(self, table: Table, budget: int) -> Search[Verdict]:
        """Search for a win, which is then remembered all along its line. A second call goes
        further."""
        if known := self.known(table):
            return known
        # A search that is dropped between two slices can be taken up again where it stopped.
        if not self._solver or self._solver.table != table:
            self._solver = Solver(self._layout, table)
        solver = self._solver
        verdict = yield from solver.search(budget)
        self._searched[table] = max(self._searched[table], solver.tables)
        if verdict.lost:
            self._lost.add(table)
        elif verdict.moves is not None:
            for at, along in enumerate(self._layout.play_all(table, verdict.moves)):
                self._wins.setdefault(along, (verdict.moves, at))
        return verdict

    def last_win(self, tables: Sequence[Table], *, thorough: bool = False) -> Search[LastWin]:
        """Find the last table that can be won. Quick searches find a win from which to start. One
        that fails proves nothing, so later positions are searched in full, and any that can be won
        is the new start. A `thorough` search passes over none of them."""
        wins = (at for at, table in enumerate(tables) if table.won or table in self._wins)
        found = max(wins, default=-1)
        while True:
            found = yield from self._close_in(tables, found)
            later = yield from self._probe(tables, found, thorough=thorough)
            if later is None:
                proved = found + 1 < len(tables) and tables[found + 1] in self._lost
                return LastWin(found if found >= 0 else None, proved)
            found = later

    def _wins_within(self, table: Table, budget: int) -> Search[bool]:
        if not self.known(table) and self._searched[table] >= budget:
            return False
        return (yield from self.solve(table, budget)).moves is not None

    def _close_in(self, tables: Sequence[Table], found: int) -> Search[int]:
        """Step back in growing strides until a win is found, then halve what is left."""
        failed, stride = len(tables), 1
        while failed - found > 1:
            at = max(failed - stride, (found + failed) // 2)
            if (yield from self._wins_within(tables[at], QUICK_BUDGET[tables[at].suits])):
                found = at
            else:
                failed, stride = at, stride * 3
        return found

    def _probe(self, tables: Sequence[Table], found: int, *, thorough: bool) -> Search[int | None]:
        last = len(tables) - 1
        sampled = sorted({min(found + step, last) for step in PROBES} - {found})
        for at in [*sampled, *range(found + 1, last + 1)] if thorough else sampled:
            # Nothing after a lost position can be won.
            is_lost = not self._lost.isdisjoint(tables[found + 1 : at + 1])
            if not is_lost and (yield from self._wins_within(tables[at], FULL_BUDGET)):
                return at
        return None
