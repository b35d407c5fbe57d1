"""How often the expert wins, and whether the win chance comes true in its games.

python -m bench.chance

For each tenth of the scale it prints what was said, the share won adjusted for luck, and the games
that had a table there. The weak player's rows have one table from each game: the one that the
expert took over.
"""

from collections.abc import Iterable

import numpy as np

from bench.common import run_on_deals
from bench.hint import strength
from training.forecasting import Played, forecast_games, weak_starts

FEWEST_GAMES = 30
WEAK_SHARE, TRIES = 0.1, 150
"""For each deal, this many games in each tenth are begun by a weak player. So many deals are looked
at for each of those that even the rarest tenths have enough."""


def tenths(name: str, games: Iterable[Played], most: int | None = None) -> None:
    rows = [
        (forecast.chance, forecast.outcome, at)
        for at, game in enumerate(games)
        for forecast in game.forecasts[:most]
    ]
    chances, won, game = map(np.array, zip(*rows, strict=True))
    parts, misses = [], []
    for tenth in range(10):
        inside = np.minimum((10 * chances).astype(int), 9) == tenth
        if (count := len(set(game[inside]))) >= FEWEST_GAMES:
            parts.append(
                f"{100 * chances[inside].mean():.0f}/{100 * won[inside].mean():.0f} ({count})"
            )
            # A game's tables share one result, so the noise is by game.
            by_game = np.bincount(game[inside], (won - chances)[inside]) / inside.sum()
            misses.append((100 * abs(by_game.sum()), 196 * np.linalg.norm(by_game)))
    worst, margin = max(misses)
    print(f"  {name}: {' '.join(parts)}; off by at most {worst:.1f} ± {margin:.1f}", flush=True)


def measure(suits: int, numbers: range) -> None:
    own = forecast_games(suits, numbers)
    print(f"{suits}-suit: {strength(own)}", flush=True)
    starts = weak_starts(suits, numbers.stop, round(WEAK_SHARE * len(numbers)), TRIES)
    weak = forecast_games(suits, starts, weak_start=True)
    tenths(f"every table of {len(own) + len(weak)} games", [*own, *weak])
    tenths("a weak player's", weak, most=1)


if __name__ == "__main__":
    run_on_deals(__doc__, 2000, measure)
