"""The terms of the quick evaluation, and the place of each one's weight.

Training writes the weights. They are integers, so that every device ranks tables alike. Beside each
term stand the things that its weight depends on. *Buried* is 1 in a column with face-down cards. A
run's *base* says whether it lies in order on another, out of order, or at the foot of its column.
"""

from ctypes import c_int16
from typing import Annotated

from spider.kernel.cards import STOCK_ROWS
from spider.kernel.layout import Layout
from spider.kernel.structures import Fields, array, structure

LAYOUT = Layout()
_place = LAYOUT.place

# For each run.
LENGTH = _place("length", 13)
KING_RUN = _place("king_run", 13)  # length, if it starts with a King
SUIT_RUN = _place("suit_run", 4, 13)  # ranks of its suit that are not face up, length
FOOT = _place("foot", 2, 13)  # buried, highest rank, if it is at the foot
BREAK = _place("break", 2, 4)  # buried, whether it lies in order, lower, equal or higher
HEAD = _place("head", 2, 13)  # base, highest rank
COVERED = _place("covered", 2, 13)  # base, the rank that it lies on
HOMES = _place("homes", 3, 5)  # base, spare homes for it
UNSEEN_HOMES = _place("unseen_homes", 3, 9)  # base, homes that are yet to show
WANTED = _place("wanted", 2, 5)  # base, spare cards that want the card that it lies on

# For each column.
HIDDEN = _place("hidden", 6)  # face-down cards
TURNED = _place("turned", 5)  # the same, under a card that has just turned over
TOP = _place("top", 13)  # the rank of its last card
TOP_HEAD = _place("top_head", 13)  # the highest rank of its last run
TOP_LENGTH = _place("top_length", 13)  # the length of that run
TOP_UNSEEN = _place("top_unseen", 9)  # unseen cards that would fit on it
TOP_IN_SUIT = _place("top_in_suit", 3)  # those of them that are in suit
BREAKS = _place("breaks", 6, 10)  # face-down cards, places where a run lies on another
DISORDER = _place("disorder", 2, 8)  # buried, those that do not count down
KING_DISORDER = _place("king_disorder", 2, 4)  # the same, if it has a King at its foot
DESCENT = _place("descent", 2, 5)  # whether it has any, the breaks at its end that count down

# For the table.
GAPS = _place("gaps", 5, 4)  # gaps, cards that have just turned over
VARIETY = _place("variety", 2, 11)  # whether one has, the ranks that can take a card
FITTING = _place("fitting", 2, 11)  # whether one has, tenths of the unseen cards that would fit
CLEARED = _place("cleared", 9)  # finished runs

TERMS = LAYOUT.size


@structure
class Weights(Fields):
    of: Annotated[list[int], c_int16 * TERMS]


@structure
class Stages(Fields):
    """The weights for each number of rows left."""

    moving: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    dealing: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    """These weights are for a table that is about to get a row."""
