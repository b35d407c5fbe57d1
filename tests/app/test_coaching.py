"""Reviews, practice and the coach's figures."""

import re
from collections import Counter
from datetime import date

from spider import DEAL, Game, Move, advise
from spider.coach import progress
from spider.coach.accuracy import Losses
from spider.coach.progress import Summary
from spider.hint.principles import Principle
from spider.loft.record import GIVEN_UP
from spider.text.habits import CHECKS
from tests.app.steps import after_a_row_too_early, labels, solve, try_moves
from tests.support import (
    HASTY,
    SEASONED,
    Tab,
    a_win,
    at,
    dealt_to_death,
    hasty_game,
    history_of,
    nearly_won,
    played,
    save_of,
    text_of,
)
from training.players import ordinary_game


def test_a_review_with_undos_says_that_it_judges_the_line_that_was_kept():
    tab = Tab(game={**save_of(Game(2, 7)), "log": "deal undo deal give-up"})
    tab.send("review")
    assert "the moves that you kept" in tab.view["replay"]["note"]


def test_new_in_practice_deals_another_practice_game():
    tab = Tab(settings=SEASONED)
    tab.send("practise", suits=2)
    first = tab.game["name"]
    tab.send("new")
    assert tab.game["kind"] == "2 suits · Practice"
    assert tab.game["name"] != first


def test_practice_has_free_hints_a_live_chance_and_a_warning_and_earns_nothing():
    tab = after_a_row_too_early()
    loft = tab.loft
    tab.press("Show me", "replay")
    tab.press("Play on", "replay")
    tab.send("hint")
    assert (tab.game["kind"], tab.game["score"]) == ("2 suits · Practice", 500)
    tab.play(DEAL)
    tab.idle()
    assert (tab.title, tab.game["chance"][-1]) == ("Row dealt too early", "%")
    tab.press("Undo it")
    tab.win()
    assert (tab.game["result"]["stars"], tab.game["result"]["share"]) == (0, None)
    assert tab.reload().loft["ladders"] == loft["ladders"]


def test_the_cards_of_a_game_in_progress_cannot_be_practised_or_reviewed():
    tab = after_a_row_too_early()
    tab.press("Show me", "replay")
    tab.press("Play on", "replay")
    tab.open_deal(2, HASTY)
    assert "in progress" in tab.send("resume", slot="practice")["refusal"]
    assert "in progress" in tab.send("review", id="saved")["refusal"]


def test_a_game_that_counts_shows_no_chance_and_cannot_be_reviewed_until_it_ends():
    tab = Tab(game=save_of(hasty_game()))
    tab.agree(tab.send("restart"))
    assert tab.game["chance"] is None
    assert "in progress" in tab.send("review", id="saved")["refusal"]
    assert [game["outcome"] for game in tab.statistics()["games"]] == ["In progress"]


def test_a_review_opens_at_the_turning_point_and_asks_before_it_tells():
    tab = Tab(game=save_of(ordinary_game(2, 23)), settings=SEASONED)
    tab.send("review")
    shown = tab.view["replay"]
    worst, second, *_ = shown["review"]["marks"]
    assert shown["at"] == worst["at"] > 0 and worst["figure"] in shown["review"]["answer"]
    assert (shown["move"], shown["rival"]["text"]) == (
        None,
        str(tab.app.session.game.line[worst["at"]]),
    )
    assert re.search(r"Can you do better\? .* way takes \w+ moves?\.", text_of(shown["caption"]))
    assert "Accuracy" in shown["review"]["deal"]
    tab.press("Show me", "replay")
    assert tab.view["replay"]["move"] and "blocks it" in text_of(tab.view["replay"]["caption"])
    tab.press("Next one", "replay")
    assert tab.view["replay"]["at"] == second["at"]
    tab.send("go-to", at=0)
    tab.press("Best plans", "replay")
    assert tab.view["replay"]["move"]["text"] == str(advise(Game(2, 23).table, expert=True).line[0])
    assert tab.send("close")["showResult"]


