"""Whether the win chance comes true in the expert's games.

python -m bench.chance

For each tenth of the scale it prints what was said, the share won, and the games that had a table
there. The weak player's rows have one table from each game: the one that the expert took over.
"""

import argparse
from collections.abc import Iterable

import numpy as np

from bench.common import share
from spider.engine.cards import SUIT_COUNTS
from training.forecasting import Played, forecast_games, said, weak_starts

FEWEST_GAMES = 30


def tenths(name: str, suits: int, games: Iterable[Played], most: int | None = None) -> None:
    rows = [
        (said(forecast.quick, suits, forecast.rows), game.won, at)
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


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--suits", type=int, nargs="+", default=SUIT_COUNTS, choices=SUIT_COUNTS)
    parser.add_argument("--games", type=int, default=1000, help="from the deal, at each suit count")
    parser.add_argument("--weak", type=int, default=250, help="from weak play, in each tenth")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.games)
    for suits in options.suits:
        own = forecast_games(suits, numbers, weak_start=False)
        wins = [game.moves for game in own if game.won]
        print(
            f"{suits}-suit: the expert won {share(len(wins), len(own))}, "
            f"median {np.median(wins):.0f} moves",
            flush=True,
        )
        starts = weak_starts(suits, numbers.stop, options.weak, said)
        weak = forecast_games(suits, starts, weak_start=True)
        tenths(f"every table of {len(own) + len(weak)} games", suits, [*own, *weak])
        tenths("a weak player's", suits, weak, most=1)


if __name__ == "__main__":
    main()
