"""Turning a node into a candidate, which is all that leaves the kernel."""

from spider.kernel.counters import cards_in, count_gains, flips_in, links_gained, makes_progress
from spider.kernel.nodes import trace, write_line
from spider.kernel.protocol import Candidate, Line
from spider.kernel.space import ROOT, Space, node_at


def add_candidate(space: Space, index: int) -> Candidate:
    candidate = space.candidates[space.answer.count]
    space.answer.count += 1
    describe(space, index, candidate)
    return candidate


def add_win(space: Space) -> Line:
    """Add the solver's one candidate, and give its line to be filled in."""
    win, space.answer.count = space.candidates[0], 1
    count_gains(win.gains, 0, 0)
    win.score = win.logit = win.announced = 0
    win.clears, win.is_rival = True, False
    return win.variation


def describe(space: Space, index: int, candidate: Candidate) -> None:
    """Fill in a candidate from a node. It has no score until it is judged."""
    node = node_at(space, index)
    write_line(space, index, candidate.variation)
    count_gains(candidate.gains, node_at(space, ROOT).counters, node.counters)
    candidate.score = candidate.logit = 0
    candidate.announced, candidate.is_rival = _announced(space, index), False
    candidate.clears = node.rows == 0 and cards_in(node.counters) == 0


def _announced(space: Space, index: int) -> int:
    """Count the moves of a variation that a player is shown: up to its first flip or, if it has
    none, up to its last gain."""
    moves = trace(space, index)
    announced, reached = min(moves, 1), node_at(space, ROOT).counters
    flips = flips_in(reached)
    for step in range(moves - 1, -1, -1):
        node = node_at(space, space.path[step])
        links = links_gained(reached, node.counters)
        if links > 0 or makes_progress(reached, node.counters, node.rows):
            announced, reached = node.depth, node.counters
        if flips_in(node.counters) > flips:
            break
    return announced
