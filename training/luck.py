"""What the cards gave or took, for adjusting the results of many games.

Luck is the win chance after the cards that came, less its mean over the cards that could have
come. However the estimate errs, and however well the player plays, that averages to nothing.
"""

from collections import Counter
from random import Random

from spider.coach.guessing import could_follow
from spider.engine.cards import Card
from spider.engine.moves import COLUMNS, DEAL, Move
from spider.engine.table import Table
from spider.hint.estimate import estimating
from spider.search.slices import Search

ROWS_SAMPLED = 24
SETTLED = 0.01
"""With a chance this near to 0 or 1 the cards have nothing left to decide."""


def luck(before: Table, move: Move, after: Table, chances: tuple[float, float]) -> Search[float]:
    """Measure the luck of the cards that one move showed. `chances` are those of the two tables.

    Say that a flip could show a 5, a 9 or a King, which would leave win chances of 60%, 50% and
    10%. Their mean is 40%, so the 5 is 20 points of good luck, and the King 30 of bad.
    """
    flipped = [at for at in range(COLUMNS) if after.columns[at].hidden < before.columns[at].hidden]
    if not (flipped or move == DEAL) or not SETTLED < chances[0] < 1 - SETTLED:
        return 0.0
    if move != DEAL and len(flipped) == 1:
        [at] = flipped
        could_be = _each_rank(before.shift(move), at, after.columns[at].cards[0])
    else:
        could_be = Counter(could_follow(before, move, ROWS_SAMPLED))
    total = 0.0
    for table, weight in could_be.items():
        total += weight * (chances[1] if table == after else (yield from estimating(table)))
    return chances[1] - total / could_be.total()


def _each_rank(uncovered: Table, at: int, came: Card) -> Counter[Table]:
    """Count the tables that a flip could have led to. One card stands for each rank: the one that
    came for its own, and any for the others."""
    draws = Random(str(uncovered))
    unseen = sorted(uncovered.unseen.elements(), key=lambda _: draws.random())
    cards = {card.rank: card for card in (*unseen, came)}
    return Counter(uncovered.turn_over(at, cards[card.rank]) for card in unseen)
