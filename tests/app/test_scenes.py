"""A press acts only on what the player was looking at."""

import pytest

from spider import DEAL, Game
from tests.support import A_WINNER, SEASONED, Tab, played, save_of, tab_at, table, winning_line


def in_progress():
    return Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED, **A_WINNER)


def test_a_move_made_on_another_table_is_not_played():
    tab = Tab(game=save_of(Game(1, 1)))
    seen = tab.scene
    tab.play(DEAL)
    reply = tab.send("move", scene=seen, **winning_line(1, 1)[0]._asdict())
    assert "position changed" in reply["refusal"]


@pytest.mark.parametrize("kind", ["deal", "undo"])
def test_three_presses_on_one_table_act_once(kind):
    tab = Tab(game=save_of(played(2, 7, [DEAL, DEAL])))
    seen = tab.scene
    for _ in range(3):
        tab.send(kind, scene=seen)
    assert tab.app.session.game.log == ["deal", "deal", kind]


@pytest.mark.parametrize("kind", ["hint", "deal", "undo", "restart"])
def test_a_press_in_a_puzzle_that_went_with_its_worker_leaves_the_game_alone(kind):
    tab = in_progress()
    tab.send("lesson", lesson="flip-order")
    new_worker = tab.reload()
    assert "ask" not in new_worker.send(kind, scene=tab.scene)
    assert new_worker.app.session.game.log == ["deal"]


def test_a_scene_outlives_its_worker_and_another_tabs_hint():
    tab = in_progress()
    tab.reload().send("hint")
    assert "refusal" not in tab.reload().send("deal", scene=tab.scene)


@pytest.mark.parametrize("watched", [False, True])
def test_play_the_line_plays_what_watch_shows_and_deals_no_row(watched):
    columns = "0: 0:3H 0: 0: 0: 0:3S2SAS8S7S 0: 0:QHJHTH9H8H7H6H5H 0: 0:KSQS"
    tab = tab_at(table(columns, suits=2, rows=1, cleared="SSSHHH"))
    tab.send("hint")
    assert tab.app.session.activity.advice.line[-1] == DEAL
    label = tab.view["panel"]["buttons"][-1]["label"]
    tab.press("Watch")
    length = tab.view["replay"]["length"]
    if watched:
        tab.press("Play the plan", "replay")
    else:
        tab.send("close")
        tab.press("Play")
    assert (label, tab.game["moves"]) == (f"Play {length} moves", length)
    assert tab.view["panel"]["move"]["text"] == "deal"
