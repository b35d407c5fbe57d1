import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from spider import Game, graded_deals
from tests.browser.steps import expect_painted, expect_text, hold_python
from tests.harness.chromium import find
from tests.harness.hosting import CACHED, Link

OLDEST_BROWSERS = "Safari 16.4, Chrome 112 or Firefox 121"


@pytest.mark.pyodide
def test_the_menu_shows_progress_and_the_last_choice_made_meanwhile_is_honoured(player, host):
    page = player.page
    host.link, host.cache_control = Link(40e6, 0), CACHED
    hold_python(page)
    page.add_init_script(
        """new MutationObserver(() => {
          const value = document.getElementById("start-progress")?.value;
          window.wasPartWay ||= value > 0.1 && value < 0.75;
        }).observe(document, { subtree: true, attributeFilter: ["value"] })"""
    )
    page.goto(host.url)
    page.wait_for_function("window.wasPartWay")
    player.press("Daily deal")
    page.get_by_role("radio", name="4 suits").check()
    player.enter_deal("1 234")
    page.evaluate("release()")
    player.wait_for_python()
    player.expect_table(Game(4, 1234).table)
    assert Counter(name for name, _ in host.sent).most_common(1)[0][1] == 1


def test_a_first_visitor_has_cards_before_python_and_a_move_before_the_weights(player, host):
    page = player.page
    hold_python(page)
    page.goto(host.url)
    page.get_by_role("radio", name="2 suits").check()
    page.get_by_label("Difficulty").select_option("Easy")
    player.press("New deal")
    expect_text(player, "#deal-kind", "2 suits · Easy")
    game = Game(2, int(page.locator("#deal-name").inner_text()[1:]))
    assert game.number in graded_deals(2, "easy")
    expect_painted(player, game.table)
    move = next(game.table.moves())
    player.drag(move)
    assert page.get_by_text("One moment").is_visible()
    assert not [name for name, _ in host.sent if "/data-" in name]

    host.faults = {"/data-": "missing"}
    page.evaluate("release()")
    game.play(move)
    player.expect_table(game.table)
    assert (player.saved("game")["log"], player.saved("game")["grade"]) == (str(move), "easy")
    player.press("Hint")
    expect_text(player, "[data-banner=data]", "could not be fetched")
    host.faults = {}
    player.press("Retry")
    page.locator("[data-hint]").wait_for()
    expect(page.locator("[data-banner=data]")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("core.js", "missing"),
        ("stdlib", "missing"),
        ("spider-", "missing"),
        ("asm.wasm", "missing"),
        ("asm.wasm", "cut"),
        ("asm.wasm", "wrong"),
    ],
)
@pytest.mark.pyodide
@pytest.mark.sampled
def test_a_start_that_fails_says_so_and_retry_recovers(player, host, name, fault):
    host.faults, host.cache_control = {name: fault}, CACHED
    player.page.goto(host.url + "?suits=1&deal=5")
    expect_text(player, "[data-banner=failure]", "could not start")
    host.faults = {}
    player.press("Retry")
    player.wait_for_python()
    player.expect_table(Game(1, 5).table)


@pytest.mark.pyodide
def test_retry_gets_past_a_first_download_that_stalled(player, host):
    host.faults, host.cache_control = {"asm.wasm": "stalled"}, CACHED
    player.page.clock.install()
    player.page.goto(host.url)
    assert host.stalled.wait(30)
    host.faults = {}
    # Found and pressed in one step, since a last byte on its way takes the banner down again.
    press = "all => all.map(button => button.click()).length"
    while not player.button("Retry").evaluate_all(press):
        player.page.clock.fast_forward("00:30")
    player.wait_for_python()


@pytest.mark.parametrize(
    ("lack", "notice"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete String.prototype.isWellFormed", OLDEST_BROWSERS),
        ("CSS.supports = () => false", OLDEST_BROWSERS),
    ],
)
@pytest.mark.pyodide
def test_a_browser_that_cannot_play_is_told_why_before_any_download(player, host, lack, notice):
    player.page.add_init_script(lack)
    player.page.goto(host.url, wait_until="networkidle")
    expect(player.page.get_by_role("alert")).to_contain_text(notice)
    expect(player.button("New deal")).to_be_hidden()
    assert not [name for name, _ in host.sent if name.endswith((".js", ".wasm", ".zip"))]


def test_it_can_be_installed(browser, host, site, tmp_path):
    kind = browser.browser_type
    with kind.launch_persistent_context(tmp_path, executable_path=find(kind)) as profile:
        (page := profile.new_page()).goto(host.url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    assert all((site / icon["src"]).is_file() for icon in icons)


def test_it_ships_the_licence_of_all_that_it_bundles(site):
    licences = "\n\n\n" + (site / "licenses.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"\n\n\n(.+)\n=+\n", licences)
    titles, texts = parts[::2], parts[1::2]
    assert [title for title, text in zip(titles, texts, strict=True) if not text.strip()] == []
    assert {"zstd", "libffi", "hiwire", "expat", "mpdecimal", "HACL", "mimalloc"} <= set(titles)
    for name in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE", "Open Font", "CC0"):
        assert name in licences
