import pytest
from playwright.sync_api import expect

from spider import DEAL, Game, Move
from tests.browser.steps import (
    continue_game,
    expect_painted,
    expect_score,
    expect_text,
    play,
    time_stopped,
)
from tests.engine.pinned import PINNED
from tests.support import before_a_long_line, played, winning_line


@pytest.mark.pyodide
def test_pyodide_deals_as_cpython_does(player):
    player.visit()
    for (suits, number), (text, _) in PINNED.items():
        player.page.get_by_role("radio", name=f"{suits} suit").check()
        player.enter_deal(str(number))
        player.expect_table(text)
        player.press("Menu")


def test_a_refused_move_goes_back_says_why_and_costs_nothing(player):
    game = Game(4, 1)
    continue_game(player, game)
    before = player.spot(0, 1)
    player.drag(Move(0, 4, 1))
    expect_text(player, "#toast", "needs a Jack or an empty column")
    assert (player.spot(0, 1), player.table) == (before, game.table)
    expect_score(player, 500)


def test_a_second_tap_or_one_tap_sends_a_run_to_its_best_place(player):
    for one_tap, clicks in ((False, 2), (True, 1)):
        game = Game(4, 7)
        continue_game(player, game, one_tap=one_tap)
        player.page.mouse.click(*player.spot(7, 1), click_count=clicks)
        game.play(Move(7, game.table.best_place(7, 1), 1))
        player.expect_table(game.table)


def test_no_animation_holds_up_input(moving_player):
    player, game = moving_player, Game(2, 7)
    continue_game(player, game, speed="slow")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    for key in "dudduudu":
        player.type(DEAL) if key == "d" else player.page.keyboard.press(key)
        game.repeat("deal" if key == "d" else "undo")
        player.expect_table(game.table)
    assert player.page.evaluate("document.getAnimations().length") > 0
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect_painted(player, game.table)


def test_shortcuts_and_where_they_are_left_alone(player):
    game, keyboard = Game(2, 7), player.page.keyboard
    continue_game(player, game)
    for key, entry in (
        ("D", "deal"),
        ("Control+z", "undo"),
        ("Control+y", "redo"),
        ("Meta+z", "undo"),
        ("Meta+Shift+z", "redo"),
    ):
        keyboard.press(key)
        game.repeat(entry)
        player.expect_table(game.table)
    keyboard.press("n")
    player.press("Keep it")
    keyboard.press("Alt+d")
    keyboard.press("?")
    expect(player.page.locator("#help-keys")).to_be_in_viewport()
    keyboard.press("Escape")

    player.press("Menu")
    player.press("How to play")
    expect(player.page.get_by_text("The aim")).to_be_in_viewport()
    player.press("Back")
    player.press("More")
    player.page.get_by_label("Deal number").press_sequentially("dun\n")
    expect_text(player, "#number-error", "only digits")
    player.press("Back")
    player.press("Settings")
    player.page.get_by_label("Single-key shortcuts").uncheck()
    player.press("Back")
    player.press("Continue")
    keyboard.press("d")
    keyboard.press("Control+z")
    game.undo()
    player.expect_table(game.table)


def test_the_stock_says_why_it_refuses_and_marks_the_gaps(player):
    line = winning_line(1, 1)
    game = next(g for n in range(99) if (g := played(1, 1, line[:n])).table.blocking_gaps)
    continue_game(player, game)
    player.drag(DEAL)
    expect_text(player, "#toast", "before you deal")
    marked = player.page.eval_on_selector_all(".wanting", "all => all.map(e => e.dataset.slot - 1)")
    assert marked == game.table.gaps


