"""Making piles.

What a search asks of a column is worked out when its pile is first made, so a move costs two
look-ups and a few additions. The column 5 face-down cards, 9♠ 8♠ 4♥ is three piles: the 4♥, lying
on the 9♠ 8♠, lying on a foot.
"""

from spider.kernel import terms
from spider.kernel.cards import ACE, COLUMNS, KING, MOST_HIDDEN, rank_of, suit_of
from spider.kernel.counters import CARD, FLIP, GAP, LINK
from spider.kernel.evaluation import rate, weight_of
from spider.kernel.space import Space, pile_at, slots_for
from spider.kernel.stores import PILES

_FINGERPRINT = (1 << 59) - 1
"""Ten fingerprints add up without overflowing."""
_SLOTS = 2 * PILES
UNMET = 1 << 29


def forget_piles(space: Space, expected: int) -> None:
    space.pile_count = 0
    space.pile_slots = slots_for(expected + 1000, _SLOTS * space.request.blocks)
    for block in range((space.pile_slots + _SLOTS - 1) // _SLOTS):
        for slot in range(min(_SLOTS, space.pile_slots)):
            space.blocks[block].pile_index[slot] = 0


def make_feet(space: Space, exact: bool) -> None:
    """Make feet under which every face is unknown.

    Unless `exact`, the columns share them, and so two tables that differ only in the order of
    their columns are taken for one.
    """
    for column in range(COLUMNS):
        for hidden in range(MOST_HIDDEN + 1):
            if column > 0 and not exact:
                space.feet[column][hidden] = space.feet[0][hidden]
                continue
            foot = space.feet[column][hidden] = make_foot(space, hidden)
            if hidden > 0:
                # Nothing can move onto a card that has just turned over, or off it.
                face = pile_at(space, foot).under = make_foot(space, hidden - 1)
                pile_at(space, face).counters = hidden * CARD + FLIP
                pile_at(space, face).value = weight_of(space, terms.turned(hidden - 1))


def make_foot(space: Space, hidden: int) -> int:
    index = space.pile_count
    space.pile_count += 1
    pile = pile_at(space, index)
    pile.fingerprint, pile.under = mix(1 + index), index
    pile.counters = hidden * CARD if hidden > 0 else GAP
    pile.hidden, pile.breaks, pile.lowest_cost = hidden, -1, UNMET
    pile.run = pile.suit = pile.high = pile.low = pile.foot = 0
    pile.value = pile.settled = pile.descent = pile.disorder = pile.dealt_to = 0
    return index


def uncovered(space: Space, index: int) -> int:
    """Give what a pile is once nothing lies on it: a foot turns its last card over."""
    pile = pile_at(space, index)
    return index if pile.low > 0 else pile.under


def lift(space: Space, index: int, head: int) -> int:
    """Give the pile that is left when a pile's last run is taken from this rank down."""
    pile = pile_at(space, index)
    if head == pile.high:
        return uncovered(space, pile.under)
    return lay(space, pile.under, pile.suit, pile.high, head + 1)


def lay_card(space: Space, onto: int, card: int) -> int:
    return lay(space, onto, suit_of(card), rank_of(card), rank_of(card))


def lay(space: Space, onto: int, suit: int, high: int, low: int) -> int:
    """Give the pile that a run makes when it is put on another. A finished run leaves it."""
    below = pile_at(space, onto)
    if below.low == high + 1 and below.suit == suit:
        high, onto = below.high, below.under
    if high == KING and low == ACE:
        return uncovered(space, onto)

    # Pile 0 is a gap, which is never looked up, so 0 marks a free slot.
    run = pack_run(suit, high, low)
    slot = (onto << 10 | run) * 0x1E3779B1 >> 16
    while True:
        slot &= space.pile_slots - 1
        index = space.blocks[slot // _SLOTS].pile_index[slot % _SLOTS]
        if index == 0:
            space.blocks[slot // _SLOTS].pile_index[slot % _SLOTS] = space.pile_count
            return _make(space, onto, suit, high, low)
        if pile_at(space, index).under == onto and pile_at(space, index).run == run:
            return index
        slot += 1


def _make(space: Space, onto: int, suit: int, high: int, low: int) -> int:
    index = space.pile_count
    space.pile_count += 1
    pile, under = pile_at(space, index), pile_at(space, onto)
    pile.under, pile.suit, pile.high, pile.low = onto, suit, high, low
    pile.run, pile.dealt_to = pack_run(suit, high, low), 0
    pile.hidden, pile.breaks, pile.lowest_cost = under.hidden, under.breaks + 1, UNMET
    pile.fingerprint = fingerprint_of(under.fingerprint, pile.run)
    # What lies under it is a gap no longer.
    pile.counters = (under.counters & ~GAP) + CARD + (high - low) * (CARD + LINK)
    rate(space, pile, under)
    return index


def pack_run(suit: int, high: int, low: int) -> int:
    return suit << 8 | high << 4 | low


def fingerprint_of(under: int, run: int) -> int:
    return mix(under + run)


def mix(value: int) -> int:
    value = (value ^ value >> 31) * 0x1E3779B97F4A7C15 & _FINGERPRINT
    value = (value ^ value >> 29) * 0x3F58476D1CE4E5B9 & _FINGERPRINT
    return value ^ value >> 32
