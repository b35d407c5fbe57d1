"""What the benchmarks share."""

import argparse
import contextlib
import statistics
from collections.abc import Callable, Iterator, Sequence

import build
from spider import Game
from spider.engine.cards import SUIT_COUNTS
from spider.saves.fields import Json
from spider.saves.game import SavedGame, write_game
from spider.saves.settings import POINTERS, settings_of, write_settings
from tests.harness.chromium import chromium
from tests.harness.hosting import hosted
from tests.harness.player import Player, new_profile


def run_on_deals(
    description: str | None, deals: int, measure: Callable[[int, range], None]
) -> None:
    """Run the command line of a benchmark that measures each suit count in turn."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--suits", type=int, nargs="+", default=SUIT_COUNTS, choices=SUIT_COUNTS)
    parser.add_argument("--deals", type=int, default=deals, help="for each suit count")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    options = parser.parse_args()
    for suits in options.suits:
        measure(suits, range(options.first, options.first + options.deals))


def spread(milliseconds: Sequence[float]) -> str:
    slow = sorted(milliseconds)[len(milliseconds) * 95 // 100]
    return f"median {statistics.median(milliseconds):.1f} ms, 95th percentile {slow:.1f} ms"


def share(some: int, all_: int) -> str:
    """Give a share as a percentage, with its 95% margin."""
    mean = some / all_
    return f"{mean:.1%} ± {196 * (mean * (1 - mean) / all_) ** 0.5:.1f}"


def saves_of(game: Game, **settings: object) -> dict[str, Json]:
    return {
        "game": write_game(SavedGame("bench", game, revision=1)),
        "settings": write_settings(settings_of({"pointers_seen": POINTERS, **settings}), 1),
    }


@contextlib.contextmanager
def playing() -> Iterator[Player]:
    """Build the site, and give a player on it."""
    build.build()
    with chromium() as browser, hosted(build.DIST) as host:
        yield Player(new_profile(browser).new_page(), host.url)


def deal(player: Player, suits: int, number: int) -> None:
    """Deal from the menu, so that Python keeps running."""
    player.press("Menu")
    player.page.get_by_role("radio", name=f"{suits} suit").check()
    player.enter_deal(str(number))
    opening = player.page.locator(f'[data-table="{Game(suits, number).table}"]')
    opening.or_(player.page.locator("#question[open]")).first.wait_for(state="attached")
    if player.page.locator("#question[open]").count():
        player.press("Discard")
    opening.wait_for(state="attached")


def memory(player: Player) -> str:
    """Give the size of Python's memory and the kernel's together. Neither ever shrinks."""
    sizes = "pyodide._module.HEAPU8.length + (globalThis.kernelMemory?.buffer.byteLength ?? 0)"
    return f"{player.page.workers[-1].evaluate(sizes) / 2**20:.0f} MB"


def start_stopwatch(player: Player, event: str, selector: str) -> None:
    """Time from the next such event until the selector matches and that frame is painted."""
    player.page.evaluate(_STOPWATCH, [event, selector])


def read_stopwatch(player: Player) -> float:
    return float(player.page.evaluate("window.stopwatch"))


_STOPWATCH = """([event, selector]) => {
  window.stopwatch = new Promise(resolve => {
    addEventListener(event, ({ timeStamp }) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        window.answeredMs = performance.now() - timeStamp;
        // A message posted from a frame callback arrives just after that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => { port1.close(); resolve(performance.now() - timeStamp) };
        requestAnimationFrame(() => port2.postMessage(0));
      });
      watcher.observe(document.body, { attributes: true, subtree: true });
    }, { once: true, capture: true });
  });
}"""
