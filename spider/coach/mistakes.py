"""From the falls in a game's win chance to the mistakes that a player can study."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spider.coach.kinds import Kind, kind_of
from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.trace import Hop, Trace

MISTAKE, SLIP = 0.05, 0.02
"""A loss of at least the first is a mistake, and a smaller one of at least the second a slip."""
TRIFLE = 0.005
"""A move that loses less than this is part of no mistake."""
APART = 3
"""Two losing moves that are this many moves apart, or more, are two mistakes."""


class Mistake(NamedTuple):
    at: int
    """How many moves were played before it."""
    table: Table
    played: Line
    """The moves that the one error ran over."""
    variation: Line
    """The expert's variation, which was better."""
    before: float
    after: float
    """The win chance fell from `before` to this."""
    cause: Cause | None
    by_hint: bool
    """Help showed the move, so it is not the player's own."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def is_slip(self) -> bool:
        return self.cost < MISTAKE

    @property
    def kind(self) -> Kind:
        return kind_of(self.cause, Trace(self.table, self.variation))

    @property
    def better(self) -> Line:
        """The variation as far as it can be played for real: up to its first flip."""
        hops = Trace(self.table, self.variation).hops
        return self.variation[: next((n for n, h in enumerate(hops, 1) if h.effect.flips), None)]

    @property
    def mattered(self) -> Move:
        """The move to show beside the one that was played."""
        key = key_hop(self.table, self.variation, self.played[0])
        return (key and _move_for(Trace(self.table), key)) or self.variation[0]


def key_hop(table: Table, better: Line, played: Move) -> Hop | None:
    """Find the hop of the better line that the played move spoils, if it spoils just one."""
    cause = cause_of(table, better, (played,))
    hops = Trace(table, better).hops
    match cause and cause.obstacle:
        case facts.TakesHome(home, card) | facts.LeavesSuit(card, home):
            return next(hop for hop in hops if (hop.head, hop.home) == (card, home))
        case facts.Blocks(card, _, True):
            return next(hop for hop in hops if hop.head == card)
        case facts.FillsGap(_, needed_by) if needed_by:
            return next(hop for hop in hops if (hop.head, hop.home) == (needed_by, None))
    return None


def key_first(table: Table, better: Line, played: Move) -> Line:
    """Reorder a line to begin with its key hop, if it then ends on the same table."""
    key, whole, reordered = key_hop(table, better, played), Trace(table, better), Trace(table)
    for hop in sorted(whole.hops, key=lambda hop: hop != key) if key else ():
        if not (move := _move_for(reordered, hop)):
            return better
        reordered.play(move)
    return (*reordered.line, *better[len(whole.hops) :]) if reordered.end == whole.end else better


def _move_for(trace: Trace, hop: Hop) -> Move | None:
    """Find the move that makes this hop at the end of another line, if that is legal."""
    source, target = trace.column_of(hop.head), hop.effect.move.target
    if source is None:
        return None
    if hop.home:
        tops = [at for at, pile in enumerate(trace.piles) if pile[-1:] == (hop.home,)]
    else:
        # The hop's own column comes first, if that is empty.
        tops = sorted(trace.end.gaps, key=lambda at: at != target)
    moves = (Move(source, at, len(trace.pile_from(hop.head))) for at in tops)
    return next((move for move in moves if move in trace.end.moves()), None)


def spans(losses: Sequence[float], ends: Sequence[bool]) -> Iterator[range]:
    """Group the moves that lost something. No group goes on past a move that `ends` marks.

    With losses of 4, 0, 3, 0, 0 and 6 points, the groups are moves 0 to 2, and move 5. With 4, 0
    and 10 they are move 0 and move 2, as a small loss is not where a large error began.
    """
    group: list[int] = []
    for at, loss in enumerate(losses):
        group += [at] * (loss >= TRIFLE)
        if group and (ends[at] or at + 1 - group[-1] >= APART or at + 1 == len(losses)):
            yield from _split(group, losses)
            group = []


def _split(group: list[int], losses: Sequence[float]) -> Iterator[range]:
    if group:
        worst = max(losses[at] for at in group)
        start = next(at for at in group if 2 * losses[at] >= worst)
        yield from _split([at for at in group if at < start], losses)
        yield range(start, group[-1] + 1)
