"""The page in other languages. `test_layout.py` checks that their words fit."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game, advise
from tests.browser.steps import expect_text, hold_python
from tests.harness.hosting import CACHED
from tests.support import A_WINNER, SEASONED, played, save_of
from tests.text.languages import english_in

READ_THE_PAGE = """() => {
  const copy = document.documentElement.cloneNode(true);
  const code = "script, style, py-config, mpy-config, noscript, [translate=no]";
  for (const element of copy.querySelectorAll(code)) element.remove();
  const labels = ["aria-label", "title", "placeholder"].flatMap(name =>
    [...copy.querySelectorAll(`[${name}]`)].map(element => element.getAttribute(name)));
  return [copy.textContent, ...labels].join(" ");
}"""
WATCH_THE_FIRST_PAINT = """const look = () => {
  const words = document.querySelector(".hero p");
  if (words?.checkVisibility({ visibilityProperty: true })) window.firstSeen = words.textContent;
  else requestAnimationFrame(look);
};
requestAnimationFrame(look)"""
CYRILLIC = re.compile("[а-я]")
OF_A_LANGUAGE = re.compile(r"/(en-GB|ru)-|\.woff2")


def press(player, selector, until):
    player.page.locator(selector).first.dispatch_event("click")
    player.page.locator(until).first.wait_for(state="attached", timeout=15_000)


@pytest.mark.pyodide
def test_in_russian_no_screen_has_english_left_and_dates_are_the_browsers(new_player):
    player, left = new_player(locale="ru-RU"), {}
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    player.open_saves({"settings": {**SEASONED, "suits": 2}, **A_WINNER})
    for selector, until in (
        ("#daily", "[data-card]"),
        ("#hint", "[data-hint]"),
        ("#stock", "#stock[data-rows='4']"),
        ("#count", "#counts li"),
        ("#timeline", "[data-mode=board]"),
        ("#replay .close", "[data-mode=play]"),
        ("[data-intent=give-up]", "#question[open]"),
        ("#question [data-sends=give-up]", "#result[open]"),
        ("#result [data-intent=review]", "#replay-marks button"),
        ("[data-go=loft]", "#days li"),
        ("[data-go=statistics]", "#history li"),
        ("[data-go=coach]", "#lessons button"),
        ("#lessons button", "[data-mode=puzzle]"),
    ):
        press(player, selector, until)
        left[selector] = english_in(player.page.evaluate(READ_THE_PAGE), "ru")
    assert {screen: words for screen, words in left.items() if words} == {}
    expect(player.page.locator("#result-deal")).to_contain_text("1 марта 2027")
    expect(player.page).to_have_title(CYRILLIC)


def test_a_first_visitor_sees_no_english_and_fetches_little_more_before_their_cards(
    new_player, host
):
    sizes, host.cache_control = {}, CACHED
    for locale in ("en-GB", "ru-RU"):
        player, host.sent = new_player(locale=locale), []
        hold_python(player.page)
        player.page.add_init_script(WATCH_THE_FIRST_PAINT)
        player.page.goto(host.url)
        player.page.locator("#new-deal").click()
        player.page.locator("[data-card]").first.wait_for()
        player.page.evaluate("document.fonts.ready")
        # Python's files come meanwhile, and how many have come depends on the machine.
        sizes[locale] = sum(size for name, size in host.sent if OF_A_LANGUAGE.search(name))
    assert CYRILLIC.search(player.page.evaluate("firstSeen"))
    expect(player.page.locator("#panel-title")).to_have_text(CYRILLIC)
    assert 0 < sizes["ru-RU"] - sizes["en-GB"] <= 40_000
    assert not [name for name, _ in host.sent if re.search("/(en-GB|de|es|fr|zh-Hans)-", name)]


@pytest.mark.pyodide
def test_a_change_applies_at_once_in_mid_game_and_then_works_offline(player, host):
    game, page = played(2, 7, [DEAL]), player.page
    player.open_saves({"game": save_of(game), "settings": SEASONED}).press("Continue")
    player.wait_until_offline_ready()
    assert not [name for name, _ in host.sent if re.search("-(page|catalogue|cyrillic)-", name)]
    player.press("Hint")
    expect_text(player, "#panel-text", "Move the")
    queen = page.locator("[data-card^=Q] .index, [data-card^=J] .index").first
    for name in ("Menu", "Settings"):
        player.press(name)
    page.get_by_label("Language").select_option("ru")
    expect(page.locator("#panel-text")).to_have_text(CYRILLIC)
    expect(page.locator("#panel")).to_have_attribute("data-hint", str(advise(game.table).line[0]))
    expect(queen).to_have_text(re.compile("[ВД]"))
    page.locator("[name=english_letters]").check()
    expect(queen).to_have_text(re.compile("[JQ]"))

    host.stop()
    player.reload()
    player.expect_table(game.table)
    press(player, "#continue", "#table:not([inert])")
    press(player, "#hint", "[data-hint]")
    expect(page.locator("#panel-text")).to_have_text(CYRILLIC)
    press(player, "[data-go=settings]", "#settings:not([hidden])")
    page.locator("[name=language]").select_option("fr")
    expect(page.locator("#toast")).to_have_text(CYRILLIC)
    page.locator("[name=language]").select_option("en-GB")
    expect_text(player, "#settings-title", "Settings")
    expect_text(player, "#panel-text", "Move the")


def test_a_language_that_cannot_be_fetched_leaves_a_game_in_english(new_player, host):
    host.faults = {"/de-": "missing"}
    player = new_player(locale="de-AT").open_deal(2, 7)
    player.press("Hint")
    expect_text(player, "#panel-text", advise(Game(2, 7).table).reason)


def test_a_language_that_cannot_be_fetched_is_not_saved_and_can_be_chosen_again(new_player, host):
    player = new_player().open_saves({"settings": {**SEASONED, "language": "de"}})
    language = player.page.locator("[name=language]")
    player.press("Einstellungen")
    host.faults = {"/ru-": "missing"}
    language.select_option("ru")
    expect_text(player, "#toast", "Verbindung")
    expect(language).to_have_value("de")
    assert player.saved("settings")["language"] == "de"
    host.faults = {}
    language.select_option("ru")
    expect(player.page.locator("#settings-title")).to_have_text(CYRILLIC)


def test_a_saved_language_that_could_not_be_fetched_comes_with_the_connection(player, host):
    host.faults = {"/ru-": "missing"}
    player.open_saves({"settings": {**SEASONED, "language": "ru"}})
    expect_text(player, "#toast", "Check your connection")
    host.faults = {}
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.page.locator("#new-deal")).to_have_text(CYRILLIC)


def test_a_tag_that_intl_refuses_breaks_nothing_and_traditional_chinese_is_passed_over(player):
    player.page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['zh-TW', 'en-US@posix'] })"
    )
    player.page.goto(player.url)
    expect(player.page.locator("#daily-state")).to_have_text(re.compile("[AP]M|midnight"))


@pytest.mark.pyodide
def test_dates_and_numbers_follow_the_region(new_player):
    player = new_player(locale="en-US")
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 12, tzinfo=UTC))
    player.visit().press("Daily deal")
    for selector, until in (
        ("#stock", "#stock[data-rows='4']"),
        ("[data-intent=give-up]", "#question[open]"),
        ("#question [data-sends=give-up]", "#result[open]"),
    ):
        press(player, selector, until)
    expect_text(player, "#result-deal", "March 1, 2027")
    swiss = new_player(locale="de-CH").visit("?suits=2&deal=0")
    expect_text(swiss, "[data-banner=refusal]", re.compile("999['’]999"))
