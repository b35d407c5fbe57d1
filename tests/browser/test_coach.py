from datetime import UTC, datetime
from threading import Event

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game
from spider.coach.lessons import PUZZLES, exercise
from spider.coach.review import Review
from spider.loft.record import GIVEN_UP
from spider.search.slices import finish
from tests.browser.cpython import WORKERS
from tests.browser.steps import (
    continue_game,
    downloaded,
    expect_painted,
    expect_text,
    import_file,
    play,
    try_line,
)
from tests.harness.player import DESKTOP, PHONE
from tests.support import HASTY, SEASONED, a_win, hasty_game, history_of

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


@WAYS
@pytest.mark.sampled
def test_from_a_lost_game_through_its_review_to_practice_and_the_same_puzzle_next_day(
    new_player, size, way
):
    player, move_by, press = hands(new_player, size, way)
    page, game = player.page, hasty_game()
    review = Review(game)
    finish(review.judging())
    opening, better = game.tables[0], review.mistakes[0].correction.plan
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    continue_game(player, game, suits=2)
    press("New")
    press("Give up and review")
    expect_text(player, "#replay-caption", "Can you do better?")
    expect(page.get_by_role("img", name="The win chance starts at")).to_be_visible()
    press("Step forward")
    press("Move 1: Row dealt too early")
    expect(page.locator("#replay-caption")).to_be_in_viewport(ratio=1)

    press("Try again")
    player.expect_table(opening)
    move_by(DEAL)
    expect_text(player, "#panel", "Not quite")
    press("Start again")
    expect_text(player, "#panel", "The best way takes")
    try_line(player, move_by, opening, better)
    press("Play on")
    expect_text(player, "#deal-kind", "Practice")
    expect_text(player, "#chance", "%")
    for _ in better:
        press("Undo")
    player.expect_table(opening)
    play(player, Game(2, HASTY), [DEAL], move_by)
    expect_text(player, "#panel-title", "Row dealt too early")
    expect_text(player, "#live", "Your win chance fell")

    page.clock.set_fixed_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    player.reload()
    press("Today’s five 1 mistake to retry")
    for number in range(1, 5):
        expect_text(player, "#puzzle-title", f"{number} of 5")
        if player.table == opening:
            break
        try_line(player, move_by, player.table, shown_solution(player))
        press("Next puzzle")
    try_line(player, move_by, opening, better)
    expect_text(player, "#panel", "comes back in three days")
    press("Close")
    expect_text(player, "#focus", "Your focus Tidy before a row")


def shown_solution(player):
    """The moves of the puzzle that is on the table, as the app has them."""
    return WORKERS[player.page].app.session.activity.solution


@pytest.mark.parametrize(
    ("size", "way"), [(DESKTOP, "click"), (PHONE, "tap"), (DESKTOP, "type")], ids=str
)
@pytest.mark.sampled
def test_todays_five_end_and_move_the_level_which_a_backup_keeps(new_player, size, way):
    player, move_by, press = hands(new_player, size, way)
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    player.open_saves({"settings": {**SEASONED, "suits": 4}})
    press("Coach")
    for number in range(1, 6):
        press("Start" if number == 1 else "Next puzzle")
        expect_text(player, "#puzzle-title", f"{number} of 5")
        try_line(player, move_by, player.table, shown_solution(player))
    press("Done")
    expect_text(player, "#question", "All five right.")
    expect(player.page.locator("#question [data-tried=right]")).to_have_count(5)
    player.press("Close")
    expect_text(player, "#five", "You are at level 4.")
    for name in ("Back", "Settings"):
        press(name)
    exported, other = downloaded(player, "Export"), new_player().visit()
    import_file(other, exported.encode())
    other.press("Coach")
    expect_text(other, "#five", "You are at level 4.")


@WAYS
@pytest.mark.sampled
def test_the_rules_from_start_to_finish(new_player, size, way):
    player, move_by, press = hands(new_player, size, way)
    continue_game(player, Game(2, 7))
    for name in ("Menu", "Coach", "The rules"):
        press(name)
    for index, (game, _, solution) in enumerate(map(exercise, range(PUZZLES)), 1):
        player.expect_table(game.table)
        expect_painted(player, game.table)
        play(player, game, solution, move_by)
        press("Next puzzle" if index < PUZZLES else "Close")
    expect(player.button("The rules")).to_contain_text("Finished")


def test_a_mark_keeps_the_keyboards_place_when_the_solver_adds_another(new_player, monkeypatch):
    solving, has_focus = Review.solving, Event()

    def once_it_has_focus(review, findings):
        while not has_focus.wait(0.01):
            yield 1
        yield from solving(review, findings)

    monkeypatch.setattr(Review, "solving", once_it_has_focus)
    player = new_player(DESKTOP)
    continue_game(player, hasty_game(), suits=2)
    player.press("New")
    player.press("Give up and review")
    mark = player.button("Move 1: Row dealt too early")
    mark.focus()
    has_focus.set()
    expect(player.page.locator("#replay-marks button")).to_have_count(2)
    expect(mark).to_be_focused()


def test_closing_a_review_keeps_the_place_in_statistics(new_player):
    player = new_player(PHONE)
    lost = a_win(suits=2)._replace(outcome=GIVEN_UP, stars=0, log="deal give-up")
    player.open_saves(history_of(lost._replace(id=f"{n}", number=n, ended=n) for n in range(1, 9)))
    player.press("Statistics")
    player.page.locator("#statistics-suits").get_by_label("2 suits").check()
    player.press("Earlier games")
    player.button("Deal #1").scroll_into_view_if_needed()
    place = player.button("Deal #1").bounding_box()
    player.press("Deal #1")
    # What is above the list may grow meanwhile, as when the accuracy has been worked out.
    player.page.add_style_tag(content="#trend { padding-top: 300px }")
    player.press("Close the replay")
    expect(player.button("Deal #1")).to_be_focused()
    assert player.button("Deal #1").bounding_box()["y"] == pytest.approx(place["y"], abs=100)


@pytest.mark.pyodide
def test_a_double_tap_on_play_on_deals_nothing_and_back_steps_out_one_level(new_player):
    player = new_player(PHONE, has_touch=True)
    page, game = player.page, hasty_game()
    continue_game(player, game)
    for name in ("New", "Give up and review", "Try again"):
        player.press(name)
    expect_text(player, "#panel", "The best way takes")
    page.go_back()
    expect_text(player, "#replay-caption", "You dealt a row.")

    player.press("Show me")
    # The second tap comes as the table appears, whatever the speed of the machine.
    page.evaluate("""() => addEventListener("click", ({ x, y }) => new MutationObserver(() => {
      window.second ??= document.elementFromPoint(x, y).id;
    }).observe(table, { attributeFilter: ["data-mode"] }), { once: true })""")
    player.press("Play on")
    expect_text(player, "#deal-kind", "Practice")
    assert page.evaluate("second") == "shield"
    player.tap(DEAL)
    player.expect_table(game.table)
