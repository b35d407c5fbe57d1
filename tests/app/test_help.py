"""Help belongs to the deal: its cards never earn a third star, however they are dealt again."""

import pytest

from spider import DEAL
from tests.support import SEASONED, Tab, winning_line

TOMORROWS_DAILY = 20260616


def confirm(tab, reply):
    return tab.agree(reply) if "ask" in reply else reply


def detour(tab):
    """Another game, so that the first is neither in a slot nor the latest."""
    for _ in range(2):
        confirm(tab, tab.send("new", suits=1))
        tab.play(DEAL)


def show_me(tab):
    tab.send("show-me")
    tab.send("close")


def show_me_then_restart_and_give_up(tab):
    show_me(tab)
    confirm(tab, tab.send("restart"))
    tab.agree(tab.send("give-up"))


def review(tab):
    tab.agree(tab.send("give-up", review=True))


def no_help(tab):
    tab.play(DEAL)


@pytest.mark.parametrize(
    ("helping", "stars"),
    [(show_me, 2), (show_me_then_restart_and_give_up, 2), (review, 2), (no_help, 3)],
)
@pytest.mark.parametrize("on_another_device", [False, True])
def test_cards_that_are_dealt_again_after_other_games(helping, stars, on_another_device):
    tab = Tab(settings=SEASONED)
    tab.open_deal(1, 1)
    helping(tab)
    tab.now = "2026-06-15T13:00"
    detour(tab)
    backup, tab = tab.export(), Tab() if on_another_device else tab.reload()
    if on_another_device:
        tab.import_file(backup)
    confirm(tab, tab.open_deal(1, 1))
    tab.win()
    assert tab.game["result"]["stars"] == stars


def test_cards_that_were_practised():
    tab = Tab(settings=SEASONED)
    tab.send("practise", suits=1)
    number = tab.app.session.game.number
    tab.send("new")
    tab = tab.reload()
    tab.open_deal(1, number)
    tab.win()
    assert tab.game["result"]["stars"] == 2


@pytest.mark.parametrize("scouting", [show_me, no_help])
def test_cards_that_are_looked_into_from_another_slot_and_tab(scouting):
    other = Tab(settings=SEASONED)
    other.open_deal(1, TOMORROWS_DAILY)
    tab = other.reload()
    tab.now = other.now = "2026-06-16T12:00"
    tab.send("daily", suits=1)
    tab.play(winning_line(1, TOMORROWS_DAILY)[0])
    scouting(other)
    tab.send("sync")
    detour(other)
    tab = tab.reload()
    tab.send("resume", slot="daily-1")
    tab.win()
    assert tab.game["result"]["stars"] == 2


def given_up_and_then_dealt_in_another_tab(opening):
    tab = Tab(settings=SEASONED)
    tab.open_deal(2, 7)
    tab.play(DEAL)
    tab.agree(tab.send("give-up", review=True))
    tab.send(opening, at=0)
    tab.reload().open_deal(2, 7)
    return tab


@pytest.mark.parametrize("opening", ["go-to", "watch-better", "retry"])
def test_a_review_closes_when_another_tab_deals_its_cards(opening):
    tab = given_up_and_then_dealt_in_another_tab(opening)
    assert "in progress" in tab.send("sync")["notice"]
    assert (tab.view["replay"], tab.view["puzzle"]) == (None, None)


def test_practice_stops_when_another_tab_deals_its_cards():
    tab = given_up_and_then_dealt_in_another_tab("play-on")
    assert "in progress" in tab.send("show-me")["refusal"]
