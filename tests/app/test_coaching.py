import json
import re
from datetime import date

import pytest

from spider import DEAL, Game, Move, advise
from spider.coach.lessons import PUZZLES, exercise, puzzle_of
from spider.coach.schooling import MOST_DRILLS
from spider.loft.record import GIVEN_UP
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    a_win,
    at,
    dealt_to_death,
    history_of,
    nearly_won,
    played,
    save_of,
    text_of,
    winning_line,
)
from training.players import ordinary_game


def after_a_row_too_early():
    """Given up, and reviewed as far as its marks."""
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED, **A_WINNER)
    tab.choose(tab.send("new")["ask"][0]["choices"][1])
    return tab


def test_a_review_with_undos_says_that_it_judges_the_line_that_was_kept():
    tab = Tab(game={**save_of(Game(2, 7)), "log": "deal undo deal give-up"})
    tab.send("review")
    assert "the moves that you kept" in tab.view["replay"]["note"]


def test_a_newcomer_is_offered_the_first_lesson_once():
    tab = Tab(game=save_of(Game(1, 1)))
    tab.press("Learn by playing")
    assert tab.view["puzzle"]["title"] == "The rules, 1 of 6"
    tab = Tab(game=save_of(Game(1, 1)))
    tab.press("Got it")
    assert [each["label"] for each in tab.reload().view["panel"]["buttons"]] == ["Got it"]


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
    tab.open_deal(2, 7)
    assert "in progress" in tab.send("resume", slot="practice")["refusal"]
    assert "in progress" in tab.send("review", id="saved")["refusal"]


def test_a_game_that_counts_shows_no_chance_and_cannot_be_reviewed_until_it_ends():
    tab = Tab(game=save_of(played(2, 7, [DEAL])))
    tab.agree(tab.send("restart"))
    assert tab.game["chance"] is None
    assert "in progress" in tab.send("review", id="saved")["refusal"]
    assert [game["outcome"] for game in tab.coach()["games"]] == ["In progress"]


def with_drills(count):
    """Drills from real tables, of which the first is the most overdue."""
    game = played(4, 7, winning_line(4, 7))
    steps = zip(game.tables, game.line, strict=False)
    drills = {
        str(table): {"tries": 0, "solved": 0, "due": day, "kind": "early-row", "way": str(move)}
        for day, (table, move) in enumerate([s for s in steps if s[1] != DEAL][:count], 1)
    }
    return {"version": 2, "lessons": {}, "drills": drills}


def try_moves(tab, moves):
    """Play until there is a verdict, and give its title."""
    for move in moves:
        tab.play(move)
        if not tab.view["puzzle"]["open"]:
            break
    return tab.title


def solve(tab):
    return try_moves(tab, tab.app.session.activity.solution)


def labels(tab, part="panel"):
    return [each["label"] for each in tab.view[part]["buttons"]]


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
    assert text_of(shown["caption"]).endswith("Can you find a better move?")
    assert sum(share["part"] for share in shown["review"]["shares"]) == pytest.approx(1)
    assert "Accuracy" in shown["review"]["deal"]
    tab.press("Show me", "replay")
    assert tab.view["replay"]["move"] and "blocks it" in text_of(tab.view["replay"]["caption"])
    tab.press("Lesson: Mind the order", "replay")
    tab.send("close")
    tab.press("Next one", "replay")
    assert tab.view["replay"]["at"] == second["at"]
    tab.send("go-to", at=0)
    tab.press("Best move", "replay")
    assert tab.view["replay"]["move"]["text"] == str(advise(Game(2, 23).table, expert=True).line[0])
    assert tab.send("close")["showResult"]


def test_a_stuck_game_leads_with_review_and_asks_nothing():
    tab = Tab(game=save_of(dealt_to_death()), settings=SEASONED)
    tab.send("hint")
    assert labels(tab)[0] == "Give up and review"
    assert "ask" not in tab.press("Give up and review")
    assert tab.view["replay"]["kind"] == "review"


def test_a_review_starts_by_itself_when_a_game_ends_and_its_figures_are_stored():
    tab = Tab(game=save_of(played(2, 7, [DEAL])))
    tab.agree(tab.send("new"))
    tab.idle()
    shown = tab.reload().coach()
    assert shown["costliest"] == "What costs you most: Row dealt too early"
    assert shown["advice"][0]["intent"] == {"type": "lesson", "lesson": "before-a-row"}
    assert not tab.reload().send("sync")["working"]


