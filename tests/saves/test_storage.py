import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider import DEAL, Game
from spider.saves.game import read_game
from spider.saves.history import page_of
from tests.strategies import games
from tests.support import Tab, a_win, history_of, nearly_won, played, save_of, winning_line

LAST_MOVE = winning_line(1, 1)[-1]


@given(games(), st.lists(st.sampled_from(["undo", "undo", "redo", "hint", "paid", "same", "line"])))
def test_a_save_restores_the_game_exactly(game, entries):
    for entry in entries:
        if not game.over and entry == "line":
            game.take_hint(list(game.table.moves())[:1], paid=True, peeked=game.moves % 2 == 0)
        elif not game.over and (game.line if entry == "undo" else game.undone or entry != "redo"):
            game.repeat(entry)
    assert vars(read_game(json.loads(json.dumps(save_of(game))), "game").game) == vars(game)


@pytest.mark.parametrize("reached", [(), ("history",), ("game",), ("history", "game")])
def test_a_win_is_credited_once_whichever_of_its_writes_reach_storage(reached):
    tab = Tab(game=save_of(nearly_won()))
    writes = tab.request("move", **LAST_MOVE._asdict())["writes"]
    tab.storage.update({key: text for key, text in writes.items() if key[2:].startswith(reached)})
    tab = tab.reload()
    if not reached:
        tab.win()
    tab = tab.reload().reload()
    assert (tab.played, tab.loft["stars"], tab.game["result"]["stars"]) == (
        [1, 0, 0],
        3,
        3,
    )


def test_a_games_record_is_written_before_the_game_that_takes_its_slot():
    tab = Tab(game=save_of(played(1, 1, [DEAL])))
    assert list(tab.agree(tab.send("new"))["writes"]) == [f"2:{page_of('saved')}", "2:game"]


def test_a_move_writes_only_its_game_and_time_only_the_clock():
    tab = Tab(game=save_of(played(1, 1, [DEAL])), **history_of(a_win(str(n)) for n in range(99)))
    assert list(tab.send("deal")["writes"]) == ["2:game"]
    assert list(tab.send("sync", played={"id": "saved", "ms": 900})["writes"]) == ["2:clock"]
    assert tab.reload().game["playedMs"] == 900


def test_another_tabs_clock_refuses_no_move():
    one = Tab(game=save_of(played(1, 1, [DEAL])))
    one.reload().send("sync", played={"id": "saved", "ms": 900})
    one.play(DEAL)
    assert (one.game["moves"], one.game["playedMs"]) == (2, 900)


def test_a_stale_tab_is_brought_up_to_date_and_overwrites_nothing():
    one = Tab(game=save_of(Game(1, 1)))
    other = one.reload()
    one.play(DEAL, DEAL)
    assert "another tab" in other.send("undo")["refusal"]
    other.play(DEAL)
    assert one.reload().game["moves"] == 3


def test_an_older_stored_game_never_replaces_newer_moves():
    tab = Tab(game=save_of(Game(1, 1)))
    tab.play(DEAL)
    older = tab.storage["2:game"]
    tab.play(DEAL, DEAL)
    tab.storage["2:game"] = older
    tab.send("sync")
    assert tab.game["moves"] == tab.reload().game["moves"] == 3


@pytest.mark.parametrize("mirror_is_newer", [False, True])
def test_it_starts_from_the_newer_of_storage_and_its_mirror(mirror_is_newer):
    tab = Tab(game=save_of(nearly_won()))
    older = dict(tab.storage)
    tab.win()
    tab.send("choose", name="sounds", value=True)
    storage, copies = (older, tab.storage) if mirror_is_newer else (tab.storage, older)
    tab = Tab(storage, copies=copies).reload()
    assert (tab.game["result"]["won"], tab.loft["stars"], tab.view["settings"]["sounds"]) == (
        True,
        3,
        True,
    )


