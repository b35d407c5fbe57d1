"""How often always following the standard hint wins, without undo.

python -m bench.hint

The expert's strength comes with its win chances, from `bench.chance`.
"""

import statistics

from bench.common import run_on_deals, share
from spider.hint.styles import SHORT_PLAN, STANDARD
from training.forecasting import Played, forecast_games


def strength(games: list[Played]) -> str:
    """Give the share won, adjusted for luck and as played, each with its 95% margin."""
    adjusted = [game.forecasts[0].outcome for game in games]
    margin = 196 * statistics.stdev(adjusted) / len(games) ** 0.5
    wins = [game.moves for game in games if game.won]
    are_long = [length > SHORT_PLAN for game in games for length in game.lines]
    return (
        f"won {statistics.mean(adjusted):.1%} ± {margin:.1f} adjusted for luck, "
        f"and {share(len(wins), len(games))} as played; median {statistics.median(wins):.0f} moves"
        f"; {statistics.mean(are_long):.1%} of its plans are over {SHORT_PLAN} moves"
    )


def measure(suits: int, numbers: range) -> None:
    print(f"{suits}-suit: {strength(forecast_games(suits, numbers, STANDARD))}", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 2000, measure)