def test_older_reviews_are_worked_out_afresh_where_the_moves_are_kept():
    old = a_win(suits=2, number=7)._replace(
        outcome=GIVEN_UP, stars=0, notes={"review": [70, 0, 30, 0, 40, 4, {"early-row": 4}]}
    )
    records = [old._replace(id=name, log="deal give-up", ended=n) for n, name in enumerate("ab", 2)]
    tab = Tab(**history_of([old, *records]))
    tab.send("coach", suits=2, games=20)
    tab.idle()
    details = [game["details"].rpartition(" · ")[2] for game in tab.coach()["games"]]
    assert details == ["1 mistake", "1 mistake", "4 mistakes"]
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
    assert (tab.game["kind"], tab.table) == ("2 suits · Practice", played(2, 7, moves).table)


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
    assert tab.table == Game(2, 7).table


def test_a_mistake_comes_back_first_in_todays_five_at_growing_intervals():
    tab, days = after_a_row_too_early(), []
    for day in range(15, 31):
        tab.now = f"2026-06-{day}T12:00"
        if (tab := tab.reload()).view["menu"]["waiting"] == "1 mistake to retry":
            days.append(day)
            tab.send("five")
            assert tab.view["puzzle"]["title"] == "1 of 5 · Your mistake"
            if day == 16:
                tab.send("deal")
                tab.press("Start again")
            assert solve(tab) == "Right"
    assert days == [16, 17, 20, 27]


def test_todays_five_end_after_five_and_there_is_always_one_more():
    tab, tables = Tab(settings={**SEASONED, "suits": 4}), set()
    tab.send("five")
    for number in range(1, 6):
        assert tab.view["puzzle"]["title"].startswith(f"{number} of 5")
        tables.add(tab.view["puzzle"]["start"])
        if number == 2:
            asked = tab.press("Show me")
            assert "counts as a miss" in asked["ask"][0]["text"]
            tab.agree(asked)
            tab.press("Try it yourself", "replay")
        title = solve(tab)
        tab.choose(tab.view["panel"]["buttons"][-1])
    assert (title, len(tables)) == ("Today’s five: 4 of 5 right", 5)
    assert tab.view["puzzle"]["title"] == "Extra · Level 2"
    assert (tab.loft["stars"], tab.loft["streak"]) == (0, 0)
    assert "You are at level 2" in tab.reload().coach()["five"]


def test_a_missed_puzzle_can_be_passed_over_and_extra_ones_leave_the_days_score_alone():
    tab = Tab(settings=SEASONED, **A_WINNER)
    tab.send("five")
    for _ in range(4):
        assert try_moves(tab, [tab.app.session.activity.puzzle.trap]) == "Not quite"
        tab.press("Next puzzle")
    tab.choose(tab.send("hint")["ask"][0]["choices"][0])
    tab.press("One more", "replay")
    assert solve(tab) == "Right"
    assert tab.coach()["five"].startswith("Done for today: 0 right of 5.")


def test_a_fresh_puzzle_is_still_there_after_a_look_at_the_coach_or_a_reload():
    tab = Tab(settings={**SEASONED, "suits": 4})
    tab.send("five")
    tab.idle()
    for attempt in (solve, lambda tab: try_moves(tab, [tab.app.session.activity.puzzle.trap])):
        attempt(tab)
        tab.press("Next puzzle")
        shown = tab.view["puzzle"]["start"]
        tab.idle()
        tab.send("close")
        for each in (tab, tab.reload()):
            each.send("five")
            assert each.view["puzzle"]["start"] == shown


def test_the_next_puzzle_is_made_while_this_one_is_solved():
    tab = Tab(settings={**SEASONED, "suits": 4})
    tab.send("five")
    for _ in range(3):
        tab.idle()
        solve(tab)
        assert not tab.start("five")["searching"]


def test_the_fifth_puzzle_can_be_left_while_its_answer_is_shown():
    tab = Tab(settings={**SEASONED, "suits": 4})
    for _ in range(5):
        tab.send("five")
        tab.agree(tab.press("Show me"))
    assert tab.press("Done", "replay")["screen"] == "coach"
    assert not (tab.view["puzzle"] or tab.view["replay"])


