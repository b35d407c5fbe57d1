from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from spider import Game
from tests.browser.steps import another_tab, expect_text, hold_python, import_file, play
from tests.support import (
    A_WINNER,
    BACKUP_1,
    SEASONED,
    a_win,
    history_of,
    nearly_won,
    save_of,
    storage_1,
    winning_line,
)


def before_the_dailys_last_move(player, now, **saves):
    game = nearly_won(1, 20261231)
    player.page.clock.set_fixed_time(now)
    player.open_saves({"daily-1": save_of(game, date(2026, 12, 31)), "settings": SEASONED, **saves})
    return game


@pytest.mark.parametrize(
    ("zone", "hour"), [("Pacific/Kiritimati", "2:00"), ("Pacific/Pago_Pago", "1:00")]
)
@pytest.mark.sampled
def test_a_streak_at_the_ends_of_the_earth(new_player, zone, hour):
    player = new_player(
        timezone_id=zone, locale="en-US", permissions=["clipboard-read", "clipboard-write"]
    )
    page, yesterday = player.page, history_of([a_win(number=20261230, daily=True)])
    game = before_the_dailys_last_move(
        player, datetime(2026, 12, 31, 23, 59, tzinfo=UTC), **yesterday
    )
    expect_text(player, "#daily-state", "Not won yet")
    expect_text(player, "#daily-state", hour)
    player.press("Daily deal")
    player.expect_table(game.table)
    play(player, game, winning_line(1, 20261231)[-1:], player.drag)
    expect_text(player, "#result-news", "a streak of 2 days")
    player.press("Copy result")
    expect_text(player, "#share", "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Spider Loft daily, 31 December 2026, 1 suit\n★★★")
    assert shared.endswith("?suits=1&deal=20261231")

    player.press("Menu")
    expect_text(player, "#daily-state", "Won · new cards")
    player.press("Daily deal")
    expect_text(player, "#result[open]", "You won")
    player.visit("?suits=1&deal=20261231")
    expect_text(player, "#result[open]", "a streak of 2 days")

    player.press("Web loft")
    page.clock.set_fixed_time(datetime(2027, 1, 2, 0, 1, tzinfo=UTC))
    expect(page.locator("#streak")).to_have_text("0")
    player.press("Earlier month")
    expect(page.locator("#days [data-won]").last).to_have_accessible_name("31 December 2026, won")


def test_in_los_angeles_it_says_when_the_streak_runs_out_and_a_past_day_can_be_played(new_player):
    player = new_player(timezone_id="America/Los_Angeles", locale="en-US")
    won = history_of(a_win(str(n), number=n, daily=True) for n in (20261229, 20261230))
    # At noon there, and then past its midnight on the same day of UTC.
    player.page.clock.set_fixed_time(datetime(2026, 12, 30, 20, tzinfo=UTC))
    player.open_saves({"settings": SEASONED, **won})
    expect_text(player, "#daily-state", "Won · new cards today at 4:00 PM")
    expect_text(player, "#daily", "2-day streak")
    for hour, day in ((7, "tomorrow"), (9, "today")):
        player.page.clock.set_fixed_time(datetime(2026, 12, 31, hour, tzinfo=UTC))
        expect_text(player, "#daily-state", f"Not won yet · ends {day} at 4:00 PM")
    player.press("Calendar")
    expect_text(player, "#streak-ends", "runs out today at 4:00 PM")
    expect_text(player, "#calendar-note", "Days change at 4:00 PM")
    player.button("31 December 2026").press("ArrowUp")
    player.page.keyboard.press("Enter")
    player.expect_table(Game(1, 20261224).table)
    # An evening there is tomorrow in UTC.
    player.page.clock.set_fixed_time(datetime(2027, 1, 1, 4, tzinfo=UTC))
    player.press("Stock")
    player.give_up()
    for name in ("Menu", "Statistics"):
        player.press(name)
    expect_text(player, "#history li:first-child small", "December 31, 2026")


def test_the_loft_shows_before_python_starts_and_follows_another_tab(player):
    game = nearly_won()
    player.open_saves({"game": save_of(game), "settings": SEASONED, **A_WINNER})
    hold_python(player.page)
    player.page.reload()
    player.press("Web loft")
    expect(player.page.locator("#loft-stars")).to_have_text("3")
    player.page.evaluate("release()")
    other = another_tab(player)
    other.press("Continue")
    play(other, game, winning_line(1, 1)[-1:], other.drag)
    player.page.bring_to_front()
    expect(player.page.locator("#loft-stars")).to_have_text("6")


def test_a_choice_in_the_loft_applies_at_once_and_survives_a_reload(player):
    player.open_storage(storage_1())
    player.press("Web loft")
    expect(player.page.get_by_label("Ivy")).to_be_disabled()
    player.page.get_by_label("Rafters").check()
    expect(player.page.locator("body")).to_have_attribute("data-felt", "rafters")
    player.reload()
    expect(player.page.locator("body")).to_have_attribute("data-felt", "rafters")
    expect(player.page.locator("body")).to_have_attribute("data-back", "moth")


def test_a_safari_player_with_stars_is_shown_once_how_to_install_and_carry_them_across(new_player):
    safari, app = new_player(), new_player()
    safari.page.add_init_script("navigator.standalone = false")
    safari.visit()
    expect(safari.page.locator("[data-banner=install]")).to_have_count(0)
    safari.open_saves(A_WINNER).press("Show me how")
    expect(safari.page.get_by_text("Add to Home Screen")).to_be_in_viewport()
    safari.reload()
    expect(safari.page.locator("[data-banner=install]")).to_have_count(0)

    app.page.add_init_script("navigator.standalone = true")
    app.visit()
    with app.page.expect_file_chooser():
        app.press("Import")
    import_file(app, BACKUP_1.encode())
    expect(app.page.locator("#menu-stars")).to_have_text("6 ★")
    expect(app.page.locator("[data-banner=install]")).to_have_count(0)