def test_a_stuck_game_leads_with_review_and_asks_nothing():
    tab = Tab(game=save_of(dealt_to_death()), settings=SEASONED)
    tab.send("hint")
    assert labels(tab)[0] == "Give up and review"
    assert "ask" not in tab.press("Give up and review")
    assert tab.view["replay"]["kind"] == "review"


def test_a_review_starts_by_itself_when_a_game_ends_and_its_figures_are_stored():
    tab = Tab(game=save_of(hasty_game()))
    tab.agree(tab.send("new"))
    tab.idle()
    shown = tab.reload().statistics()
    [habit] = shown["habits"]
    assert habit["name"] == f"Your focus: {tab.coach['focus']['name']}"
    assert habit["buttons"][0]["intent"] == {"type": "lesson", "lesson": "before-a-row"}
    assert not tab.reload().send("sync")["working"]


def test_older_reviews_are_worked_out_afresh_where_the_moves_are_kept():
    old = a_win(suits=2, number=HASTY)._replace(
        outcome=GIVEN_UP, stars=0, notes={"review": [70, 0, 30, 0, 40, 4, {"early-row": 4}]}
    )
    records = [old._replace(id=name, log="deal give-up", ended=n) for n, name in enumerate("ab", 2)]
    tab = Tab(**history_of([old, *records]))
    tab.send("statistics", suits=2, games=20)
    tab.idle()
    details = [game["details"].rpartition(" · ")[2] for game in tab.statistics()["games"]]
    assert details == ["1 mistake", "1 mistake", "4 mistakes"]
    assert tab.app.session.profile.schooling.drills == {}


def test_a_new_judge_is_never_shown_as_a_change_in_the_player(monkeypatch):
    flawless = Summary(0, Losses(80, 0, 0), Counter()).note
    old = a_win(suits=2, number=HASTY)._replace(outcome=GIVEN_UP, stars=0, notes=flawless)
    kept = old._replace(id="kept", log="deal give-up", ended=99)
    saves = history_of([kept, *(old._replace(id=str(n), ended=n) for n in range(1, 20))])
    assert "It was 100 before" in Tab(**saves).statistics()["trend"]

    monkeypatch.setattr(progress, "judge_id", lambda: "next")
    tab = Tab(**saves)
    tab.send("statistics", suits=2, games=20)
    tab.idle()
    shown = tab.statistics()
    assert "before" not in shown["trend"]
    assert [game["details"].rpartition(" · ")[2] for game in shown["games"][:2]] == [
        "1 mistake",
        "0 mistakes",
    ]
    assert tab.app.session.profile.schooling.drills == {}


def test_a_wrong_retry_names_a_card_and_a_right_one_can_be_played_on():
    tab = after_a_row_too_early()
    tab.press("Try again", "replay")
    assert try_moves(tab, [DEAL]) == "Not quite"
    assert re.fullmatch(
        r"It is too soon to deal\. The \w+. had to move before the next row\.", tab.said
    )
    tab.press("Start again")
    assert solve(tab) == "Right"
    moves = list(tab.app.session.activity.moves)
    tab.press("Play on")
    assert (tab.game["kind"], tab.table) == ("2 suits · Practice", played(2, HASTY, moves).table)


def test_practice_warns_of_a_mistake_even_if_the_next_move_came_first():
    tab = after_a_row_too_early()
    tab.press("Show me", "replay")
    tab.press("Play on", "replay")
    tab.idle()
    tab.start("deal")
    tab.start("move", **advise(tab.table, expert=True).line[0]._asdict())
    said = ""
    while (reply := tab.start("work")) and not (said := reply.get("say", "")):
        assert reply["working"]
    assert said.startswith("Row dealt too early. ")
    tab.press("Go back 2 moves")
    assert tab.table == Game(2, HASTY).table


def test_the_better_arrow_is_where_watch_begins_and_is_never_a_wrong_try():
    tab = reviewed_next(Tab(settings=SEASONED), 14)
    marks = [each for each in tab.app.session.activity.review.marks if not each.deep]
    assert any(each.correction.plan[1:] for each in marks)
    for mark in marks:
        tab.send("go-to", at=mark.at)
        tab.press("Show me", "replay")
        arrow = tab.view["replay"]["move"]
        tab.press("Watch", "replay")
        assert tab.view["replay"]["move"] == arrow and not tab.view["replay"]["plays"]
        tab.press("Try it yourself", "replay")
        assert try_moves(tab, [Move.parse(arrow["text"])]) != "Not quite"
        tab.send("close")


