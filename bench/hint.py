"""How often always following the hint wins, without undo.

python -m bench.hint

The expert's strength comes with its win chances, from `bench.chance`.
"""

import statistics
from collections.abc import Sequence
from functools import partial

from bench.common import run_on_deals, share
from spider import Game
from spider.coach.following import play_out
from spider.hint.styles import STANDARD
from training.pool import new_pool


def _moves_to_win(suits: int, number: int) -> int | None:
    game = Game(suits, number)
    return game.moves if play_out(game, STANDARD) else None


def wins_of(suits: int, numbers: Sequence[int]) -> list[int]:
    """The moves of each game that the standard hint wins."""
    with new_pool() as pool:
        return list(filter(None, pool.map(partial(_moves_to_win, suits), numbers, chunksize=10)))


def strength(suits: int, numbers: range) -> None:
    wins = wins_of(suits, numbers)
    won, median = share(len(wins), len(numbers)), statistics.median(wins)
    print(f"{suits}-suit: won {won}, median {median:.0f} moves", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 1000, strength)