def test_a_verdict_looks_back_and_tells_twin_cards_apart():
    tab = Tab(settings=SEASONED)
    tab.send("lesson", lesson="flip-first")
    reason = "The 9♠ was needed for the 8♠ from column 7."
    try_moves(tab, [puzzle_of("flip-first", 0).trap])
    assert tab.said == f"Moving the 8♠ (from column 8) there was the wrong turn. {reason}"
    tab.press("Start again")
    solve(tab)
    assert tab.said == f"{reason} In a puzzle, the card that you uncover stays face down."


def test_the_better_arrow_is_where_watch_begins_and_is_the_right_try():
    tab = Tab(game=save_of(played(2, 14, ordinary_game(2, 14).line)), settings=SEASONED)
    tab.choose(tab.send("new")["ask"][0]["choices"][1])
    tab.send("go-to", at=39)
    tab.press("Show me", "replay")
    assert "for the K♠ (column 5), not the K♠ (column 1)." in text_of(tab.view["replay"]["caption"])
    arrow = tab.view["replay"]["move"]
    tab.press("Watch", "replay")
    assert tab.view["replay"]["move"] == arrow
    tab.press("Try it yourself", "replay")
    assert try_moves(tab, [Move.parse(arrow["text"])]) == "Right"
    assert "the K♠ from column 5" in tab.said


def test_a_well_played_win_does_not_open_on_a_slip():
    tab = Tab(game=save_of(nearly_won(1, 1)), settings=SEASONED)
    tab.win()
    tab.send("review")
    assert tab.view["replay"]["review"]["answer"].startswith("Well played")
    assert tab.view["replay"]["title"].endswith("Good find")
    assert tab.send("coach", suits=1, games=20)["view"]["coach"]["costliest"] == ""


def test_a_lesson_keeps_its_place_across_a_backup_and_ends_with_somewhere_to_go():
    tab = Tab()
    tab.send("lesson", lesson="flip-order")
    for index in range(PUZZLES):
        puzzle = puzzle_of("flip-order", index)
        assert try_moves(tab, [puzzle.trap]) == "Not quite"
        tab.send("undo")
        title = try_moves(tab, puzzle.solution)
        if index == 2:
            backup, tab = tab.export(), Tab()
            tab.import_file(backup)
            tab.send("lesson", lesson="flip-order")
        elif index + 1 < PUZZLES:
            tab.press("Next puzzle")
    assert (title, labels(tab)) == ("Lesson finished", ["Play a game", "Lesson: Turn cards over"])
    assert [each["state"] for each in tab.coach()["lessons"]].count("Finished") == 1


def test_the_rules_are_learned_by_following_an_arrow():
    tab = Tab()
    for index in range(PUZZLES):
        tab.send("lesson", lesson="rules")
        while tab.view["puzzle"]["open"]:
            tab.play(move := Move.parse(tab.view["panel"]["move"]["text"]))
        assert move == exercise(index).solution[-1]
    tab.press("Play a game")
    assert tab.game and not tab.view["puzzle"]


def test_games_are_counted_as_they_are_listed():
    tab = after_a_row_too_early()
    tab.open_deal(2, 8)
    tab.play(DEAL)
    assert [game["outcome"] for game in tab.coach()["games"]] == ["In progress", "Given up"]
    assert (tab.figure("Played"), tab.coach()["unlisted"]) == ([1, 2, 0], "")


def test_the_coach_keeps_the_players_own_dates():
    tab = Tab(game=save_of(played(2, 7, [DEAL])), now="2026-06-15T20:00-07:00")
    tab.utc_offset = -7 * 60
    tab.agree(tab.send("give-up", review=True))
    assert tab.coach()["games"][0]["details"].startswith(f"{{date {at(tab.now)}}}")
    [(due, _)] = tab.app.session.profile.schooling.waiting
    assert date.fromordinal(due) == date(2026, 6, 16)
    assert tab.send("export")["file"]["name"] == "spider-loft-2026-06-15.json"


def test_no_waiting_drill_is_dropped_and_a_full_list_takes_no_more():
    many = with_drills(MOST_DRILLS + 20)
    tab = Tab(game=save_of(played(2, 7, [DEAL])), schooling=many)
    tab.agree(tab.send("give-up", review=True))
    assert json.loads(tab.reload().export())["drills"].keys() == many["drills"].keys()


def test_a_drill_that_cannot_be_played_does_not_stay_due():
    schooling = with_drills(1)
    [drill] = schooling["drills"].values()
    drill["way"] = "1>1x9"
    tab = Tab(schooling=schooling)
    tab.send("five")
    assert "Level 1" in tab.view["puzzle"]["title"]
    assert tab.reload().view["menu"]["waiting"] == ""
