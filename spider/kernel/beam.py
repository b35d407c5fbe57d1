"""Finding a win: a beam search for each row of the stock. To find none proves nothing.

1. Each layer opens only the best tables of the last, as many as the beam is wide.
2. When several layers bring no better table, the best tables that have gaps get them filled.
3. The next row is dealt to the best tables without a gap, and those start the next beam.

Left alone, a beam fills with near copies of its best table, which all fail on the same card. So
steps 1 and 3 both favour tables that have a column which the others lack.
"""

from spider.kernel.candidates import add_win
from spider.kernel.cards import COLUMNS, DEAL
from spider.kernel.counters import cards_in
from spider.kernel.frontier import pop, push
from spider.kernel.hidden import make_known_feet, open_after_row
from spider.kernel.moves import TAILS, WHOLE_RUNS, expand
from spider.kernel.nodes import (
    add_copy,
    add_root,
    blocking_gaps,
    clear_space,
    meet_piles,
    open_node,
    open_table,
    trace,
    write_line,
    write_table,
)
from spider.kernel.piles import UNMET
from spider.kernel.protocol import DEALT_TO, Line, Solver, Start
from spider.kernel.seen import forget_tables, see
from spider.kernel.space import NONE, Space, has_room, must_pause, node_at, pile_at, root_at
from spider.kernel.stores import NODES

BEGINNING, PLAYING, FILLING = range(3)
PATIENCE = 8
"""A row counts as played out after this many layers without a better table."""
NOTHING_NEW = 1000
"""A table counts as this much worse if both piles that its move made have been on a better one."""
RARE = 2
LEAST_PER_WIDTH = 100
"""A beam that finds no move still counts for something, or a budget might never be used up."""


def beam(space: Space, solver: Solver) -> bool:
    """Go on with the search, and say whether it has ended. A win is the answer's one candidate."""
    answer, own = space.answer, space.beam
    if answer.stage == BEGINNING:
        own.rows, own.starts = space.request.table.rows, 1
        start = _start_at(solver, own.rows, 0)
        start.table, start.line.length = space.request.table, 0
        _begin_row(space, solver)
    while not must_pause(space):
        if answer.stage == FILLING:
            if not _fill_a_gap(space):
                _deal(space, solver)
                _begin_row(space, solver)
            continue
        kept = _keep_best(space, own.layer, False)
        if (
            kept > 0
            and own.rows == 0
            and cards_in(node_at(space, space.beam.kept[0]).counters) == 0
        ):
            _write_whole_line(space, solver, space.beam.kept[0], add_win(space))
            return True
        if not _play_on(space, kept):
            has_no_start = space.node_count == 0
            if own.rows == 0 or has_no_start:
                answer.tables = max(answer.tables, LEAST_PER_WIDTH * space.request.budget)
                return True
            # The first layer of the filling is chosen from all the tables of the row.
            forget_tables(space, 100 * space.request.budget)
            answer.stage, own.layer = FILLING, 0
    return False


def _start_at(solver: Solver, rows: int, at: int) -> Start:
    """Find one of a row's starts. They are read while the next row's are written, so the two
    alternate."""
    return solver.starts[2 * at + rows % 2]


def _begin_row(space: Space, solver: Solver) -> None:
    """Begin a row with its own weights, and let go of the nodes and piles that the last row
    made."""
    own, capacity = space.beam, space.request.blocks * NODES
    clear_space(space, space.stages.moving[own.rows], capacity)
    make_known_feet(space, solver)
    forget_tables(space, capacity)
    for at in range(own.starts):
        start = _start_at(solver, own.rows, at)
        if has_room(space):
            open_table(space, start.table)
            if see(space, space.opened.key):
                add_root(space, NONE, own.rows, start.line.length).start = at
    own.layer, own.stale, own.lowest_cost = 0, 0, UNMET
    space.answer.stage = PLAYING


def _keep_best(space: Space, first: int, only_with_gaps: bool) -> int:
    """Put the best nodes from `first` on in `space.beam.kept`, and count them."""
    space.frontier_count = 0
    for index in range(first, space.node_count):
        if not only_with_gaps or blocking_gaps(node_at(space, index)) > 0:
            node = node_at(space, index)
            is_stale = not only_with_gaps and node.cards > 0 and meet_piles(space, node)
            push(space, index, node.cost + NOTHING_NEW if is_stale else node.cost)
    kept = min(space.request.budget, space.frontier_count)
    for at in range(kept):
        space.beam.kept[at] = pop(space)
    space.beam.layer = space.node_count
    return kept


def _play_on(space: Space, kept: int) -> bool:
    """Make the next layer from the nodes that were kept, unless the row is played out."""
    own = space.beam
    # An eighth of each store is left for filling the gaps and dealing.
    is_full = (
        8 * space.node_count > 7 * space.request.blocks * NODES
        or 16 * space.pile_count > 7 * space.pile_slots
    )
    if kept == 0 or own.stale == PATIENCE or is_full:
        return False
    cost = node_at(space, space.beam.kept[0]).cost
    own.stale = own.stale + 1 if cost >= own.lowest_cost else 0
    own.lowest_cost = min(own.lowest_cost, cost)
    for at in range(kept):
        if has_room(space):
            expand(space, space.beam.kept[at], WHOLE_RUNS, True)
    space.answer.tables += space.node_count - own.layer
    return True


def _fill_a_gap(space: Space) -> bool:
    """Make a layer in which the best tables have one gap fewer. False once none has a gap."""
    kept = _keep_best(space, space.beam.layer, True)
    for at in range(kept):
        first, gaps = space.node_count, blocking_gaps(node_at(space, space.beam.kept[at]))
        if has_room(space):
            expand(space, space.beam.kept[at], TAILS, True)
        children, space.node_count = space.node_count, first
        space.answer.tables += children - first
        for child in range(first, children):
            if blocking_gaps(node_at(space, child)) < gaps:
                add_copy(space, child)
    return kept > 0


def _deal(space: Space, solver: Solver) -> None:
    own = space.beam
    space.frontier_count = own.starts = 0
    for index in range(space.node_count):
        if blocking_gaps(node_at(space, index)) == 0:
            push(space, index, node_at(space, index).cost)
    while own.starts < DEALT_TO * space.request.budget and space.frontier_count > 0:
        if 2 * (space.pile_count + COLUMNS) > space.pile_slots:
            break
        index, start = pop(space), _start_at(solver, own.rows - 1, own.starts)
        if not _has_a_rare_column(space, index):
            continue
        _write_whole_line(space, solver, index, start.line)
        start.line.moves[start.line.length] = DEAL
        start.line.length += 1
        open_after_row(space, solver, index)
        write_table(space, start.table)
        own.starts += 1
    own.rows -= 1


def _has_a_rare_column(space: Space, index: int) -> bool:
    """Whether a table has a column that few of those dealt to have. If so, it joins them."""
    open_node(space, index)
    piles, is_rare = space.opened.columns.piles, False
    for column in range(COLUMNS):
        is_rare |= pile_at(space, piles[column]).dealt_to < RARE
    for column in range(COLUMNS):
        pile = pile_at(space, piles[column])
        pile.dealt_to = min(RARE, pile.dealt_to + int(is_rare))
    return is_rare


def _write_whole_line(space: Space, solver: Solver, index: int, line: Line) -> None:
    root = node_at(space, space.path[trace(space, index)])
    before = _start_at(solver, root.rows, root_at(space, root.root).start).line
    for at in range(before.length):
        line.moves[at] = before.moves[at]
    write_line(space, index, line)
