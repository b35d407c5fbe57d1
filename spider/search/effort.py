"""What a move adds to the effort of a line, which decides the order in which lines are tried.

These waste fewer tables than a flat price for a move: they find as good a line in half as many.
"""

MOVE = 80
DIGGING_ON = -80
"""From the column that the last move took from. Such moves belong together."""
MOVING_AGAIN = 80
"""From the column that the last move went to."""
STACKING = 20
"""Onto that column."""
FLIP = 100
"""A flip is worth so much that the search would otherwise never try sorting the cards first."""
NOTHING_NEW = 90
"""Both columns that the move makes have been seen on a better table. Such tables are mostly good
ones with an idle move added, and there are very many of them."""

OPENING = 3
"""Trying the moves from a table takes about as long as valuing this many, and counts so."""
PERSISTENCE = 3
"""A search that finds a new best table late is likely to find more. It earns this many extra tables
for each that it has looked at so far."""
