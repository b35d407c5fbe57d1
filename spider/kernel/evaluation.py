"""The quick evaluation: a sum over a table's piles, and a few terms for the table as a whole."""

from spider.kernel import terms
from spider.kernel.cards import (
    ACE,
    CARD_CODES,
    COLUMNS,
    KING,
    RANKS,
    RUNS_TO_WIN,
    SUITS,
    card_of,
    rank_of,
)
from spider.kernel.counters import cards_in, flips_in, gaps_and_flips_in, gaps_in
from spider.kernel.space import Space, pile_at
from spider.kernel.stores import IN_ORDER, OUT_OF_ORDER, Pile, base_of
from spider.kernel.terms import Weights
from spider.kernel.workings import SHAPES

WON = 1_000_000
MOVE_PRICE = 5

_FIRST_RUN = 2
"""This is the footing of a run that lies on no face-up card. `terms.py` explains the word."""

# Adding 7 to a four-bit count sets its top bit unless the count is 0.
_SEVENS = sum(7 << 4 * rank for rank in range(ACE + 1, KING + 1))
_EIGHTS = sum(8 << 4 * rank for rank in range(ACE + 1, KING + 1))


def begin_evaluation(space: Space, weights: Weights) -> None:
    space.evaluation.weights = weights
    for slot in range(SHAPES):
        space.evaluation.shapes[slot] = -1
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
        count.missing[suit] = 0
        for rank in range(ACE, KING + 1):
            card = card_of(suit, rank)
            count.missing[suit] += int(count.unseen[card] == 0)
            count.unseen[card] += copies
            count.unseen_ranks[rank] += count.unseen[card]
            count.unseen_total += count.unseen[card]
    for rank in range(KING + 1):
        more = count.shown_ranks[rank + 1] - count.shown_ranks[rank]
        count.spare[rank] = 2 + max(-2, min(2, more))


def rate(space: Space, pile: Pile, under: Pile) -> None:
    """Fill in the value of a new pile, from that of the pile under it."""
    base = base_of(pile, under)
    pile.descent = under.descent + 1 if base == IN_ORDER else 0
    pile.disorder = under.disorder + int(base == OUT_OF_ORDER)
    pile.foot = pile.high if under.low == 0 else under.foot
    pile.settled = under.settled + _value_of_run(space, pile, under)
    pile.value = pile.settled + _value_of_end(space, pile)


def count_terms(space: Space) -> None:
    """For training: use each weight as often as it goes into the opened table's value."""
    opened = space.opened
    for column in range(COLUMNS):
        pile = pile_at(space, opened.columns.piles[column])
        if pile.low > 0:
            _value_of_end(space, pile)
        elif flips_in(pile.counters) > 0:
            weight_of(space, terms.turned(pile.hidden))
        while pile.low > 0:
            _value_of_run(space, pile, pile_at(space, pile.under))
            pile = pile_at(space, pile.under)
    left = cards_in(opened.counters) + COLUMNS * space.request.table.rows
    _value_of_shape(space, opened.ends, opened.counters, left)


def weight_of(space: Space, term: int) -> int:
    if space.evaluation.counting != 0:
        space.evaluation.counts[term] += space.evaluation.counting
    return space.evaluation.weights.of[term]


def _value_of_run(space: Space, pile: Pile, under: Pile) -> int:
    """Give what a pile's last run is worth, which stays so when another run is put on it."""
    count, high, covered = space.count, pile.high, under.low
    links, buried = high - pile.low, int(pile.hidden > 0)
    value = weight_of(space, terms.length(links))
    if covered == 0:
        footing = _FIRST_RUN
        value += weight_of(space, terms.hidden(pile.hidden))
        value += weight_of(space, terms.foot(buried, high - 1))
    else:
        is_in_order = base_of(pile, under) == IN_ORDER
        footing = 0 if is_in_order else 1
        kind = 0 if is_in_order else 1 if covered > high else 2 if covered == high else 3
        value += weight_of(space, terms.break_kind(buried, kind))
        value += weight_of(space, terms.head(footing, high - 1))
        value += weight_of(space, terms.covered(footing, covered - 1))
        if covered > ACE:
            value += weight_of(space, terms.wanted(footing, 4 - count.spare[covered - 1]))
    if high == KING:
        value += weight_of(space, terms.king_run(links))
    else:
        value += weight_of(space, terms.homes(footing, count.spare[high]))
        value += weight_of(space, terms.unseen_homes(footing, count.unseen_ranks[high + 1]))
    if count.missing[pile.suit] < 4:
        value += weight_of(space, terms.suit_run(count.missing[pile.suit], links))
    return value


def _value_of_end(space: Space, pile: Pile) -> int:
    """Give the part of a pile's value that counts only while nothing lies on it."""
    count, high, low, buried = space.count, pile.high, pile.low, int(pile.hidden > 0)
    value = (
        weight_of(space, terms.top(low - 1))
        + weight_of(space, terms.top_head(high - 1))
        + weight_of(space, terms.top_length(high - low))
        + weight_of(space, terms.breaks(pile.hidden, min(pile.breaks, 9)))
        + weight_of(space, terms.disorder(buried, min(pile.disorder, 7)))
        + weight_of(space, terms.descent(int(pile.disorder > 0), min(pile.descent, 4)))
    )
    if pile.foot == KING:
        value += weight_of(space, terms.king_disorder(buried, min(pile.disorder, 3)))
    if low > ACE:
        in_suit = count.unseen[card_of(pile.suit, low - 1)]
        value += weight_of(space, terms.top_unseen(count.unseen_ranks[low - 1]))
        value += weight_of(space, terms.top_in_suit(min(in_suit, 2)))
    return value


def end_of(pile: Pile) -> int:
    """Give what a pile adds to a table's `ends`."""
    return 1 << 4 * pile.low


def cost_of(space: Space, worth: int, ends: int, counters: int, rows: int, depth: int) -> int:
    """Give the cost of a table whose piles are worth this much, after this many moves."""
    # A table's shape is all that the terms for the whole depend on. Few are met, so they are kept.
    left = cards_in(counters) + COLUMNS * rows
    shape = (ends + _SEVENS) & _EIGHTS | gaps_and_flips_in(counters) | left << 56
    slot = ((shape ^ shape >> 29) * 0x1E3779B97F4A7C15 >> 50) % SHAPES
    if space.evaluation.shapes[slot] != shape:
        space.evaluation.shapes[slot] = shape
        space.evaluation.shape_values[slot] = _value_of_shape(space, ends, counters, left)
    return depth * MOVE_PRICE - worth - space.evaluation.shape_values[slot]


def _value_of_shape(space: Space, ends: int, counters: int, left: int) -> int:
    count = space.count
    variety = fitting = 0
    for rank in range(ACE + 1, KING + 1):
        takes = int(ends >> 4 * rank & 15 > 0)
        variety += takes
        fitting += takes * count.unseen_ranks[rank - 1]
    turned, tenths = min(flips_in(counters), 3), 10 * fitting // max(1, count.unseen_total)
    return (
        weight_of(space, terms.gaps(min(gaps_in(counters), 4), turned))
        + weight_of(space, terms.variety(int(turned > 0), variety))
        + weight_of(space, terms.fitting(int(turned > 0), tenths))
        + weight_of(space, terms.cleared(max(0, RUNS_TO_WIN - left // KING)))
        + WON * int(left == 0)
    )
