from playwright.sync_api import expect

from spider import DEAL, Move
from tests.browser.steps import continue_game, expect_painted, expect_score, expect_text, play
from tests.support import A_WINNER, dealt_to_death, nearly_won, played, winning_line


def ask(player, question):
    player.use("Solver")
    expect_text(player, "#question[open]", "every hidden card")
    player.press(question)


def test_a_lost_game_take_me_back_and_guide_me(player):
    game = dealt_to_death()
    continue_game(player, game, A_WINNER)
    ask(player, "Can I still win?")
    expect_text(player, "#panel-title", "No win exists")
    player.press("Take me back")
    expect(player.page.locator("#panel-title")).to_contain_text("moves back", timeout=60_000)
    player.press("Go back")
    expect_text(player, "#panel-title", "Yes, a win exists")
    game.take_hint(paid=True)
    while game.table != player.table:
        game.undo()
    expect_score(player, game.score)
    player.press("Guide me")
    for _ in range(5):
        expect_text(player, "#panel-title", "to go")
        move = Move.parse(player.page.locator("[data-hint]").get_attribute("data-hint"))
        play(player, game, [move], player.drag)
    expect_score(player, game.score)


def test_show_me_costs_one_hint_and_leaves_the_table_and_the_loft_as_they_were(player):
    game = played(1, 1, winning_line(1, 1)[:90])
    continue_game(player, game, A_WINNER)
    ask(player, "Show me")
    player.press("Speed")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.press("Pause")
    player.page.get_by_role("slider").press("End")
    expect(player.page.locator("[data-card]")).to_have_count(0)
    player.press("Step back")
    expect(player.page.locator("[data-card]")).to_have_count(13)
    last = int(player.page.get_by_role("slider").input_value())
    player.button("Step back").dblclick()
    expect_text(player, "#replay-title", f"after move {last - 2}")
    player.press("Close the replay")
    expect(player.page.locator("#replay")).to_be_hidden()
    expect_painted(player, game.table)
    expect_score(player, game.score - 5)
    expect(player.page.locator("#menu-stars")).to_have_text("3 ★")


_FLIGHTS_CUT_SHORT_BY_A_REPAINT = """async () => {
  const flights = document.getElementById("cards").getAnimations({ subtree: true });
  if (flights.length < 50) throw new Error("The cards are not flying");
  document.getElementById("count").click();
  await new Promise((done) => setTimeout(done, 300));
  return flights.filter(({ playState }) => playState === "idle").length;
}"""


def test_finish_wins_and_its_celebration_runs_once_and_can_be_skipped(moving_player):
    player = moving_player
    continue_game(player, nearly_won(short=4), speed="slow")
    player.press("Finish")
    player.page.locator("#table.won").wait_for()
    assert player.page.evaluate(_FLIGHTS_CUT_SHORT_BY_A_REPAINT) == 0
    player.page.locator("#skip").click()
    assert player.page.get_by_label("3 of 3 stars").is_visible()


def test_a_search_can_be_cancelled_or_played_over_for_free(player):
    game = played(4, 1, [DEAL] * 2)
    continue_game(player, game, A_WINNER)
    ask(player, "Can I still win?")
    expect_text(player, "#panel-text", ",000 positions")
    player.press("Cancel")
    expect(player.page.locator("#panel")).to_be_hidden()
    ask(player, "Show me")
    expect(player.page.locator("#panel-progress")).to_be_visible()
    play(player, game, [DEAL], player.drag)
    expect(player.page.locator("#panel")).to_be_hidden()
    expect_score(player, 497)
