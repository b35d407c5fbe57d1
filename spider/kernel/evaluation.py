"""The quick evaluation: a sum over a table's piles, and a few terms for the table as a whole."""

from spider.kernel.cards import (
    ACE,
    CARD_CODES,
    COLUMNS,
    KING,
    RUNS_TO_WIN,
    SUITS,
    card_of,
    rank_of,
)
from spider.kernel.counters import cards_in, flips_in, gaps_and_flips_in, gaps_in
from spider.kernel.space import RANKS, SHAPES, Pile, Space
from spider.kernel.weights import Weights

WON = 1_000_000

IN_ORDER, OUT_OF_ORDER, AT_THE_FOOT = range(3)
"""What the head of a run lies on."""

# Adding 7 to a four-bit count sets its top bit unless the count is 0.
_SEVENS = sum(7 << 4 * rank for rank in range(ACE + 1, KING + 1))
_EIGHTS = sum(8 << 4 * rank for rank in range(ACE + 1, KING + 1))


def begin_evaluation(space: Space, weights: Weights) -> None:
    space.weights = weights
    for slot in range(SHAPES):
        space.shapes[slot] = -1
    _count_cards(space)


def _count_cards(space: Space) -> None:
    table, count = space.request.table, space.count
    for card in range(CARD_CODES):
        count.unseen[card] = 0
    for rank in range(RANKS):
        count.shown_ranks[rank] = count.unseen_ranks[rank] = 0
    shown = 0
    for column in range(COLUMNS):
        shown += table.shown[column]
    for at in range(shown):
        count.unseen[table.cards[at]] -= 1
        count.shown_ranks[rank_of(table.cards[at])] += 1

    count.unseen_total = 0
    for suit in range(SUITS):
        copies = RUNS_TO_WIN // table.suits - table.cleared[suit] if suit < table.suits else 0
        count.ready[suit] = 1
        for rank in range(ACE, KING + 1):
            card = card_of(suit, rank)
            count.ready[suit] &= int(count.unseen[card] < 0)
            count.unseen[card] += copies
            count.unseen_ranks[rank] += count.unseen[card]
            count.unseen_total += count.unseen[card]
    for rank in range(KING + 1):
        more = count.shown_ranks[rank + 1] - count.shown_ranks[rank]
        count.spare[rank] = 2 + max(-2, min(2, more))


def rate(space: Space, pile: Pile, under: Pile) -> None:
    """Fill in the value of a new pile, from that of the pile under it."""
    weights, count = space.weights, space.count
    high, low, covered = pile.high, pile.low, under.low
    links, buried = high - low, int(pile.hidden > 0)

    # What stays true when the run is covered.
    value = under.settled + weights.length[links]
    if covered == 0:
        base = AT_THE_FOOT
        value += weights.hidden[pile.hidden] + weights.foot[13 * buried + high - 1]
    else:
        joint = 0 if covered == high + 1 else 1 if covered > high else 2 if covered == high else 3
        base = IN_ORDER if joint == 0 else OUT_OF_ORDER
        value += weights.joint[4 * buried + joint]
        value += weights.head[13 * base + high - 1] + weights.covered[13 * base + covered - 1]
        if covered > ACE:
            value += weights.wanted[5 * base + 4 - count.spare[covered - 1]]
    if high == KING:
        value += weights.king_run[links]
    else:
        value += weights.homes[5 * base + count.spare[high]]
    if count.ready[pile.suit]:
        value += weights.ready_run[links]
    pile.settled = value
    pile.descent = under.descent + 1 if base == IN_ORDER else 0
    pile.disorder = under.disorder + int(base == OUT_OF_ORDER)

    # What counts only while it is the end of its column.
    value += weights.top[low - 1] + weights.top_head[high - 1] + weights.top_length[links]
    value += weights.joints[10 * pile.hidden + min(pile.joints, 9)]
    value += weights.disorder[8 * buried + min(pile.disorder, 7)]
    value += weights.descent[5 * int(pile.disorder > 0) + min(pile.descent, 4)]
    if low > ACE:
        value += weights.top_unseen[count.unseen_ranks[low - 1]]
    pile.value = value


def end_of(pile: Pile) -> int:
    """What a pile adds to a table's `ends`."""
    return 1 << 4 * pile.low


def cost_of(space: Space, worth: int, ends: int, counters: int, rows: int, depth: int) -> int:
    """The cost of a table whose piles are worth this much, after this many moves."""
    # A table's shape is all that the terms for the whole depend on. Few are met, so they are kept.
    left = cards_in(counters) + COLUMNS * rows
    shape = (ends + _SEVENS) & _EIGHTS | gaps_and_flips_in(counters) | left << 56
    slot = ((shape ^ shape >> 29) * 0x1E3779B97F4A7C15 >> 50) % SHAPES
    if space.shapes[slot] != shape:
        space.shapes[slot] = shape
        space.shape_values[slot] = _value_of_shape(space, ends, counters, left)
    return depth * space.weights.move[0] - worth - space.shape_values[slot]


def _value_of_shape(space: Space, ends: int, counters: int, left: int) -> int:
    weights, count = space.weights, space.count
    variety = fitting = 0
    for rank in range(ACE + 1, KING + 1):
        takes = int(ends >> 4 * rank & 15 > 0)
        variety += takes
        fitting += takes * count.unseen_ranks[rank - 1]
    turned = min(flips_in(counters), 3)
    return (
        weights.gaps[4 * min(gaps_in(counters), 4) + turned]
        + weights.variety[11 * int(turned > 0) + variety]
        + weights.odds[int(turned > 0)] * fitting // max(1, count.unseen_total)
        + weights.cleared[max(0, RUNS_TO_WIN - left // KING)]
        + WON * int(left == 0)
    )
