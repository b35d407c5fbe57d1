"""Saves of format 2, as they were released."""

import json
from datetime import date

import pytest

from spider import Game
from tests.saves.fixture import NOW
from tests.support import FIXTURES, Tab


def from_storage(release="2"):
    return Tab(json.loads((FIXTURES / f"storage-{release}.json").read_text()), NOW)


def from_backup(release="2"):
    tab = Tab(now=NOW)
    tab.import_file((FIXTURES / f"backup-{release}.json").read_text())
    tab.send("resume", slot="game")
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_they_open_whole(opened):
    tab = opened()
    game, menu = tab.game, tab.view["menu"]
    assert (game["name"], game["kind"]) == ("#11002019", "2 suits · Hard")
    assert (game["moves"], game["score"], game["canRedo"]) == (2, 492, True)
    assert {each["slot"] for each in menu["unfinished"]} == {"game", "practice", "daily-4"}
    assert (menu["unreadable"], tab.loft["stars"], tab.loft["streak"]) == ([], 9, 2)
    assert (tab.played, tab.won) == ([3, 3, 1], [3, 0, 0])
    assert [tab.view["settings"][name] for name in ("look", "grade")] == ["light", "hard"]
    assert tab.loft["calendar"]["days"][9]["late"]

    assert tab.coach["lessons"][0]["state"] == "1 of 6"
    assert any(game["details"].endswith("1 mistake") for game in tab.statistics()["games"])
    [(table, drill)] = tab.app.session.profile.schooling.drills.items()
    assert date.fromordinal(drill.due) == date(2026, 6, 18) and drill.correction(table)
    past_day, *_ = tab.send("statistics", suits=1, games=20)["view"]["statistics"]["games"]
    tab.start("review", id=past_day["review"]["id"])
    assert len(tab.view["replay"]["review"]["expertsCurve"]) == 32


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_those_of_release_2_1_open_whole(opened):
    """Its build was played in Chromium, and these are the figures that it showed."""
    tab = opened("2.1")
    tab.send("resume", slot="game")
    game, menu = tab.game, tab.view["menu"]
    assert (game["moves"], game["score"], game["playedMs"], game["canRedo"]) == (3, 491, 5211, True)
    assert [each["text"] for each in menu["unfinished"]] == [
        "Deal #1234 · 2 suits · 3 moves",
        "Daily, 17 June 2026 · 4 suits · 1 move",
        "Practice on deal #7 · 2 suits · 2 moves",
    ]
    assert (menu["unreadable"], tab.loft["stars"], tab.loft["streak"]) == ([], 3, 1)
    assert (tab.played, tab.won) == ([1, 2, 1], [1, 0, 0])
    assert tab.view["settings"]["language"] == ("fr" if opened is from_storage else "device")

    assert tab.coach["five"]["state"] == "You have done 3 of 5. You are at level 1."
    assert tab.coach["lessons"][0]["state"] == "2 of 6"
    assert tab.statistics()["games"][1]["details"].endswith("score 498 · 2 mistakes")
    drills = tab.app.session.profile.schooling.drills
    assert [str(drill.correction(table).worse[0]) for table, drill in drills.items()] == [
        "deal"
    ] * 2
    tab.send("statistics", suits=2, games=3)
    tab.idle()
    assert "Tidy before a row" in tab.statistics(2)["habits"][0]["name"]
    assert Tab(tab.storage, "2026-06-20T12:00").coach["five"]["brief"].endswith("to retry")


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_those_of_release_2_2_open_whole(opened):
    """A build of it was played in Chromium: a review, a hint, and a position that was set up."""
    tab = opened("2.2")
    drills = tab.app.session.profile.schooling.drills
    assert (tab.game["name"], tab.game["moves"], tab.game["score"]) == ("#1234", 2, 498)
    assert (tab.view["menu"]["unreadable"], tab.played) == ([], [0, 1, 1])
    assert "Mind the order" in str(tab.coach["focus"])
    assert len(drills) == 2 and all(each.correction(table) for table, each in drills.items())
    assert tab.send("set-up")["view"]["replay"]["table"]["text"] == str(Game(4, 7).table)


def holds(new, old):
    """Whether some JSON has all that other JSON has."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], old[name]) for name in old)
    return new == old


@pytest.mark.parametrize("release", ["2.1", "2.2"])
def test_the_storage_of_a_release_exports_all_that_its_own_backup_had(release):
    released = json.loads((FIXTURES / f"backup-{release}.json").read_text())
    assert holds(json.loads(from_storage(release).export()), released)
