"""Whether the puzzles are new each time, grow harder with their level, and are quick to make.

python -m bench.puzzles

The greedy player here is the ordinary one of the other benchmarks.
"""

import time
from functools import partial

from bench.common import run_on_deals, spread
from spider.coach.mining import LEVELS, is_solved_by, mining
from spider.engine.table import Table
from spider.hint.trace import Trace
from spider.search.slices import finish
from training.players import ORDINARY
from training.pool import new_pool


def _made(suits: int, level: int, seed: int) -> tuple[Table, bool, float]:
    started = time.process_time()
    puzzle = finish(mining(suits, level, seed))
    milliseconds = 1000 * (time.process_time() - started)
    move, before, after = Trace(puzzle.table, puzzle.solution).hops[-1].effect
    assert puzzle.goal.is_met(puzzle.table, before, move, after)
    return puzzle.table, is_solved_by(ORDINARY._replace(seed=seed), puzzle), milliseconds


def measure(suits: int, seeds: range) -> None:
    with new_pool() as pool:
        for level in LEVELS:
            made = pool.map(partial(_made, suits, level), seeds, chunksize=10)
            tables, solved, times = zip(*made, strict=True)
            print(
                f"{suits}-suit, level {level}: {len(set(tables))} of {len(seeds)} differ,",
                f"greedy solves {sum(solved) / len(seeds):.0%}, {spread(times)}",
                flush=True,
            )


if __name__ == "__main__":
    run_on_deals(__doc__, 200, measure)
