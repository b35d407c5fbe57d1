"""Playing the page as a person does: by mouse, finger or keyboard."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect

from spider import DEAL, Move, Table
from spider.engine.notation import read_cards
from spider.engine.table import Column
from spider.saves.fields import VERSION

DESKTOP, PHONE, LANDSCAPE = (1280, 800), (390, 844), (844, 390)
SHORT_PHONE = (390, 664)
"""What a common phone leaves for the page, with the browser's bars showing."""
PREFIX = "spider-loft:"
START_MS = 60_000
DOUBLED_SECONDS = 0.45
"""A row that is asked for this soon after a row is taken for the same one."""

Point = tuple[float, float]


def new_profile(
    browser: Browser, size: tuple[int, int] = DESKTOP, **options: Any
) -> BrowserContext:
    width, height = size
    return browser.new_context(viewport={"width": width, "height": height}, **options)


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self._touch = page.context.new_cdp_session(page)
        self._next_row_at = 0.0

    def visit(self, query: str = "") -> "Player":
        self.page.goto(self.url + query)
        self.wait_for_python()
        return self

    def open_deal(self, suits: int, number: int) -> "Player":
        self.visit(f"?suits={suits}&deal={number}")
        expect(self.page.locator("#deal-name")).to_contain_text(f"#{number}")
        return self

    def open_saves(self, saves: Mapping[str, object]) -> "Player":
        """Start the page on these saves alone, as if an earlier visit had left them."""
        # They are as compact as the game's own, or its first write would free room in storage.
        compact = partial(json.dumps, separators=(",", ":"))
        return self.open_storage({f"{VERSION}:{k}": compact(v) for k, v in saves.items()})

    def open_storage(self, texts: Mapping[str, str]) -> "Player":
        self.page.goto(self.url + "licenses.txt")
        self.page.evaluate(_STORE, {PREFIX + key: text for key, text in texts.items()})
        return self.visit()

    def wait_for_python(self) -> None:
        self.page.locator("body[data-ready]").wait_for(state="attached", timeout=START_MS)

    def wait_until_offline_ready(self) -> None:
        """The last files are fetched once Python answers."""
        while not self.page.evaluate(_ALL_KEPT):
            self.page.wait_for_timeout(100)

    def reload(self) -> None:
        self.page.reload()
        self.wait_for_python()

    def saved(self, name: str) -> Any:
        key = PREFIX + (name if ":" in name else f"{VERSION}:{name}")
        return json.loads(self.page.evaluate("k => localStorage.getItem(k)", key) or "null")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name).and_(self.page.locator(":not([inert] *)"))

    def press(self, name: str) -> None:
        dialog = self.page.locator("dialog[open]")
        (dialog.get_by_role("button", name=name) if dialog.count() else self.button(name)).click()

    def use(self, name: str) -> None:
        """Press what is under More, on the menu or at the table."""
        self.press("More")
        self.press(name)

    def give_up(self) -> None:
        self.use("Give up")
        self.page.locator("#question[open]").wait_for()
        self.press("Give up")
        self.page.locator("#result[open]").wait_for()

    def enter_deal(self, text: str) -> None:
        """Type a deal's number or a link, from the menu."""
        self.press("More")
        self.page.get_by_label("Deal number").fill(text)
        self.page.keyboard.press("Enter")

    @property
    def table(self) -> Table:
        return Table.parse(self._table_text)

    @property
    def _table_text(self) -> str:
        return self.page.locator("#table").get_attribute("data-table") or ""

    def expect_table(self, table: Table) -> None:
        self.page.locator(f'#table[data-table="{table}"]').wait_for(
            state="attached", timeout=10_000
        )

    def spot(self, column: int, cards: int) -> Point:
        """A point on a card's index, counting from the column's end; 0 is the column's place."""
        x, y = self.page.evaluate(_SPOT, [column + 1, cards])
        return x, y

    def drag(self, move: Move) -> None:
        if move == DEAL:
            self.click(move)
        else:
            self.drag_between(self.spot(move.source, move.cards), self.spot(move.target, 0))

    def drag_between(self, start: Point, end: Point, steps: int = 2, pause_ms: float = 0) -> None:
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=steps)
        time.sleep(pause_ms / 1000)
        mouse.up()

    def click(self, move: Move) -> None:
        self._press_in_turn(move, self.page.mouse.click)

    def tap(self, move: Move) -> None:
        self._press_in_turn(move, self.page.touchscreen.tap)

    def swipe(self, move: Move) -> None:
        if move == DEAL:
            self.tap(move)
            return
        start, end = self.spot(move.source, move.cards), self.spot(move.target, 0)
        self.touch("touchStart", start)
        self.touch("touchMove", end)
        self.touch("touchEnd")

    def touch(self, kind: str, *fingers: Point) -> None:
        points = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(fingers)]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _press_in_turn(self, move: Move, press: Callable[[float, float], None]) -> None:
        if move == DEAL:
            self.page.locator("#stock").click(trial=True)
            points = [tuple(self.page.locator("#stock").evaluate(_MIDDLE))]
        else:
            points = [self.spot(move.source, move.cards), self.spot(move.target, 0)]
        # Or the page would take it for the last press doubled.
        if self.page.evaluate("at => document.elementFromPoint(...at).id", points[0]) == "shield":
            self.page.locator("#shield").wait_for(state="hidden")
        with self._paced(move):
            for point in points:
                press(*point)

    @contextmanager
    def _paced(self, move: Move) -> Iterator[None]:
        if move == DEAL:
            self.page.wait_for_timeout(1000 * max(0, self._next_row_at - time.monotonic()))
        yield
        self._next_row_at = time.monotonic() + DOUBLED_SECONDS if move == DEAL else 0

    def type(self, move: Move) -> None:
        if move == DEAL:
            keys = ["d"]
        else:
            # A puzzle's table may end in a face-down card, which `Table.parse` refuses.
            column = Column(0, read_cards(self._table_text.split()[3 + move.source][2:]))
            fewer = ["ArrowDown"] * (column.run - move.cards)
            source, target = (str((column + 1) % 10) for column in move[:2])
            keys = [source, *fewer, "Enter", target, "Enter"]
        with self._paced(move):
            for key in keys:
                self.page.keyboard.press(key)


_MIDDLE = "e => (box => [box.x + box.width / 2, box.y + box.height / 2])(e.getBoundingClientRect())"

_ALL_KEPT = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.filter(({ url }) => /data-|licenses|png/.test(url)).length === 5;
}"""

_STORE = """async (texts) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
  await new Promise((done) => { indexedDB.deleteDatabase("spider-loft:mirror").onsuccess = done });
}"""

# Waits for the cards to come to rest, as a person's eye does.
_SPOT = """async ([column, cards]) => {
  const ended = () => Promise.allSettled(
    document.getElementById("cards").getAnimations({ subtree: true }).map((each) => each.finished));
  await ended();
  const pile = [...document.querySelectorAll(`[data-column="${column}"]`)];
  pile.sort((one, other) => one.style.zIndex - other.style.zIndex);
  const element = cards ? pile.at(-cards) : document.querySelector(`[data-slot="${column}"]`);
  const { left, top, width } = element.getBoundingClientRect();
  return [left + width / 2, top + 8];
}"""
