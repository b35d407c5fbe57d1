"""Moving a mixed pile that counts down, by a series of legal moves through gaps and free cards."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, pairwise

from spider.engine.cards import KING
from spider.engine.moves import Line, Move
from spider.engine.table import Column, Table
from spider.search.slices import Search

Places = tuple[int, ...]
"""The column of each piece of the pile. Neighbours in one column lie on each other."""
Landings = dict[tuple[int, int], list[int]]
"""By a mixed pile's column and its count of cards, the columns that it can be brought to."""


def series(table: Table, move: Move) -> Search[Line | None]:
    """Find the fewest moves of a mixed pile's own cards that bring it to a column, or None."""
    pile = _Pile(table, move)
    start, goal = ((at,) * len(pile.heads) for at in (move.source, move.target))
    order, seen = count(), set()
    # Best first, by the moves made and those that must still come; of equals, the furthest on.
    frontier: list[tuple[int, int, int, Places, Line]] = [(0, 0, 0, start, ())]
    while frontier:
        *_, places, line = heappop(frontier)
        if places == goal:
            return line
        if (canonical := pile.canonical(places)) not in seen:
            seen.add(canonical)
            for step, after in pile.steps(places):
                made, left = len(line) + 1, pile.fewest_left(after)
                heappush(frontier, (made + left, left, next(order), after, (*line, step)))
            yield 1
    return None


def bring(table: Table, source: int, cards: int, target: int | None) -> Search[Line | None]:
    """Find the series for a mixed pile. With no target, it goes to the best place that it can
    reach."""
    if target is None:
        target = table.best_place(source, cards, (yield from targets(table, source, cards)))
    return None if target is None else (yield from series(table, Move(source, target, cards)))


def landings(table: Table) -> Search[Landings]:
    found: Landings = {}
    for source, column in enumerate(table.columns):
        for cards in range(column.run + 1, column.descent + 1):
            found[source, cards] = yield from targets(table, source, cards)
    return found


def targets(table: Table, source: int, cards: int) -> Search[list[int]]:
    """List the columns that a mixed pile can be brought to."""
    gaps, reached = table.gaps, []
    for at in table.takers(source, cards):
        # One gap is as good as another.
        if at in gaps[1:]:
            if gaps[0] in reached:
                reached.append(at)
        elif (yield from series(table, Move(source, at, cards))):
            reached.append(at)
    return reached


class _Pile:
    """A mixed pile comes apart only where its suit changes, or where a free card could take the
    rest."""

    def __init__(self, table: Table, move: Move) -> None:
        columns, source = list(table.columns), table.columns[move.source]
        cards = source.cards[-move.cards :]
        columns[move.source] = Column(source.hidden, source.cards[: -move.cards])
        self.target = move.target
        self.gaps = [at for at, column in enumerate(columns) if column.empty]
        self.spare = {*self.gaps} - {move.source, move.target}
        self.heads: list[int] = []
        self.linked: list[bool] = []
        self.homes: list[list[int]] = []
        for index, card in enumerate(cards):
            homes = [
                at
                for at, column in enumerate(columns)
                if column.cards and column.takes(card)
                # A run that is finished on the way would leave the table.
                if Column(0, column.cards + cards[index:]).run < KING
            ]
            linked = index > 0 and card.links(cards[index - 1])
            if homes or not linked:
                self.heads.append(index)
                self.linked.append(linked)
                # One free card is enough, but the one under the pile is free only later, and the
                # head may be bound for any of them.
                spares = [at for at in homes if at != move.source][1:] if index else []
                self.homes.append([at for at in homes if at not in spares])
        self.sizes = [end - start for start, end in pairwise([*self.heads, len(cards)])]

    def steps(self, places: Places) -> Iterator[tuple[Move, Places]]:
        gaps = [at for at in self.gaps if at not in places]
        gaps = [at for at in gaps if at not in self.spare] + [*self.spare.intersection(gaps)][:1]
        end = len(places)
        for piece in reversed(range(end)):
            if piece + 1 < len(places) and places[piece + 1] != places[piece]:
                end = piece + 1
            if all(self.linked[piece + 1 : end]):
                free = [at for at in self.homes[piece] if at not in places]
                for onto in (*places[:piece][-1:], *free, *gaps):
                    if onto != places[piece]:
                        move = Move(places[piece], onto, sum(self.sizes[piece:end]))
                        yield move, (*places[:piece], *[onto] * (end - piece), *places[end:])

    def canonical(self, places: Places) -> tuple[int, ...]:
        """Give a key that is the same for tables that differ only in which spare gap holds what."""
        return tuple(-1 - places.index(at) if at in self.spare else at for at in places)

    def fewest_left(self, places: Places) -> int:
        """Give a lower bound on the moves that are left. A piece needs one move if it is not on
        the piece that it started on. It needs two, off and back, if it lies on a piece of another
        suit that has still to move."""
        left = moving = int(places[0] != self.target)
        for piece in range(1, len(places)):
            if places[piece] != places[piece - 1]:
                left, moving = left + 1, 1
            elif moving and not self.linked[piece]:
                left += 2
        return left
