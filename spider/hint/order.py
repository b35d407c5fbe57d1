"""Direct progress comes first, in the order that a teacher would give."""

from collections.abc import Collection

from spider.engine.moves import Move
from spider.engine.table import Table
from spider.hint.effects import effects


def owed_moves(table: Table, earlier: Collection[Table]) -> list[Move]:
    """The moves that a new line must start with one of; none if it may start anywhere."""
    # One gap is as good as another, and a run that turns a card over leaves whole.
    options = [
        effect
        for effect in effects(table)
        if (effect.onto or (effect.flips and effect.move.target == table.gaps[0]))
        and effect.after not in earlier
    ]
    completing = [effect for effect in options if effect.completes]
    flipping = [effect for effect in options if effect.flips]
    joining = [effect for effect in options if effect.lengthens]
    emptying = [effect for effect in options if effect.gains_a_gap]

    # A flip that uses up a gap is weighed beside the rest, but is never owed by itself.
    if completing:
        owed = completing
    elif any(effect.onto for effect in flipping):
        owed = flipping
    elif any(not (table.rows and effect.gains_a_gap) for effect in joining):
        owed = joining + flipping
    elif emptying and not table.rows:
        owed = emptying + flipping
    else:
        owed = []
    return [effect.move for effect in owed]
