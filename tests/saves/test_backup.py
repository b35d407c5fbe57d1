import codecs
import json
import random

import pytest

from spider import DEAL
from tests.support import BACKUP, FIXTURES, Tab, played, save_of

NOW = "2026-06-17T12:00"


def assert_is_the_fixture(tab):
    """Every later release must open these files to just this."""
    assert tab.view["menu"]["unreadable"] == []
    assert (tab.game["name"], tab.game["moves"], tab.game["score"]) == ("#1234", 13, 480)
    assert (tab.game["playedMs"], tab.game["canUndo"], tab.game["canRedo"]) == (83_000, True, True)
    assert (tab.loft["stars"], tab.loft["streak"]) == (6, 2)
    assert [(each["played"], each["won"]) for each in tab.loft["ladders"]] == [
        (2, 2),
        (1, 0),
        (1, 0),
    ]
    assert [game["slot"] for game in tab.view["menu"]["unfinished"]] == ["game", "daily-4"]
    assert [tab.view["settings"][name] for name in ("back", "table", "one_tap")] == [
        "moth",
        "baize",
        True,
    ]


def test_storage_of_format_1_opens():
    assert_is_the_fixture(Tab(json.loads((FIXTURES / "storage-1.json").read_text()), NOW))


@pytest.mark.parametrize(
    "content",
    [
        BACKUP.encode(),
        codecs.BOM_UTF8 + BACKUP.encode(),
        BACKUP.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True).encode(),
        BACKUP.encode("utf-16"),
    ],
    ids=["plain", "byte-order mark", "CRLF", "tabs", "UTF-16"],
)
def test_a_backup_restores_everything_however_it_was_saved(content):
    tab = Tab(now=NOW)
    tab.import_file(content)
    assert_is_the_fixture(tab.reload())
    assert json.loads(tab.send("export")["file"]["text"]) == json.loads(BACKUP)


def test_importing_twice_counts_nothing_twice():
    tab = Tab(now=NOW)
    tab.import_file(BACKUP)
    assert "ask" not in tab.import_file(BACKUP)
    assert_is_the_fixture(tab)


def test_import_merges_the_loft_and_asks_before_it_replaces_a_game():
    tab = Tab(now=NOW, game=save_of(played(4, 9, [DEAL])))
    asked = tab.import_file(BACKUP)
    assert (tab.game["name"], tab.loft["stars"]) == ("#9", 6)
    tab.agree(asked)
    assert tab.reload().game["name"] == "#1234"


def with_log(log):
    data = json.loads(BACKUP)
    data["games"]["game"]["log"] = log
    return json.dumps(data)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "garbled"),
        (BACKUP[:300], "cut short"),
        ('{"name": "something else"}', "not a Spider Loft backup"),
        (BACKUP.replace('"version": 1', '"version": 7', 1), "newer version"),
        (BACKUP.replace("2026-06-15", "2026-02-30"), "not a date"),
        (with_log("deal 1>2x13"), "action 2"),
        (with_log("deal undo " * 30_000), "more than 50,000 actions"),
        ("[" * 100_000, "garbled"),
        (BACKUP + " " * 5_000_000, "larger than 5 MB"),
    ],
    ids=lambda value: value[:20] if len(value) < 30 else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(content, cause):
    tab = Tab(game=save_of(played(4, 9, [DEAL])))
    before = dict(tab.storage)
    assert cause in tab.import_file(content)["refusal"]
    assert tab.storage == before


ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    "",
    "x",
    "\ud800",
    "9999-12-31",
    [],
    ["0001-01-01"],
    [3],
    {},
]


def garble(data, chance):
    """Replace or remove one value, at any depth."""
    key = chance.choice(list(data))
    if isinstance(data[key], dict) and data[key] and chance.random() < 0.85:
        garble(data[key], chance)
    elif chance.random() < 0.15:
        del data[key]
    else:
        data[key] = chance.choice(ODD)


def test_a_garbled_save_is_read_or_refused_and_never_breaks_the_app():
    chance, refused = random.Random(4), 0
    for _ in range(250):
        data = json.loads(BACKUP)
        garble(data, chance)
        tab = Tab(now=NOW)
        refused += "refusal" in tab.import_file(json.dumps(data))
        assert tab.loft["calendar"]["days"]

        storage = json.loads((FIXTURES / "storage-1.json").read_text())
        key = chance.choice(list(storage))
        if chance.random() < 0.5:
            garble(save := json.loads(storage[key]), chance)
            storage[key] = json.dumps(save)
        else:
            at = chance.randrange(len(storage[key]))
            storage[key] = storage[key][:at] + chance.choice('09"{x-') + storage[key][at + 1 :]
        tab = Tab(storage, NOW)
        tab.send("undo")
        assert tab.send("loft", month=chance.choice([0, 10**6]))["loft"]["calendar"]["days"]
    assert 100 < refused < 250


def test_a_finished_game_or_a_setting_in_a_file_never_displaces_the_players_own():
    tab = Tab(now=NOW, game=save_of(played(4, 9, [DEAL])))
    tab.send("choose", name="suits", value=4)
    assert "ask" not in tab.import_file(with_log("deal give-up"))
    assert (tab.game["name"], tab.view["settings"]["suits"]) == ("#9", 4)


def test_an_older_copy_of_a_game_is_not_offered():
    tab = Tab(now=NOW)
    tab.import_file(BACKUP)
    tab.send("redo")
    assert "ask" not in tab.import_file(BACKUP)
    assert tab.game["moves"] == 14
