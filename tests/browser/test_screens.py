"""The menu, and the screens that it leads to."""

from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from spider import DEAL
from spider.locale import NAMES
from spider.loft.daily import daily_number
from tests.browser.easel import FAULTS
from tests.harness.player import LANDSCAPE, SHORT_PHONE
from tests.support import SEASONED, a_win, history_of, nearly_won, played, save_of

TODAY = date(2027, 3, 1)
SCREENS = ("loft", "calendar", "coach", "statistics", "other", "help", "settings")
SPILLING = """screen => [screen, ...screen.querySelectorAll("button, label, h1, h2, h3, dt, li")]
  .filter(e => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1)
  .map(e => e.innerText.slice(0, 30))"""


def regular(new_player, code):
    """A player with a streak, a game in progress, and today's daily begun."""
    player = new_player(SHORT_PHONE, locale=code)
    player.page.add_init_script(path=FAULTS)
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    days = (daily_number(TODAY - timedelta(back)) for back in range(1, 13))
    daily = save_of(played(2, daily_number(TODAY), [DEAL]), TODAY, "daily")
    saves = {"game": save_of(nearly_won()), "daily-2": daily, "settings": SEASONED}
    return player.open_saves({**saves, **history_of(a_win(str(n), 1, n, True) for n in days)})


@pytest.mark.parametrize("code", NAMES)
@pytest.mark.sampled
def test_the_menu_needs_no_scrolling_and_no_screen_is_crowded(new_player, code):
    page, found = regular(new_player, code).page, []
    expect(page.locator("#menu-streak")).to_contain_text("12")
    for width, height in (LANDSCAPE, SHORT_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#menu").evaluate("e => e.scrollHeight - e.clientHeight") == 0, width

    for screen in (*SCREENS, "menu"):
        page.locator(f"[data-go={screen}]").first.dispatch_event("click")
        expect(page.locator(f"#{screen} [id$=waiting]:visible")).to_have_count(0)
        for width, text_size in ((320, "100%"), (390, "175%")):
            page.set_viewport_size({"width": width, "height": 664})
            page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
            shown = page.locator(f"#{screen}")
            faults = shown.evaluate(SPILLING) + shown.evaluate("screen => crowding(screen)")
            found += [(screen, width, text_size, each) for each in faults]
    assert not found, "\n".join(map(str, found))


def test_a_day_that_ends_at_midnight_is_not_said_to_end_tomorrow(new_player):
    player = new_player(timezone_id="Europe/London")
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    expect(player.visit().page.locator("#daily-state")).to_contain_text("ends today at midnight")


def test_statistics_are_one_press_from_the_menu_and_begin_with_the_win_percentage_of_ended_games(
    new_player,
):
    player = regular(new_player, "en-GB")
    player.press("Statistics")
    expect(player.page.locator("#win-share")).to_have_text("100%")
    expect(player.page.locator("#win-share")).to_be_in_viewport(ratio=1)
