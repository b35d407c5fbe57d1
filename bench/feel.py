"""How the table feels: moves, frames and leaks."""

import random
import statistics
from itertools import pairwise

from bench.common import deal, memory, read_stopwatch, saves_of, start_stopwatch
from spider import DEAL, Game, Move, solve
from tests.harness.player import Player

_RECORD_FRAMES = """() => {
  window.frameTimes = [];
  window.longTasks = [];
  new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
    .observe({ type: "longtask" });
  const note = time => { frameTimes.push(time); requestAnimationFrame(note) };
  requestAnimationFrame(note);
}"""


def opening_of_a_win(length: int) -> list[Move]:
    return list(solve(Game(2, 7)).moves or ())[:length]


def timed_drags(player: Player, game: Game, moves: list[Move]) -> list[float]:
    times = []
    for move in moves:
        game.play(move)
        start_stopwatch(player, "pointerup", f'[data-table="{game.table}"]')
        if move == DEAL:
            player.drag(move)
        else:
            # A hand rests before it lets go, and not in step with the screen's frames.
            start, end = player.spot(move.source, move.cards), player.spot(move.target, 0)
            player.drag_between(start, end, pause_ms=random.uniform(60, 77))
            times.append(read_stopwatch(player))
        player.expect_table(game.table)
    return times


def frames(player: Player) -> None:
    game, page = Game(2, 7), player.page
    player.open_saves(saves_of(game)).press("Continue")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.wait_for_timeout(1000)
    page.evaluate(_RECORD_FRAMES)
    for move in opening_of_a_win(50):
        if move == DEAL:
            page.keyboard.press("d")
        else:
            start, end = player.spot(move.source, move.cards), player.spot(move.target, 0)
            player.drag_between(start, end, steps=15)
        game.play(move)
        page.wait_for_timeout(500)
    stamps, tasks = page.evaluate("[frameTimes, longTasks]")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    player.expect_table(game.table)
    gaps = [later - earlier for earlier, later in pairwise(stamps)]
    print(
        f"Dragging and dealing, CPU slowed 4x: {1000 / statistics.mean(gaps):.1f} frames a second; "
        f"{len(tasks)} tasks over 50 ms, the longest {max(tasks, default=0):.0f} ms"
    )


def leaks(player: Player) -> None:
    page = player.page
    player.open_saves(saves_of(Game(1, 999), speed="off")).press("Continue")
    devtools = page.context.new_cdp_session(page)
    print("2,000 actions across 20 games:")
    for number in range(1, 21):
        deal(player, 2, number)
        for key in "ddduuu" * 8 + "duh" * 17 + "h":
            page.keyboard.press(key)
            # A key that outruns the table is dropped.
            page.wait_for_timeout(15)
        # The same table each time, so that the same cards are drawn.
        deal(player, 1, 999)
        if number % 5 == 0:
            page.wait_for_timeout(300)
            devtools.send("HeapProfiler.collectGarbage")
            counts, heap = (
                devtools.send("Memory.getDOMCounters"),
                devtools.send("Runtime.getHeapUsage"),
            )
            print(
                f"  after {number} games: {counts['nodes']} nodes, {counts['jsEventListeners']} "
                f"listeners, page heap {heap['usedSize'] / 2**20:.1f} MB, "
                f"worker {memory(player)}"
            )
