"""The shape of the network, and the function that finds each of its yes-or-no inputs.

A run's *depth* is how hard it is to get at: 0 at the end of its column, 1 under cards that count
down, and 2, 3 or 4 under one, two or three, or more cards that lie out of order. Its *base* is what
its head lies on. A *home* is the end of a run that a card one rank lower could go on. A rank's
*balance* is its heads that want a home, less the homes for them.

Changing an input means training the network again. The weights carry a hash of `PLACES`, so give
an input a new name if its meaning changes and its size does not.
"""

from spider.kernel.cards import COLUMNS, KING, STOCK_ROWS, SUITS
from spider.kernel.places import Places

LANES, UNITS = 128, 64
WORDS = LANES // 4
"""The first layer keeps four lanes in each 64-bit word, so that one addition does for all four."""
FIRST_SHIFT, SHIFT = 8, 10
"""The first layer's weights are in 256ths, and the others in 1,024ths."""
LOGIT = 1 << 10
"""The answer is the logarithm of the odds of a win, in these parts."""

# The inputs come in groups. Each suit, each column and each rank has its own, counted from these.
STAGE, WHOLE_TABLE, FIRST_SUIT = range(3)
FIRST_COLUMN = FIRST_SUIT + SUITS
FIRST_RANK = FIRST_COLUMN + COLUMNS
GROUPS = FIRST_RANK + KING

CHOSEN, DEALING, FRESH = range(3)
"""The moments at which a table is judged: as the best that a search found, with a row to come at
once, or with new cards that no search has looked at. Only training asks about the last."""

PLACES = Places()
_add = PLACES.add

# For the stage.
stage = _add("stage", 3, 6, 3)  # suit count, rows, moment
gaps = _add("gaps", 6, 5, 3)  # rows, gaps, flips

# For the whole table.
runs_left = _add("runs left", 3, 9)  # suit count, runs to finish
open_columns = _add("open", 11)  # columns without a face-down card
hidden = _add("hidden", 23)  # pairs of face-down cards
mixed = _add("mixed", 25)  # runs that lie in order on another suit
disorder = _add("disorder", 31)  # runs that lie out of order
flip_moves = _add("flip moves", 3, 11)  # flips, tenths of the unseen cards that could move
flip_takes = _add("flip takes", 3, 11)  # flips, tenths of them that a waiting run could go on
flip_opens = _add("flip opens", 3, 8)  # flips, 13ths of them that free a column
flip_turns = _add("flip turns", 3, 8)  # flips, 13ths of them that free a face-down card

# For each suit. Its *pieces* are the fewest runs that would make it up from King to Ace.
suit = _add("suit", 3, 7, 10)  # suit count, missing ranks, the digging for the others
links = _add("links", 3, 13)  # suit count, links for each pack of it
pieces = _add("pieces", 2, 13)  # whether it has all ranks, pieces
piece = _add("piece", 5, 4, 3)  # one piece's depth, missing ranks, the piece's length
hole = _add("hole", 6, 3)  # rows, unseen copies of a missing rank

# For each column.
flipped = _add("flipped", 6)  # face-down cards, if one is turning over
column = _add("column", 6, 6, 5)  # face-down cards, runs out of order, runs in order
prospect = _add("prospect", 6, 3, 4)  # rows, face-down cards, runs out of order
end = _add("end", 9, 3)  # unseen cards that fit on its end, those in suit
digging = _add("digging", 6, 4, 3)  # face-down cards, heads without a home, Kings in the way
# Face-down cards, runs out of order, heads with no home at hand, runs in the longest descent.
clearing = _add("clearing", 3, 5, 4, 3)
unloading = _add("unloading", 6, 5, 4)  # face-down cards, heads that stick, those before them
sticking = _add("sticking", 3, 3, 9)  # heads that stuck before one, face-down cards, unseen homes

# For each run, in its column's group.
head = _add("head", 13, 4, 5)  # its highest rank, base, depth
tail = _add("tail", 13, 5)  # its lowest rank, depth
position = _add("position", 6, 4, 4)  # runs on it that lie out of order, those in order, base
length = _add("length", 3, 2, 3, 12)  # suit count, whether from a King, depth, length over one
part = _add("part", 4, 3, 4, 2)  # its suit's missing ranks, depth, length, whether it is a piece
# How much higher the card under it is, whether in its suit, whether that run would fit on it,
# depth.
cover = _add("cover", 7, 2, 2, 3)
homes = _add("homes", 4, 5, 6, 6)  # base, depth, depth of a home, and of one in suit
takers = _add("takers", 4, 6, 6)  # depth, depth of a head that wants it, and of one in suit
descent = _add("descent", 5, 4, 6)  # runs that count down at a column's end, base, a home
supply = _add("supply", 5, 9, 7)  # depth, unseen homes, its rank's balance
demand = _add("demand", 5, 3, 7, 3)  # depth, other homes at hand, its takers' balance, unseen ones

# For each rank.
unseen = _add("unseen", 13, 9)  # the rank, its unseen copies
coming = _add("coming", 9, 9)  # its unseen copies, unseen homes for it
want = _add("want", 5, 4, 3)  # for each head that wants a home: depth, base, face-down cards
offer = _add("offer", 5, 3)  # for each home for it: depth, face-down cards

INPUTS = PLACES.size


_OUTPUTS = Places()
_output = _OUTPUTS.add("output", 3, STOCK_ROWS + 1)  # suit count, rows
OUTPUTS = _OUTPUTS.size


def difficulty(suits: int) -> int:
    """Give 0, 1 or 2 for one, two or four suits. Wherever an input has a suit count, it is this."""
    return suits // 2


def pairs_hidden(hidden: int) -> int:
    """Give 0, 1 or 2 for a column's face-down cards, for the inputs that have only three values."""
    return min(2, (hidden + 1) // 2)


def output_for(suits: int, rows: int) -> int:
    """Find the network's output for a table. Each suit count has one for each number of rows."""
    return _output(difficulty(suits), rows)
