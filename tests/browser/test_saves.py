import codecs
import contextlib
import json
import os
import signal
import time
from datetime import date

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game
from tests.browser.steps import (
    another_tab,
    continue_game,
    downloaded,
    expect_text,
    fill_storage,
    import_file,
    play,
)
from tests.harness.chromium import find
from tests.harness.player import Player
from tests.support import (
    A_WINNER,
    BACKUP_1,
    Tab,
    nearly_won,
    played,
    save_of,
    storage_1,
    winning_line,
)

LAST_MOVE = winning_line(1, 1)[-1]
MIRRORED_LOG = """() => new Promise((done) => {
  indexedDB.open("spider-loft:mirror").onsuccess = ({ target: { result } }) => {
    const reading = result.transaction("saves").objectStore("saves").get("2:game");
    reading.onsuccess = () => done(reading.result && JSON.parse(reading.result).log);
  };
})"""


def wait_until_mirrored(page, game):
    while page.evaluate(MIRRORED_LOG) != " ".join(game.log):
        page.wait_for_timeout(50)


def test_a_win_is_credited_once_if_the_page_dies_between_its_two_writes(player):
    game = nearly_won()
    continue_game(player, game, A_WINNER)
    player.page.evaluate(
        """() => {
          navigator.storage.persist = () => { window.askedToPersist = true };
          IDBObjectStore.prototype.put = () => {};
          const plain = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, text) {
            if (!key.endsWith(":game")) plain.call(this, key, text);
          };
        }"""
    )
    play(player, game, [LAST_MOVE], player.drag)
    assert player.page.evaluate("window.askedToPersist")
    for _ in range(2):
        player.reload()
        player.expect_table(game.table)
        expect(player.page.locator("#menu-stars")).to_have_text("6 ★")


def test_two_tabs_used_in_turn_lose_no_move_and_no_win(player):
    game = nearly_won(short=4)
    continue_game(player, game)
    other = another_tab(player)
    other.press("Continue")
    for turn, move in enumerate(winning_line(1, 1)[-4:]):
        tab = (player, other)[turn % 2]
        tab.page.bring_to_front()
        tab.expect_table(game.table)
        play(tab, game, [move], tab.drag)
    player.expect_table(game.table)
    assert player.saved("game")["log"] == " ".join(game.log)
    expect(player.page.locator("#menu-stars")).to_have_text("3 ★")


