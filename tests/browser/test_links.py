"""A friend's link, opened while another game is in progress."""

from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_painted, expect_text, play
from tests.support import played


def test_its_deal_is_on_the_table_when_the_review_of_that_game_is_closed(player):
    continue_game(player, played(2, 7, [DEAL]))
    player.visit("?suits=4&deal=77").press("Give up and review")
    expect_text(player, "#replay-caption", "Can you do better?")
    player.press("Close the replay")
    game = Game(4, 77)
    player.expect_table(game.table)
    expect_painted(player, game.table)
    play(player, game, [DEAL], player.click)