def test_a_well_played_win_does_not_open_on_a_slip():
    tab = Tab(game=save_of(nearly_won(1, 1)), settings=SEASONED)
    tab.win()
    tab.send("review")
    assert tab.view["replay"]["review"]["answer"].startswith("You won")
    assert text_of(tab.view["replay"]["title"]).endswith("Good find")
    assert tab.view["replay"]["review"]["takeaway"] is None
    assert labels(tab, "replay")[-1] == "New deal"


def test_games_are_counted_as_they_are_listed():
    tab = after_a_row_too_early()
    tab.open_deal(2, 8)
    tab.play(DEAL)
    assert [game["outcome"] for game in tab.statistics()["games"]] == ["In progress", "Given up"]
    assert (tab.played, tab.statistics()["unlisted"]) == ([1, 2, 0], "")


def test_the_coach_keeps_the_players_own_dates():
    tab = Tab(game=save_of(hasty_game()), now="2026-06-15T20:00-07:00")
    tab.utc_offset = -7 * 60
    tab.agree(tab.send("give-up", review=True))
    assert tab.statistics()["games"][0]["details"].startswith(f"{{date {at(tab.now)}}}")
    [(due, _)] = tab.app.session.profile.schooling.waiting
    assert date.fromordinal(due) == date(2026, 6, 16)
    assert tab.send("export")["file"]["name"] == "spider-loft-2026-06-15.json"


def reviewed_next(tab, number):
    """Play another greedy game, and open its review."""
    lost = played(2, number, ordinary_game(2, number).line[:-1])
    later = f"2026-06-16T12:{number}"
    tab = Tab(tab.storage, later, game=save_of(lost, game_id=f"game {number}"))
    tab.agree(tab.send("give-up", review=True))
    return tab


def test_a_review_ends_on_one_habit_and_the_next_begins_with_how_it_went():
    tab = after_a_row_too_early()
    assert tab.view["replay"]["review"]["focus"] == ""
    tab.press("For next time", "replay")
    shown, check = tab.view["replay"], CHECKS[Principle.BEFORE_A_ROW]()
    assert text_of(shown["title"]) == "One thing for next time"
    assert text_of(shown["caption"]) == f"{check} That would have helped once in this game."
    tab.press("New deal", "replay")
    assert not tab.view["replay"] and tab.game["moves"] == 0
    said = reviewed_next(tab, 23).view["replay"]["review"]["focus"]
    assert re.fullmatch(r"Your focus: .*\. Five times you dealt a row\. You .*", said)


def test_the_player_can_choose_another_focus_and_it_travels_in_a_backup():
    tab = reviewed_next(after_a_row_too_early(), 23)
    focus, second, *_ = tab.statistics()["habits"]
    assert focus["name"].startswith("Your focus") and focus["cost"].startswith("It costs you")
    tab.choose(second["buttons"][-1])
    backup, tab = tab.export(), Tab()
    tab.import_file(backup)
    assert tab.statistics()["habits"][0]["check"] == second["check"]


def test_practice_gives_the_check_of_the_focus_when_a_mistake_is_of_it():
    tab = after_a_row_too_early()
    tab.send("play-on", at=0)
    tab.play(DEAL)
    tab.idle()
    assert tab.said.endswith(CHECKS[Principle.BEFORE_A_ROW]())


def test_statistics_begin_with_the_win_percentage_and_give_a_margin_only_after_three_games():
    tab, margins = Tab(settings=SEASONED, **history_of([a_win(suits=2)])), []
    for number in (11, 12, 13):
        tab.open_deal(2, number)
        tab.play(*ordinary_game(2, number).line[:25])
        tab.agree(tab.send("give-up"))
        tab.idle()
        margins.append(bool(tab.statistics()["accuracy"]["margin"]))
    assert margins == [False, False, True]
    assert (tab.statistics()["share"], tab.statistics()["won"]) == ("25%", "1 of 4 games won")
