"""Choosing a line."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from spider.engine.cards import KING
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint.order import owed_moves
from spider.hint.sweep import Sweep, sweep
from spider.search import piles
from spider.search.best_first import best_first
from spider.search.nodes import SIGN, Node, move_of, moves_of, path_to, root_of
from spider.search.slices import Search
from spider.search.space import Reach, Space
from spider.search.weights import Weights, weights_for

BUDGET = 46_000
"""Tables in the search for a set-up. A count, not a time, so every device gives the same hint."""
EASIER = 5
"""Choosing among owed moves, or filling gaps, gets this many times fewer."""


class Outlook(NamedTuple):
    """The best table found, which may lie beyond the end of the line that is announced."""

    flips: int
    """Cards turned over on the way, whatever they prove to be."""
    runs: int
    links: int
    gaps: int


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    tables: tuple[Table, ...]
    """The table before each move."""
    earlier: frozenset[Table]
    """The tables before those that a move could lead back to."""
    outlook: Outlook | None = None
    sweep: Sweep | None = None
    """What was ruled out before the stock was proposed, or the hint gave up."""


class Planner:
    def __init__(self, table: Table, earlier: Sequence[Table], budget: int = BUDGET) -> None:
        self.table, self.budget = table, budget
        self.earlier = still_reachable(table, earlier)

    def weights(self, *, dealing: bool = False) -> Weights:
        return weights_for(f"hint-{self.table.suits}", self.table.rows, dealing=dealing)

    def plan(self) -> Search[Plan]:
        table = self.table
        owed = owed_moves(table, self.earlier)
        space = Space(table, self.weights())
        seen = self._seen(space)
        if owed:
            start = [node for node in space.children(space.root, set()) if move_of(node) in owed]
            seen.update(node[SIGN] for node in start)
        else:
            start = space.children(space.root, seen)
        budget = self.budget // EASIER if owed else self.budget
        found = yield from best_first(space, start, seen, budget)

        root, rows = space.root, table.rows
        found.sort(key=space.rank)
        best = next((node for node in found if owed or _gains(root[SIGN], node[SIGN], rows)), None)
        line = _announced(best, rows) if best else ()
        outlook = self._outlook(root[SIGN], best[SIGN]) if best else None
        if best and (owed or not rows or space.rank(best) < space.rank(root)):
            return self._plan(line, outlook)

        swept = yield from sweep(table, self.earlier, self.weights())
        if swept.found:
            return self._plan(line or _announced(swept.found, rows), outlook)
        line = (yield from self._dealing_line()) if rows else ()
        return self._plan(line, None)._replace(sweep=swept)

    def _outlook(self, start: int, sign: int) -> Outlook:
        runs = len(self.table.cleared) + (piles.cards(start) - piles.cards(sign)) // KING
        links = self.table.links + piles.links(sign) - piles.links(start)
        return Outlook(piles.turned(sign), runs, links, piles.gaps(sign))

    def _plan(self, moves: tuple[Move, ...], outlook: Outlook | None) -> Plan:
        tables = [self.table]
        for move in moves[:-1]:
            tables.append(tables[-1].shift(move))
        return Plan(moves, tuple(tables), self.earlier, outlook)

    def _seen(self, space: Space) -> set[int]:
        return {space.root[SIGN], *(space.node_of(table)[SIGN] for table in self.earlier)}

    def _dealing_line(self) -> Search[tuple[Move, ...]]:
        """Fill the gaps so that the next row does least harm, then deal."""
        if not self.table.blocking_gaps:
            return (DEAL,)
        space = Space(self.table, self.weights(dealing=True))
        seen = self._seen(space)
        start = space.children(space.root, seen, Reach.TAILS)
        found = yield from best_first(space, start, seen, self.budget // EASIER, Reach.TAILS)
        ready = [node for node in found if not (piles.gaps(node[SIGN]) or piles.turned(node[SIGN]))]
        # The search likes gaps, and among many it may never get round to filling them all.
        best = min([*ready, *self._plain_fill()], key=space.rank, default=None)
        return (*moves_of(path_to(best)), DEAL) if best else ()

    def _plain_fill(self) -> list[Node]:
        """The table after one move into each gap, if that can be done."""
        space = Space(self.table, self.weights(dealing=True), exact=True)
        node, seen = space.root, self._seen(space)
        while gaps := piles.gaps(node[SIGN]):
            children = space.children(node, seen, Reach.EVERY_MOVE)
            fills = [
                c for c in children if piles.gaps(c[SIGN]) < gaps and not piles.turned(c[SIGN])
            ]
            if not fills:
                return []
            node = min(fills)
        return [node]


def still_reachable(table: Table, earlier: Sequence[Table]) -> frozenset[Table]:
    """A flip, a row or a finished run is for good, so only the tables since then can come back."""
    stage = _stage(table)
    return frozenset(takewhile(lambda each: _stage(each) == stage, reversed(earlier)))


def _stage(table: Table) -> tuple[int, int, str]:
    return table.rows, table.hidden, table.cleared


def _gains(start: int, sign: int, rows: int) -> bool:
    """Whether one table is progress from another. With stock left, a gap is never the aim."""
    if piles.turned(sign) or piles.cards(sign) < piles.cards(start):
        return True
    if piles.gaps(sign) > piles.gaps(start):
        return not rows and piles.links(sign) >= piles.links(start)
    return piles.links(sign) > piles.links(start)


def _announced(node: Node, rows: int) -> tuple[Move, ...]:
    """The way to a table, up to its first flip; without one, up to its last gain."""
    path, end, reached = path_to(node), 1, root_of(node)[SIGN]
    for length, step in enumerate(path, 1):
        sign = step[SIGN]
        if piles.turned(sign):
            return moves_of(path[:length])
        if _gains(reached, sign, rows) or piles.links(sign) > piles.links(reached):
            end, reached = length, sign
    return moves_of(path[:end])
