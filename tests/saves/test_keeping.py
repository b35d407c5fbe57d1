import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider import DEAL, Game
from spider.saves.sitting import read_sitting
from tests.support import Tab, games, nearly_won, played, save_of, winning_line


def wins(tab):
    return sum(ladder["won"] for ladder in tab.loft["ladders"])


@given(games(), st.lists(st.sampled_from(["undo", "undo", "redo", "hint", "paid"])))
def test_a_save_restores_the_game_exactly(game, entries):
    for entry in entries:
        if not game.over and (game.line if entry == "undo" else game.undone or entry != "redo"):
            game.repeat(entry)
    assert vars(read_sitting(json.loads(json.dumps(save_of(game))), "game").game) == vars(game)


@pytest.mark.parametrize("stored", [0, 1, 2])
def test_a_win_is_credited_once_wherever_the_page_dies(stored):
    tab = Tab(game=save_of(nearly_won()))
    writes = tab.request("move", **tab.move_intent(winning_line(1, 1)[-1]))["writes"]
    assert [key for key in writes if key != "settings"] == ["game", "loft"]
    tab.storage.update({key: writes[key] for key in ["game", "loft"][:stored]})
    tab = tab.reload()
    if not stored:
        tab.win()
    tab = tab.reload().reload()
    assert (wins(tab), tab.loft["stars"], tab.loft["ladders"][0]["played"]) == (1, 3, 1)


def test_a_win_whose_game_could_not_be_stored_is_not_credited_again():
    tab = Tab(game=save_of(nearly_won()))
    tab.storage["loft"] = tab.request("move", **tab.move_intent(winning_line(1, 1)[-1]))["writes"][
        "loft"
    ]
    tab = tab.reload()
    tab.win()
    assert wins(tab) == 1


def test_a_stale_tab_is_brought_up_to_date_and_overwrites_nothing():
    one = Tab(game=save_of(Game(1, 1)))
    other = one.reload()
    one.play(DEAL, DEAL)
    assert "another tab" in other.send("undo")["refusal"]
    other.play(DEAL)
    assert one.reload().game["moves"] == 3


def test_two_tabs_keep_each_others_wins():
    one = Tab(game=save_of(nearly_won()))
    other = one.reload()
    other.send("daily", suits=1)
    one.win()
    other.win()
    assert wins(one) == wins(other) == 2


DAMAGE = {
    "cut short": lambda text: text[: len(text) // 2],
    "not a Spider Loft save": lambda _: "[]",
    "newer version": lambda text: text.replace('"version":1', '"version":2'),
}


@pytest.mark.parametrize("cause", DAMAGE)
@pytest.mark.parametrize("key", ["game", "loft", "settings"])
def test_an_unreadable_save_is_kept_and_offered_while_play_goes_on(key, cause):
    tab = Tab()
    tab.open_deal(1, 1)
    tab.win()
    damaged = tab.storage[key] = DAMAGE[cause](tab.storage[key])
    tab = tab.reload()
    [told] = tab.view["menu"]["unreadable"]
    assert cause in told["text"]
    assert tab.send("download-unreadable", key=told["key"])["file"]["text"] == damaged
    tab.open_deal(1, 2)
    tab.win()
    assert tab.storage[key] == damaged
    assert (wins(tab.reload()), tab.reload().game["name"]) == (2, "#2")


def test_a_game_with_an_impossible_move_is_damaged():
    tab = Tab(game={**save_of(played(1, 1, [DEAL])), "log": "deal 1>1x9"})
    assert "action 2" in tab.view["menu"]["unreadable"][0]["text"]
    assert tab.game is None


def test_lofts_on_both_sides_of_a_newer_one_are_merged_once_it_can_be_read():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.win()
    tab.send("new", suits=1)
    newer = tab.storage["loft"]
    tab = Tab({"loft": newer.replace('"version":1', '"version":2')}, now="2026-06-16T09:00")
    tab.send("daily", suits=1)
    tab.win()
    tab.storage["loft"] = newer
    assert tab.reload().loft["streak"] == 2
