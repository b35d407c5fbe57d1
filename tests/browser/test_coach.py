from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game
from spider.coach.lessons import PUZZLES, puzzle_of
from spider.coach.puzzles import most_tempting
from spider.coach.review import Review
from spider.search.slices import finish
from tests.browser.steps import continue_game, expect_text, play
from tests.harness.player import DESKTOP, PHONE
from tests.support import played, winning_line

WAYS = pytest.mark.parametrize(
    ("size", "way"), [(DESKTOP, "type"), (PHONE, "tap")], ids=["keyboard", "phone"]
)


def hands(new_player, size, way):
    """A player, how they move cards, and how they press buttons."""
    player = new_player(size, has_touch=way == "tap")

    def press(name):
        button = player.button(name).filter(visible=True).last
        button.tap() if way == "tap" else button.press("Enter")

    return player, getattr(player, way), press


def try_line(player, move_by, table, line):
    for move in line:
        player.expect_table(table)
        move_by(move)
        table = table.shift(move)


@WAYS
def test_from_a_lost_game_through_its_review_to_a_practice_win_and_the_same_puzzle_next_day(
    new_player, size, way
):
    player, move_by, press = hands(new_player, size, way)
    page, game = player.page, played(2, 7, [DEAL])
    review = Review(game)
    finish(review.judging())
    opening, better = game.tables[0], review.mistakes[0].variation
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    continue_game(player, game)
    press("New")
    press("Give up and review")
    expect_text(player, "#breakdown", "1 mistake")
    expect(page.get_by_role("img", name="The win chance starts at")).to_be_visible()
    press("Step forward")
    press("Move 1: Row dealt too early")
    expect_text(player, "#replay-caption", "You dealt a row.")
    expect(page.locator("#replay-caption")).to_be_in_viewport(ratio=1)

    press("Try again")
    player.expect_table(opening)
    move_by(DEAL)
    expect_text(player, "#panel", "Not quite")
    press("Start again")
    expect_text(player, "#panel-title", "Goal")
    try_line(player, move_by, opening, better)
    press("Back to the review")

    press("Play on")
    expect_text(player, "#deal-kind", "Practice")
    expect_text(player, "#chance", "%")
    play(player, Game(2, 7), winning_line(2, 7), move_by)
    expect_text(player, "#result[open]", "Practice won")
    expect(page.locator("#menu-stars")).to_have_text("")

    page.clock.set_fixed_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    player.reload()
    press("Coach (1)")
    press("Try them again")
    try_line(player, move_by, opening, better)
    expect_text(player, "#panel", "comes back in three days")
    press("Done")
    press("Deal #7")
    expect_text(player, "#breakdown", "1 mistake")
    press("Close the replay")
    expect_text(player, "#commonest", "row dealt too early")


@WAYS
def test_a_lesson_from_start_to_finish(new_player, size, way):
    player, move_by, press = hands(new_player, size, way)
    player.page.emulate_media(reduced_motion="reduce")
    player.visit()
    press("Coach")
    press("The rules")
    for index in range(PUZZLES):
        puzzle = puzzle_of("rules", index)
        if index == 1:
            try_line(player, move_by, puzzle.table, [most_tempting(puzzle.table)])
            expect_text(player, "#panel-title", "Not quite")
            press("Undo")
        try_line(player, move_by, puzzle.table, puzzle.solution)
        press("Next puzzle" if index + 1 < PUZZLES else "Done")
    expect(player.button("The rules")).to_contain_text("Finished")


@pytest.mark.pyodide
def test_a_double_tap_on_play_on_deals_nothing_and_back_steps_out_one_level(new_player):
    player = new_player(PHONE, has_touch=True)
    page, game = player.page, played(2, 7, [DEAL])
    continue_game(player, game)
    for name in ("New", "Give up and review", "Move 1: Row dealt too early", "Try again"):
        player.press(name)
    expect_text(player, "#panel-title", "Goal")
    page.go_back()
    expect_text(player, "#replay-caption", "You dealt a row.")

    # The second tap comes as the table appears, whatever the speed of the machine.
    page.evaluate("""() => addEventListener("click", ({ x, y }) => new MutationObserver(() => {
      window.second ??= document.elementFromPoint(x, y).id;
    }).observe(table, { attributeFilter: ["data-mode"] }), { once: true })""")
    player.press("Play on")
    expect_text(player, "#deal-kind", "Practice")
    assert page.evaluate("second") == "shield"
    player.tap(DEAL)
    player.expect_table(game.table)
