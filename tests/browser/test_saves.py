import codecs
import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.chromium import find
from harness.player import Player
from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_text, play
from tests.support import BACKUP, FIXTURES, SEASONED, nearly_won, played, save_of, winning_line

LAST_MOVE = winning_line(1, 1)[-1]


def import_file(player, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("#import-file").set_input_files(file)


def downloaded(player, name):
    with player.page.expect_download() as download:
        player.press(name)
    return download.value.path().read_text()


def test_a_win_is_credited_once_if_the_page_dies_between_its_two_writes(player):
    game = nearly_won()
    continue_game(player, game)
    player.page.evaluate(
        """() => {
          navigator.storage.persist = () => { window.askedToPersist = true };
          const plain = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, text) {
            if (!key.endsWith(":loft")) plain.call(this, key, text);
          };
        }"""
    )
    play(player, game, [LAST_MOVE], player.drag)
    assert player.page.evaluate("window.askedToPersist")
    assert player.saved("loft")["stars"] == 0
    for _ in range(2):
        player.reload()
        assert (player.saved("loft")["stars"], player.saved("loft")["records"]["1"]["won"]) == (
            3,
            1,
        )


def test_two_tabs_used_in_turn_lose_no_move_and_no_win(player):
    game = nearly_won(short=4)
    continue_game(player, game)
    other = Player(player.page.context.new_page(), player.url).visit()
    other.press("Continue")
    for turn, move in enumerate(winning_line(1, 1)[-4:]):
        tab = (player, other)[turn % 2]
        tab.page.bring_to_front()
        tab.expect_table(game.table)
        play(tab, game, [move], tab.drag)
    player.expect_table(game.table)
    assert player.saved("game")["log"] == " ".join(game.log)
    assert player.saved("loft")["records"]["1"]["won"] == 1


def test_time_played_survives_a_reload(player):
    continue_game(player, played(1, 1, [DEAL]))
    expect_text(player, "#time", "0:02")
    player.reload()
    assert 2000 <= player.saved("game")["played_ms"] < 6000


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(player):
    game = Game(1, 1)
    continue_game(player, game)
    player.page.evaluate(
        """() => {
          localStorage.removeItem("spider-loft:page:view");
          for (let size = 1 << 22, n = 0; size >= 1; ) {
            try { localStorage.setItem(`other${n++}`, "x".repeat(size)) } catch { size >>= 1 }
          }
        }"""
    )
    play(player, game, winning_line(1, 1)[:6], player.drag)
    expect_text(player, "[data-banner=unsaved]", "not being saved")
    player.page.evaluate("localStorage.removeItem('other0')")
    play(player, game, winning_line(1, 1)[6:7], player.drag)
    expect(player.page.locator("[data-banner=unsaved]")).to_have_count(0)
    assert player.saved("game")["log"] == " ".join(game.log)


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


def test_an_unreadable_save_is_told_of_and_can_be_downloaded(player):
    storage = json.loads((FIXTURES / "storage-1.json").read_text())
    damaged = storage["game"][:70]
    player.open_saves({**storage, "game": damaged, "page:view": "{]"})
    expect_text(player, "[data-banner=game]", "cut short")
    assert downloaded(player, "Download") == damaged
    player.press("Web loft")
    expect_text(player, "#loft-stars", "6")


def test_export_then_import_in_a_fresh_profile_restores_everything(new_player):
    first = new_player().open_saves(json.loads((FIXTURES / "storage-1.json").read_text()))
    first.press("Settings")
    exported = downloaded(first, "Export")
    assert json.loads(exported) == json.loads(BACKUP)

    second = new_player().visit()
    second.press("Settings")
    for content, said in (
        (b" " * 5_000_001, "larger than 5 MB"),
        (exported[:200].encode("utf-16"), "cut short"),
    ):
        import_file(second, content)
        expect_text(second, "[data-banner=refusal]", said)
    import_file(second, codecs.BOM_UTF8 + exported.replace("\n", "\r\n").encode())
    expect_text(second, "#toast", "Imported")
    second.reload()
    second.press("Settings")
    assert downloaded(second, "Export") == exported
    assert second.table == first.table


def test_markup_in_a_link_or_a_file_stays_text(player):
    markup = "<img src=x id=injected>"
    player.visit(f"?suits=1&deal={markup}")
    expect_text(player, "[data-banner=refusal]", "“<”")
    backup = json.loads(BACKUP)
    backup["loft"]["counted"][markup] = "yes"
    import_file(player, json.dumps(backup).encode())
    expect_text(player, "[data-banner=refusal]", markup)
    assert player.page.locator("#injected").count() == 0


@pytest.mark.parametrize(
    ("zone", "hour"), [("Pacific/Kiritimati", "2:00"), ("Pacific/Pago_Pago", "1:00")]
)
def test_a_daily_won_at_midnight_marks_its_day_and_the_page_notices_the_next(
    new_player, zone, hour
):
    player = new_player(
        timezone_id=zone, locale="en-US", permissions=["clipboard-read", "clipboard-write"]
    )
    page, game = player.page, nearly_won(1, 20261231)
    page.clock.set_fixed_time(datetime(2026, 12, 31, 23, 59, tzinfo=UTC))
    player.open_saves({"daily-1": save_of(game, daily=True), "settings": SEASONED})
    expect_text(player, "#daily-state", f"Not won yet · next at {hour}")
    player.press("Daily deal")
    player.expect_table(game.table)
    play(player, game, winning_line(1, 20261231)[-1:], player.drag)
    player.press("Copy result")
    expect_text(player, "#share", "Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Spider Loft daily, 31 December 2026, 1 suit\n★★★")
    assert shared.endswith("?suits=1&deal=20261231")

    player.press("Menu")
    expect_text(player, "#daily-state", "Won today")
    page.clock.set_fixed_time(datetime(2027, 1, 1, 0, 1, tzinfo=UTC))
    expect_text(player, "#daily-state", "Not won yet")
    player.press("Web loft")
    expect_text(player, "#streak", "1")
    player.press("Earlier month")
    expect_text(player, "#days [data-won]", "31 December 2026, won")


def test_a_choice_in_the_loft_applies_at_once_and_survives_a_reload(player):
    player.open_saves(json.loads((FIXTURES / "storage-1.json").read_text()))
    player.press("Web loft")
    expect(player.page.get_by_label("Ivy")).to_be_disabled()
    player.page.get_by_label("Rafters").check()
    expect(player.page.locator("body")).to_have_attribute("data-felt", "rafters")
    player.reload()
    expect(player.page.locator("body")).to_have_attribute("data-felt", "rafters")
    expect(player.page.locator("body")).to_have_attribute("data-back", "moth")
