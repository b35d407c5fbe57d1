"""The first press: a line's next move, and what it is for."""

from bisect import bisect_right
from collections.abc import Iterator

from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.payoffs import gains_of
from spider.hint.facts import Fact
from spider.hint.stages import stage_ends
from spider.hint.trace import Hop, Trace


def told(table: Table, line: Line, at: int = 0, *, with_its_aim: bool = True) -> list[Fact]:
    """Give what is said before one step of a line. A long line is told a stage at a time."""
    whole = Trace(table, line)
    now = whole.hops[at - 1].effect.after if at else table
    said, ends = list(purpose(Trace(now, line[at:]), with_its_aim=with_its_aim)), stage_ends(whole)
    number = bisect_right(ends, at) + 1
    if number >= len(ends) or at + 1 in ends:
        return said
    last = Trace(now, line[at : ends[number - 1]]).hops[-1]
    aims = [each for each in said if isinstance(each, facts.Aims | facts.Tidies) and not at]
    go = next(each for each in said if isinstance(each, facts.Go))
    return [*aims, facts.Stage(number, len(ends), last.head, last.home), go]


def purpose(trace: Trace, *, with_its_aim: bool = True) -> Iterator[Fact]:
    """Give what the whole line is for, if it has several moves, and then its first step."""
    if trace.deals and not trace.hops:
        yield facts.DealNow()
        return
    step = list(step_of(trace))
    at_once = [fact.gain for fact in step if isinstance(fact, facts.Achieves)]
    aims = (gain for gain in gains_of(trace) if gain not in at_once)
    is_enough = not trace.hops[1:] or any(isinstance(gain, facts.Finishes) for gain in at_once)
    if trace.deals and not trace.start.gaps:
        yield facts.Tidies()
    elif with_its_aim and trace.deals:
        yield facts.Aims(None)
    elif with_its_aim and not is_enough and (gain := next(aims, None)):
        yield facts.Aims(gain)
        if isinstance(gain, facts.Builds):
            # The run that this step makes is only a part of that one, and would seem to deny it.
            step = [_without_a_run(fact) for fact in step if not _only_builds(fact)]
    yield from step


def _only_builds(fact: Fact) -> bool:
    return isinstance(fact, facts.Achieves) and isinstance(fact.gain, facts.Builds)


def _without_a_run(fact: Fact) -> Fact:
    return facts.Achieves(fact.gain, None) if isinstance(fact, facts.Achieves) else fact


def step_of(trace: Trace) -> Iterator[Fact]:
    """Give a line's first move, and what that achieves or makes possible."""
    hop = trace.hops[0]
    yield facts.Go(hop.head, hop.home, hop.effect.move.target, _has_twin(hop))
    more = gains_of(Trace(trace.start, (hop.effect.move,)))
    gain, use = next(more, None), _use(trace)
    if use and not isinstance(gain, facts.Finishes | facts.TurnsOver):
        yield use
    elif gain:
        runs = (each for each in more if isinstance(each, facts.Builds))
        yield facts.Achieves(gain, next(runs, None))
    elif hop.uncovers:
        yield facts.Frees(hop.uncovers)


def _has_twin(hop: Hop) -> bool:
    table, move = hop.effect.before, hop.effect.move
    others = (each for each in table.moves() if each.target == move.target and each != move)
    return any(table.head(each) == hop.head.card for each in others)


def _use(trace: Trace) -> Fact | None:
    """Find what the first move makes possible, from the later move that uses it."""
    first, *later = trace.hops
    source, target, _ = first.effect.move
    next_up = Trace(trace.start, (first.effect.move,))
    for column in (source, target):
        hop = next((hop for hop in later if column in hop.effect.move[:2]), None)
        if hop and hop.effect.move.target == column:
            if next_up.can_lift(hop.head):
                return facts.MakesPlace(hop.head, hop.home)
        elif hop and column == source:
            return facts.Frees(hop.head)
    return None
