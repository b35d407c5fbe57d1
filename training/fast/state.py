"""All that a fast player knows, as one record: numba passes that as a single pointer."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from spider.chance.network import PARTS
from spider.search.weights import weights_for

Record = Any
"""A numpy record. Compiled code reads its fields as attributes."""
Box = Any
"""An array of one player. Python passes this, as numba would copy a bare record on every call."""
F = TypeVar("F", bound=Callable[..., Any])

MOST_NODES = 1 << 19
MOST_RUNS = 40
"""In one column."""
LONGEST_LINE, LONGEST_GAME = 400, 1500


def compiled(function: F) -> F:
    """numba's cache sees only changes to a function's own file, so `__init__` gives it a new folder
    for any change."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


@compiled
def restyle(player: Record, style: tuple[int, int, int]) -> tuple[int, int, int]:
    """Set the budget, the extra and the shortlist, and give back what they were."""
    before = player.budget, player.extra, player.shortlist
    player.budget, player.extra, player.shortlist = style
    return before


def _record(**fields: Any) -> np.dtype[Any]:
    return np.dtype(list(fields.items()), align=True)


SIZES = {name: len(row) for name, row in weights_for("solver", 0)._asdict().items()}
WEIGHTS = _record(**{name: (np.int32, size) for name, size in SIZES.items()})
NETWORK = _record(
    **{name: ("<i2", shape[1:] if shape[0] == 1 else shape) for name, shape in PARTS.items()}
)
PILE = _record(
    **dict.fromkeys(("fingerprint", "ends"), np.int64),
    **dict.fromkeys(("under", "counts", "counters", "settled", "value"), np.int32),
    **dict.fromkeys(("suit", "high", "low", "hidden", "joints", "descent", "disorder"), np.int8),
)
NODE = _record(
    **dict.fromkeys(("key", "ends", "rest", "landed"), np.int64),
    **dict.fromkeys(("parent", "counters", "worth", "merit", "effort"), np.int32),
    depth=np.int16,
    **dict.fromkeys(("source", "target", "cards", "flips"), np.int8),
)
TABLE = _record(
    cards=(np.int8, (10, 104)),
    height=(np.int8, 10),
    hidden=(np.int8, 10),
    stock=(np.int8, (5, 10)),
    **dict.fromkeys(("suits", "rows", "cleared"), np.int64),
)
"""With its face-down cards and stock, which only `game` reads. A card is 16 * suit + rank."""

PLAYER = _record(
    # How it plays.
    weights=(WEIGHTS, (6, 2)),
    **dict.fromkeys(("budget", "extra", "shortlist", "trust", "noise"), np.int64),
    expert=np.bool_,
    # The game.
    table=TABLE,
    moves=np.int64,
    played=(np.int8, (LONGEST_GAME + LONGEST_LINE, 3)),
    earlier=(np.int64, (LONGEST_GAME + LONGEST_LINE, 2)),
    earlier_count=np.int64,
    # The search.
    current=WEIGHTS,
    unseen=(np.int64, 64),
    unseen_ranks=(np.int64, 15),
    spare=(np.int64, 15),
    ready=(np.int8, 4),
    **dict.fromkeys(("unseen_total", "pile_count", "node_count", "heap_count"), np.int64),
    seen_mask=np.int64,
    piles=(PILE, MOST_NODES),
    nodes=(NODE, MOST_NODES),
    columns=(np.int32, (MOST_NODES, 10)),
    heap=(np.int64, MOST_NODES),
    seen=(np.int64, 2 * MOST_NODES),
    best_of=(np.int64, 2 * MOST_NODES),
    best=(np.int32, 2 * MOST_NODES),
    # What it chose.
    line=(np.int8, (LONGEST_LINE, 3)),
    **dict.fromkeys(("line_length", "chosen", "logit"), np.int64),
    dealing=np.bool_,
    runs=(np.int64, (10, MOST_RUNS)),
    under=(np.int64, 10),
)
