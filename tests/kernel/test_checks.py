"""Uncompiled, the kernel refuses every index that is out of range."""

from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings

from spider import Game
from spider.hint.styles import STANDARD, task_in_style
from spider.kernel import protocol
from spider.kernel.places import Places
from spider.kernel.space import NONE, node_at, pile_at
from spider.kernel.stores import NODES
from spider.search.slices import finish
from spider.search.weights import shipped_weights
from spider.solver.verdict import beam
from tests.strategies import games


@pytest.mark.parametrize("sizes", [(3,), (3, 2), (2, 4, 3), (2, 3, 4, 5)], ids=str)
def test_a_feature_has_its_own_place_for_each_value_and_none_for_any_other(sizes):
    places = Places()
    places.add("earlier", 7)
    find = places.add("feature", *sizes)
    assert [find(*parts) for parts in product(*map(range, sizes))] == list(range(7, places.size))
    for at, size in enumerate(sizes):
        for wrong in (-1, size):
            with pytest.raises(IndexError):
                find(*(wrong if each == at else 0 for each in range(len(sizes))))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(game=games(200))
def test_on_real_tables_every_input_and_term_is_in_range(uncompiled, game):
    for table in game.tables[::-20]:
        assert finish(task_in_style(protocol.JUDGE, table, STANDARD).running()).found


def test_a_negative_index_and_one_beyond_the_reserved_memory_are_refused(uncompiled):
    game = Game(2, 7)
    # An earlier task's memory is still there, and must not pass for this one's.
    uncompiled.reserve(1 << 25)
    beam(game.layout, game.table, 2, shipped_weights("solver")).advance(1)
    space, solver = uncompiled.structures
    last_node, last_start = space.request.blocks * NODES - 1, 2 * protocol.DEALT_TO * 2 - 1
    assert node_at(space, last_node).cards == solver.starts[last_start].line.length == 0
    for misstep in (
        lambda: node_at(space, NONE),
        lambda: pile_at(space, NONE),
        lambda: node_at(space, last_node + 1),
        lambda: solver.starts[last_start + 1],
        lambda: space.feet[0][-1],
        lambda: space.opened.columns.piles.__setitem__(NONE, 0),
    ):
        with pytest.raises(IndexError):
            misstep()
