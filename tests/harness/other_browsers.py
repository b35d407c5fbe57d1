"""Play the built site in Firefox and WebKitGTK: a move, the searches offline, and a backup. In
WebKit, which is what an iPhone runs, the page is also left open overnight.

    python -m tests.harness.other_browsers [firefox] [webkit]

Debian's firefox-esr and webkit2gtk-driver are installed if missing. Pictures go to screenshots/.
"""

import argparse
import base64
import contextlib
import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from marionette_driver.marionette import Marionette
from selenium import webdriver

import build
from spider import DEAL, Game, Move, advise, review, solve
from tests.harness.chromium import install_packages
from tests.harness.hosting import NOT_CACHED, Host, Link, hosted

SCREENSHOTS = build.ROOT / "screenshots"
PATIENCE = 60
ASLEEP = 7
"""These seconds are more than the page waits for an answer from its worker."""
IMPATIENT = {
    "dom.serviceWorkers.idle_timeout": 3000,
    "dom.serviceWorkers.idle_extended_timeout": 1000,
}
"""Firefox ends an idle service worker after a minute. With these, `SLOW` brings that about."""
SLOW = Link(bits_per_second=6e6, latency=0)


class Driver(NamedTuple):
    visit: Callable[[str], object]
    script: Callable[[str], Any]
    act: Callable[[list[dict[str, Any]]], object]
    """Takes WebDriver input sources."""
    picture: Callable[[], str]
    sleep: Callable[[], None] | None = None
    """Freezes the page and its worker for a while, as a phone does to one that is left open."""


def program(package: str, *names: str) -> str:
    if not any(map(shutil.which, names)):
        install_packages(package)
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {package}.")


@contextlib.contextmanager
def firefox() -> Iterator[Driver]:
    path = Path(program("firefox-esr", "firefox-esr", "firefox")).resolve()
    with tempfile.TemporaryDirectory() as folder:
        browser = Marionette(
            bin=str(path),
            port=0,
            headless=True,
            workspace=folder,
            gecko_log=folder,
            prefs=IMPATIENT,
        )
        try:
            browser.start_session()
            browser.set_window_rect(width=1280, height=880)
            yield Driver(
                browser.navigate,
                lambda source: browser.execute_script(source, sandbox=None),
                browser.actions.perform,
                lambda: browser.screenshot(full=False),
            )
        finally:
            browser.cleanup()
            # Left to the interpreter's exit, the profile's own clean-up fails noisily.
            browser.instance = None
            gc.collect()


@contextlib.contextmanager
def webkit() -> Iterator[Driver]:
    # In a session of its own, so that its processes can be told from any other browser's.
    driver = program("webkit2gtk-driver", "WebKitWebDriver")
    service = webdriver.WebKitGTKService(driver, popen_kw={"start_new_session": True})

    def sleep() -> None:
        page = ["--session", str(service.process.pid), "--full", "WebKitWebProcess"]
        subprocess.run(["pkill", "-STOP", *page], check=True)
        time.sleep(ASLEEP)
        subprocess.run(["pkill", "-CONT", *page], check=True)

    with _screen(), webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        browser.set_window_size(1280, 880)
        yield Driver(
            browser.get,
            browser.execute_script,
            lambda actions: browser.execute("actions", {"actions": actions}),
            browser.get_screenshot_as_base64,
            sleep,
        )


@contextlib.contextmanager
def _screen() -> Iterator[None]:
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    command = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        try:
            yield
        finally:
            server.terminate()


class Visitor:
    def __init__(self, name: str, driver: Driver) -> None:
        self.name, self.driver = name, driver

    def wait_until(self, condition: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.driver.script(f"return Boolean({condition})"):
            if time.monotonic() > deadline:
                self.photograph("failure")
                raise TimeoutError(f"Never true: {condition}")
            time.sleep(0.1)

    def wait_for(self, selector: str) -> None:
        self.wait_until(f"document.querySelector(`{selector}`)")

    def wait_for_text(self, selector: str, text: str) -> None:
        self.wait_until(f"document.querySelector(`{selector}`).textContent.includes(`{text}`)")

    def press(self, *selectors: str) -> None:
        """Press on the first, and let go on the last."""
        self.wait_until("document.getAnimations().length === 0")
        self.wait_for("#shield[hidden]")
        first, *rest = map(self._move_to, selectors)
        steps = [
            first,
            {"type": "pointerDown", "button": 0},
            *rest,
            {"type": "pointerUp", "button": 0},
        ]
        self.driver.act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def _move_to(self, selector: str) -> dict[str, Any]:
        x, y = self.driver.script(
            f"const box = document.querySelector(`{selector}`).getBoundingClientRect();"
            "return [box.left + box.width / 2, box.top + 20]"
        )
        return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 50}

    def drag(self, game: Game, move: Move) -> None:
        card = f'[data-column="{move.source + 1}"][data-card="{game.table.head(move)}"]'
        self.press(card, f'[data-slot="{move.target + 1}"]')
        game.play(move)
        self.wait_for(f'[data-table="{game.table}"]')

    def photograph(self, name: str) -> None:
        time.sleep(0.6)
        SCREENSHOTS.mkdir(exist_ok=True)
        (SCREENSHOTS / f"{self.name}-{name}.png").write_bytes(
            base64.b64decode(self.driver.picture())
        )


