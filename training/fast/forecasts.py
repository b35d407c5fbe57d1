"""Games in which the expert says how it stands, to be held against how they end."""

import numpy as np

from spider.hint.styles import QUICK
from training.fast.choice import choose
from training.fast.game import is_won
from training.fast.network import output_for
from training.fast.play import follow
from training.fast.space import cards
from training.fast.state import LONGEST_GAME, Box, Record, compiled, restyle

FORECAST = np.dtype([("output", np.int64), ("quick", np.int64), ("deep", np.int64)])
"""The network's answers after the win chance's short search, and after the expert's own."""
SURE_LOSS, SURE_WIN = -(1 << 30), 1 << 30
_QUICK = QUICK.budget, QUICK.extra, QUICK.shortlist


@compiled
def _logit(player: Record, network: Record) -> int:
    choose(player, network)
    if not player.line_length:
        return SURE_LOSS
    wins = not (player.table.rows or cards(player.nodes[player.chosen].counters))
    return SURE_WIN if wins else int(player.logit)


@compiled
def logit_for(box: Box, network: Record) -> int:
    return _logit(box[0], network)


@compiled
def play_and_forecast(box: Box, network: Record, forecasts: Record) -> int:
    """Play the game out, and say how many forecasts it filled in: one wherever a line starts."""
    player, count = box[0], 0
    while player.moves < LONGEST_GAME and count < len(forecasts) and not is_won(player.table):
        forecast, earlier = forecasts[count], player.earlier_count
        own_style, player.earlier_count = restyle(player, _QUICK), 0
        forecast.output, forecast.quick = output_for(player.table), _logit(player, network)
        restyle(player, own_style)
        player.earlier_count = earlier
        forecast.deep = _logit(player, network)
        count += 1
        if not player.line_length:
            break
        follow(player)
    return count
