"""What one line achieves that others do not."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from spider.engine.cards import ACE, KING
from spider.engine.table import Column, Table
from spider.hint import facts
from spider.hint.facts import Gain, Payoff
from spider.hint.trace import Trace, were_together


def gains_of(trace: Trace) -> Iterator[Gain]:
    """List what a line achieves, the weightiest first."""
    return _gains(trace, Trace(trace.start))


def payoffs(trace: Trace, other: Trace) -> Iterator[Payoff]:
    """List what a line achieves beyond another from the same table, the weightiest first."""
    yield from _gains(trace, other, runs_too=False)
    gaps = len(trace.end.gaps)
    if len(other.end.gaps) < gaps <= len(trace.start.gaps):
        yield facts.KeepsGaps(gaps)
    if (longer := next(_longer_run(trace, other), None)) and is_weighty(longer):
        yield longer
    nearly = [_nearly_empty(each.end) for each in (trace, other)]
    if len(nearly[0]) > len(nearly[1]) and gaps >= len(other.end.gaps):
        # A column that was empty, and has been filled, is nothing to be glad of.
        columns = nearly[0] - nearly[1] - _nearly_empty(trace.start) - {*trace.start.gaps}
        yield from map(facts.NearlyEmpties, sorted(columns))
    if longer and not is_weighty(longer):
        yield longer
    mine, theirs = _flips(trace, other), _flips(other, trace)
    if mine and len(mine) == len(theirs):
        hidden = [column.hidden for column in trace.start.columns]
        shortest = min(mine, key=hidden.__getitem__)
        if all(hidden[shortest] < hidden[at] for at in theirs):
            yield facts.Digs(shortest, hidden[shortest])
    if _disorder(trace.end) < _disorder(other.end):
        undone = set(other.pairs()) - set(trace.pairs())
        for under, over in sorted(undone):
            if were_together(under, over) and not over.card.fits(under.card):
                yield facts.Unblocks(under, over)
    ranks = {spot.card.rank for spot in other.free} | {ACE}
    opened = trace.free - Trace(trace.start).free
    yield from (facts.OpensHome(spot) for spot in sorted(opened) if spot.card.rank not in ranks)


def is_nearly_empty(column: Column) -> bool:
    is_one_run = not column.hidden and 0 < column.run == len(column.cards)
    return is_one_run and column.cards[0].rank != KING


def is_weighty(payoff: Payoff | None) -> bool:
    """Whether a payoff is worth a mention by itself."""
    if isinstance(payoff, facts.Builds):
        return payoff.length > 3
    return not isinstance(payoff, facts.Unblocks | facts.OpensHome | None)


def _gains(trace: Trace, other: Trace, *, runs_too: bool = True) -> Iterator[Gain]:
    end = trace.end
    if len(end.cleared) > len(other.end.cleared):
        for suit in Counter(end.cleared) - Counter(other.end.cleared):
            yield facts.Finishes(suit, end.won)
    if len(flips := _flips(trace, other)) > len(_flips(other, trace)):
        yield from map(facts.TurnsOver, flips)
    if len(end.gaps) > max(len(other.end.gaps), len(trace.start.gaps)):
        emptied = [at for at in end.gaps if at not in trace.start.gaps]
        yield from (facts.Empties(at) for at in emptied if at not in other.end.gaps)
    if runs_too:
        yield from _longer_run(trace, other)


def _nearly_empty(table: Table) -> set[int]:
    return {at for at, column in enumerate(table.columns) if is_nearly_empty(column)}


def _flips(trace: Trace, other: Trace) -> list[int]:
    """List the columns in which only the first line turns a card over, the earliest first."""
    flipped = (at for hop in trace.hops for at in hop.effect.flips)
    return [at for at in flipped if not other.end.columns[at].uncovered]


def _longer_run(trace: Trace, other: Trace) -> Iterator[facts.Builds]:
    mine, theirs = trace.run_counts(), other.run_counts()
    own, rival = mine - theirs, theirs - mine
    if longest := next((run for run in trace.new_runs() if own[run[0].card, len(run)]), None):
        to_beat = other.end.links, max((length for _, length in rival), default=0)
        if (trace.end.links, len(longest)) > to_beat:
            yield facts.Builds(longest[0], len(longest))


def _disorder(table: Table) -> int:
    pairs = (pair for column in table.columns for pair in pairwise(column.cards))
    return sum(not over.fits(under) for under, over in pairs)