def play(visitor: Visitor, host: Host) -> None:
    game = Game(4, 7)
    visitor.driver.visit(f"{host.url}?suits=4&deal=7")
    visitor.wait_for(f'[data-table="{game.table}"]')
    visitor.drag(game, advise(game.table).line[0])
    visitor.press("#hint")
    hinted = advise(game.table, game.tables[:-1]).line[0]
    visitor.wait_for(f'[data-hint="{hinted}"]')
    visitor.photograph("hint")

    if len([name for name, _ in host.sent if name.endswith(".asm.wasm")]) != 1:
        raise AssertionError("Python was fetched twice.")
    host.stop()
    visitor.driver.visit(host.url)
    visitor.wait_for("[data-ready]")
    visitor.photograph("menu")
    visitor.press("#continue")
    visitor.drag(game, hinted)
    if visitor.driver.sleep:
        leave_overnight(visitor, host, game)
    search_offline(visitor, game)
    carry_to_an_empty_browser(visitor, host, game)


def leave_overnight(visitor: Visitor, host: Host, game: Game) -> None:
    """Next morning the page knows the new day, plays on, and still saves each move."""
    script, sleep = visitor.driver.script, visitor.driver.sleep
    assert sleep
    next_daily = "JSON.parse(localStorage['spider-loft:page:view']).view.menu.nextDailyMs"
    tonight = script(f"return {next_daily}")
    script(_A_DAY_PASSES_IN_THE_NEXT_SLEEP)
    sleep()
    visitor.wait_until(f"{next_daily} > {tonight}")
    visitor.drag(game, advise(game.table, game.tables[:-1]).line[0])
    visitor.wait_until("!document.querySelector('[data-banner]')")
    visitor.driver.visit(host.url)
    visitor.wait_for(f'[data-ready] [data-table="{game.table}"]')
    visitor.press("#continue")


def search_offline(visitor: Visitor, game: Game) -> None:
    """The hint, the solver and the review must each say what they do in CPython."""
    visitor.press("#hint")
    visitor.wait_for("[data-hint]")
    visitor.press("#show-more")
    visitor.wait_for("#more[open]:not(.just-opened)")
    visitor.press("[data-intent=solver]")
    visitor.wait_for("#question[open]:not(.just-opened)")
    visitor.press("[data-sends=can-win]")
    visitor.wait_for_text("#panel-text", f"in {len(solve(game).moves or ())} moves")
    visitor.press("#stock")
    game.play(DEAL)
    visitor.wait_for(f'[data-table="{game.table}"]')
    visitor.press("#places [data-intent=new]")
    visitor.wait_for("#question[open]:not(.just-opened)")
    visitor.press("#question [data-sends=give-up]")
    game.give_up()
    visitor.wait_for_text("#replay-title", f"Move {review(game).mistakes[0].at + 1}:")
    visitor.photograph("review")
    visitor.press("#replay .close")
    visitor.wait_for("#result[open]:not(.just-opened)")


def carry_to_an_empty_browser(visitor: Visitor, host: Host, game: Game) -> None:
    """The file is caught and handed over in the page, which needs no file dialog."""
    script = visitor.driver.script
    visitor.press("#result [data-go=menu]")
    visitor.press("#menu [data-go=settings]")
    script(_CATCH_DOWNLOAD)
    visitor.press("[data-intent=export]")
    visitor.wait_until("window.exported")
    backup = script("return window.exported")

    visitor.driver.visit(f"{host.url}licenses.txt")
    script(_FORGET_EVERYTHING)
    visitor.wait_until("window.forgotten")
    visitor.driver.visit(host.url)
    visitor.wait_for("[data-ready] #continue[hidden]")
    script(f"const text = {json.dumps(backup)}; {_CHOOSE_FILE}")
    visitor.wait_for(f'[data-table="{game.table}"]')


_A_DAY_PASSES_IN_THE_NEXT_SLEEP = """
  const now = Date.now, day = 86400000;
  let last = now(), ahead = 0;
  Date.now = () => {
    if (now() - last > 5000) ahead = day;
    last = now();
    return last + ahead;
  };"""
_CATCH_DOWNLOAD = """
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => { window.exported = text });
    return "";
  };
  HTMLAnchorElement.prototype.click = () => {};
  document.querySelector("[data-intent=export]").scrollIntoView();"""
_FORGET_EVERYTHING = """
  localStorage.clear();
  indexedDB.deleteDatabase("spider-loft:mirror").onsuccess = () => { window.forgotten = true };"""
_CHOOSE_FILE = """
  const picker = document.getElementById("import-file"), chosen = new DataTransfer();
  chosen.items.add(new File([text], "backup.json"));
  picker.files = chosen.files;
  picker.dispatchEvent(new Event("change"));"""


BROWSERS = {"firefox": firefox, "webkit": webkit}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="browser")
    names = parser.parse_args().names or list(BROWSERS)
    if unknown := set(names) - set(BROWSERS):
        parser.error(f"{unknown.pop()} is neither firefox nor webkit")
    build.build()
    for name in names:
        with hosted(build.DIST, SLOW) as host, BROWSERS[name]() as driver:
            host.cache_control = NOT_CACHED
            play(Visitor(name, driver), host)
        print(f"{name}: moved, and offline hinted, solved, reviewed, exported and imported")


if __name__ == "__main__":
    main()
