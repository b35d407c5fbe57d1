"""Direct progress comes first. `spider/kernel/order.py` has the order."""

from collections.abc import Sequence

from spider.engine.moves import Move
from spider.engine.table import Table
from spider.kernel.cards import MOST_CHILDREN
from spider.kernel.protocol import LIST_DIRECT
from spider.search.slices import finish
from spider.search.tasks import Task
from spider.search.weights import hint_weights


def direct_moves(table: Table, earlier: Sequence[Table]) -> list[Move]:
    """List the direct moves. A standard line must start with one of them. If there are none, it may
    start with any move."""
    weights = hint_weights(table.suits)
    task = Task(LIST_DIRECT, table, weights, nodes=MOST_CHILDREN, earlier=earlier)
    return [each.variation[0] for each in finish(task.running()).found]
