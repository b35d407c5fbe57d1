import json
import shutil
import subprocess
from collections import Counter

import pytest
from playwright.sync_api import expect

import build
from harness.hosting import Link
from harness.player import Player
from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_text, play
from tests.support import winning_line


def hold_python(page):
    """Python does not start until the page's `release()` is called."""
    page.add_init_script(
        """const held = new Promise(resolve => { window.release = resolve });
        const plain = customElements.whenDefined.bind(customElements);
        customElements.whenDefined = async name => { await held; return plain(name) }"""
    )


def test_the_menu_shows_progress_and_the_last_choice_made_meanwhile_is_honoured(player, host):
    page = player.page
    host.link = Link(40e6, 0)
    hold_python(page)
    page.goto(host.url)
    page.wait_for_function(
        "(v => v > 0.1 && v < 0.75)(document.querySelector('#start-progress').value)"
    )
    player.press("New deal")
    page.get_by_label("4 suits").check()
    page.get_by_label("Deal number").fill("1 234")
    page.keyboard.press("Enter")
    page.evaluate("release()")
    player.wait_for_python()
    player.expect_table(Game(4, 1234).table)
    assert Counter(name for name, _ in host.sent).most_common(1)[0][1] == 1


def test_a_returning_players_move_before_python_is_ready_is_played(player):
    game = Game(2, 7)
    continue_game(player, game)
    hold_python(player.page)
    player.page.reload()
    player.press("Continue")
    move = winning_line(2, 7)[0]
    player.drag(move)
    assert player.table == game.table
    player.page.evaluate("release()")
    game.play(move)
    player.expect_table(game.table)
    assert player.saved("game")["log"] == str(move)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "core.js", "spider-"])
def test_a_start_that_fails_says_so_and_retry_recovers(player, host, name):
    host.missing = name
    player.page.goto(host.url + "?suits=1&deal=5")
    expect_text(player, "[data-banner=failure]", "could not start")
    host.missing = ""
    player.press("Retry")
    player.wait_for_python()
    player.expect_table(Game(1, 5).table)


def test_it_can_be_installed_and_ships_its_licences(player, host, site):
    player.visit()
    devtools = player.page.context.new_cdp_session(player.page)
    reasons = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {reason["errorId"] for reason in reasons} <= {"in-incognito"}
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    assert all((site / icon["src"]).is_file() for icon in icons)
    licences = (site / "licenses.txt").read_text()
    for name in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE", "Open Font", "CC0"):
        assert name in licences


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A real build of a copy of the project, in which both the page and the Python differ."""
    root = tmp_path_factory.mktemp("next")
    for folder in ("spider", "web"):
        shutil.copytree(
            build.ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules")
        )
    shutil.copytree(build.WEB / "node_modules", root / "web/node_modules", symlinks=True)
    shutil.copy(build.ROOT / "LICENSE", root)
    for file, old, new in (
        ("web/screens/menu.html", ">Spider Loft<", ">Next Loft<"),
        ("spider/app/views/game.py", "#{game.number}", "No. {game.number}"),
    ):
        (root / file).write_text((root / file).read_text().replace(old, new))
    subprocess.run(["node", "tools/bundle.js", root / "dist"], cwd=root / "web", check=True)
    return root / "dist"


def test_an_update_waits_loses_nothing_and_fetches_only_what_changed(player, host, next_build):
    game, page = Game(2, 7), player.page
    continue_game(player, game)
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise(done => setTimeout(done, 20));
      return worker?.state;
    }"""

    host.site, host.missing = next_build, "page-"
    assert page.evaluate(update) == "redundant"
    host.stop()
    player.reload()
    player.press("Continue")
    play(player, game, [DEAL], player.drag)

    host.start()
    host.missing, host.sent = "", []
    assert page.evaluate(update) == "installed"
    assert not [name for name, _ in host.sent if "pyodide" in name or "stdlib" in name]
    other = Player(page.context.new_page(), host.url).visit()
    expect_text(other, "#menu-title", "Spider Loft")
    expect_text(other, "#deal-name", "#7")
    other.page.close()

    play(player, game, [DEAL], player.drag)
    host.stop()
    player.press("Update")
    expect(page.locator("#menu-title")).to_have_text("Next Loft")
    player.wait_for_python()
    expect_text(player, "#deal-name", "No. 7")
    assert player.table == game.table
