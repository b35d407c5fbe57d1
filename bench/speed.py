"""How long the searches take, beside the last release. The two builds take turns on each input.

python -m bench.speed                everything, in about a quarter of an hour
python -m bench.speed python page    some parts: python, worker, page, interrupting
"""

import contextlib
import json
import os
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

import build
from bench import workloads
from bench.common import deal, memory, read_stopwatch, saves_of, spread, start_stopwatch
from bench.feel import opening_of_a_win, timed_drags
from bench.review import play
from spider import DEAL, Game
from spider.coach.following import follow, next_choice
from spider.hint.styles import EXPERT, STANDARD, Style
from spider.search.slices import finish
from tests.harness.chromium import chromium
from tests.harness.hosting import hosted
from tests.harness.player import Player, new_profile
from tests.harness.releases import RELEASE, built_release

FIRST_DEAL = 7001
"""Nothing was tuned on the deals from this one up, not even the kernel's speed."""
LONG_GAMES = {2: 7002, 4: 7005}
"""By suit count, a deal that both hints play to its last row and beyond."""
HARD_DEAL = 7002
"""At four suits and after three rows, the solver finds no answer to this one."""
SOURCE = Path(workloads.__file__).read_text()
_INTERRUPT = """([key, ms]) => {
  const asked = question.open;
  const press = () => setTimeout(() => {
    window.searching = asked && !document.querySelector("#panel[data-kind=solver]");
    document.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true }));
  }, ms);
  if (asked) question.addEventListener("close", press, { once: true });
  else press();
}"""

Timer = Callable[[str], float]


def _inputs() -> dict[str, list[list[Any]]]:
    """Make tables from every stage of games at each suit count, and short and long games to
    review."""
    games = [play(suits, FIRST_DEAL + suits, 0.1)[0] for suits in (1, 2, 4)]
    tables: list[list[Any]] = [[str(table)] for game in games for table in game.tables[:-1:12]]
    reviewed = [(games[2], 20), (games[0], -1), (games[1], -1)]
    return {
        **dict.fromkeys(("standard search", "advise", "chance"), tables),
        **dict.fromkeys(("expert search", "advise, expert"), tables[::2]),
        "solve": [[suits, FIRST_DEAL + at] for suits in (1, 2, 4) for at in range(10)],
        "review": [[g.suits, g.number, " ".join(map(str, g.line[:end]))] for g, end in reviewed],
        "the expert's game": [[suits, FIRST_DEAL] for suits in (1, 4)],
    }


def _report(name: str, now: Sequence[float], then: Sequence[float]) -> None:
    def figures(times: Sequence[float]) -> str:
        return f"{statistics.median(times):,.1f} / {max(times):,.0f} ms"

    ratio = f"{sum(then) / sum(now):.1f} times as fast in all, of {len(now)}"
    print(f"  {name}: {figures(now)}, and {figures(then)} at {RELEASE}; {ratio}", flush=True)


def _compare(now: Timer, then: Timer) -> None:
    first = json.dumps(["advise", str(Game(4, FIRST_DEAL).table)])
    _report("the first hint, which loads what it needs", [now(first)], [then(first)])
    for name, inputs in _inputs().items():
        requests = [json.dumps([name, *each]) for each in inputs]
        _report(name, *zip(*((now(each), then(each)) for each in requests), strict=True))