def test_two_windows_both_keep_time_write_little_and_leave_unchanged_text_alone(player):
    continue_game(player, played(1, 1, [DEAL]))
    other = another_tab(player)
    other.press("Continue")
    expect(other.page.locator("#table:not([inert])")).to_be_visible()
    player.page.evaluate(
        """() => {
          const plain = Storage.prototype.setItem;
          window.lastWrite = performance.now();
          Storage.prototype.setItem = function (key, text) {
            if (!key.endsWith(":clock")) lastWrite = performance.now();
            plain.call(this, key, text);
          };
          document.getElementById("hint-price").textContent = "translated";
        }"""
    )
    # The saved time is up to a second old, so the count starts from a fresh one.
    clock = "localStorage['spider-loft:2:clock']"
    player.page.wait_for_function(f"old => {clock} != old", arg=player.page.evaluate(clock))
    started, before = time.monotonic(), player.saved("clock")["game"]["played_ms"]
    for second in range(before // 1000 + 2, before // 1000 + 5):
        for window in (player, other):
            window.page.wait_for_function(f"time.textContent >= '0:{second:02}'")
    counted = player.saved("clock")["game"]["played_ms"] - before
    assert counted < 1000 * (time.monotonic() - started) + 1500
    # Each window may answer the other's Continue, but then both must fall quiet.
    player.page.wait_for_function("performance.now() - lastWrite > 2500")
    expect_text(player, "#hint-price", "translated")
    player.reload()
    assert player.saved("page:view")["view"]["game"]["playedMs"] >= before + counted


def test_with_storage_full_no_other_tab_takes_the_moves_back_and_they_are_saved_once_there_is_room(
    player,
):
    game, line = played(1, 1, winning_line(1, 1)[:10]), winning_line(1, 1)
    continue_game(player, game)
    # Once the clock has its save, only the move itself can find storage full.
    player.page.wait_for_function("localStorage['spider-loft:2:clock']")
    fill_storage(player)
    # The banner moves the cards as it comes and goes, so those moves are typed and not aimed.
    play(player, game, line[10:11], player.type)
    expect_text(player, "[data-banner=unsaved]", "not being saved")
    play(player, game, line[11:20], player.drag)
    other = another_tab(player)
    other.press("Continue")
    other.page.wait_for_timeout(1500)
    player.page.bring_to_front()
    play(player, game, line[20:21], player.drag)
    expect_text(player, "[data-banner=unsaved]", "not being saved")
    player.page.evaluate("localStorage.removeItem('other')")
    play(player, game, line[21:22], player.type)
    expect(player.page.locator("[data-banner=unsaved]")).to_have_count(0)
    assert player.saved("game")["log"] == " ".join(game.log)


@pytest.mark.sweep
def test_a_browser_that_is_killed_loses_no_move(browser, host, tmp_path):
    kind, game = browser.browser_type, Game(1, 1)
    profile = kind.launch_persistent_context(tmp_path, executable_path=find(kind))
    player = Player(profile.new_page(), host.url).open_deal(1, 1)
    player.page.emulate_media(reduced_motion="reduce")
    play(player, game, winning_line(1, 1)[:16], player.drag)
    wait_until_mirrored(player.page, game)
    processes = profile.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with kind.launch_persistent_context(tmp_path, executable_path=find(kind)) as profile:
        Player(profile.new_page(), host.url).visit().expect_table(game.table)


def test_storage_that_is_blocked_during_a_game_does_not_end_it(player):
    game = Game(1, 1)
    continue_game(player, game)
    player.page.evaluate(
        "Object.defineProperty(window, 'localStorage', { get() { throw 0 } }) && 0"
    )
    play(player, game, winning_line(1, 1)[:2], player.drag)
    expect_text(player, "[data-banner=unsaved]", "not being saved")


def test_with_site_data_blocked_by_the_browser_play_goes_on(browser, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    kind = browser.browser_type
    with kind.launch_persistent_context(tmp_path, executable_path=find(kind)) as profile:
        player, game = Player(profile.new_page(), host.url).open_deal(1, 1), Game(1, 1)
        assert player.page.evaluate("(() => { try { localStorage } catch { return true } })()")
        play(player, game, [DEAL, DEAL], player.drag)
        expect_text(player, "[data-banner=unsaved]", "not being saved")


def test_a_damaged_loft_is_told_of_downloaded_repaired_imported_and_put_away(player):
    whole = storage_1()["loft"]
    damaged = whole.replace('"stars":6', '"stars":?')
    player.open_storage({**storage_1(), "loft": damaged, "page:view": "{]"})
    expect_text(player, "[data-banner=unreadable]", "cut short")
    assert downloaded(player, "Download") == damaged
    import_file(player, whole.encode())
    expect_text(player, "#toast", "added 6 stars")
    player.press("Put away")
    expect(player.page.locator("[data-banner=unreadable]")).to_have_count(0)
    player.reload()
    expect(player.page.locator("#menu-stars")).to_have_text("6 ★")
    expect(player.page.locator("[data-banner=unreadable]")).to_have_count(0)


@pytest.mark.pyodide
def test_export_then_import_in_a_fresh_profile_restores_everything(new_player):
    first = new_player().open_storage(storage_1())
    first.press("Settings")
    exported = downloaded(first, "Export")

    second = new_player().visit()
    second.press("Settings")
    import_file(second, exported[:200].encode("utf-16"))
    expect_text(second, "[data-banner=refusal]", "cut short")
    import_file(second, codecs.BOM_UTF8 + exported.replace("\n", "\r\n").encode())
    expect_text(second, "#toast", "Imported: it added 4 games, 2 wins and 6 stars.")
    second.reload()
    assert second.table == first.table
    assert second.saved("page:view")["view"] == first.saved("page:view")["view"]


def test_import_asks_about_each_game_in_progress_in_turn(player):
    daily = save_of(played(4, 20260101, [DEAL]), date(2026, 1, 1), "daily")
    mine = played(2, 5, [DEAL])
    player.open_saves({"game": save_of(mine), "daily-4": daily})
    import_file(player, BACKUP_1.encode())
    expect_text(player, "#question[open]", "daily of 17 June 2026")
    player.press("Replace")
    expect_text(player, "#question[open]", "deal #1234")
    player.press("Keep mine")
    expect_text(player, "#other-games", "Past daily, 17 June 2026")
    expect_text(player, "#continue", "Deal #5")


def test_a_game_won_elsewhere_is_over_here_and_the_stars_add_up(player):
    there = Tab(game=save_of(nearly_won()))
    there.win()
    player.open_saves({"game": save_of(nearly_won()), **A_WINNER})
    import_file(player, there.export().encode())
    expect(player.page.locator("#menu-stars")).to_have_text("6 ★")
    expect(player.button("Continue")).to_be_hidden()


def test_markup_in_a_link_or_a_file_stays_text(player):
    markup = "<img src=x id=injected>"
    player.visit(f"?suits=1&deal={markup}")
    expect_text(player, "[data-banner=refusal]", "“<”")
    backup = json.loads(BACKUP_1)
    backup["loft"]["counted"][markup] = "yes"
    import_file(player, json.dumps(backup).encode())
    expect_text(player, "[data-banner=refusal]", markup)
    assert player.page.locator("#injected").count() == 0


def test_a_game_saved_in_format_1_is_played_to_a_win(player):
    game = nearly_won(short=20)
    old = {
        **json.loads(storage_1()["game"]),
        "id": "old",
        "suits": 1,
        "number": 1,
        "log": " ".join(game.log),
    }
    player.page.emulate_media(reduced_motion="reduce")
    player.open_storage({**storage_1(), "game": json.dumps(old)}).press("Continue")
    play(player, game, winning_line(1, 1)[-20:], player.drag)
    expect_text(player, "#result[open]", "Unlocked: the Dewdrop card back")
    player.reload()
    player.press("See your last game")
    expect_text(player, "#result[open]", "Unlocked: the Dewdrop card back")
    player.press("Web loft")
    expect_text(player, "#loft-stars", "9")


SLOW_MIRROR = """const plain = indexedDB.open.bind(indexedDB);
const opened = new Promise((done) => { window.openMirror = done });
indexedDB.open = (name) => {
  const late = {};
  opened.then(() => {
    const request = plain(name);
    request.onsuccess = (event) => Object.assign(late, { result: request.result }).onsuccess(event);
  });
  return late;
}"""


def test_the_mirror_gets_a_failed_write_again_and_is_not_overwritten_while_slow_to_open(player):
    game, page = Game(2, 7), player.page
    continue_game(player, game)
    play(player, game, [DEAL], player.drag)
    older = player.saved("game")
    page.evaluate(
        """() => {
          const plain = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (text, key) {
            if (key !== "2:game") return plain.call(this, text, key);
            IDBObjectStore.prototype.put = plain;
            throw new Error("The connection was lost");
          };
        }"""
    )
    play(player, game, [DEAL], player.drag)
    wait_until_mirrored(page, game)

    page.goto(player.url + "licenses.txt")
    page.evaluate("text => localStorage.setItem('spider-loft:2:game', text)", json.dumps(older))
    page.add_init_script(SLOW_MIRROR)
    player.visit().expect_table(game.tables[1])
    page.evaluate("openMirror()")
    player.expect_table(game.table)
    assert player.saved("game")["log"] == "deal deal"
