from playwright.sync_api import expect

from spider import DEAL, solve
from tests.browser.steps import continue_game, expect_painted, expect_score, expect_text, play
from tests.support import A_WINNER, dealt_to_death, nearly_won, played, winning_line


def ask(player, question):
    player.press("Solver")
    expect_text(player, "#question[open]", "every hidden card")
    player.press(question)


def test_a_lost_game_take_me_back_and_a_win_from_there(player):
    game = dealt_to_death()
    continue_game(player, game, A_WINNER)
    ask(player, "Can I still win?")
    expect_text(player, "#panel-title", "No win exists")
    player.press("Take me back")
    expect(player.page.locator("#panel-title")).to_contain_text("Back ", timeout=60_000)
    game.take_hint(paid=True)
    while game.table != player.table:
        game.undo()
    expect_score(player, game.score)
    play(player, game, solve(game).moves, player.drag)
    expect_text(player, "#result[open]", "You won")


def test_show_me_costs_one_hint_and_leaves_the_table_and_the_loft_as_they_were(player):
    game = played(1, 1, winning_line(1, 1)[:90])
    continue_game(player, game, A_WINNER)
    loft = player.saved("loft")
    ask(player, "Show me")
    player.press("Speed")
    expect_text(player, "#replay-title", "after move 2")
    player.press("Pause")
    player.page.get_by_role("slider").press("End")
    expect(player.page.locator("[data-card]")).to_have_count(0)
    player.press("Step back")
    expect(player.page.locator("[data-card]")).to_have_count(13)
    player.press("Close the replay")
    expect(player.page.locator("#replay")).to_be_hidden()
    expect_painted(player, game.table)
    expect_score(player, game.score - 5)
    assert player.saved("loft") == loft


def test_finish_wins_and_its_celebration_can_be_skipped(player):
    continue_game(player, nearly_won(short=4), speed="slow")
    player.press("Finish")
    player.page.locator("#skip").click()
    assert player.page.get_by_label("3 of 3 stars").is_visible()


def test_a_review_marks_a_planted_blunder(player):
    good = winning_line(2, 7)[:2]
    continue_game(player, played(2, 7, [*good, DEAL]))
    player.press("Menu")
    player.press("Give up")
    expect_text(player, "#question[open]", "not won")
    player.press("Give up")
    expect_text(player, "#result[open]", "given up")
    player.press("Review")
    player.press("Missed chance after move 2")
    expect_text(player, "#replay-caption", "You dealt while")
    expect_text(player, "#replay-summary", "one missed chance")


def test_a_search_can_be_cancelled_or_played_over_for_free(player):
    game = played(4, 1, [DEAL] * 2)
    continue_game(player, game, A_WINNER)
    ask(player, "Can I still win?")
    expect_text(player, "#panel-text", ",000 tables")
    player.press("Cancel")
    expect(player.page.locator("#panel")).to_be_hidden()
    ask(player, "Show me")
    expect(player.page.locator("#panel-progress")).to_be_visible()
    play(player, game, [DEAL], player.drag)
    expect(player.page.locator("#panel")).to_be_hidden()
    expect_score(player, 497)