def test_two_tabs_that_write_one_page_at_once_keep_both_wins():
    ids = [name for name in map(str, range(99)) if page_of(name) == page_of("0")][:2]
    tab = Tab(**history_of([a_win(ids[0])]))
    Tab(tab.storage, **history_of([a_win(ids[1])]))
    tab.send("sync")
    assert tab.reload().loft["stars"] == 6


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "not a Spider Loft": lambda _: "[]",
    "newer version": lambda text: text.replace('"version":2', '"version":3'),
}


@pytest.mark.parametrize("cause", DAMAGE)
@pytest.mark.parametrize("name", ["game", page_of("saved"), "settings"])
def test_an_unreadable_save_is_kept_and_offered_while_play_goes_on(name, cause):
    tab, key = Tab(game=save_of(nearly_won())), f"2:{name}"
    tab.send("choose", name="sounds", value=True)
    tab.win()
    damaged = tab.storage[key] = DAMAGE[cause](tab.storage[key])
    tab = tab.reload()
    [told] = tab.view["menu"]["unreadable"]
    assert cause in told["text"]
    assert tab.send("download-unreadable", key=told["key"])["file"]["text"] == damaged
    tab.open_deal(1, 7)
    tab.win()
    tab.send("put-away", key=key)
    assert tab.storage[key] == damaged
    tab = tab.reload()
    assert (tab.won[0], tab.game["name"], tab.view["menu"]["unreadable"]) == (2, "#7", [])


def test_a_damaged_page_loses_only_the_games_that_cannot_be_read_and_its_repair_imports():
    ids = [name for name in map(str, range(999)) if page_of(name) == page_of("0")][:10]
    tab, key = Tab(**history_of(map(a_win, ids))), f"2:{page_of('0')}"
    whole = tab.storage[key]
    tab.storage[key] = whole.replace(f'"{ids[3]}", 1', f'"{ids[3]}" ?')
    tab = tab.reload()
    assert tab.loft["stars"] == 27
    tab.import_file(whole)
    assert tab.reload().loft["stars"] == 30


def test_a_game_with_an_impossible_move_is_damaged():
    tab = Tab(game={**save_of(played(1, 1, [DEAL])), "log": "deal 1>1x9"})
    assert "Action 2" in tab.view["menu"]["unreadable"][0]["text"]
    assert tab.game is None


def test_a_later_formats_keys_are_told_of_and_left_alone():
    tab = Tab({"3:game": "anything"})
    tab.open_deal(1, 1)
    assert "newer version" in tab.view["menu"]["unreadable"][0]["text"]
    assert tab.storage["3:game"] == "anything"


@pytest.mark.parametrize(("moves_behind", "told"), [(0, False), (1, True)])
def test_a_save_that_the_mirror_restores_whole_is_not_called_damaged(moves_behind, told):
    tab, mirrored = Tab(game=save_of(Game(1, 1))), []
    for _ in range(2):
        tab.play(DEAL)
        mirrored.append(dict(tab.storage))
    tab.storage["2:game"] = damaged = tab.storage["2:game"][:-9]
    tab = Tab(tab.storage, copies=mirrored[-1 - moves_behind]).reload()
    assert (tab.game["moves"], bool(tab.view["menu"]["unreadable"])) == (2 - moves_behind, told)
    assert tab.storage["2:game"] == damaged


@pytest.mark.parametrize("kind", ["sync", "deal"])
def test_a_late_mirror_that_changes_the_game_in_hand_says_so(kind):
    earlier = Tab(game=save_of(Game(1, 1)))
    earlier.play(DEAL, DEAL, DEAL)
    tab = Tab()
    tab.open_deal(2, 5)
    tab.play(DEAL)
    tab.copies = earlier.storage
    reply = tab.send(kind)
    assert (tab.game["name"], tab.game["moves"]) == ("#1", 3)
    assert "second copy" in reply["notice"] and "deal #1" in reply["notice"]
    assert "another tab" not in reply.get("refusal", "")


def test_a_late_mirror_that_is_behind_says_nothing():
    tab = Tab(game=save_of(Game(1, 1)))
    older = dict(tab.storage)
    tab.play(DEAL)
    tab.copies = older
    assert "notice" not in tab.send("sync")
