"""Saves of format 2, as they were released."""

import json
from datetime import date

import pytest

from spider.coach.five import Five
from spider.hint.principles import Principle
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
    assert (tab.figure("Played"), tab.figure("Won")) == ([3, 3, 1], [3, 0, 0])
    assert [tab.view["settings"][name] for name in ("look", "grade")] == ["light", "hard"]
    assert tab.loft["calendar"]["days"][9]["late"]

    coach = tab.send("coach", suits=2, games=20)["view"]["coach"]
    assert coach["lessons"][0]["state"] == "1 of 6"
    assert any(game["details"].endswith("1 mistake") for game in coach["games"])
    [(table, drill)] = tab.app.session.profile.schooling.drills.items()
    assert date.fromordinal(drill.due) == date(2026, 6, 18) and drill.puzzle(table)
    past_day, *_ = tab.send("coach", suits=1, games=20)["view"]["coach"]["games"]
    tab.start("review", id=past_day["review"]["id"])
    assert len(tab.view["replay"]["review"]["expertsCurve"]) == 32


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_those_with_a_language_and_todays_five_open_whole(opened):
    tab = opened("2.1")
    settings = [
        tab.view["settings"][name] for name in ("language", "english_letters", "hide_score")
    ]
    assert settings == ["de" if opened is from_storage else "device", True, True]
    assert (tab.game["moves"], tab.game["score"], tab.loft["stars"]) == (1, 494, 3)
    assert tab.figure("Played") == [1, 1, 1]

    schooling = tab.app.session.profile.schooling
    assert schooling.five == Five(4, 739783, 4, 3, 3, (Principle.FLIP_ORDER,))
    assert schooling.lessons["where-to-dig"] == 1
    retries = [drill.puzzle(table) for table, drill in schooling.drills.items()]
    assert {str(each.played) for each in retries} == {"2>9x1", "10>1x1", "2>3x1"}
    coach = tab.send("coach", suits=2, games=20)["view"]["coach"]
    assert coach["accuracy"]["figure"] == 52
    assert coach["costliest"].endswith("Moves in the wrong order")
