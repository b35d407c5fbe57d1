"""No gesture plays a move that was not meant. Several share a page, as Python is slow to start."""

from playwright.sync_api import expect

from spider import DEAL, Game, Move
from tests.browser.steps import continue_game, expect_painted, expect_text, play, time_stopped
from tests.harness.player import PHONE
from tests.support import SEASONED, played, winning_line

FIVE = Move(2, 1, 1)
"""In deal 906785260 at one suit, the 5♠ in column 3 fits the 6♠ beside it."""
SCALE_WHEN_PAINTED = """async () => {
  for (const _ of "12") await new Promise(requestAnimationFrame);
  return visualViewport.scale;
}"""


def expect_no_move(player, game):
    """An undo is refused only once all that was sent before it has been answered."""
    assert not game.line
    player.page.keyboard.press("Control+z")
    expect_text(player, "#toast", "nothing to undo")
    player.page.evaluate("toast.replaceChildren()")
    expect_painted(player, game.table)
    assert player.page.locator(".held, .dragged").count() == 0


def test_a_finger_that_changes_its_mind_plays_nothing(new_player):
    player, game = new_player(PHONE, has_touch=True), Game(1, 906785260)
    continue_game(player, game)
    home = x, y = player.spot(2, 1)
    beside = player.spot(1, 1)

    def stroke(*points, ending="touchEnd"):
        player.touch("touchStart", home)
        for point in points:
            player.touch("touchMove", point)
        player.touch(ending)

    stroke((x - 60, y + 90), (x - 14, y + 45))
    expect_no_move(player, game)

    player.page.touchscreen.tap(*home)
    stroke((x + 60, y + 90), home)
    expect_no_move(player, game)

    stroke((beside[0], PHONE[1] - 25))
    expect_no_move(player, game)

    # Android takes a swipe from the screen's edge: it cancels the touch, and goes Back.
    stroke(beside, ending="touchCancel")
    player.page.go_back()
    expect_no_move(player, game)
    expect(player.button("Hint")).to_be_visible()
    assert player.spot(2, 1) == home

    # Safari leaves its swipe to a touch that the page has claimed.
    player.page.evaluate(
        "addEventListener('touchstart', e => { window.kept = e.defaultPrevented })"
    )
    thumb = player.spot(9, 1)
    player.touch("touchStart", thumb)
    assert player.page.evaluate("kept")
    player.touch("touchStart", thumb, home)
    player.touch("touchMove", thumb, beside)
    player.touch("touchEnd")
    game.play(FIVE)
    player.expect_table(game.table)
    assert player.page.locator(".held").count() == 0


