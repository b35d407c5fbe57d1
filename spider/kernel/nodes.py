"""Tables as nodes: making a root of one, and reading one back."""

from spider.kernel.cards import COLUMNS, DEAL, card_of, move_of
from spider.kernel.counters import cards_in, flips_in, gaps_in, makes_progress
from spider.kernel.evaluation import begin_evaluation, cost_of, end_of
from spider.kernel.piles import forget_piles, lay_card, make_feet, uncovered
from spider.kernel.protocol import Line, Table
from spider.kernel.seen import see, see_only_earlier
from spider.kernel.space import NONE, ROOT, Space, node_at, pile_at, root_at
from spider.kernel.stores import NODES, Columns, Node, Root
from spider.kernel.terms import Weights


def clear_space(space: Space, weights: Weights, expected: int) -> None:
    """Let go of every node and pile, for a search of about this many tables."""
    space.node_count = space.root_count = space.frontier_count = 0
    begin_evaluation(space, weights)
    forget_piles(space, expected)


def begin_at_table(space: Space, expected: int, dealing: bool, exact: bool) -> None:
    """Begin a search with only the request's table, as `ROOT`. No hidden card is known."""
    table, stages = space.request.table, space.stages
    weights = stages.dealing[table.rows] if dealing else stages.moving[table.rows]
    clear_space(space, weights, expected)
    make_feet(space, exact)
    see_only_earlier(space, expected)
    open_table(space, table)
    add_root(space, NONE, table.rows, 0)


def open_table(space: Space, table: Table) -> None:
    end = 0
    for column in range(COLUMNS):
        pile = space.feet[column][table.hidden[column]]
        for at in range(end, end + table.shown[column]):
            pile = lay_card(space, pile, table.cards[at])
        end += table.shown[column]
        space.opened.columns.piles[column] = uncovered(space, pile)
    add_up(space)


def write_table(space: Space, table: Table) -> None:
    """Write the opened table's columns as cards, which outlive its piles."""
    end = 0
    for column in range(COLUMNS):
        run = pile_at(space, space.opened.columns.piles[column])
        table.hidden[column] = run.hidden + flips_in(run.counters)
        table.shown[column] = cards_in(run.counters) - table.hidden[column]
        end += table.shown[column]
        at = end
        while run.low > 0:
            for rank in range(run.low, run.high + 1):
                at -= 1
                table.cards[at] = card_of(run.suit, rank)
            run = pile_at(space, run.under)


def open_node(space: Space, index: int) -> None:
    read_columns(space, index, space.opened.columns)
    add_up(space)


def see_node(space: Space, index: int) -> bool:
    """Add a node's table to those that were seen, and say whether it is new."""
    open_node(space, index)
    return see(space, space.opened.key)


def add_up(space: Space) -> None:
    """Work out the totals of the opened table from its columns."""
    opened = space.opened
    key = ends = worth = counters = 0
    for column in range(COLUMNS):
        pile = pile_at(space, opened.columns.piles[column])
        key, ends = key + pile.fingerprint, ends + end_of(pile)
        worth, counters = worth + pile.value, counters + pile.counters
    opened.key, opened.ends, opened.worth, opened.counters = key, ends, worth, counters


def add_root(space: Space, parent: int, rows: int, depth: int) -> Root:
    """Make a node of the opened table that holds all its columns."""
    opened, node = space.opened, node_at(space, space.node_count)
    root = root_at(space, space.root_count)
    root.columns = opened.columns
    node.parent, node.root, node.rows, node.depth = parent, space.root_count, rows, depth
    node.source = node.target = node.rest = node.landed = NONE
    node.cards = node.effort = node.first = node.work = node.behind = node.landing = 0
    node.counters = opened.counters
    node.cost = cost_of(space, opened.worth, opened.ends, opened.counters, rows, depth)
    space.node_count += 1
    space.root_count += 1
    return root


def add_copy(space: Space, index: int) -> None:
    """Add a node again at the end of the store, since a search works on a range of nodes."""
    copy_node(space, index, space.node_count)
    space.node_count += 1


def copy_node(space: Space, index: int, to: int) -> None:
    space.blocks[to // NODES].nodes[to % NODES] = node_at(space, index)


def trace(space: Space, index: int) -> int:
    """Put the nodes from this one back to its root in `space.path`, and count the moves."""
    moves = 0
    while node_at(space, index).cards > 0:
        space.path[moves] = index
        index, moves = node_at(space, index).parent, moves + 1
    space.path[moves] = index
    return moves


def read_columns(space: Space, index: int, columns: Columns) -> None:
    """Fill in a node's columns. Most nodes are never opened, so columns are not stored, but played
    out from the root."""
    moves = trace(space, index)
    root = root_at(space, node_at(space, space.path[moves]).root).columns
    for column in range(COLUMNS):
        columns.piles[column] = root.piles[column]
    for step in range(moves - 1, -1, -1):
        node = node_at(space, space.path[step])
        columns.piles[node.source], columns.piles[node.target] = node.rest, node.landed


def meet_piles(space: Space, node: Node) -> bool:
    """Note the two piles that a node's move made, and say whether both were on a better table."""
    rest, landed = pile_at(space, node.rest), pile_at(space, node.landed)
    is_stale = node.cost >= max(rest.lowest_cost, landed.lowest_cost)
    rest.lowest_cost = min(rest.lowest_cost, node.cost)
    landed.lowest_cost = min(landed.lowest_cost, node.cost)
    return is_stale


def move_to(node: Node) -> int:
    return move_of(node.source, node.target, node.cards) if node.cards > 0 else DEAL


def write_line(space: Space, index: int, line: Line) -> None:
    """Write the moves that led to a node, each at its depth, back to a root with no parent."""
    node = node_at(space, index)
    line.length = node.depth
    while node.parent != NONE:
        line.moves[node.depth - 1] = move_to(node)
        node = node_at(space, node.parent)


def has_progress(space: Space, index: int) -> bool:
    """Whether the line from `ROOT` to a node is progress."""
    before, after = node_at(space, ROOT).counters, node_at(space, index).counters
    return makes_progress(before, after, space.request.table.rows)


def blocking_gaps(node: Node) -> int:
    """Count the gaps that stop the stock. With too few cards to fill them, none does."""
    return gaps_in(node.counters) if cards_in(node.counters) >= COLUMNS else 0
