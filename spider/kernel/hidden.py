"""The face-down cards and the stock, which only the solver is handed."""

from spider.kernel.cards import COLUMNS
from spider.kernel.nodes import add_up, open_node
from spider.kernel.piles import lay_card, make_foot
from spider.kernel.protocol import Solver
from spider.kernel.space import Space, node_at, pile_at

DEALING = 70
"""To deal a row takes about as long as to value this many tables, and counts so."""


def make_known_feet(space: Space, solver: Solver) -> None:
    """Make feet that turn over the cards that are really there."""
    gap = make_foot(space, 0)
    for column in range(COLUMNS):
        space.feet[column][0] = gap
        for hidden in range(1, space.request.table.hidden[column] + 1):
            foot = space.feet[column][hidden] = make_foot(space, hidden)
            face = solver.down[column][hidden - 1]
            pile_at(space, foot).under = lay_card(space, space.feet[column][hidden - 1], face)


def open_after_row(space: Space, solver: Solver, index: int) -> None:
    open_node(space, index)
    piles, row = space.opened.columns.piles, solver.stock[node_at(space, index).rows - 1]
    for column in range(COLUMNS):
        piles[column] = lay_card(space, piles[column], row[column])
    add_up(space)
    space.answer.tables += DEALING
