"""How hard the hint thinks. Budgets count tables, not time, so every device gives the same hint."""

from typing import NamedTuple

from spider.chance.calibration import Look

TRUST = 3000
"""What one logit from the network is worth, in the units of the quick evaluation."""


class Style(NamedTuple):
    budget: int
    shortlist: int
    """How many of the tables found go before the network."""
    expert: bool
    """It may put off direct progress."""
    extra: int = 0
    """How far a search may go past the budget, while it keeps finding better tables."""
    look: Look = "deep"

    # Training tries others of these.
    weights: bytes | None = None
    network: bytes | None = None
    """With None, both are the shipped ones."""
    trust: int = TRUST
    noise: int = 0
    """Up to this much is added to each table's score, at random from the seed."""
    seed: int = 0


STANDARD = Style(30_000, 80, expert=False)
EXPERT = Style(65_000, 200, expert=True, extra=135_000)
QUICK = Style(2000, 8, expert=True, look="quick")
"""For the win chance of a table, of which a review needs thousands."""
