"""What the first press may add to its move: an Undo, a stronger plan, or a flip that is put off."""

from collections.abc import Sequence

from spider.engine.table import Table
from spider.hint import facts
from spider.hint.choice import choose, still_reachable, with_cards_tried
from spider.hint.explain.payoffs import gains_of
from spider.hint.order import direct_moves
from spider.hint.plan import Plan
from spider.hint.styles import EXPERT, QUICK, Style
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.search.slices import Search

STRONGER_BY = 0.05


def put_off(plan: Plan, reachable: Sequence[Table]) -> facts.PutsOff | None:
    """Name the weightiest direct progress that the expert does not start with."""
    direct = direct_moves(plan.table, reachable)
    if not (plan.line and direct) or plan.line[0] in direct:
        return None
    # What the move itself does is not put off, even if another move would do it too.
    done = {type(gain) for gain in gains_of(Trace(plan.table, plan.line[:1]))}
    traces = [Trace(plan.table, (move,)) for move in direct]
    traces.sort(key=lambda each: (each.hops[0].home is None, not each.hops[0].effect.flips))
    waiting = ((each.hops[0].head, next(gains_of(each), None)) for each in traces)
    return next((facts.PutsOff(card, g) for card, g in waiting if g and type(g) not in done), None)


def stronger(plan: Plan, reachable: Sequence[Table]) -> Search[facts.Stronger | None]:
    """Compare a standard line with the expert's."""
    if not plan.line or plan.chance > 1 - STRONGER_BY:
        return None
    try:
        # The expert is seldom far enough ahead, so its last step waits until that is known.
        experts = yield from choose(plan.table, reachable, EXPERT._replace(tries_cards=False))
    except MemoryError:
        return None
    if not experts.line or experts.chance - plan.chance < STRONGER_BY:
        return None
    experts = yield from with_cards_tried(experts, EXPERT)
    if plan.line in (experts.line, experts.found[0].variation[: len(plan.line)]):
        return None
    return facts.Stronger(plan.chance, experts.chance, experts.line[0])


def undo(plan: Plan, earlier: Sequence[Table], style: Style) -> Search[facts.UndoGives | None]:
    """Say what the hint would have made of the table just left, if the last move threw that away.

    A flip always counts. A link counts only if the hint has nothing left but a row.
    """
    table, left = plan.table, earlier[-1]
    if plan.candidates and _is_great(plan.candidates[0].gains):
        return None
    now = yield from choose(table, still_reachable(table, earlier), QUICK)
    if now.found and _is_great(now.found[0].gains):
        return None
    then = yield from choose(left, still_reachable(left, earlier[:-1]), style)
    trace = Trace(left, then.line)
    if trace.hops and trace.hops[0].effect.after == table:
        return None
    gains = Gains.between(table, left if trace.deals else trace.end)
    if _is_great(gains) or (plan.sweep and gains.links > 0):
        return facts.UndoGives(gains, next((at for h in trace.hops for at in h.effect.flips), None))
    return None


def _is_great(gains: Gains) -> bool:
    return bool(gains.flips or gains.runs)
