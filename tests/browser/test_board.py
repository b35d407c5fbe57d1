import pytest
from playwright.sync_api import expect

from spider import DEAL, Game, link
from tests.browser.steps import continue_game, expect_painted, expect_text, play
from tests.harness.player import PHONE
from tests.support import SEASONED, played, winning_line
from training.players import ordinary_game

SUITS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}


def tap_card(player, card):
    keys = player.page.locator(".keypad")
    keys.get_by_role("button", name=str(card)[0].replace("T", "10"), exact=True).tap()
    keys.get_by_role("button", name=SUITS[card.suit]).tap()


def test_a_fresh_deal_is_set_up_by_finger_and_followed_and_a_card_is_corrected(new_player):
    player, game = new_player(PHONE, has_touch=True), Game(4, 7)
    page = player.page
    player.open_saves({"settings": {**SEASONED, "suits": 4}}).use("Set up a position")
    for column in game.table.columns:
        tap_card(player, column.cards[0])
    player.press("Done")
    player.expect_table(game.table)
    expect(page.locator("#plan-options button").first).to_contain_text("%")

    game.play(move := winning_line(4, 7)[0])
    player.swipe(move)
    expect_text(player, "#replay-title", f"turned over in column {move.source + 1}?")
    right = game.table.columns[move.source].cards[0]
    tap_card(player, next(card for card in game.table.unseen if card != right))
    player.press("Correct a card")
    expect_text(player, "#replay-title", "Add a card")
    page.touchscreen.tap(*player.spot(move.source, 1))
    expect_text(player, "#replay-title", "Change the")
    tap_card(player, right)
    player.press("Done")
    player.reload()
    player.use("Set up a position")
    expect_text(player, "#replay-title", "After move 1 of 1")
    expect_painted(player, game.table)


def test_a_position_is_typed_or_pasted_and_a_refusal_keeps_the_text(player):
    page = player.page
    player.open_saves({"settings": {**SEASONED, "suits": 2}}).use("Set up a position")
    expect_text(player, "#replay-title", "column 1")
    for keys in (["ArrowRight", "+", *"ks-9"], [*"10h7h", "Backspace"]):
        for key in keys:
            page.keyboard.press(key)
            page.wait_for_timeout(30)
    expect(page.locator("#table")).to_have_attribute(
        "data-table", "suits=2 rows=0 cleared=- 5: 0:KSQSJSTS9STH 5: 5: 4: 4: 4: 4: 4: 4:"
    )
    field, wrong = page.get_by_label("Or paste"), "<img> 2 3 4 5 6 7 8 9 10"
    field.fill(wrong)
    player.press("Read it")
    expect_text(player, "#paste-error", "Column")
    expect(field).to_have_value(wrong)
    field.fill("7♥ k♠ j♠ 3♠ k♠ a♥ 6♥ 2♥ 8♠ a♥")
    player.press("Read it")
    player.expect_table(Game(2, 1234).table)


@pytest.mark.pyodide
def test_a_lost_games_link_is_reviewed_offline_in_a_fresh_profile(new_player):
    game, friend = ordinary_game(2, 23), new_player(PHONE, has_touch=True).visit()
    friend.wait_until_offline_ready()
    friend.page.context.set_offline(True)
    friend.page.goto("about:blank")
    friend.visit(link(game) + ".")
    expect_text(friend, "#replay-caption", "Can you do better?")
    assert "#" not in friend.page.url
    friend.page.goto(friend.url + link(Game(4, 9).table))
    friend.expect_table(Game(4, 9).table)
    expect(friend.page.locator("#plan-options button").first).to_contain_text("%")
    friend.page.goto(friend.url + link(game)[:-9])
    expect_text(friend, ".banner", "cut short")


def test_the_result_shares_the_game_and_its_review_has_side_lines_a_list_and_the_wheel(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    page, game = player.page, played(2, 7, [*winning_line(2, 7)[:4], DEAL])
    continue_game(player, game)
    player.give_up()
    player.press("Copy a link to this game")
    assert page.evaluate("navigator.clipboard.readText()") == player.url + link(game)
    player.press("Review")
    player.button("Try again").wait_for()
    page.keyboard.press("Home")
    player.expect_table(game.tables[0])
    page.mouse.move(*player.spot(0, 0))
    page.mouse.wheel(0, 120)
    player.expect_table(game.tables[1])

    side = played(2, 7, game.line[:1])
    other = next(move for move in side.table.moves() if move != game.line[1])
    play(player, side, [other, DEAL], player.drag, player.type)
    expect(page.locator("#plan-options button").first).to_be_visible()
    page.locator("#replay").get_by_role("button", name="Back to the game").click()
    player.expect_table(game.tables[1])
    page.locator('[data-move="branch"]').click()
    page.keyboard.press("End")
    player.expect_table(side.table)
    expect(page.locator("#move-list [aria-current]")).to_contain_text("Row 1")
