"""The shape of the network, and the place of each of its yes-or-no inputs.

A run's *depth* is how hard it is to get at: 0 at the end of its column, 1 under cards that count
down, and 2, 3 or 4 under one, two or three, or more cards that lie out of order. Its *base* is what
its head lies on. A *home* is the end of a run that a card one rank lower could go on. A rank's
*balance* is its heads that want a home, less the homes for them.

Changing an input means training the network again. The weights carry a hash of `LAYOUT`, so give
an input a new name if its meaning changes and its size does not.
"""

from spider.kernel.cards import COLUMNS, SUITS
from spider.kernel.layout import Layout

LANES, UNITS = 64, 32
GROUPS = 1 + SUITS + COLUMNS + 1
"""The inputs come in groups: the stage, each suit, each column, and the rest of the table."""
OUTPUTS = 18
"""The network has an output for each suit count and number of rows left."""
SHIFT = 9
"""Weights are in 512ths."""
LOGIT = 1 << 10
"""The answer is the logarithm of the odds of a win, in these parts."""

LAYOUT = Layout()
_place = LAYOUT.place

STAGE = _place("stage", 3, 6, 3)  # suit count, rows, what happens next
GAPS = _place("gaps", 6, 5, 3)  # rows, gaps, flips
RUNS_LEFT = _place("runs left", 3, 9)  # suit count, runs to finish
HIDDEN = _place("hidden", 23)  # pairs of face-down cards
MIXED = _place("mixed", 25)  # runs that lie in order on another suit
DISORDER = _place("disorder", 31)  # runs that lie out of order
FLIP_MOVES = _place("flip moves", 3, 11)  # flips, tenths of the unseen cards that could move
FLIP_TAKES = _place("flip takes", 3, 11)  # flips, tenths of them that a waiting run could go on
HEAD = _place("head", 13, 4, 5)  # a run's highest rank, base, depth
TAIL = _place("tail", 13, 5)  # its lowest rank, depth
LENGTH = _place("length", 3, 2, 3, 12)  # suit count, whether from a King, depth, length over one
HOMES = _place("homes", 4, 5, 6, 6)  # base, depth, depth of a home, and of one in suit
COLUMN = _place("column", 6, 6, 5)  # face-down cards, runs out of order, runs in order
DIGGING = _place("digging", 6, 4, 3)  # face-down cards, heads without a home, Kings in the way
PROSPECT = _place("prospect", 6, 3, 4)  # rows, face-down cards, runs out of order
DESCENT = _place("descent", 5, 4, 6)  # runs that count down at a column's end, base, a home
FLIPPED = _place("flipped", 6)  # face-down cards in a column that is turning one over
UNSEEN = _place("unseen", 13, 9)  # a rank, its unseen copies
BALANCE = _place("balance", 12, 7)  # a rank, its balance
WANTING = _place("wanting", 5, 4, 4)  # for a rank: unseen homes, heads that want one, homes
OFFERING = _place("offering", 5, 3, 3)  # for a rank: unseen copies, homes at hand, heads at hand
SUIT = _place("suit", 3, 7, 10)  # suit count, a suit's missing ranks, the digging for the others
PIECES = _place("pieces", 2, 13)  # whether a suit has all ranks, the runs that it would be made of
SUPPLY = _place("supply", 5, 5, 7)  # a head's depth, unseen homes, its rank's balance
DEMAND = _place("demand", 5, 3, 7)  # a home's depth, others at hand, the balance of its takers
END = _place("end", 9, 3)  # unseen cards that fit on a column's end, those in suit
PART = _place("part", 4, 3, 4)  # ranks that a run's suit is missing, depth, length
# Face-down cards, runs out of order, heads with no home at hand, runs in the longest descent.
CLEARING = _place("clearing", 3, 5, 4, 3)
FLIP_OPENS = _place("flip opens", 3, 8)  # flips, 13ths of the unseen cards that free a column
FLIP_TURNS = _place("flip turns", 3, 8)  # flips, 13ths of them that free a face-down card
OPEN = _place("open", 11)  # columns without a face-down card
INPUTS = LAYOUT.size


def output_for(suits: int, rows: int) -> int:
    return 6 * (suits // 2) + rows
