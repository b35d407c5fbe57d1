"""The terms of the quick evaluation, and the function that finds each one's weight.

Training writes the weights. They are integers, so that every device ranks tables alike. Beside each
term stand the things that its weight depends on. *Buried* is 1 in a column with face-down cards. A
run's *footing* is 0 if it lies in order on another, 1 if out of order, and 2 if it is the first
face-up run of its column.
"""

from ctypes import c_int16
from typing import Annotated

from spider.kernel.cards import STOCK_ROWS
from spider.kernel.places import Places
from spider.kernel.structures import Fields, array, structure

PLACES = Places()
_add = PLACES.add

# For each run.
length = _add("length", 13)
king_run = _add("king_run", 13)  # length, if it starts with a King
suit_run = _add("suit_run", 4, 13)  # ranks of its suit that are not face up, length
foot = _add("foot", 2, 13)  # buried, highest rank, if it is at the foot
break_kind = _add("break", 2, 4)  # buried, whether it lies in order, lower, equal or higher
head = _add("head", 2, 13)  # footing, highest rank
covered = _add("covered", 2, 13)  # footing, the rank that it lies on
homes = _add("homes", 3, 5)  # footing, spare homes for it
unseen_homes = _add("unseen_homes", 3, 9)  # footing, homes that are yet to show
wanted = _add("wanted", 2, 5)  # footing, spare cards that want the card that it lies on

# For each column.
hidden = _add("hidden", 6)  # face-down cards
turned = _add("turned", 5)  # the same, under a card that has just turned over
top = _add("top", 13)  # the rank of its last card
top_head = _add("top_head", 13)  # the highest rank of its last run
top_length = _add("top_length", 13)  # the length of that run
top_unseen = _add("top_unseen", 9)  # unseen cards that would fit on it
top_in_suit = _add("top_in_suit", 3)  # those of them that are in suit
breaks = _add("breaks", 6, 10)  # face-down cards, places where a run lies on another
disorder = _add("disorder", 2, 8)  # buried, those that do not count down
king_disorder = _add("king_disorder", 2, 4)  # the same, if it has a King at its foot
descent = _add("descent", 2, 5)  # whether any break is out of order, breaks in order at the end

# For the table.
gaps = _add("gaps", 5, 4)  # gaps, cards that have just turned over
variety = _add("variety", 2, 11)  # whether a card has just turned over, ranks that can take a card
# Whether a card has just turned over, tenths of the unseen cards that would fit on a column.
fitting = _add("fitting", 2, 11)
cleared = _add("cleared", 9)  # finished runs

# For each move, towards the effort of its line. `efforts.py` explains the words.
move = _add("move", 5, 4, 4)  # what it leaves, where it lands, the gaps after it
sequel = _add(
    "sequel", 3, 3, 4, 3
)  # its source and its target in the last move, its landing, that one's
work = _add("work", 2, 2, 2, 3)  # work in hand, from it, to it, how it lies to the last move
novelty = _add(
    "novelty", 3, 3, 4
)  # how new the pile that it leaves is, and the other; where it lands
left = _add("left", 3, 6, 3)  # the face-down cards and the runs that it leaves, where it lands
uncovers = _add(
    "uncovers", 3, 3, 3, 2
)  # a home for that run, a head for it, where it lands, any gap
covers = _add("covers", 3, 3, 3)  # a head for the card that it covers, and for its own end; landing
depth = _add("depth", 12)  # the moves before it

TERMS = PLACES.size


@structure
class Weights(Fields):
    of: Annotated[list[int], c_int16 * TERMS]


@structure
class Stages(Fields):
    """The weights for each number of rows left."""

    moving: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    dealing: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    """These weights are for a table that is about to get a row."""
