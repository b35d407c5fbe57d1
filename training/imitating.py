"""Fitting the quick evaluation to the network.

The quick evaluation should put first, in each shortlist, the table that the network would. So both
rankings are turned into odds by a softmax, and the weights go down the slope of the cross-entropy.

Least squares on the network's answers does not work. To the network a flip that is still on offer
is as good as one that was made, so the search would learn that flips are not worth making.
"""

import numpy as np

from spider.engine.moves import DEAL
from spider.hint.choice import Choice
from spider.hint.styles import Style
from spider.kernel.inputs import LOGIT
from spider.kernel.protocol import Shortlist
from spider.kernel.terms import TERMS
from spider.search.tasks import kernel
from spider.search.weights import shares
from training.tuning import LAYERS, Floats

QUICK_SPREAD, NETWORK_SPREAD = 250, LOGIT / 60
"""The lead that makes one table e times as likely as another to be the best."""
_SHORTLIST = np.dtype(Shortlist)


def no_slope() -> Floats:
    return np.zeros((len(LAYERS), TERMS))


def slope(choice: Choice, style: Style) -> Floats:
    """Say how each layer's weights should move, by the shortlist of the choice that was just
    made."""
    assert style.weights and style.records
    shortlist = np.frombuffer(kernel().read("shortlist"), _SHORTLIST)[0]
    tables = shortlist["tables"][: shortlist["count"]]
    if len(tables) < 2:
        return no_slope()
    counts, logits = tables["counts"].astype(np.float32), tables["logit"]
    rows, dealing = choice.table.rows, choice.line[-1] == DEAL
    weights = np.frombuffer(style.weights, np.int16).reshape(2, -1, TERMS)[int(dealing), rows]
    misses = _softmax(logits / NETWORK_SPREAD) - _softmax(counts @ weights / QUICK_SPREAD)
    # Where a game is all but decided, the network's preferences are mostly noise.
    doubt = np.cosh(logits.max() / LOGIT / 2) ** -2
    layers = np.array([*shares(rows, dealing=dealing).values()]) / 100
    return np.outer(doubt * layers, misses.astype(np.float32) @ counts)


def _softmax(values: Floats) -> Floats:
    odds = np.exp(values - values.max())
    shares: Floats = odds / odds.sum()
    return shares
