"""The kernel's moves must agree with the rules that they stand in for."""

from hypothesis import HealthCheck, given, settings

from spider import DEAL, Move
from spider.hint.order import direct_moves
from spider.kernel import counters, nodes
from spider.kernel.moves import EVERY_MOVE, expand
from spider.kernel.seen import key_of
from spider.kernel.space import NONE, ROOT, node_at
from spider.search.gains import Gains
from spider.search.packing import pack_table
from spider.solver.verdict import proof
from tests.strategies import games

with_one_host = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def children(space):
    """The node of each move from the root."""
    space.node_count = ROOT + 1
    expand(space, ROOT, EVERY_MOVE, False)
    made = {index: node_at(space, index) for index in range(ROOT + 1, space.node_count)}
    return {Move(node.source, node.target, node.cards): index for index, node in made.items()}


def piles_of(space, table):
    """The piles that the kernel makes of a table, and its cost after one move."""
    nodes.open_table(space, type(space.request.table).from_buffer_copy(pack_table(table)))
    nodes.add_root(space, NONE, table.rows, 1)
    return piles_at(space, space.node_count - 1)


def piles_at(space, index):
    nodes.open_node(space, index)
    return list(space.opened.columns.piles), node_at(space, index).cost


@with_one_host
@given(game=games(200))
def test_with_the_hidden_cards_it_makes_the_same_moves_and_tables(uncompiled, game):
    proof(game.layout, game.table, 0).advance(1)
    space = uncompiled.structures[0]
    made = {move: piles_at(space, index) for move, index in children(space).items()}
    legal = [move for move in game.table.moves() if move != DEAL]
    assert made == {move: piles_of(space, game.layout.play(game.table, move)) for move in legal}


@with_one_host
@given(game=games(200))
def test_without_them_its_gains_and_keys_are_those_of_the_table(uncompiled, game):
    direct_moves(game.table, ())
    space = uncompiled.structures[0]
    for move, index in children(space).items():
        after, gains = game.table.shift(move), counters.Gains()
        counters.count_gains(gains, node_at(space, ROOT).counters, node_at(space, index).counters)
        assert (gains.flips, gains.links, gains.runs, gains.gaps) == Gains.between(
            game.table, after
        )
        assert piles_at(space, index) == piles_of(space, after)
        packed = type(space.request.table).from_buffer_copy(pack_table(after))
        assert key_of(space, packed) == space.opened.key