def test_one_press_copies_the_deals_link(new_player, host):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.open_deal(2, 1234)
    player.press("#1234")
    expect_text(player, "#toast", "copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == f"{host.url}?suits=2&deal=1234"


def test_a_link_asks_before_it_discards_a_game_and_a_reload_never_deals_again(player):
    game = Game(2, 7)
    player.open_deal(2, 7)
    play(player, game, [DEAL], player.drag)
    player.visit("?suits=1&deal=5")
    player.press("Keep it")
    player.reload()
    assert player.page.locator("dialog[open]").count() == 0
    assert player.table == game.table


def test_a_first_game_shows_pointers_that_can_be_dismissed(player):
    player.open_deal(1, 1)
    player.press("No, thanks")
    expect_text(player, "#panel", "Move a card")
    player.press("Close")
    expect(player.page.locator("#panel")).to_be_hidden()
    assert player.table == Game(1, 1).table


def test_the_browsers_back_steps_out_one_screen_at_a_time(player):
    continue_game(player, Game(2, 7))
    player.page.keyboard.press("?")
    player.page.go_back()
    expect(player.button("Hint")).to_be_visible()
    player.page.go_back()
    expect(player.button("Continue")).to_be_visible()


def test_back_closes_only_the_topmost_thing(player):
    page = player.page
    continue_game(player, played(2, 7, [DEAL]))

    def back_from(selector, to="#table:not([inert])"):
        expect(page.locator(selector)).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator(selector)).to_be_hidden()
        expect(page.locator(to)).to_be_visible()

    player.press("Hint")
    player.press("New")
    back_from("#question", to="#table:not([inert]) #panel")
    back_from("#panel")
    player.press("More")
    back_from("#more")
    back_from("#table:not([inert])", to="#menu")
    player.press("New deal")
    back_from("#question", to="#menu")
    player.press("Continue")
    player.give_up()
    back_from("#result")


def test_more_closes_at_a_press_beside_it_but_stays_for_redo(player):
    game, page = played(2, 7, [DEAL] * 2), player.page
    continue_game(player, game)
    for name in ("Undo", "Undo", "More", "Redo", "Redo"):
        player.press(name)
    expect(page.locator("#moves")).to_have_text("4")
    page.locator("#more[open]:not(.just-opened)").wait_for()
    page.mouse.click(5, 500)
    expect(page.locator("#more")).to_be_hidden()


def test_a_right_click_on_a_card_opens_no_menu(player):
    continue_game(player, Game(2, 7))
    listen = "addEventListener('contextmenu', e => { window.opens = !e.defaultPrevented })"
    player.page.evaluate(listen)
    player.page.mouse.click(*player.spot(0, 1), button="right")
    assert player.page.evaluate("opens") is False


def test_a_tap_on_the_slider_finds_the_nearest_mark(player):
    line = winning_line(2, 7)[:70]
    continue_game(player, played(2, 7, line))
    player.use("Timeline")
    tick = player.page.locator("[data-tick]").first.bounding_box()
    player.page.mouse.click(tick["x"] + 22, tick["y"] - 12)
    expect(player.page.locator("#replay-at")).to_have_value(str(line.index(DEAL)))


def test_arrows_step_through_a_timeline_and_a_review_wherever_the_focus_is(player):
    keyboard = player.page.keyboard
    continue_game(player, played(2, 7, winning_line(2, 7)[:5]))

    def step(*keys_and_places):
        for key, at in keys_and_places:
            keyboard.press(key)
            expect(player.page.locator("#replay-at")).to_have_value(str(at))

    player.use("Timeline")
    player.press("Step back")
    step(("ArrowLeft", 3), ("Home", 0), ("ArrowRight", 1))
    for name in ("Close the replay", "New", "Give up and review", "Step back"):
        player.press(name)
    step(("End", 5), ("ArrowLeft", 4), ("ArrowDown", 4))
    expect(player.page.locator("#replay :focus")).to_have_count(1)
    player.page.mouse.click(*player.spot(0, 1))
    step(("ArrowLeft", 3))


def test_the_screen_stays_awake_only_while_a_replay_plays(player):
    page, (game, _) = player.page, before_a_long_line()
    page.add_init_script(
        """const count = by => { document.body.locks = (document.body.locks ?? 0) + by };
        navigator.wakeLock.request = async () => (count(1), { release: () => count(-1) })"""
    )
    page.clock.install()
    continue_game(player, game)
    player.press("Hint")
    page.locator("[data-hint]").wait_for()
    with time_stopped(page):
        player.button("Watch").press("Enter")
        for name, locks in (("Play the m", 1), ("Pause", 0), ("Play the m", 1), ("Close the", 0)):
            player.button(name).press("Enter")
            expect(page.locator("body")).to_have_js_property("locks", locks)
