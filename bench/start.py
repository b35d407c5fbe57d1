"""How soon the page paints and answers, beside the last release and in each language."""

import contextlib
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser

import build
from spider import Game, advise
from spider.locale import ENGLISH, NAMES
from tests.harness.chromium import find
from tests.harness.hosting import Host, Link, hosted
from tests.harness.player import START_MS, Player
from tests.harness.releases import RELEASE, built_release

THROTTLED = Link(bits_per_second=9e6, latency=0.06)
REPEATS = 5

# Notes when things first happen, on the page's own clock.
_WATCH = """window.first = {};
addEventListener("click", ({ timeStamp }) => { first.press ??= timeStamp }, true);
let opening;
new MutationObserver(() => {
  const table = document.getElementById("table")?.dataset.table;
  opening ??= table;
  for (const [name, happened] of Object.entries({
    cards: document.querySelector("[data-card]"),
    python: document.querySelector("[data-ready]"),
    move: table !== opening,
  })) if (happened && !(name in first)) {
    first[name] = null;
    requestAnimationFrame(() => setTimeout(() => { first[name] = performance.now() }));
  }
}).observe(document, { attributes: true, childList: true, subtree: true });"""
_BYTES_FOR_CARDS = """performance.getEntries()
  .filter(each => each.responseEnd > 0 && each.responseEnd < first.cards)
  .reduce((sum, each) => sum + each.encodedBodySize, 0)"""

Figures = dict[str, float]


@contextlib.contextmanager
def _newcomer(browser: Browser, host: Host, code: str = ENGLISH) -> Iterator[Player]:
    """Make a profile on disk, as a private one has too small a cache for the WebAssembly."""
    kind = browser.browser_type
    with (
        tempfile.TemporaryDirectory() as folder,
        kind.launch_persistent_context(folder, executable_path=find(kind), locale=code) as profile,
    ):
        profile.add_init_script(_WATCH)
        yield Player(profile.pages[0], host.url)


def _when(player: Player, name: str) -> float:
    happened = player.page.wait_for_function(f"first.{name}", polling=200, timeout=START_MS)
    return float(happened.json_value())


def first_visit(browser: Browser, host: Host, code: str = ENGLISH) -> Figures:
    """Time a first visit, in which New deal is pressed as soon as it can be."""
    host.sent.clear()
    with _newcomer(browser, host, code) as player:
        player.page.goto(host.url)
        player.page.wait_for_function("!!document.getElementById('new-deal').onclick")
        player.page.locator("#new-deal").dispatch_event("click")
        cards, python = _when(player, "cards"), _when(player, "python")
        player.page.wait_for_timeout(1500)
        first_sizes = (size for name, size in host.sent if "assets/data-" not in name)
        return {
            "New deal to cards, ms": cards - _when(player, "press"),
            "Fetched by the page until then, KB": player.page.evaluate(_BYTES_FOR_CARDS) / 1e3,
            "Python ready, ms": python,
            "All but the weights, which come after Python, KB": sum(first_sizes) / 1e3,
            "The whole site, KB": sum(size for _, size in host.sent) / 1e3,
            "Files fetched twice": sum(
                n > 1 for n in Counter(name for name, _ in host.sent).values()
            ),
        }


def repeat_visit(player: Player) -> Figures:
    game, page = Game(2, 7), player.page
    page.goto(player.url)
    page.locator("#continue").dispatch_event("click")
    player.drag(advise(game.table).line[0])
    figures = {"Repeat visit: first move answered, ms": _when(player, "move")}
    page.keyboard.press("u")
    player.expect_table(game.table)
    page.goto("about:blank")
    return figures


def _in_turn(*measures: Callable[[], Figures]) -> None:
    rounds = [[measure() for measure in measures] for _ in range(REPEATS)]
    for name in rounds[0][0]:
        now, then = (statistics.median(each[at][name] for each in rounds) for at in (0, 1))
        print(f"  {name}: {now:.0f}, and {then:.0f} at {RELEASE}", flush=True)


def compare(browser: Browser, link: Link | None) -> None:
    with hosted(build.DIST, link) as ours, hosted(built_release(), link) as released:
        ours.warm_up()
        released.warm_up()
        _in_turn(lambda: first_visit(browser, ours), lambda: first_visit(browser, released))
        with _newcomer(browser, ours) as one, _newcomer(browser, released) as other:
            for player in (one, other):
                player.open_deal(2, 7)
            _in_turn(lambda: repeat_visit(one), lambda: repeat_visit(other))


def compare_languages(browser: Browser) -> None:
    with hosted(build.DIST, THROTTLED) as host:
        host.warm_up()
        rounds = [
            {code: first_visit(browser, host, code) for code in NAMES} for _ in range(REPEATS)
        ]
    for name in rounds[0][ENGLISH]:
        medians = {code: statistics.median(each[code][name] for each in rounds) for code in NAMES}
        print(f"  {name}:", ", ".join(f"{code} {value:.0f}" for code, value in medians.items()))