def test_a_mouse_drops_only_where_it_was_let_go(player):
    game, mouse = Game(1, 906785260), player.page.mouse
    continue_game(player, game)
    home, (x, y) = player.spot(2, 1), player.spot(1, 1)
    devtools = player.page.context.new_cdp_session(player.page)
    for lose_the_release in (
        lambda: devtools.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": 400}),
        lambda: player.page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        mouse.move(*home)
        mouse.down()
        mouse.move(x, y + 40)
        expect(player.page.locator(".dragged")).to_have_count(1)
        lose_the_release()
        expect_no_move(player, game)
        mouse.up()

    # Far below the cards, and still partly over its own column.
    player.drag_between(home, (x + 45, y + 500))
    game.play(FIVE)
    player.expect_table(game.table)

    player.page.set_viewport_size({"width": 500, "height": 300})
    player.page.keyboard.press("0")
    assert player.page.evaluate(
        "(table.scrollTo(99, 99), [table.scrollLeft, table.scrollTop])"
    ) == [0, 0]


def test_a_doubled_tap_or_a_held_key_plays_once(player):
    game, keyboard = Game(2, 2), player.page.keyboard
    player.page.clock.install()
    continue_game(player, game, one_tap=True)
    point = player.spot(0, 1)
    game.play(game.table.to_best_place(0, 1))
    assert game.table.best_place(0, 1) is not None
    with time_stopped(player.page):
        player.page.mouse.click(*point)
        player.expect_table(game.table)
        # The card that it turned over lies a little higher.
        player.page.mouse.click(point[0], point[1] - 8, click_count=2)

    with time_stopped(player.page):
        box = player.page.locator("#stock").bounding_box()
        player.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        game.play(DEAL)
        player.expect_table(game.table)
        player.page.clock.run_for(600)
    for _ in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    game.play(DEAL)
    player.expect_table(game.table)

    for _ in range(2):
        keyboard.press("u")
        game.undo()
        player.expect_table(game.table)
    keyboard.down("Control")
    keyboard.down("y")
    game.redo()
    player.expect_table(game.table)
    keyboard.down("y")
    keyboard.up("Control")
    keyboard.press("h")
    player.page.locator("[data-hint]").wait_for()
    assert player.saved("game")["log"].split()[1:-1] == ["deal", "deal", "undo", "undo", "redo"]


def test_keys_follow_the_letters_or_on_another_script_their_places(player):
    game = Game(2, 7)
    continue_game(player, game)
    devtools = player.page.context.new_cdp_session(player.page)

    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            devtools.send("Input.dispatchKeyEvent", event)

    control = 2
    for entry, *key in (
        ("deal", "в", "KeyD"),  # Russian
        ("undo", "\N{CYRILLIC SMALL LETTER GHE}", "KeyU"),
        ("deal", "्", "KeyD"),  # Hindi
        ("undo", "я", "KeyZ", control),
        ("deal", "d", "KeyH"),  # Dvorak
        ("undo", "z", "KeyW", control),  # AZERTY
    ):
        press("e", "KeyD")
        press(*key)
        game.repeat(entry)
        player.expect_table(game.table)
    press("\N{CYRILLIC SMALL LETTER ER}", "KeyH")
    player.page.locator("[data-hint]").wait_for()
    assert player.page.locator(".cursor, .cursor-in").count() == 0


def test_up_and_down_change_what_is_held_and_a_mixed_pile_moves_as_one(player):
    tables = played(2, 7, line := winning_line(2, 7)).tables
    at, source, target = next(
        (at, source, gap)
        for at, table in enumerate(tables)
        for source, column in enumerate(table.columns)
        if 3 <= column.run < column.descent and len(table.gaps) > 1
        for gap in table.gaps
    )
    game, keyboard = played(2, 7, line[:at]), player.page.keyboard
    continue_game(player, game, mixed_piles=True)
    run, held = game.table.columns[source].run, player.page.locator(".held")
    for key in (str((source + 1) % 10), "ArrowDown", "Enter"):
        keyboard.press(key)
    for key, cards in (("ArrowDown", run - 2), ("ArrowUp", run - 1), ("ArrowUp", run)):
        keyboard.press(key)
        expect(held).to_have_count(cards)
    keyboard.press("Escape")

    pile = game.table.columns[source].cards[-run - 1 :]
    player.drag(Move(source, target, run + 1))
    expect(player.page.locator("#moves")).to_have_text(str(at + 3))
    assert player.table.columns[target].cards == pile


def test_the_timeline_looks_back_for_free_and_the_counter_counts(new_player):
    player = new_player(PHONE)
    line = winning_line(2, 7)[:70]
    game, row = played(2, 7, line), max(at for at, move in enumerate(line) if move == DEAL)
    continue_game(player, game)
    player.use("Timeline")
    expect(player.page.locator("[data-tick=row]")).to_have_count(line.count(DEAL))
    player.page.keyboard.press("Home")
    expect_text(player, "#replay-title", "At the start")
    expect_painted(player, game.tables[0])
    player.page.keyboard.press("End")
    player.press(f"Back to before the last row: {70 - row} undo")
    for _ in range(70 - row):
        game.undo()
    player.expect_table(game.table)
    expect_text(player, "#score", str(game.score))

    player.use("Count")
    play(player, game, [DEAL], player.type)
    kings = sum(copies for card, copies in game.table.unseen.items() if card.rank == 13)
    expect(player.page.locator("#counts li").first).to_contain_text(f"King: {kings} unseen")


def double_tap(player, point, until):
    """The second tap comes once the first has been answered, however slow the machine is."""
    page = player.page
    with time_stopped(page):
        page.touchscreen.tap(*point)
        page.locator(until).wait_for(state="attached")
        page.clock.run_for(500)
        page.touchscreen.tap(*point)
    page.locator("#shield").wait_for(state="hidden")


def bring_over(button, box):
    """Wherever the menu puts a button, move it over something that one tap would act on."""
    script = "(e, { y }) => { e.style.translate = `0 ${y - e.getBoundingClientRect().y}px` }"
    button.evaluate(script, box)


def overlap(player, one, other):
    """A point that is on both."""
    boxes = [player.page.locator(each).bounding_box() for each in (one, other)]
    point = []
    for start, length in (("x", "width"), ("y", "height")):
        low, high = max(b[start] for b in boxes), min(b[start] + b[length] for b in boxes)
        assert low < high, f"{one} does not lie over {other}"
        point.append((low + high) / 2)
    return point


def test_a_double_tap_never_lands_on_what_its_first_tap_brought_up(new_player):
    player = new_player((390, 664), has_touch=True)
    page, table = player.page, "#table:not([inert])"
    page.clock.install()
    player.open_saves({"settings": {**SEASONED, "one_tap": True}})
    player.press("Settings")
    page.locator("#shield").wait_for(state="hidden")
    page.get_by_label("Large indices").scroll_into_view_if_needed()
    switch = page.get_by_label("Large indices").bounding_box()
    double_tap(player, (switch["x"] + 9, switch["y"] + 9), "[name=large_indices]:checked")
    expect(page.get_by_label("Large indices")).to_be_checked()
    player.press("Back")
    player.press("More")
    page.get_by_label("Deal number").fill("7")
    bring_over(player.button("Play these cards"), page.locator("#stock").bounding_box())
    double_tap(player, overlap(player, "[data-sends=number]", "#stock"), table)
    expect_no_move(player, game := Game(1, 7))

    # With no row, the timeline has no button until it steps back.
    play(player, game, winning_line(1, 7)[:5], player.drag)
    assert DEAL not in game.line
    player.use("Timeline")
    back = page.locator("#replay-back").bounding_box()
    for at in (4, 3):
        page.touchscreen.tap(back["x"] + back["width"] / 2, back["y"] + back["height"] / 2)
        expect_text(player, "#replay-title", f"After move {at} of 5")
    player.press("Close the replay")

    player.press("Menu")
    column = next(move.source for move in game.table.moves())
    card = page.locator(f'[data-column="{column + 1}"]:not([data-covered])').bounding_box()
    bring_over(page.locator("#continue"), card)
    double_tap(player, (min(max(card["x"] + card["width"] / 2, 25), 365), card["y"] + 25), table)
    player.page.keyboard.press("h")
    page.locator("[data-hint]").wait_for()
    assert player.saved("game")["log"].split()[:-1] == game.log


def test_a_doubled_key_deals_one_row_and_quick_presses_of_redo_all_count(player):
    game, page = Game(2, 7), player.page
    page.clock.install()
    continue_game(player, game)
    page.locator("#stock").focus()
    with time_stopped(page):
        for key in ("d", "Enter", "Space"):
            page.keyboard.press(key)
            game.play(DEAL)
            player.expect_table(game.table)
            page.clock.run_for(150)
            page.keyboard.press(key)
            page.clock.run_for(600)
        for entry in ["undo"] * 3 + ["redo"] * 3:
            if entry == "redo" and not page.locator("#more[open]").count():
                player.button("More").dispatch_event("click")
            box = page.locator(f"#{entry}").bounding_box()
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            game.repeat(entry)
            player.expect_table(game.table)
    assert player.saved("game")["log"].split() == game.log


def test_a_player_who_pinches_in_on_the_felt_can_pinch_out_on_the_cards(new_player):
    player, game = new_player(PHONE, has_touch=True, is_mobile=True), played(2, 7, [DEAL] * 5)
    page = player.page
    continue_game(player, game)

    def pinch(x, y, *spreads):
        """The places are on the glass, and DevTools takes them on the zoomed page."""
        for at, spread in enumerate(spreads):
            scale = page.evaluate(SCALE_WHEN_PAINTED)
            fingers = [((x + side * spread) / scale, y / scale) for side in (-1, 1)]
            player.touch("touchMove" if at else "touchStart", *fingers)
        player.touch("touchEnd")
        return page.evaluate(SCALE_WHEN_PAINTED)

    assert pinch(195, 600, *range(20, 180, 30)) > 2
    # The player looks at the cards, which then fill the screen.
    page.locator('[data-column="5"]').first.evaluate("e => e.scrollIntoView({ block: 'center' })")
    page.evaluate("""() => addEventListener("pointerdown", ({ target }) => {
      window.onCards ||= Boolean(target.closest(".card"));
    })""")
    assert pinch(195, 420, *range(180, 0, -25)) < 1.5
    assert page.evaluate("onCards")
    assert player.table == game.table
