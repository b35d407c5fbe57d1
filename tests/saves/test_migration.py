import json

import pytest

from tests.saves.fixture import NOW, assert_is_the_fixture
from tests.support import BACKUP_1, FIXTURES, Tab, storage_1


def old_loft(stars, won, counted):
    nothing = {
        "played": 0,
        "won": 0,
        "best_score": None,
        "fewest_moves": None,
        "best_time_ms": None,
    }
    statistics = {"1": {**nothing, "played": won, "won": won}, "2": nothing, "4": nothing}
    return {"version": 1, "stars": stars, "records": statistics, "days": [], "counted": counted}


def old_backup(*loft):
    return json.dumps({**json.loads(BACKUP_1), "games": {}, "loft": old_loft(*loft)})


def test_storage_of_format_1_opens_whole_and_is_left_as_it_was():
    tab = Tab(storage_1(), NOW)
    assert_is_the_fixture(tab)
    assert_is_the_fixture(tab.reload())
    assert storage_1().items() <= tab.storage.items()
    assert_is_the_fixture(Tab({k: v for k, v in tab.storage.items() if k.startswith("2:")}, NOW))


def test_a_game_that_format_1_had_counted_as_played_adds_only_its_win():
    tab = Tab(storage_1(), NOW)
    tab.agree(tab.send("restart"))
    tab.win()
    assert (tab.played, tab.won) == ([2, 1, 1], [2, 1, 0])


@pytest.mark.parametrize(
    ("theirs", "stars", "wins"),
    [({"c": True}, 14, 5), ({"b": True, "c": True}, 8, 3)],
    ids=["no game in common", "one loft at two times"],
)
def test_two_old_lofts(theirs, stars, wins):
    tab = Tab({"loft": json.dumps(old_loft(8, 3, {"a": True, "b": True}))})
    for _ in range(2):
        tab.import_file(old_backup(6, 2, theirs))
        assert (tab.loft["stars"], tab.won[0]) == (stars, wins)


def games(name, count, won=False):
    return {f"{name}{at}": won for at in range(count)}


def with_lost_games(stars, won, counted, played):
    loft = old_loft(stars, won, counted)
    loft["records"]["1"]["played"] = played
    return loft


@pytest.mark.parametrize(("answer", "stars"), [("Count them once", 6), ("Add them up", 9)])
def test_an_old_backup_that_may_be_counted_already_is_asked_about_once(answer, stars):
    tab = Tab({"loft": json.dumps(with_lost_games(6, 2, games("later", 20), played=22))})
    earlier = old_backup(3, 1, {"a": True})
    [question] = tab.import_file(earlier)["ask"]
    assert tab.loft["stars"] == 6
    tab.choose(next(each for each in question["choices"] if each["label"] == answer))
    tab = tab.reload()
    assert "ask" not in tab.import_file(earlier)
    assert tab.loft["stars"] == stars


def test_lofts_that_grew_apart_from_one_backup_add_their_own_wins():
    tab = Tab({"loft": json.dumps(old_loft(6, 2, {"shared": True, "here": True}))})
    theirs = old_backup(6, 2, {"shared": True, "there": True})
    assert tab.import_file(theirs)["notice"] == "Imported: it added 1 game, 1 win and 3 stars."
    tab.import_file(theirs)
    assert (tab.reload().loft["stars"], tab.won) == (9, [3, 0, 0])


def test_where_their_stars_cannot_be_told_apart_it_says_so_and_asks():
    tab = Tab({"loft": json.dumps(old_loft(5, 2, {"shared": True, "here": True}))})
    reply = tab.import_file(old_backup(4, 2, {"shared": True, "there": True}))
    [question] = reply["ask"]
    assert "no new game" not in reply["notice"]
    assert "between 1 and 2 stars" in question["text"]
    tab.choose(question["choices"][1])
    assert (tab.reload().loft["stars"], tab.won) == (7, [3, 0, 0])


def test_a_loft_between_two_others_shows_that_all_three_are_one():
    tab = Tab()
    for loft in ((3, 1, {"a": True}), (9, 3, {"c": True}), (6, 2, {"a": True, "c": False})):
        for question in tab.import_file(old_backup(*loft)).get("ask", []):
            tab.choose(question["choices"][1])
    assert tab.loft["stars"] == 9


def test_each_old_key_is_taken_in_once():
    tab = Tab({"loft": json.dumps(old_loft(3, 1, {"a": True}))})
    tab.storage["loft"] = json.dumps(old_loft(90, 30, {"z": True}))
    assert tab.reload().loft["stars"] == 3


def test_what_format_1_earned_after_release_2_last_read_it_is_added_once():
    storage = json.loads((FIXTURES / "storage-2.json").read_text())
    before = Tab(dict(storage), NOW)
    loft = json.loads(storage["loft"])
    loft["stars"] += 3
    loft["counted"]["later"] = True
    loft["records"]["1"] |= {"played": 3, "won": 3}
    after = Tab({**storage, "loft": json.dumps(loft)}, NOW).reload()
    assert after.loft["stars"] == before.loft["stars"] + 3
    assert after.view["menu"]["unfinished"] == before.view["menu"]["unfinished"]


@pytest.mark.parametrize("cut_at", ['"days"', '"4d68', '"f282'])
def test_a_damaged_old_loft_is_rebuilt_and_its_repaired_download_counts_nothing_twice(cut_at):
    storage = storage_1()
    whole = storage["loft"]
    storage["loft"] = whole[: whole.index(cut_at)]
    tab = Tab(storage, NOW)
    assert (tab.loft["stars"], tab.won, tab.played) == (6, [2, 0, 0], [2, 1, 1])
    tab.import_file(whole)
    tab.send("put-away", key="loft")
    assert_is_the_fixture(tab.reload())
    assert tab.storage["loft"] == whole[: whole.index(cut_at)]
