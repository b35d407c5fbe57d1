"""A press that is doubled or held, or an answer that comes late, never costs a game."""

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game
from tests.browser.steps import another_tab, continue_game, expect_text, play, time_stopped
from tests.harness.player import LANDSCAPE
from tests.support import nearly_won, played, winning_line


@pytest.mark.parametrize("size", [(375, 553), LANDSCAPE], ids=str)
@pytest.mark.sampled
def test_a_double_tap_never_answers_the_question_that_it_opens(new_player, size):
    player, game = new_player(size, has_touch=True), played(2, 7, [DEAL])
    page = player.page
    page.clock.install()
    continue_game(player, game)
    for before, name in ((None, "New"), ("More", "Give up"), ("Menu", "New deal")):
        if before:
            player.press(before)
            page.locator(".just-opened").wait_for(state="detached")
        with time_stopped(page):
            player.button(name).tap()
            page.locator("#question[open]").wait_for()
            page.clock.run_for(180)
            # Wherever the first tap was, the second may come down on any of the answers.
            for answer in page.locator("#question button").all():
                box = answer.bounding_box()
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(page.locator("#question[open]")).to_be_visible()
        player.press("Keep")
    assert player.saved("game")["log"] == "deal"


def test_a_held_enter_answers_no_question_and_leaves_the_result_of_a_win(player):
    game, keyboard = nearly_won(), player.page.keyboard
    continue_game(player, game)
    player.button("New").focus()
    keyboard.down("Enter")
    player.page.locator("#question[open]").wait_for()
    keyboard.down("Enter")
    keyboard.up("Enter")
    player.press("Keep it")
    play(player, game, winning_line(1, 1)[-1:], player.type)
    player.page.locator("#result[open]").wait_for()
    keyboard.press("Enter")
    player.press("Web loft")
    assert player.table.won


@pytest.mark.parametrize("name", ["Restart", "Give up"])
def test_an_answer_leaves_alone_a_game_that_another_tab_has_dealt_since(player, name):
    continue_game(player, played(2, 7, [DEAL]))
    player.press("New")
    other, game = another_tab(player).visit("?suits=1&deal=5"), Game(1, 5)
    other.press("Discard and deal")
    other.expect_table(game.table)
    play(other, game, [DEAL], other.drag)
    player.page.bring_to_front()
    player.press(name)
    expect_text(player, "#toast", "nothing was done")
    assert player.saved("game")["log"] == "deal"


def test_the_same_cards_dealt_again_after_show_me_earn_no_third_star(player):
    continue_game(player, Game(1, 1))
    player.use("Solver")
    player.press("Show me")
    player.press("Close the replay")
    player.press("New")
    expect(player.page.locator("#deal-name")).not_to_have_text("#1")
    player.press("Menu")
    player.enter_deal("1")
    player.expect_table(Game(1, 1).table)
    assert player.saved("game")["restarted"]
