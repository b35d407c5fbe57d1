"""Settings that come from another device, or from a later release."""

import json

import pytest

from tests.support import SEASONED, Tab, a_win, history_of

LATER = [{"language": "pt"}, {"speed": "instant"}, {"sounds": 2}, {"music": {"volume": 3}}]


def stored_settings(tab):
    return json.loads(tab.storage["2:settings"])


@pytest.mark.parametrize("unknown", LATER, ids=str)
def test_what_is_unknown_costs_no_other_setting_and_is_kept(unknown):
    tab = Tab(settings={**SEASONED, "look": "dark", **unknown})
    shown = tab.view["settings"]
    assert (shown["look"], tab.view["menu"]["unreadable"]) == ("dark", [])
    assert not any(shown.get(name) == value for name, value in unknown.items())
    tab.send("choose", name="one_tap", value=True)
    tab.import_file(Tab().export())
    for kept in (stored_settings(tab), json.loads(tab.export())["settings"]):
        assert kept.items() >= {"look": "dark", "one_tap": True, **unknown}.items()


def test_a_choice_takes_the_place_of_an_unknown_value_even_if_it_is_the_default():
    tab = Tab(settings={**SEASONED, "language": "pt"})
    tab.send("choose", name="language", value="device")
    assert stored_settings(tab)["language"] == "device"


def test_an_unknown_value_cannot_be_chosen():
    assert "unknown value" in Tab().send("choose", name="speed", value="instant")["refusal"]


@pytest.mark.parametrize("unknown", LATER, ids=str)
def test_a_backup_with_an_unknown_setting_is_imported_without_it(unknown):
    backup, tab = json.loads(Tab(**history_of([a_win()])).export()), Tab()
    backup["settings"] |= {"look": "dark", **unknown}
    tab.import_file(json.dumps(backup))
    assert (tab.loft["stars"], tab.view["settings"]["look"]) == (3, "dark")
    assert not stored_settings(tab).items() >= unknown.items()


def test_an_import_names_a_setting_whose_value_it_passed_over():
    backup = Tab(settings={**SEASONED, "grade": "Easy", "language": "pt"}).export()
    assert Tab().import_file(backup)["notice"] == (
        "Imported: it had no new game or star. Its setting “grade” has an unknown value."
    )


def test_an_import_leaves_the_language():
    tab = Tab()
    tab.import_file(Tab(settings={**SEASONED, "language": "ru"}).export())
    assert [tab.view["settings"][name] for name in ("language", "speed")] == ["device", "off"]
