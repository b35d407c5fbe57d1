"""Proving that no win exists, by trying every legal move from every table that can be reached."""

from spider.kernel.best_first import OPENING
from spider.kernel.candidates import add_win
from spider.kernel.cards import COLUMNS
from spider.kernel.counters import cards_in
from spider.kernel.frontier import pop, push
from spider.kernel.hidden import make_known_feet, open_after_row
from spider.kernel.moves import DEEPEST, EVERY_MOVE, expand
from spider.kernel.nodes import (
    add_root,
    blocking_gaps,
    clear_space,
    copy_node,
    open_table,
    read_columns,
    write_line,
)
from spider.kernel.protocol import Solver
from spider.kernel.seen import forget_tables
from spider.kernel.space import NONE, ROOT, Space, has_room, must_pause, node_at, pile_at, slots_for
from spider.kernel.stores import NODES, Columns

BEGINNING, SEARCHING = range(2)
_SLOTS = 2 * NODES
_ROW = 1 << 24
"""This is more than any cost, so that the tables with fewest rows left are tried first."""


def prove(space: Space, solver: Solver) -> bool:
    """Go on with the proof, and say whether it has ended: in a win, complete, or out of room."""
    answer, request = space.answer, space.request
    if answer.stage == BEGINNING:
        clear_space(space, space.stages.moving[0], request.budget)
        make_known_feet(space, solver)
        _forget_nodes(space)
        open_table(space, request.table)
        add_root(space, NONE, request.table.rows, 0)
        _keep_new(space, ROOT)
        answer.stage = SEARCHING
    while space.frontier_count > 0:
        if must_pause(space):
            return False
        index, first = pop(space), space.node_count
        node = node_at(space, index)
        if node.rows == 0 and cards_in(node.counters) == 0:
            write_line(space, index, add_win(space))
            return True
        if first >= request.budget or node.depth >= DEEPEST or not has_room(space):
            return True
        expand(space, index, EVERY_MOVE, False)
        answer.tables += OPENING + 2 * (space.node_count - first)
        if node.rows > 0 and blocking_gaps(node) == 0:
            open_after_row(space, solver, index)
            add_root(space, index, node.rows - 1, node.depth + 1)
        _keep_new(space, first)
    answer.complete = True
    return True


def _forget_nodes(space: Space) -> None:
    # The set of keys is not used, but must not seem full.
    forget_tables(space, 0)
    space.proof.slots = slots_for(space.request.budget, _SLOTS * space.request.blocks)
    for block in range((space.proof.slots + _SLOTS - 1) // _SLOTS):
        for slot in range(min(_SLOTS, space.proof.slots)):
            space.blocks[block].met[slot] = 0


def _keep_new(space: Space, first: int) -> None:
    """Queue the nodes from `first` on whose tables have not been met, and drop the rest."""
    children, space.node_count = space.node_count, first
    for child in range(first, children):
        index = space.node_count
        copy_node(space, child, index)
        if _meet(space, index):
            space.node_count += 1
            push(space, index, node_at(space, index).rows * _ROW + node_at(space, index).cost)


def _meet(space: Space, index: int) -> bool:
    """Note a node's table, and say whether it is new.

    A proof takes no chances on a hash, so its set holds nodes, and their piles are compared.
    """
    rows, columns = node_at(space, index).rows, space.opened.columns
    _read_in_order(space, index, columns)
    slot = rows
    for column in range(COLUMNS):
        slot += pile_at(space, columns.piles[column]).fingerprint >> column
    while True:
        slot &= space.proof.slots - 1
        met = space.blocks[slot // _SLOTS].met[slot % _SLOTS] - 1
        if met == NONE:
            space.blocks[slot // _SLOTS].met[slot % _SLOTS] = index + 1
            return True
        if node_at(space, met).rows == rows and _has_columns(space, met, columns):
            return False
        slot += 1


def _has_columns(space: Space, index: int, columns: Columns) -> bool:
    _read_in_order(space, index, space.proof.other)
    same = True
    for column in range(COLUMNS):
        same &= space.proof.other.piles[column] == columns.piles[column]
    return same


def _read_in_order(space: Space, index: int, columns: Columns) -> None:
    """Read a node's columns. Once the stock is used up their order no longer matters, so they are
    sorted."""
    read_columns(space, index, columns)
    if node_at(space, index).rows == 0:
        for column in range(1, COLUMNS):
            pile, at = columns.piles[column], column
            while at > 0 and columns.piles[at - 1] > pile:
                columns.piles[at] = columns.piles[at - 1]
                at -= 1
            columns.piles[at] = pile
