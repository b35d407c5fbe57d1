"""How many openings the solver wins, and how quickly in CPython.

python -m bench.solver
"""

import statistics
import time
from functools import partial

from bench.common import run_on_deals, spread
from spider import Game, solve
from spider.search.hosts import Wasmtime
from training.pool import new_pool


def attempt(suits: int, number: int) -> tuple[int, float]:
    started = time.process_time()
    moves = solve(Game(suits, number)).moves
    return len(moves or ()), 1000 * (time.process_time() - started)


def reach(suits: int, numbers: range) -> None:
    with new_pool(Wasmtime) as pool:
        lengths, times = zip(*pool.map(partial(attempt, suits), numbers), strict=True)
    wins = [length for length in lengths if length]
    print(
        f"{suits}-suit: solved {len(wins)} of {len(numbers)}, "
        f"median {statistics.median(wins):.0f} moves; {spread(times)}",
        flush=True,
    )


if __name__ == "__main__":
    run_on_deals(__doc__, 1000, reach)
