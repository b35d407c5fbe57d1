"""How hard the hint thinks. Budgets count tables, not time, so every device gives the same hint."""

from typing import NamedTuple

from spider.chance.calibration import Calibration

SHORT_PLAN = 6
"""A person can follow this many moves in their head. At two suits it is nearly all that the expert
needs."""
TRUST = 4096
"""What one logit from the network adds to a line's score."""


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
    efforts: tuple[int, ...] | None = None
    network: bytes | None = None
    """With None, these three are the shipped ones."""
    trust: int = TRUST
    noise: int = 0
    """Up to this much is added to each table's score, at random from the seed."""
    seed: int = 0
    records: bool = False
    """The kernel keeps the shortlist, to be learned from."""


STANDARD = Style(
    50_000, 600, expert=False, thrifty=True, weighs=True, move_price=16, longer_by=0.02
)
EXPERT = Style(250_000, 2000, expert=True, thrifty=True, weighs=True, longer_by=0.002)
QUICK = Style(1500, 24, expert=True, calibration="quick")
"""This search gives the win chance of a table, of which a review needs thousands."""
