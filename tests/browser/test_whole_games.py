"""Winning in each way of playing. The games begin near their end: `tests/app` has whole ones."""

import pytest

from spider import DEAL, Game, Move
from tests.browser.steps import continue_game, expect_painted, expect_score, expect_text, play
from tests.harness.player import PHONE
from tests.support import SEASONED, nearly_won, save_of, winning_line


@pytest.mark.pyodide
def test_a_win_by_drags_and_taps_with_the_server_stopped_and_a_reload(moving_player, host):
    player = moving_player
    game, line = nearly_won(2, 7, short=24), winning_line(2, 7)
    continue_game(player, game, speed="normal")
    play(player, game, line[-24:-16], player.drag, player.click)
    expect_painted(player, game.table)

    host.stop()
    player.page.emulate_media(reduced_motion="reduce")
    player.open_deal(2, 7)
    player.press("Undo")
    game.undo()
    player.expect_table(game.table)
    play(player, game, line[-17:], player.drag, player.click)
    expect_text(player, "#result[open]", "You won")
    expect_text(player, "#result-score", str(game.score))
    expect_text(player, "#result-next", "you used 1 undo")
    assert player.page.get_by_label("2 of 3 stars").is_visible()


def test_a_win_by_touch_on_a_phone(new_player):
    player, game = new_player(PHONE, has_touch=True, is_mobile=True), nearly_won(short=20)
    continue_game(player, game)
    play(player, game, winning_line(1, 1)[-20:], player.tap, player.swipe)
    assert player.page.get_by_label("3 of 3 stars").is_visible()


def test_a_win_and_a_visit_to_the_loft_by_keyboard_alone(player):
    keyboard = player.page.keyboard

    def tab_to(name):
        for _ in range(30):
            keyboard.press("Tab")
            focused = "(e => e.ariaLabel ?? e.innerText)(document.activeElement)"
            if player.page.evaluate(focused).strip().startswith(name):
                return
        raise AssertionError(f"Tab never reaches {name}")

    player.open_saves({"settings": SEASONED})
    tab_to("More")
    keyboard.press("Enter")
    tab_to("Deal number")
    keyboard.type("#1\n")
    game = Game(1, 1)
    player.expect_table(game.table)
    play(player, game, [DEAL], player.type)
    game = nearly_won(short=20)
    player.open_saves({"game": save_of(game), "settings": SEASONED})
    tab_to("Continue")
    keyboard.press("Enter")
    play(player, game, winning_line(1, 1)[-20:], player.type)
    expect_text(player, "#result[open]", "Unlocked: the Moth card back")

    tab_to("Web loft")
    keyboard.press("Enter")
    expect_text(player, "#loft-stars", "3")
    keyboard.press("Tab")
    keyboard.press("ArrowRight")
    player.page.locator("body[data-back=moth]").wait_for(state="attached")


def test_following_the_arrow_to_a_win_is_free_and_then_hints_cost_five(player):
    game, page = nearly_won(short=12), player.page
    continue_game(player, game)
    while not game.won:
        player.press("Hint")
        move = Move.parse(page.locator("[data-hint]").get_attribute("data-hint"))
        play(player, game, [move], player.drag)
    expect_text(player, "#result-score", str(1300 - game.moves))

    player.press("New deal")
    expect_text(player, "#hint", "−5")
    player.press("Hint")
    expect_score(player, 495)
    reason = page.locator("#panel-text").inner_text()
    player.press("Hint")
    page.wait_for_function(
        "old => document.getElementById('panel-text').innerText !== old", arg=reason
    )
    expect_score(player, 495)
