"""What each feature of a table is worth to the quick evaluation. Training writes the numbers.

They are integers, so that every device ranks tables alike.
"""

from ctypes import c_int16
from typing import Annotated

from spider.kernel.cards import STOCK_ROWS
from spider.kernel.structures import Fields, array, structure


@structure
class Weights(Fields):
    """Each feature is indexed as its note says. `h` is 1 above face-down cards."""

    # Face-down cards in the column.
    hidden: Annotated[list[int], c_int16 * 6]
    # Face-down cards left under one that has just turned over.
    turned: Annotated[list[int], c_int16 * 5]
    # A run's length - 1; for one that starts with a King; when its suit has all ranks face up.
    length: Annotated[list[int], c_int16 * 13]
    king_run: Annotated[list[int], c_int16 * 13]
    ready_run: Annotated[list[int], c_int16 * 13]
    # 13 h + the rank - 1 of the first face-up card.
    foot: Annotated[list[int], c_int16 * 26]
    # 4 h + how a run lies on the last: in order, lower, equal, higher.
    joint: Annotated[list[int], c_int16 * 8]
    # 13 if out of order + the rank - 1 of the card above such a joint; of the card below it.
    head: Annotated[list[int], c_int16 * 26]
    covered: Annotated[list[int], c_int16 * 26]
    # 5 (in order, out of order, at the foot) + spare homes for a run's head.
    homes: Annotated[list[int], c_int16 * 15]
    # 5 if out of order + spare cards that want the covered card.
    wanted: Annotated[list[int], c_int16 * 10]
    # The rank - 1 of the column's last card; of the head of its last run; that run's length - 1.
    top: Annotated[list[int], c_int16 * 13]
    top_head: Annotated[list[int], c_int16 * 13]
    top_length: Annotated[list[int], c_int16 * 13]
    # Unseen cards that would fit on the column.
    top_unseen: Annotated[list[int], c_int16 * 9]
    # 10 x face-down cards + joints in the column.
    joints: Annotated[list[int], c_int16 * 60]
    # 8 h + out-of-order joints in the column.
    disorder: Annotated[list[int], c_int16 * 16]
    # 5 if it has any of those + in-order joints at its end.
    descent: Annotated[list[int], c_int16 * 10]
    # 4 x empty columns + cards just turned over.
    gaps: Annotated[list[int], c_int16 * 20]
    # 11 if a card just turned over + distinct ranks that can take a card.
    variety: Annotated[list[int], c_int16 * 22]
    # 1 if a card just turned over. It is multiplied by the odds that an unseen card fits.
    odds: Annotated[list[int], c_int16 * 2]
    # Finished runs.
    cleared: Annotated[list[int], c_int16 * 9]
    # The price of a move.
    move: Annotated[list[int], c_int16 * 1]


@structure
class Stages(Fields):
    """The weights for each number of rows left."""

    moving: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    dealing: Annotated[list[Weights], array(Weights, STOCK_ROWS + 1)]
    """For a table that is about to get a row."""
