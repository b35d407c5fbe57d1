"""The set-ups that a player found alone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.hint.explain.payoffs import gains_of
from spider.hint.facts import Gain
from spider.hint.order import direct_moves
from spider.hint.trace import Trace
from spider.search.gains import Gains

MOST_FINDS = 2
SET_UP = range(3, 13)
"""A find has this many moves. More than that between two new cards is wandering, not a plan."""


class Find(NamedTuple):
    at: int
    line: Line
    gain: Gain
    merit: int


def best_finds(tables: Sequence[Table], line: Sequence[Move], sound: Iterable[range]) -> list[Find]:
    """Choose among the stretches of a game between two new cards that lost nothing."""
    finds = (find for moves in sound for find in _find(tables[moves.start], line, moves))
    return sorted(finds, key=lambda find: -find.merit)[:MOST_FINDS]


def _find(table: Table, line: Sequence[Move], moves: range) -> Iterator[Find]:
    trace = Trace(table, line[moves.start : moves.stop])
    gains, gain = Gains.between(table, trace.end), next(gains_of(trace), None)
    if gain and len(trace.hops) in SET_UP and (gains.runs or gains.flips or gains.links > 2):
        effects = (hop.effect for hop in trace.hops)
        if any(each.move not in direct_moves(each.before, ()) for each in effects):
            merit = 4 * gains.runs + 2 * gains.flips + gains.links + gains.gaps
            yield Find(moves.start, trace.line, gain, merit)
