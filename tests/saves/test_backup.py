import codecs
import json
import random

import pytest

from spider import DEAL
from tests.saves.fixture import NOW, assert_is_the_fixture
from tests.support import (
    BACKUP_1,
    FIXTURES,
    Tab,
    a_win,
    at,
    history_of,
    nearly_won,
    played,
    save_of,
    storage_1,
)

BACKUP = Tab(storage_1(), NOW).export()


@pytest.mark.parametrize("backup", [BACKUP_1, BACKUP], ids=["format 1", "format 2"])
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["plain", "byte-order mark", "CRLF", "tabs", "UTF-16"],
)
def test_a_backup_restores_everything_however_it_was_saved(backup, saved):
    tab = Tab(now=NOW)
    tab.import_file(saved(backup))
    assert_is_the_fixture(tab.reload())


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
        (BACKUP.replace('"version":2', '"version":7', 1), "newer version"),
        (BACKUP.replace("2026-06-15", "2026-02-30"), "not a date"),
        (with_log("deal 1>2x13"), "Action 2"),
        (BACKUP.replace(",true,0,2,3,", ",true,0,2,4,"), "not a game’s"),
        (BACKUP.replace(",{}]", ',{"deep":' + "[" * 99 + "]" * 99 + "}]"), "not a game’s"),
        ("[" * 100_000, "garbled"),
        (BACKUP + " " * 20_000_000, "larger than 20 MB"),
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
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and chance.random() < 0.85:
        garble(data[key], chance)
    elif chance.random() < 0.15:
        del data[key]
    else:
        data[key] = chance.choice(ODD)


def test_a_garbled_save_is_read_or_refused_and_never_breaks_the_app():
    chance, refused = random.Random(4), 0
    migrated = Tab(storage_1(), NOW).storage
    for _ in range(250):
        data = json.loads(chance.choice([BACKUP_1, BACKUP]))
        garble(data, chance)
        tab = Tab(now=NOW)
        refused += "refusal" in tab.import_file(json.dumps(data))
        assert tab.loft["calendar"]["days"]

        storage = chance.choice([storage_1(), dict(migrated)])
        key = chance.choice(list(storage))
        if chance.random() < 0.5:
            garble(save := json.loads(storage[key]), chance)
            storage[key] = json.dumps(save)
        else:
            at = chance.randrange(len(storage[key]))
            storage[key] = storage[key][:at] + chance.choice('09"{x-') + storage[key][at + 1 :]
        tab = Tab(storage, NOW)
        tab.send("undo")
        assert tab.send("month", month=chance.choice([0, 10**6]))["view"]["loft"]["calendar"][
            "days"
        ]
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


def test_import_adds_up_what_was_earned_on_each_device_and_says_so():
    here, there = Tab(now=NOW), Tab()
    for tab, deals in ((here, [1]), (there, [1, 7])):
        for number in deals:
            tab.open_deal(1, number)
            tab.win()
    assert (
        here.import_file(there.export())["notice"]
        == "Imported: it added 2 games, 2 wins and 6 stars."
    )
    assert (here.loft["stars"], here.won) == (9, [3, 0, 0])
    assert "no new game" in here.import_file(there.export())["notice"]


def test_a_game_won_elsewhere_is_over_here_too():
    here, there = (Tab(game=save_of(nearly_won())) for _ in range(2))
    there.win()
    there.send("new")
    assert "Your deal #1 was finished there." in here.import_file(there.export())["notice"]
    assert (here.reload().game["result"]["stars"], here.loft["stars"]) == (3, 3)


def test_each_game_in_progress_is_asked_about_by_its_name_and_continue_stays():
    here, there = Tab(now="2027-01-02T12:00"), Tab(now="2027-01-01T12:00")
    for tab, number in ((there, 5), (here, 6)):
        tab.open_deal(2, number)
        tab.play(DEAL)
        tab.send("daily", suits=1)
        tab.play(DEAL)
    here.send("resume", slot="game")
    asked = here.import_file(there.export())["ask"]
    daily = next(each for each in asked if "daily of 1 January 2027" in each["text"])
    here.choose(daily["choices"][0])
    assert len(asked) == 2
    assert [each["text"].split(" · ")[0] for each in here.reload().view["menu"]["unfinished"]] == [
        "Deal #6",
        "Daily, 1 January 2027",
    ]
    assert here.played == [2, 2, 0]


def test_whatever_is_exported_is_imported():
    tab = Tab(game={**save_of(played(1, 1, [])), "log": "deal undo " * 25_001})
    fresh = Tab()
    fresh.import_file(tab.export())
    assert fresh.game["moves"] == 25_001


def test_a_time_in_milliseconds_is_read_as_that_time():
    there = Tab(game=save_of(nearly_won()))
    data = json.loads(there.export())
    data["games"]["game"]["changed"] = at("2026-06-01T12:00")
    tab = Tab()
    tab.import_file(json.dumps(data))
    tab.agree(tab.send("new", suits=1))
    tab = tab.reload()
    [game] = tab.send("statistics", suits=1, games=20)["view"]["statistics"]["games"]
    assert game["details"].startswith(f"{{date {at('2026-06-01T12:00')}}}")
    assert tab.view["menu"]["unreadable"] == []


def test_a_win_that_was_stored_with_such_a_time_counts():
    assert Tab(**history_of([a_win(ended=at(NOW))])).loft["stars"] == 3


def numbers_in(data):
    """Each list or object that holds a whole number, with the number's place in it."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if type(value) is int:
            yield data, key
        elif isinstance(value, dict | list):
            yield from numbers_in(value)


@pytest.mark.parametrize("odd", [-99, at(NOW), 2**53 - 1, 10**400], ids=lambda odd: str(odd)[:9])
@pytest.mark.sampled
def test_whatever_number_is_accepted_stays_readable(odd):
    backup = json.loads((FIXTURES / "backup-2.json").read_text())
    for saved in backup["games"].values():
        saved["log"] = "deal"
    for row in backup["records"]:
        del row[14].get("expert", [[]])[-1][2:]
    for holder, key in list(numbers_in(backup)):
        true, holder[key] = holder[key], odd
        tab = Tab(now="2026-06-20T12:00")
        is_refused = "refusal" in tab.import_file(json.dumps(backup))
        holder[key] = true
        if is_refused:
            continue
        for slot in backup["games"]:
            tab.start("resume", slot=slot)
            tab.start("tick", played=tab.game and {"id": tab.game["id"], "ms": 1000})
            tab.start("deal")
        for suits in (1, 2):
            tab.start("statistics", suits=suits, games=20)
        for row in backup["records"]:
            if "expert" in row[14]:
                tab.start("review", id=row[0])
        tab.start("five")
        tab.start("deal")
        assert Tab(tab.storage, tab.now).view["menu"]["unreadable"] == [], key
