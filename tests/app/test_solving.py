import itertools

from spider import DEAL, Game, Move, advise, solve
from spider.solver.findings import FULL_BUDGET
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    dealt_to_death,
    game_at,
    nearly_won,
    played,
    save_of,
    winning_line,
)
from training.players import ordinary_game


def tab_on(game):
    return Tab(game=save_of(game), settings=SEASONED, **A_WINNER)


def test_it_warns_that_it_peeks_and_what_it_costs():
    tab = tab_on(Game(1, 1))
    asked = tab.send("solver")["ask"][0]
    assert "every hidden card" in asked["text"]
    assert "5 points" in asked["text"]
    assert tab.game["score"] == 500


def test_its_questions_cost_one_hint_for_a_table():
    tab = tab_on(Game(1, 1))
    tab.send("can-win")
    assert tab.title == "Yes, a win exists"
    tab.send("take-back")
    tab.send("show-me")
    assert tab.game["score"] == 495


def test_a_cancelled_search_is_free():
    tab = tab_on(played(4, 1, [DEAL] * 3))
    tab.steps_per_slice = 1
    tab.start("take-back")
    assert tab.view["panel"]["buttons"][0]["label"] == "Cancel"
    assert not tab.send("close")["working"]
    assert (tab.view["panel"], tab.game["score"]) == (None, 497)


def test_a_search_that_found_nothing_is_free_and_offers_to_look_longer(monkeypatch):
    monkeypatch.setattr("spider.app.features.solver.FULL_BUDGET", 1000)
    tab = tab_on(Game(2, 7))
    tab.send("can-win")
    assert (tab.title, tab.game["score"]) == ("No win found so far", 500)
    tab.choose(tab.view["panel"]["buttons"][0])
    assert (tab.title, tab.game["score"]) == ("Yes, a win exists", 495)


def test_take_me_back_says_its_price_first_and_the_guide_from_there_is_the_same_hint():
    game = dealt_to_death()
    tab = tab_on(game)
    tab.send("can-win")
    assert tab.title == "No win exists"
    tab.press("Take me back")
    assert tab.table == game.table
    said = tab.said
    tab.press("Go back")
    undos = len(game.line) - game.tables.index(tab.table)
    assert f"before move {len(game.line) - undos + 1}." in said
    assert f"is {undos} undos" in said
    assert tab.game["score"] == game.score - 5 - undos

    tab.press("Guide me")
    for count in itertools.count(1):
        if count == 9:
            tab = tab.reload()
            tab.send("hint")
        tab.play(Move.parse(tab.view["panel"]["move"]["text"]))
        if tab.game["result"]:
            break
    assert tab.game["score"] == 1300 - game.moves - count - undos - 5


def test_a_hint_warns_of_a_move_that_was_proved_to_lose_even_after_a_reload():
    game = Game(1, 1)
    after = game.layout.play(game.table, advise(game.table).line[0])
    tab = Tab(game={**save_of(game), "lost_tables": str(after)})
    assert tab.send("hint")["say"].startswith("Careful")
    tab.send("hint")
    assert tab.said.startswith("Careful") and "safe" not in tab.said


def test_where_the_solver_proved_a_loss_the_hint_says_so_and_offers_the_way_back():
    game = dealt_to_death()
    game.undo()
    tab = tab_on(game)
    tab.send("can-win")
    for _ in range(2):
        score = tab.game["score"]
        assert tab.send("hint")["say"].startswith("This position is lost")
        assert (tab.view["panel"]["move"], tab.game["score"]) == (None, score)
        assert tab.view["panel"]["buttons"][0]["label"] == "Take me back"
        tab.send("redo")


def test_take_me_back_shows_its_price_once_the_player_has_left_the_table_that_was_paid_for():
    game = dealt_to_death()
    game.undo()
    tab = tab_on(game)
    tab.send("can-win")
    assert "price" not in tab.view["panel"]["buttons"][0]
    tab.send("redo")
    tab.send("hint")
    score, button = tab.game["score"], tab.view["panel"]["buttons"][0]
    tab.choose(button)
    assert (button["price"], tab.game["score"]) == ("−5 points", score - 5)


def test_take_me_back_passes_over_no_win_that_can_i_still_win_finds_and_blames_no_move():
    game = played(4, 3, ordinary_game(4, 3).line[:18])
    tab = tab_on(game)
    tab.send("take-back")
    at = tab.view["panel"]["buttons"][0]["intent"]["at"]
    assert "Next you" not in tab.said and "may exist" in tab.said
    for table in game.tables[at + 1 :]:
        assert not solve(game_at(table, game.layout), FULL_BUDGET).moves


def test_the_guide_outlasts_an_undo_and_a_wrong_move():
    tab = tab_on(Game(1, 1))
    tab.send("guide-me")
    first = tab.view["panel"]["move"]
    tab.play(Move.parse(first["text"]))
    tab.send("undo")
    assert tab.view["panel"]["move"] == first
    assert "You have left" in tab.play(DEAL)["say"]
    tab.press("Take back")
    assert tab.view["panel"]["move"] == first


def test_finish_survives_a_hint_hides_behind_a_replay_and_takes_a_double_click():
    tab = tab_on(nearly_won(short=6))
    tab.start("undo")
    tab.start("redo")
    tab.send("hint")
    assert tab.game["canFinish"]
    tab.send("show-me")
    assert not tab.game["canFinish"]
    tab.send("close")
    tab.send("finish")
    assert "refusal" not in tab.send("finish")
    assert tab.game["result"]["won"]


def test_show_me_plays_on_a_copy():
    tab = tab_on(Game(1, 1))
    tab.send("show-me")
    stored = dict(tab.storage)
    tab.send("go-to", at=10**6)
    assert tab.view["replay"]["table"]["cleared"] == "S" * 8
    assert "copy" in tab.send("hint")["refusal"]
    tab.send("close")
    assert (tab.table, tab.storage) == (Game(1, 1).table, stored)


def test_finish_is_offered_only_with_every_card_in_sight():
    tab = tab_on(Game(1, 1))
    tab.send("can-win")
    for move in winning_line(1, 1)[:-1]:
        tab.play(move)
        assert tab.game["canFinish"] == (not tab.table.hidden and not tab.table.rows)


def test_finish_counts_moves_and_is_no_hint():
    game = nearly_won(short=3)
    tab = tab_on(game)
    tab.send("finish")
    assert tab.game["result"]["stars"] == 3
    assert tab.game["score"] == 1300 - tab.game["moves"] < 1300 - game.moves


def test_finish_says_first_if_it_would_cost_a_star():
    game = nearly_won(short=3)
    while game.moves < 148:
        game.undo()
        game.redo()
    tab = tab_on(game)
    asked = tab.send("finish")
    assert (asked["ask"][0]["title"], tab.game["moves"]) == ("Finishing would cost a star", 148)
    tab.agree(asked)
    assert tab.game["result"]["stars"] == 1


def test_the_menu_leads_out_of_a_replay():
    tab = tab_on(played(1, 1, [DEAL]))
    tab.send("show-me")
    assert "ask" in tab.send("restart")
    tab.send("resume", slot="game")
    assert tab.view["replay"] is None


def test_the_guide_leads_all_the_way_from_where_take_me_back_goes_to_a_win():
    tab = tab_on(dealt_to_death())
    tab.send("take-back")
    for label in ("Go back", "Guide me"):
        tab.press(label)
    while not tab.game["result"]:
        tab.play(Move.parse(tab.view["panel"]["move"]["text"]))
    assert (tab.game["result"]["won"], tab.app.session.game.hints) == (True, 1)
