"""These take minutes, so they run only when asked for: `tests/run -m slow`."""

import json
from collections import Counter

import pytest

from spider import Game
from tests.browser.steps import downloaded, expect_text, play
from tests.harness.hosting import CACHED, Link
from tests.harness.player import PHONE
from tests.harness.releases import built_release
from tests.support import FIXTURES, winning_line

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.mark.pyodide
def test_a_game_that_is_begun_on_a_first_visit_at_50_kb_a_second_is_won(new_player, host):
    player = new_player(PHONE, has_touch=True)
    page, host.link, host.cache_control = player.page, Link(400_000, 0.1), CACHED
    page.set_default_timeout(200_000)
    page.goto(host.url, wait_until="commit")
    player.button("New deal").tap()
    expect_text(player, "#deal-name", "#")
    game = Game(1, int(page.locator("#deal-name").inner_text()[1:]))
    first, *rest = winning_line(1, game.number)
    player.swipe(first)
    page.locator("body[data-ready]").wait_for(state="attached")
    game.play(first)
    player.expect_table(game.table)
    play(player, game, rest, player.tap, player.swipe)
    expect_text(player, "#result[open]", "You won")
    assert page.get_by_label("3 of 3 stars").is_visible()
    assert Counter(name for name, _ in host.sent).most_common(1)[0][1] == 1


@pytest.mark.pyodide
def test_the_last_release_updates_to_this_build_in_mid_game_with_nothing_lost(player, host, site):
    def backup():
        for name in ("Menu", "Settings"):
            player.press(name)
        data = json.loads(downloaded(player, "Export"))
        for name in ("Back", "Continue"):
            player.press(name)
        games = {slot: (each["id"], each["log"]) for slot, each in data["games"].items()}
        records = [record[:-1] for record in data["records"]]
        return games, records, data["carried"], data["settings"], data["lessons"]

    game, line = Game(1, 1), winning_line(1, 1)
    host.site = built_release()
    player.open_storage(json.loads((FIXTURES / "storage-2.json").read_text()))
    player.visit("?suits=1&deal=1").press("Discard and deal")
    player.expect_table(game.table)
    player.wait_until_offline_ready()
    play(player, game, line[:20], player.drag)
    before, stars = backup(), int(player.page.locator("#menu-stars").text_content()[:-2])

    host.site = site
    player.page.evaluate("async () => { (await navigator.serviceWorker.ready).update() }")
    with player.page.expect_navigation():
        player.press("Update")
    player.wait_for_python()
    host.stop()
    assert (site / player.saved("page:view")["build"]).exists()
    player.press("Continue")
    assert backup() == before
    player.press("Hint")
    player.page.locator("[data-hint]").wait_for()
    play(player, game, line[20:], player.drag)
    expect_text(player, "#result[open]", "You won")
    player.press("Menu")
    expect_text(player, "#menu-stars", str(stars + 2))
