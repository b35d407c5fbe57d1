"""Finding the moves of a game where the visible cards alone offered clearly better.

A move is judged by the best table that could still be reached after it, not by the table that it
leaves. So a set-up loses nothing, however poor it looks by itself.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spider import words
from spider.engine.cards import KING
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint import phrases
from spider.hint.effects import Effect
from spider.search import piles
from spider.search.best_first import best_first
from spider.search.nodes import DEPTH, SIGN, Node, moves_of, path_to
from spider.search.slices import Search
from spider.search.space import Space
from spider.search.weights import weights_for

BUDGET = 2200
IN_SIGHT = 6
"""A better line counts against the player only if it is at most this many moves long."""
CLEARLY = 120
"""In the evaluation's units: about what one flip is worth."""


class Mistake(NamedTuple):
    at: int
    """How many moves were played before it."""
    loss: int
    better: Move
    reason: str


class Prospect(NamedTuple):
    """Where one line leads."""

    value: int
    line: tuple[Move, ...]
    flips: int
    runs: int
    links: int


def criticise(
    tables: Sequence[Table], moves: Sequence[Move], report: Callable[[Mistake], None]
) -> Search[None]:
    """Each stretch between two sights of a new card is judged on what was visible during it."""
    start = 0
    for at, move in enumerate(moves):
        sees_more = move == DEAL or tables[at + 1].hidden < tables[at].hidden
        if sees_more or at == len(moves) - 1:
            mistake = yield from _worst(tables[start : at + 1], moves[start : at + 1])
            if mistake:
                report(mistake._replace(at=start + mistake.at))
            start = at + 1


def _worst(tables: Sequence[Table], moves: Sequence[Move]) -> Search[Mistake | None]:
    first, worst = tables[0], None
    space = Space(first, weights_for(f"hint-{first.suits}", first.rows))
    if moves[-1] == DEAL:
        # Gaps must be filled for a deal, so the table is taken as it was before that began.
        while len(tables) > 1 and len(tables[-2].gaps) > len(tables[-1].gaps):
            tables, moves = tables[:-1], [*moves[:-2], DEAL]
        after = _prospect(space.node_of(tables[-1]), space)
    else:
        after, _ = yield from _prospects(space, tables[-1].shift(moves[-1]), BUDGET)
    # Backwards, so that a move is always credited with what the player went on to make of it.
    for at in reversed(range(len(moves))):
        best, offered = yield from _prospects(space, tables[at], BUDGET)
        if _clearly_better(offered, after, moves[at]) and moves[at] != DEAL:
            # The same prize may still have been there, a little further off.
            again, _ = yield from _prospects(space, tables[at].shift(moves[at]), 8 * BUDGET)
            after = max(after, again)
        loss = offered.value - after.value
        if _clearly_better(offered, after, moves[at]) and (not worst or loss > worst.loss):
            reason = _reason(tables[at], moves[at], offered, after)
            worst = Mistake(at, loss, offered.line[0], reason)
        after = max(best, after)
    return worst


def _prospects(space: Space, table: Table, budget: int) -> Search[tuple[Prospect, Prospect]]:
    """The best line found, and the best of those that are short enough to be seen."""
    root = space.node_of(table)
    found = yield from best_first(space, [root], {root[SIGN]}, budget)
    near = [node for node in found if node[DEPTH] <= IN_SIGHT]
    return _prospect(min(found, key=space.rank), space), _prospect(min(near, key=space.rank), space)


def _prospect(node: Node, space: Space) -> Prospect:
    sign, line = node[SIGN], moves_of(path_to(node))
    runs = (piles.cards(space.root[SIGN]) - piles.cards(sign)) // KING
    return Prospect(-space.rank(node), line, piles.turned(sign), runs, piles.links(sign))


def _clearly_better(offered: Prospect, taken: Prospect, move: Move) -> bool:
    if offered.value - taken.value < CLEARLY or offered.line[:1] in ((), (move,)):
        return False
    if offered.flips < taken.flips or offered.runs < taken.runs:
        return False
    return (
        offered.runs > taken.runs or offered.flips > taken.flips or offered.links > taken.links + 1
    )


def _reason(table: Table, move: Move, offered: Prospect, taken: Prospect) -> str:
    if offered.runs > taken.runs:
        prize = "completed a run"
    elif offered.flips > taken.flips:
        more = "more card" if taken.flips else "card"
        prize = f"turned over {words.count(offered.flips - taken.flips, more)}"
    else:
        prize = f"joined {words.count(offered.links - taken.links, 'more card')} in suit"
    better = phrases.journey(Effect.of(table, offered.line[0]))
    length = len(offered.line)
    way = f"moving {better}" if length == 1 else f"a line of {words.count(length, 'move')}"
    start = "" if length == 1 else f" It starts with {better}."
    if move == DEAL:
        return f"You dealt while {way} would have {prize}.{start}"
    played = phrases.journey(Effect.of(table, move))
    return f"You moved {played}, but {way} would have {prize}.{start}"
