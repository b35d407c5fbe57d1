"""How hard the hint thinks. Budgets count tables, not time, so every device gives the same hint."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.chance import network
from spider.chance.calibration import Calibration
from spider.engine.table import Table
from spider.search.tasks import Task
from spider.search.weights import hint_weights

SHORT_PLAN = 6
"""A person can follow this many moves in their head. At two suits it is nearly all that the expert
needs."""
TRUST = 4096
"""What one logit from the network adds to a line's score."""
_SPARE_NODES = 12_000
"""A search stores this many nodes beyond its budget, for the rivals' searches or for the sweep."""


class Style(NamedTuple):
    budget: int
    shortlist: int
    """How many of the tables found go before the network."""
    expert: bool
    """The line may put off direct progress."""
    thrifty: bool = False
    """The search uses less of its budget the nearer the game is to being decided."""
    weighs: bool = False
    """The other first moves get variations too, and one that turns out better is played."""
    tries_cards: bool = False
    """Close lines are told apart by the cards that they could turn over."""
    move_price: int = 6
    """What each move takes off the score. Without it, lines would be long for next to no gain."""
    calibration: Calibration = "deep"
    depth: int = 0
    """No variation has more moves than this, unless it is 0."""
    longer_by: float = 0
    """A line of more than `SHORT_PLAN` moves is played only if its win chance beats the best short
    plan's by this much, or if it is sure to win. With 0, no short plan is looked for."""

    # Training tries others of these.
    weights: bytes | None = None
    network: bytes | None = None
    """With None, these two are the shipped ones."""
    trust: int = TRUST
    noise: int = 0
    """Up to this much is added to each table's score, at random from the seed."""
    seed: int = 0


STANDARD = Style(
    40_000, 1500, expert=False, thrifty=True, weighs=True, move_price=16, longer_by=0.02
)
EXPERT = Style(
    115_000, 4000, expert=True, thrifty=True, weighs=True, tries_cards=True, longer_by=0.002
)
QUICK = Style(1500, 24, expert=True, calibration="quick")
"""This search gives the win chance of a table, of which a review needs thousands."""


def task_in_style(
    task: int,
    table: Table,
    style: Style,
    earlier: Sequence[Table] = (),
    **request: int | tuple[int, ...],
) -> Task:
    return Task(
        task,
        table,
        style.weights or hint_weights(table.suits),
        nodes=style.budget + _SPARE_NODES,
        network=style.network or network.shipped(),
        earlier=earlier,
        hidden=None,
        budget=style.budget,
        shortlist=style.shortlist,
        depth=style.depth,
        expert=style.expert,
        trust=style.trust,
        move_price=style.move_price,
        noise=style.noise,
        seed=style.seed,
        **request,
    )
