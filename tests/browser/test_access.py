import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import build
from spider import DEAL, Game
from spider.loft.daily import daily_number
from spider.saves.settings import CHOICES
from tests.browser.steps import continue_game, expect_text, play, shown_cards
from tests.harness.player import DESKTOP, PHONE
from tests.support import a_win, history_of, played, winning_line

FULL_LOFT = history_of(
    a_win(
        f"day {back}", (1, 2, 4)[back % 3], daily_number(date.today() - timedelta(days=back)), True
    )
    for back in range(45)
)


def violations(player, tables):
    """What axe-core finds on this screen, with each table theme in turn."""
    page = player.page
    if not page.evaluate("'axe' in window"):
        page.evaluate((build.WEB / "node_modules/axe-core/axe.min.js").read_text())
    return page.evaluate(
        """async tables => {
          const found = [], { dataset } = document.body;
          for (const [at, table] of tables.entries()) {
            const keep = new MutationObserver(
              () => dataset.felt === table || (dataset.felt = table));
            keep.observe(document.body, { attributes: true });
            dataset.felt = table;
            // A theme changes only colours, so the other rules are run once.
            const rules = at ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
            const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
            keep.disconnect();
            found.push(...violations.map(({ id, nodes }) => `${table}, ${id}: ${nodes[0].html}`));
          }
          return found;
        }""",
        tables,
    )


@pytest.mark.parametrize(("size", "look"), [(DESKTOP, "dark"), (PHONE, "light")])
@pytest.mark.sampled
def test_axe_finds_no_violation_on_any_screen(new_player, size, look):
    player = new_player(size, color_scheme=look)
    continue_game(player, played(4, 7, winning_line(4, 7)[:29]), FULL_LOFT, four_colours=True)
    for presses, shown in (
        (["More"], "#more"),
        (["Count"], "#counts li"),
        (["More", "Timeline"], "[data-tick]"),
        (["Close the replay"], "#counter"),
        (["Hint"], "[data-hint]"),
        (["Why?"], "#panel-options button"),
        (["More", "Solver"], "#question"),
        (["Not now", "Menu"], "#menu"),
        (["Web loft"], "#days li"),
        (["Back", "Calendar"], "#calendar"),
        (["Back", "More"], "#other"),
        (["Back", "Settings"], "#settings"),
        (["Back", "How to play"], "#help"),
        (["Back", "Continue", "More", "Give up"], "#question"),
        (["Give up"], "#result"),
        (["Review"], "#replay-marks button"),
        (["Close the replay"], "#result"),
        (["Menu", "Statistics"], "#results div"),
        (["Back", "Coach"], "#lessons li"),
        (["The rules"], "[data-kind=puzzle]"),
    ):
        for name in presses:
            player.press(name)
        player.page.locator(shown).first.wait_for()
        # Between them these have every colour of text.
        every = shown in ("#panel-options button", "#days li", "#replay-marks button")
        assert violations(player, CHOICES["table"][: None if every else 1]) == [], shown


def test_a_screen_reader_gets_ten_labelled_columns_and_one_live_region(player):
    game, page = Game(4, 1), player.page
    continue_game(player, game)
    columns = page.get_by_role("group", name="Columns").get_by_role("button")
    expect(columns).to_have_count(10)
    expect(columns.first).to_have_accessible_name("Column 1, 5 hidden: 10 of spades")
    expect(
        page.locator(":is([aria-live], [role=status], [role=alert]):not([hidden])")
    ).to_have_count(1)
    play(player, game, [DEAL], player.drag)
    expect_text(player, "#live", "Dealt a row. Four rows are left.")
    move = next(m for m in game.table.moves())
    columns.nth(move.source).dispatch_event("click")
    expect_text(player, "#live", "Picked up")
    page.keyboard.press("Escape")
    expect(page.locator(".held")).to_have_count(0)
    player.press("Hint")
    expect_text(player, "#live", "Move the")


def test_each_setting_changes_the_table(new_player):
    player = new_player(PHONE, reduced_motion="no-preference")
    page = player.page
    page.add_init_script("AudioBufferSourceNode.prototype.start = () => { window.sounded = true }")
    continue_game(player, Game(4, 1), speed="normal")
    facts = """() => ({
      "Four-colour suits": getComputedStyle(document.querySelector("[data-card='8D'] .face")).color,
      "Large indices": document.querySelector("[data-card] .index").offsetHeight,
      "Left-handed layout": document.getElementById("hint").offsetLeft,
      "Hide the clock": document.getElementById("time").offsetWidth,
      "Sounds": window.sounded ?? false,
    })"""
    page.keyboard.press("u")
    expect_text(player, "#toast", "nothing to undo")
    before = page.evaluate(facts)
    player.press("Menu")
    player.press("Settings")
    for name in before:
        page.get_by_label(name).check()
    page.get_by_label("Animation speed").select_option("off")
    player.press("Back")
    player.press("Continue")
    play(player, Game(4, 1), [DEAL], player.drag)
    after = page.evaluate(facts)
    assert [name for name in before if before[name] == after[name]] == []
    assert page.evaluate("document.getAnimations().length") == 0
    assert json.dumps(player.saved("settings")).count("true") == 7


def test_reduced_motion_forced_colours_and_double_zoom(new_player):
    player = new_player((640, 400), reduced_motion="reduce", forced_colors="active")
    game = Game(2, 7)
    continue_game(player, game, speed="slow")
    play(player, game, [DEAL], player.drag)
    assert player.page.evaluate("document.getAnimations().length") == 0
    colours = "s => getComputedStyle(document.querySelector(`.face[data-suit=${s}]`)).color"
    assert player.page.evaluate(colours, "S") != player.page.evaluate(colours, "H")
    # Otherwise the browser backs its light text with a light plate.
    expect(player.page.locator("#continue")).to_have_css("forced-color-adjust", "none")
    assert all(card["right"] <= 640 for column in shown_cards(player) for card in column)
    for name in ("Menu", "New", "Undo", "Hint"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
