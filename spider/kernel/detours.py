"""Taking the detours out of a line.

A search keeps the first line that it finds to a table, which need not be the shortest. Two moves of
as many cards, from column a to b and from b to c, are a detour if one move from a to c leads to the
same table. If c is a, both can go. So can both if the one move would take a whole column to a gap,
as that changes only the order of the columns.
"""

from spider.kernel.cards import COLUMNS, DEAL, cards_of, move_of, source_of, target_of
from spider.kernel.counters import gaps_in
from spider.kernel.moves import play
from spider.kernel.nodes import move_to, open_node, write_line
from spider.kernel.piles import mix
from spider.kernel.seen import see, see_only_earlier, was_seen
from spider.kernel.space import NONE, ROOT, Space, node_at, pile_at


def without_detours(space: Space, index: int, first: int) -> int:
    """Find a node with the same table as this one, and a line that has no detour.

    Unless `first` is NONE, the line may start only with a move among the nodes from `first` on.
    """
    shorter = index
    while shorter != NONE:
        index, shorter = shorter, _shortened(space, shorter, first)
    return index


def _shortened(space: Space, index: int, first: int) -> int:
    """Find a node with one detour fewer, or NONE."""
    line, count = space.line, space.node_count
    write_line(space, index, line)
    open_node(space, index)
    key = space.opened.key
    for later in range(1, line.length):
        for sooner in range(later):
            direct = _combined(line.moves[sooner], line.moves[later])
            if direct == NONE:
                continue
            # The one move can take the place of either of the two.
            for place in (sooner, later):
                end = _replay(space, first, sooner + later - place, place, direct)
                if end != NONE and _leads_to(space, end, key):
                    return end
                space.node_count = count
    return NONE


def _combined(one: int, other: int) -> int:
    """Find the move that could stand for two, or NONE. It is `DEAL`, no cards, if they cancel
    out."""
    if cards_of(one) != cards_of(other):
        return NONE
    if target_of(one) == source_of(other):
        source, target = source_of(one), target_of(other)
    elif target_of(other) == source_of(one):
        source, target = source_of(other), target_of(one)
    else:
        return NONE
    return DEAL if source == target else move_of(source, target, cards_of(one))


def _replay(space: Space, first: int, dropped: int, replaced: int, direct: int) -> int:
    """Play `space.line` with one move dropped and one replaced. NONE if it cannot be played."""
    index, idle = ROOT, DEAL
    for at in range(space.line.length):
        move = direct if at == replaced else space.line.moves[at]
        if at == dropped or move == DEAL:
            continue
        if at == replaced and _is_idle(space, index, move):
            idle = move
            continue
        move = move_of(_past(idle, source_of(move)), _past(idle, target_of(move)), cards_of(move))
        index = _first_node(space, first, move) if index == ROOT else play(space, index, move)
        if index == NONE:
            break
    return index


def _is_idle(space: Space, index: int, move: int) -> bool:
    """Whether a move takes a whole column to a gap."""
    open_node(space, index)
    piles = space.opened.columns.piles
    taken, onto = pile_at(space, piles[source_of(move)]), pile_at(space, piles[target_of(move)])
    is_whole = taken.hidden + taken.breaks == 0 and taken.high - taken.low + 1 == cards_of(move)
    return is_whole and gaps_in(onto.counters) > 0


def _past(idle: int, column: int) -> int:
    """An idle move is left out, so for the later moves its two columns have changed places."""
    if column == source_of(idle):
        return target_of(idle)
    return source_of(idle) if column == target_of(idle) else column


def _first_node(space: Space, first: int, move: int) -> int:
    """Find the node of a first move. If the search did not try it, add one where allowed."""
    index = max(first, ROOT)
    while index < space.node_count and node_at(space, index).depth <= 1:
        if move_to(node_at(space, index)) == move:
            return index
        index += 1
    index = play(space, ROOT, move) if first == NONE else NONE
    if index != NONE:
        # It is not among the first moves that the rivals are sorted by.
        node_at(space, index).first = ROOT
    return index


def _leads_to(space: Space, index: int, key: int) -> bool:
    """Whether a node has this table, and its line passes through no table that has been before."""
    open_node(space, index)
    if space.opened.key != key:
        return False
    see_only_earlier(space, space.line.length)
    while index != ROOT:
        open_node(space, index)
        if was_seen(space, space.opened.key) or not see(space, _key_in_order(space)):
            return False
        index = node_at(space, index).parent
    return True


def _key_in_order(space: Space) -> int:
    """Give the opened table a key that, unlike its usual one, depends on its columns' order."""
    key = 0
    for column in range(COLUMNS):
        key = mix(key + pile_at(space, space.opened.columns.piles[column]).fingerprint)
    return key
