"""How long the searches take.

python -m bench.speed                everything, in about ten minutes
python -m bench.speed python page    some parts: python, worker, page, interrupting
"""

import contextlib
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

import build
from bench import workloads
from bench.common import deal, memory, read_stopwatch, saves_of, spread, start_stopwatch
from bench.feel import opening_of_a_win, timed_drags
from spider import DEAL, Game
from spider.coach.following import follow, next_choice
from spider.hint.styles import EXPERT, STANDARD, Style
from spider.search.slices import finish
from tests.harness.chromium import chromium
from tests.harness.hosting import hosted
from tests.harness.player import Player, new_profile
from training.players import MIDDLING, ordinary_game

FIRST_DEAL = 7001
"""Nothing was tuned on the deals from this one up, not even the kernel's speed."""
HINTED_GAMES, SOLVED_DEALS = 3, 300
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
    games = [ordinary_game(suits, FIRST_DEAL + suits, MIDDLING) for suits in (1, 2, 4)]
    tables: list[list[Any]] = [[str(table)] for game in games for table in game.tables[:-1:12]]
    reviewed = [(games[2], 20), (games[0], -1), (games[1], -1)]
    return {
        **dict.fromkeys(("advise", "advise, expert", "chance"), tables),
        "solve": [[4, FIRST_DEAL + at] for at in range(SOLVED_DEALS)],
        "review": [[g.suits, g.number, " ".join(map(str, g.line[:end]))] for g, end in reviewed],
        **{f"puzzle, {n}-suit": [[1 + at % 5, at] for at in range(20)] for n in (1, 2, 4)},
        "the expert's game": [[suits, FIRST_DEAL] for suits in (1, 4)],
    }


def _report(name: str, times: Sequence[float]) -> None:
    p99 = f"99th {sorted(times)[len(times) * 99 // 100]:,.0f} ms, " if len(times) >= 200 else ""
    print(
        f"  {name}: {spread(times)}, {p99}longest {max(times):,.0f} ms, of {len(times)}", flush=True
    )


def _time_workloads(timer: Timer) -> None:
    first = json.dumps(["advise", str(Game(4, FIRST_DEAL).table)])
    _report("the first hint, which loads what it needs", [timer(first)])
    for name, inputs in _inputs().items():
        _report(name, [timer(json.dumps([name, *each])) for each in inputs])


def python(_: Browser) -> None:
    print("Through the Python interface:")
    _time_workloads(workloads.timed)


@contextlib.contextmanager
def _player(browser: Browser) -> Iterator[Player]:
    with hosted(build.DIST) as host, new_profile(browser) as profile:
        player = Player(profile.new_page(), host.url)
        player.page.set_default_timeout(120_000)
        player.open_saves(saves_of(Game(1, 999), speed="off")).press("Continue")
        player.wait_until_offline_ready()
        player.page.wait_for_timeout(1000)
        yield player


def worker(browser: Browser) -> None:
    print("In Chromium's worker:")
    with _player(browser) as player:
        python = player.page.workers[-1]
        python.evaluate("source => { pyodide.runPython(source) }", SOURCE)
        _time_workloads(lambda each: python.evaluate("r => pyodide.globals.get('timed')(r)", each))
        print(f"  The worker has {memory(player)}")


def _hints(player: Player, suits: int, style: Style) -> Iterator[float]:
    """Time each new line of some games, from the key press to the arrow."""
    expert = player.page.get_by_label("Expert hints")
    expert.evaluate("(box, on) => box.checked === on || box.click()", style.expert)
    for number in range(FIRST_DEAL, FIRST_DEAL + HINTED_GAMES):
        game = Game(suits, number)
        deal(player, suits, number)
        while (choice := finish(next_choice(game, style))) and not choice.found[0].clears:
            start_stopwatch(player, "keydown", f'[data-hint="{choice.line[0]}"]')
            player.page.keyboard.press("h")
            yield read_stopwatch(player)
            played = game.moves
            follow(game, choice)
            for move, table in zip(game.line[played:], game.tables[played + 1 :], strict=True):
                player.type(move)
                player.expect_table(table)


def _until(player: Player, name: str, selector: str) -> float:
    player.button(name).click(trial=True)
    start_stopwatch(player, "click", selector)
    player.press(name)
    return read_stopwatch(player)


def _verdicts(player: Player) -> list[float]:
    times = []
    for at in range(6):
        deal(player, (1, 2, 4)[at % 3], FIRST_DEAL + 10 + at)
        player.use("Solver")
        times.append(_until(player, "Can I still win?", "#panel[data-kind=solver]"))
    return times


def _after_a_game(player: Player, suits: int, moves: int) -> tuple[float, float]:
    """Time a review's first chart and then its marks, on a fresh page."""
    games = (ordinary_game(suits, number, MIDDLING) for number in count(FIRST_DEAL))
    played = next(game for game in games if len(game.line) > moves)
    game = Game(suits, played.number)
    for move in played.line[:-1][:moves]:
        game.play(move)
    player.open_saves(saves_of(game)).press("New deal")
    judged = "#replay[data-kind=review] #replay-progress[hidden]"
    chart = _until(player, "Give up and review", '#chart[aria-label*="It ends at"]')
    started = time.monotonic()
    player.page.locator(judged).wait_for(state="attached")
    review = chart + 1000 * (time.monotonic() - started)
    return chart, review


def page(browser: Browser) -> None:
    print("From the press to the paint:")
    with _player(browser) as player:
        deal(player, 2, 7)
        _report("a drop", timed_drags(player, Game(2, 7), opening_of_a_win(120)))
        print(f"    the worker has {memory(player)}")
        for suits, style in ((4, STANDARD), (4, EXPERT), (2, EXPERT), (1, EXPERT)):
            name = f"{suits}-suit {'expert' if style.expert else 'standard'} hints"
            _report(name, list(_hints(player, suits, style)))
            print(f"    the worker has {memory(player)}")
        _report("the solver's answer", _verdicts(player))
        for suits, moves in ((2, 20), (2, 200), (4, 200)):
            chart, review = _after_a_game(player, suits, moves)
            print(f"  {moves} moves at {suits} suits: a first chart {chart:,.0f} ms,", end=" ")
            print(f"the whole review {review:,.0f} ms")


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
    with _player(browser) as player:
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
                    player.use("Solver")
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
        player.use("Solver")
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
