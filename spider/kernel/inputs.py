"""The shape of the network, and the function that finds each of its yes-or-no inputs.

A run's *depth* is how hard it is to get at: 0 at the end of its column, 1 under cards that count
down, and 2, 3 or 4 under one, two or three, or more cards that lie out of order. Its *base* is what
its head lies on. A *home* is the end of a run that a card one rank lower could go on. A rank's
*balance* is its heads that want a home, less the homes for them.

Changing an input means training the network again. The weights carry a hash of `PLACES`, so give
an input a new name if its meaning changes and its size does not.
"""

from spider.kernel.cards import COLUMNS, STOCK_ROWS, SUITS
from spider.kernel.places import Places

LANES, UNITS = 64, 32
GROUPS = 1 + SUITS + COLUMNS + 1
"""The inputs come in groups: the stage, each suit, each column, and the rest of the table."""
SHIFT = 9
"""Weights are in 512ths."""
LOGIT = 1 << 10
"""The answer is the logarithm of the odds of a win, in these parts."""

PLACES = Places()
_add = PLACES.add

stage = _add("stage", 3, 6, 3)  # suit count, rows, what happens next
gaps = _add("gaps", 6, 5, 3)  # rows, gaps, flips
runs_left = _add("runs left", 3, 9)  # suit count, runs to finish
hidden = _add("hidden", 23)  # pairs of face-down cards
mixed = _add("mixed", 25)  # runs that lie in order on another suit
disorder = _add("disorder", 31)  # runs that lie out of order
flip_moves = _add("flip moves", 3, 11)  # flips, tenths of the unseen cards that could move
flip_takes = _add("flip takes", 3, 11)  # flips, tenths of them that a waiting run could go on
head = _add("head", 13, 4, 5)  # a run's highest rank, base, depth
tail = _add("tail", 13, 5)  # its lowest rank, depth
length = _add("length", 3, 2, 3, 12)  # suit count, whether from a King, depth, length over one
homes = _add("homes", 4, 5, 6, 6)  # base, depth, depth of a home, and of one in suit
column = _add("column", 6, 6, 5)  # face-down cards, runs out of order, runs in order
digging = _add("digging", 6, 4, 3)  # face-down cards, heads without a home, Kings in the way
prospect = _add("prospect", 6, 3, 4)  # rows, face-down cards, runs out of order
descent = _add("descent", 5, 4, 6)  # runs that count down at a column's end, base, a home
flipped = _add("flipped", 6)  # face-down cards in a column that is turning one over
unseen = _add("unseen", 13, 9)  # a rank, its unseen copies
balance = _add("balance", 12, 7)  # a rank, its balance
wanting = _add("wanting", 5, 4, 4)  # for a rank: unseen homes, heads that want one, homes
offering = _add("offering", 5, 3, 3)  # for a rank: unseen copies, homes at hand, heads at hand
suit = _add("suit", 3, 7, 10)  # suit count, a suit's missing ranks, the digging for the others
pieces = _add("pieces", 2, 13)  # whether a suit has all ranks, the runs that it would be made of
supply = _add("supply", 5, 5, 7)  # a head's depth, unseen homes, its rank's balance
demand = _add("demand", 5, 3, 7)  # a home's depth, others at hand, the balance of its takers
end = _add("end", 9, 3)  # unseen cards that fit on a column's end, those in suit
part = _add("part", 4, 3, 4)  # ranks that a run's suit is missing, depth, length
# Face-down cards, runs out of order, heads with no home at hand, runs in the longest descent.
clearing = _add("clearing", 3, 5, 4, 3)
flip_opens = _add("flip opens", 3, 8)  # flips, 13ths of the unseen cards that free a column
flip_turns = _add("flip turns", 3, 8)  # flips, 13ths of them that free a face-down card
open_columns = _add("open", 11)  # columns without a face-down card
INPUTS = PLACES.size


_OUTPUTS = Places()
_output = _OUTPUTS.add("output", 3, STOCK_ROWS + 1)  # suit count, rows
OUTPUTS = _OUTPUTS.size


def difficulty(suits: int) -> int:
    """Give 0, 1 or 2 for one, two or four suits. Wherever an input has a suit count, it is this."""
    return suits // 2


def output_for(suits: int, rows: int) -> int:
    """Find the network's output for a table. Each suit count has one for each number of rows."""
    return _output(difficulty(suits), rows)
