"""How many openings the solver wins, and how quickly.

python -m bench.solver                        reach, in CPython
python -m bench.solver --browser --deals 20   time, memory and responsiveness, in Chromium
"""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.common import (
    deal,
    read_stopwatch,
    run_on_deals,
    spread,
    start_stopwatch,
)
from harness.player import Player
from spider import DEAL, Game, solve


def attempt(suits: int, number: int) -> tuple[int, float]:
    started = time.process_time()
    moves = solve(Game(suits, number)).moves
    return len(moves or ()), 1000 * (time.process_time() - started)


def reach(suits: int, numbers: range) -> None:
    with ProcessPoolExecutor() as pool:
        lengths, times = zip(*pool.map(partial(attempt, suits), numbers), strict=True)
    wins = [length for length in lengths if length]
    print(
        f"{suits}-suit: solved {len(wins)} of {len(numbers)}, "
        f"median {statistics.median(wins):.0f} moves; {spread(times)}",
        flush=True,
    )


def until_a_verdict(player: Player, question: str) -> float:
    start_stopwatch(player, "click", "#panel[data-kind=solver]")
    player.press(question)
    took = read_stopwatch(player)
    return (
        took + until_a_verdict(player, "Look longer")
        if player.button("Look longer").count()
        else took
    )


def speed(player: Player, suits: int, numbers: range) -> None:
    times = []
    for number in numbers:
        deal(player, suits, number)
        player.press("Solver")
        player.page.locator("#question[open]").wait_for()
        times.append(until_a_verdict(player, "Can I still win?"))
    heap = player.page.workers[-1].evaluate("pyodide._module.HEAPU8.length") / 2**20
    print(f"{suits}-suit: {spread(times)}; the worker's heap is now {heap:.0f} MB", flush=True)
    interruptions(player, suits, numbers[:20])


def interruptions(player: Player, suits: int, numbers: range) -> None:
    times = []
    for number in numbers:
        game = Game(suits, number)
        deal(player, suits, number)
        player.press("Solver")
        player.page.locator("#question[open]").wait_for()
        player.press("Can I still win?")
        player.page.wait_for_timeout(10 * suits)
        if player.page.locator("#panel[data-kind=searching]").count():
            game.play(DEAL)
            start_stopwatch(player, "keydown", f'[data-table="{game.table}"]')
            player.page.keyboard.press("d")
            times.append(read_stopwatch(player))
    if times:
        print(f"  a move during a search: {spread(times)}, worst {max(times):.0f} ms", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 100, reach, speed)
