"""While the game is arriving, a control works, shows that it waits, or looks disabled."""

import re

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game, Move
from tests.browser.steps import (
    continue_game,
    downloaded,
    expect_painted,
    expect_text,
    hold_python,
    play,
)
from tests.harness.hosting import CACHED
from tests.harness.player import Player
from tests.support import SEASONED, Tab, nearly_won, save_of, winning_line


def expect_waiting(player, *names):
    expect(player.page.locator("button[aria-busy]:visible")).to_have_count(len(names))
    for name in names:
        expect(player.button(name)).to_have_attribute("aria-busy", "true")


def test_one_action_waits_for_python_and_is_neither_multiplied_nor_lost(player):
    game, page = Game(2, 7), player.page
    continue_game(player, game)
    hold_python(page)
    page.reload()
    player.press("Continue")
    player.press("Hint")
    expect_waiting(player, "Hint")

    illegal = Move(0, next(at for at in range(1, 10) if at not in game.table.takers(0, 1)), 1)
    player.drag(illegal)
    expect_text(player, "#toast", "one rank higher")
    expect_painted(player, game.table)
    player.drag(winning_line(2, 7)[0])
    expect_waiting(player)
    player.press("Undo")
    expect_painted(player, game.table)

    for _ in range(3):
        player.click(DEAL)
    player.use("Count")
    expect_waiting(player, "Stock")
    expect(page.locator("#count")).to_have_attribute("aria-busy", "true")
    expect(player.button("Hint")).to_have_css("opacity", "0.45")
    for name in ("Menu", "How to play"):
        player.press(name)
    page.evaluate("release()")
    player.wait_for_python()
    for name in ("Back", "Continue"):
        player.press(name)
    expect(page.locator("#counter")).to_be_visible()
    assert player.saved("game")["log"] == "deal"
    expect_waiting(player)


def test_finish_and_a_doubled_undo_show_that_they_wait(easel):
    easel.show(Tab(game=save_of(nearly_won(short=3)), settings=SEASONED).view)
    easel.player.press("Finish")
    expect_waiting(easel.player, "Finish")
    for _ in range(3):
        easel.player.press("Undo")
    expect_waiting(easel.player, "Undo")


@pytest.mark.pyodide
def test_a_first_visit_with_one_file_after_another_held_back_loses_no_press(player, host):
    page, host.cache_control = player.page, CACHED
    host.faults = {"/page-": "missing"}
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
    expect(page.get_by_text("Waking the spider")).to_be_hidden()

    host.faults = {"asm.wasm": "missing"}
    scripts = []
    page.route("**/page-*", lambda script: scripts.append(script), times=1)
    page.get_by_role("button", name="Retry").click(no_wait_after=True)
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("radio", name="2 suits").check()
    player.press("New deal")
    expect_waiting(player, "New deal")
    scripts[0].continue_()
    expect_text(player, "#deal-kind", "2 suits")

    game = Game(2, int(page.locator("#deal-name").inner_text()[1:]))
    player.press("Yes, please")
    expect(page.locator("#panel")).to_be_hidden()
    for name in ("Menu", "Settings"):
        player.press(name)
    page.get_by_label("Look").select_option("dark")
    expect(page.locator("html[data-light]")).to_have_count(0)
    for name in ("Back", "Continue"):
        player.press(name)
    move = next(game.table.moves())
    player.drag(move)

    expect_text(player, "[data-banner=failure]", "could not start")
    host.faults = {}
    player.press("Retry")
    player.wait_for_python()
    game.play(move)
    player.expect_table(game.table)
    assert player.saved("game")["log"] == str(move)
    chosen = player.saved("settings")
    assert (chosen["look"], chosen["one_tap"], chosen["sounds"]) == ("dark", True, True)


def test_todays_five_waits_for_the_weights_unless_the_player_goes_elsewhere(player):
    page, held = player.page, []
    page.route("**/data-*", lambda route: held.append(route))
    player.visit()
    for goes_elsewhere in (True, False):
        player.press("Today’s five")
        expect(page.locator("#menu-five")).to_have_class(re.compile("thinking"))
        if goes_elsewhere:
            for name in ("Settings", "Back"):
                player.press(name)
            expect(page.locator(".thinking")).to_have_count(0)
    held[0].continue_()
    expect_text(player, "#puzzle-title", "1 of 5")


@pytest.mark.pyodide
def test_while_the_weights_stall_only_the_hint_waits_and_it_gives_up_in_time(player, host):
    page, game = player.page, Game(2, 7)
    host.faults = {"/data-": "stalled"}
    page.clock.install()
    player.open_deal(2, 7)
    player.press("Hint")
    expect_text(player, "#panel-title", "still loading")
    page.wait_for_function(
        "(v => v > 0.3 && v < 0.7)(document.querySelector('#data-progress').value)"
    )
    expect(page.locator("#data-progress")).to_be_visible()
    play(player, game, [DEAL], player.drag)
    for name in ("Menu", "Settings"):
        player.press(name)
    assert '"log":"deal"' in downloaded(player, "Export")
    for name in ("Back", "New deal", "Discard and deal", "Hint"):
        player.press(name)

    page.clock.run_for("00:31")
    expect_text(player, "[data-banner=data]", "could not be fetched")
    host.faults = {}
    player.press("Retry")
    page.locator("[data-hint]").wait_for()


@pytest.mark.parametrize("link", ["", "?suits=1&deal=5"], ids=["plain", "by a link"])
def test_a_first_deal_and_its_move_outlive_a_tab_that_closes_before_python(player, link):
    page = player.page
    hold_python(page)
    page.goto(player.url)
    player.press("New deal")
    expect_text(player, "#deal-name", "#")
    game = Game(1, int(page.locator("#deal-name").inner_text()[1:]))
    player.drag(DEAL)
    game.play(DEAL)
    later = Player(page.context.new_page(), player.url)
    page.close()
    later.visit(link)
    if link:
        later.press("Keep it")
    later.expect_table(game.table)
    assert (later.saved("game")["log"], later.saved("page:first-deal")) == ("deal", None)
