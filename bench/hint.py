"""How often always following the hint wins, without undo, and how long a hint takes.

python -m bench.hint                       strength, by the trainer's fast copy
python -m bench.hint --browser --deals 2   from the press to the arrow, in Chromium

The expert's strength comes with its win chances, from `bench.chance`.
"""

import os
import statistics
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from bench.common import deal, read_stopwatch, run_on_deals, share, spread, start_stopwatch
from spider import Game
from spider.hint.styles import EXPERT, STANDARD, Style
from tests.harness.player import Player
from training import players
from training.fast.play import play_out

THINKING_MS = 700
"""How long a quick player looks at a new table before they ask."""
_TIME_CHANCES = """tables => pyodide.runPython(`
import spider, time
def timed(table):
    table, started = spider.Table.parse(table), time.perf_counter()
    spider.chance(table)
    return 1000 * (time.perf_counter() - started)
[timed(table) for table in ${JSON.stringify(tables)}]`).toJs()"""


def _wins(suits: int, numbers: Sequence[int]) -> list[int]:
    player, wins = players.shipped_player(suits, STANDARD), []
    for number in numbers:
        players.deal(player, suits, number)
        if play_out(player, players.shipped_network()):
            wins.append(int(player["moves"][0]))
    return wins


def wins_of(suits: int, numbers: Sequence[int]) -> list[int]:
    """The moves of each game that the standard hint wins."""
    cores = os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        parts = [pool.submit(_wins, suits, numbers[at::cores]) for at in range(cores)]
    return [moves for part in parts for moves in part.result()]


def strength(suits: int, numbers: range) -> None:
    wins = wins_of(suits, numbers)
    won, median = share(len(wins), len(numbers)), statistics.median(wins)
    print(f"{suits}-suit: won {won}, median {median:.0f} moves", flush=True)


def _follow(
    player: Player, suits: int, number: int, style: Style, pause_ms: int
) -> tuple[list[float], Game]:
    """The time to the arrow of each new line."""
    game, fast, times = Game(suits, number), players.shipped_player(suits, style), []
    players.deal(fast, suits, number)
    deal(player, suits, number)
    while line := players.chosen_line(fast):
        # The winning line is left out, so that the game can be replaced like any other.
        if game.layout.play_all(game.table, line)[-1].won:
            break
        player.page.wait_for_timeout(pause_ms)
        start_stopwatch(player, "keydown", f'[data-hint="{line[0]}"]')
        player.page.keyboard.press("h")
        times.append(read_stopwatch(player))
        players.play(fast, line)
        for move in line:
            player.type(move)
            game.play(move)
            player.expect_table(game.table)
    return times, game


def speed(player: Player, suits: int, numbers: range) -> None:
    """Pressing at once leaves it no time to think ahead."""
    tables = list[str]()
    for name, style, pause_ms in (
        ("standard, at once", STANDARD, 0),
        ("expert, at once", EXPERT, 0),
        (f"expert, after {THINKING_MS} ms", EXPERT, THINKING_MS),
    ):
        player.page.get_by_label("Expert hints").evaluate(
            "(box, on) => box.checked === on || box.click()", style.expert
        )
        times = []
        for number in numbers[:1] if pause_ms else numbers:
            deal(player, 1, 999)
            more, game = _follow(player, suits, number, style, pause_ms)
            times += more
            tables += map(str, game.tables[::5])
        print(f"{suits}-suit {name}: {len(times)} lines, {spread(times)}", flush=True)
    times = player.page.workers[-1].evaluate(_TIME_CHANCES, tables)
    print(f"  the win chance: {spread(times)}, longest {max(times):.0f} ms", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 1000, strength, speed)