@contextlib.contextmanager
def _in_cpython(checkout: Path) -> Iterator[Timer]:
    program = f"{SOURCE}\nimport sys\nfor line in sys.stdin: print(timed(line), flush=True)"
    command, pipe = [sys.executable, "-c", program], subprocess.PIPE
    with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True) as process:

        def timed(request: str) -> float:
            assert process.stdin and process.stdout
            print(request, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield timed


def python(_: Browser) -> None:
    print("Through the Python interface, median / longest:")
    with _in_cpython(build.ROOT) as now, _in_cpython(built_release().parent) as then:
        _compare(now, then)


@contextlib.contextmanager
def _player(browser: Browser, site: Path) -> Iterator[Player]:
    with hosted(site) as host, new_profile(browser) as profile:
        player = Player(profile.new_page(), host.url)
        player.page.set_default_timeout(120_000)
        player.open_saves(saves_of(Game(1, 999), speed="off")).press("Continue")
        player.wait_until_offline_ready()
        player.page.wait_for_timeout(1000)
        yield player


def worker(browser: Browser) -> None:
    def timer(player: Player) -> Timer:
        python = player.page.workers[-1]
        python.evaluate("source => { pyodide.runPython(source) }", SOURCE)
        return lambda request: python.evaluate("r => pyodide.globals.get('timed')(r)", request)

    print("In Chromium's worker, median / longest:")
    with _player(browser, build.DIST) as now, _player(browser, built_release()) as then:
        _compare(timer(now), timer(then))


def _hints(player: Player, suits: int, style: Style) -> list[float]:
    """Time each new line of one game, from the key press to the arrow."""
    expert = player.page.get_by_label("Expert hints")
    expert.evaluate("(box, on) => box.checked === on || box.click()", style.expert)
    game, times = Game(suits, LONG_GAMES[suits]), []
    deal(player, suits, game.number)
    while (choice := finish(next_choice(game, style))) and not choice.found[0].clears:
        start_stopwatch(player, "keydown", f'[data-hint="{choice.line[0]}"]')
        player.page.keyboard.press("h")
        times.append(read_stopwatch(player))
        played = game.moves
        follow(game, choice)
        for move, table in zip(game.line[played:], game.tables[played + 1 :], strict=True):
            player.type(move)
            player.expect_table(table)
    return times


def _drops(*players: Player) -> list[list[float]]:
    games, times = [Game(2, 7) for _ in players], [list[float]() for _ in players]
    for player in players:
        deal(player, 2, 7)
    for move in opening_of_a_win(120):
        for player, game, own in zip(players, games, times, strict=True):
            own += timed_drags(player, game, [move])
    return times


def _until(player: Player, name: str, selector: str) -> float:
    player.button(name).click(trial=True)
    start_stopwatch(player, "click", selector)
    player.press(name)
    return read_stopwatch(player)


def _verdicts(player: Player) -> list[float]:
    times = []
    for at in range(6):
        deal(player, (1, 2, 4)[at % 3], FIRST_DEAL + 10 + at)
        player.press("Solver")
        times.append(_until(player, "Can I still win?", "#panel[data-kind=solver]"))
    return times


def _after_a_game(player: Player, moves: int) -> tuple[float, float]:
    """Time a review's marks and then the expert's game, on a fresh page."""
    played, game = play(2, LONG_GAMES[2], 0)[0], Game(2, LONG_GAMES[2])
    for move in played.line[:-1][:moves]:
        game.play(move)
    player.open_saves(saves_of(game)).press("New deal")
    judged = "#replay[data-kind=review] #replay-progress[hidden]"
    review = _until(player, "Give up and review", judged)
    player.press("Close the replay")
    player.button("Did I beat the hint?").wait_for()
    player.page.locator("#contest-progress").evaluate("bar => { bar.hidden = false }")
    return review, _until(player, "Did I beat the hint?", "#contest-progress[hidden]")


def page(browser: Browser) -> None:
    print("From the press to the paint, median / longest:")
    with _player(browser, build.DIST) as now, _player(browser, built_release()) as then:
        _report("a drop", *_drops(now, then))
        for name, style in (("standard", STANDARD), ("expert", EXPERT)):
            for suits in (2, 4):
                times = (_hints(each, suits, style) for each in (now, then))
                _report(f"{name} hint, {suits} suits", *times)
            print(f"    the worker has {memory(now)}, and had {memory(then)}")
        _report("the solver's answer", _verdicts(now), _verdicts(then))
        for moves in (20, 200):
            ours, theirs = _after_a_game(now, moves), _after_a_game(then, moves)
            _report(f"a review of up to {moves} moves", ours[:1], theirs[:1])
            _report("the expert's game", ours[1:], theirs[1:])


@contextlib.contextmanager
def _slowed(browser: Browser) -> Iterator[None]:
    """Let the pages run for one millisecond in four. Chromium's own throttle spares workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages, ended = (
        [each["id"] for each in processes if each["type"] == "renderer"],
        threading.Event(),
    )

    def stutter() -> None:
        while not ended.is_set():
            for order, seconds in ((signal.SIGSTOP, 0.003), (signal.SIGCONT, 0.001)):
                for process in pages:
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(process, order)
                time.sleep(seconds)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def interrupting(browser: Browser) -> None:
    """Rows dealt without a move leave a game that is all but lost, and slow to prove so."""
    game, answers = Game(4, HARD_DEAL), dict[bool, list[float]]({False: [], True: []})
    with _player(browser, build.DIST) as player:
        deal(player, game.suits, game.number)
        for turn in range(4):
            game.play(move := DEAL if turn < 3 else next(game.table.moves()))
            player.type(move)
            player.expect_table(game.table)
        with _slowed(browser):
            for turn in range(60):
                player.page.wait_for_timeout(300)
                game.repeat("redo" if turn % 2 else "undo")
                start_stopwatch(player, "keydown", f'[data-table="{game.table}"]')
                if is_searching := turn % 4 < 2:
                    player.press("Solver")
                    player.page.locator("#question[open]").wait_for()
                player.page.evaluate(_INTERRUPT, ["y" if turn % 2 else "z", 100 + turn])
                if is_searching:
                    player.press("Can I still win?")
                read_stopwatch(player)
                answers[player.page.evaluate("searching")].append(
                    player.page.evaluate("answeredMs")
                )
        print("An undo or a redo is answered, with the page slowed four times:")
        for name, times in (("in a search", answers[True]), ("otherwise", answers[False])):
            print(f"  {name}: {spread(times)}, of {len(times)}")
        player.press("Solver")
        _until(player, "Can I still win?", "#panel[data-kind=solver]")
        for _ in range(5):
            if player.button("Look longer").count():
                _until(player, "Look longer", "#panel[data-kind=solver]")
        print(f"After the solver's longest search, the worker has {memory(player)}")


PARTS = {"python": python, "worker": worker, "page": page, "interrupting": interrupting}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(__doc__)
    build.build()
    with chromium() as browser:
        for name in names:
            PARTS[name](browser)


if __name__ == "__main__":
    main()
