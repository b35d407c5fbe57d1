"""The tables that a search has seen, as a hash set of their keys."""

from spider.kernel.cards import COLUMNS, rank_of, suit_of
from spider.kernel.piles import fingerprint_of, pack_run, uncovered
from spider.kernel.protocol import Table
from spider.kernel.space import Space, pile_at, slots_for
from spider.kernel.stores import NODES

_SLOTS = 2 * NODES


def forget_tables(space: Space, expected: int) -> None:
    """Empty the set, and make it large enough for this many keys if there is memory for that."""
    space.seen_count = 0
    space.seen_slots = slots_for(expected, _SLOTS * space.request.blocks)
    for block in range((space.seen_slots + _SLOTS - 1) // _SLOTS):
        for slot in range(min(_SLOTS, space.seen_slots)):
            space.blocks[block].seen[slot] = 0


def see_only_earlier(space: Space, expected: int) -> None:
    """Make the set such that a search returns neither to its first table nor to an earlier one."""
    forget_tables(space, expected + space.request.earlier)
    see(space, key_of(space, space.request.table))
    for at in range(space.request.earlier):
        see(space, key_of(space, space.earlier[at]))


def see(space: Space, key: int) -> bool:
    """Add a key, and say whether it is new."""
    slot = _slot_of(space, key)
    is_new = _held_in(space, slot) == 0
    if is_new:
        space.blocks[slot // _SLOTS].seen[slot % _SLOTS] = key
        space.seen_count += 1
    return is_new


def was_seen(space: Space, key: int) -> bool:
    return _held_in(space, _slot_of(space, key)) != 0


def _slot_of(space: Space, key: int) -> int:
    """Find the slot that holds a key, or else the free one that it would go in."""
    slot = key & space.seen_slots - 1
    while _held_in(space, slot) != key and _held_in(space, slot) != 0:
        slot = slot + 1 & space.seen_slots - 1
    return slot


def _held_in(space: Space, slot: int) -> int:
    return space.blocks[slot // _SLOTS].seen[slot % _SLOTS]


def key_of(space: Space, table: Table) -> int:
    """Give the sum of the fingerprints that a table's piles would have, without making them."""
    key = end = 0
    for column in range(COLUMNS):
        foot, head = space.feet[column][table.hidden[column]], end
        end += table.shown[column]
        fingerprint = pile_at(space, foot if head < end else uncovered(space, foot)).fingerprint
        for tail in range(head, end):
            card = table.cards[tail]
            if tail + 1 == end or table.cards[tail + 1] != card - 1:
                run = pack_run(suit_of(card), rank_of(table.cards[head]), rank_of(card))
                fingerprint, head = fingerprint_of(fingerprint, run), tail + 1
        key += fingerprint
    return key
