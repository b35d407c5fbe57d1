"""The game can be played in any window down to 320x300."""

import pytest
from playwright.sync_api import expect

from spider import DEAL, Move
from spider.coach.review import Review
from spider.search.slices import finish
from tests.browser.steps import continue_game, expect_text, play, shown_cards, try_line
from tests.support import nearly_won, played

SMALLEST = (320, 300)
NARROWEST_CARD = 25


def expect_in_reach(player, *names):
    """The cards are of a size to play with, and these buttons need no scrolling."""
    assert min(card["width"] for each in shown_cards(player) for card in each) >= NARROWEST_CARD
    for name in names:
        expect(player.button(name).filter(visible=True).last).to_be_in_viewport(ratio=0.95)


def test_a_game_is_won_with_hints(new_player):
    player, game = (
        new_player(SMALLEST, has_touch=True),
        nearly_won(short=8),
    )
    hint = player.page.locator("[data-hint]")
    continue_game(player, game)
    expect_in_reach(player, "Menu", "New", "More", "Undo", "Hint")
    while not game.won:
        if not hint.count():
            player.press("Hint")
        play(player, game, [Move.parse(hint.get_attribute("data-hint"))], player.swipe)
    expect_text(player, "#result[open]", "You won")
    for name in ("New deal", "Review", "Menu"):
        expect(player.page.locator("#result").get_by_text(name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [SMALLEST, (412, 340)], ids=str)
@pytest.mark.sampled
def test_a_lost_game_is_reviewed_and_tried_again(new_player, size):
    player, game = new_player(size, has_touch=True), played(2, 7, [DEAL])
    finish((review := Review(game)).judging())
    continue_game(player, game)
    player.use("Timeline")
    expect_in_reach(player, "Step back", "Step forward", "Back to before", "Close the replay")
    for name in ("Close the replay", "New", "Give up and review"):
        player.press(name)
    expect_text(player, "#replay-caption", "Can you do better?")
    expect_in_reach(player, "Step back", "Try again", "Show me", "Close the replay")
    player.press("Try again")
    expect_text(player, "#panel", "The best way takes")
    expect_in_reach(player, "Undo", "Stock", "Show me")
    try_line(player, player.swipe, game.tables[0], review.mistakes[0].correction.plan)
    expect_in_reach(player, "Play on")
