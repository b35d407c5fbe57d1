"""Cutting a long line into stages, each short enough to picture and with a small aim of its own."""

from spider.hint.styles import SHORT_PLAN
from spider.hint.trace import Hop, Trace

SHORTEST = 2


def stage_ends(trace: Trace) -> list[int]:
    """List how many moves have been played at the end of each stage. A short line has one stage."""
    hops, ends = trace.hops, [0]
    while len(hops) - ends[-1] > SHORT_PLAN:
        last = min(ends[-1] + SHORT_PLAN, len(hops) - SHORTEST)
        choices = range(ends[-1] + SHORTEST, last + 1)
        ends.append(max(choices, key=lambda end: (_restfulness(trace, hops[end - 1]), end)))
    return [*ends[1:], len(hops)]


def _restfulness(trace: Trace, hop: Hop) -> tuple[bool, int, bool]:
    """A stage best ends where a card has come to stay, and nothing is parked in a gap."""
    stays = not trace.next_hop_of(hop)
    return stays, len(hop.effect.after.gaps), hop.effect.links_up
