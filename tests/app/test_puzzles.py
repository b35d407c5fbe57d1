"""Lessons, drills and today's five."""

import json
import re
from collections import Counter
from datetime import date, timedelta

import pytest

from spider import DEAL, Game, Move
from spider.app.features.puzzling import Mending
from spider.coach.judge import FAR, Judge
from spider.coach.lessons import PUZZLES, exercise, puzzle_of
from spider.coach.review import Review
from spider.coach.schooling import MOST_DRILLS
from spider.search.slices import finish
from tests.app.steps import after_a_row_too_early, labels, solve, try_moves
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    played,
    save_of,
    text_of,
    winning_line,
)
from training.players import ordinary_game


def with_drills(count):
    """Drills from real tables, of which the first is the most overdue."""
    game = played(4, 7, winning_line(4, 7))
    steps = zip(game.tables, game.line, strict=False)
    drills = {
        str(table): {"tries": 0, "solved": 0, "due": day, "kind": "early-row", "way": str(move)}
        for day, (table, move) in enumerate([s for s in steps if s[1] != DEAL][:count], 1)
    }
    return {"version": 2, "lessons": {}, "drills": drills}


def test_a_newcomer_is_offered_the_first_lesson_once():
    tab = Tab(game=save_of(Game(1, 1)))
    tab.press("No, thanks")
    tab.press("Learn by playing")
    assert tab.view["puzzle"]["title"] == "The rules, 1 of 6"
    tab = Tab(game=save_of(Game(1, 1)))
    for label in ("No, thanks", "Got it"):
        tab.press(label)
    assert [each["label"] for each in tab.reload().view["panel"]["buttons"]] == ["Got it"]


def test_a_mistake_comes_back_in_todays_five_at_growing_intervals():
    tab, days = after_a_row_too_early(), []
    for day in range(15, 31):
        tab.now = f"2026-06-{day}T12:00"
        if (tab := tab.reload()).coach["five"]["brief"] == "1 mistake to retry":
            days.append(day)
            tab.send("five")
            while "Your mistake" not in tab.view["puzzle"]["title"]:
                solve(tab)
                tab.press("Next puzzle")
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
        solve(tab)
        reply = tab.choose(tab.view["panel"]["buttons"][-1])
    [ending] = reply["ask"]
    assert ending["text"].startswith("Done for today: 4 of 5 at the first try.")
    assert (ending["tried"], len(tables)) == (["right"] * 4 + ["missed"], 5)
    tab.choose(ending["choices"][1])
    assert tab.view["puzzle"]["title"] == "Extra · Level 3"
    assert (tab.loft["stars"], tab.loft["streak"]) == (0, 0)
    assert "You are at level 3" in tab.reload().coach["five"]["state"]


def test_a_missed_puzzle_can_be_passed_over_and_extra_ones_leave_the_days_score_alone():
    tab = Tab(settings=SEASONED, **A_WINNER)
    tab.send("five")
    for _ in range(4):
        assert try_moves(tab, [tab.app.session.activity.puzzle.trap]) == "Not quite"
        tab.press("Next puzzle")
    tab.choose(tab.send("hint")["ask"][0]["choices"][0])
    tab.choose(tab.press("Done", "replay")["ask"][0]["choices"][1])
    assert solve(tab) == "Right"
    assert "ask" not in tab.press("Done")
    assert tab.coach["five"]["state"].startswith("Done for today: 0 of 5")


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


def test_a_wrong_answer_is_told_why_and_a_right_one_is_praised():
    tab = Tab(settings={**SEASONED, "suits": 4})
    tab.send("lesson", lesson="flip-first")
    try_moves(tab, [puzzle_of("flip-first", 0).trap])
    assert tab.said.endswith("wrong turn. The 5♥ was needed for the 4♠ from column 5.")
    tab.press("Start again")
    solve(tab)
    assert tab.said.startswith("You saw that the 5♥ was the place for the 4♠.")


def test_a_lesson_keeps_its_place_across_a_backup_and_ends_with_somewhere_to_go():
    tab = Tab()
    tab.send("lesson", lesson="flip-order")
    for index in range(PUZZLES):
        puzzle = puzzle_of("flip-order", index, 1)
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
    assert [each["state"] for each in tab.coach["lessons"]].count("Finished") == 1


def test_the_rules_are_learned_by_following_an_arrow():
    tab = Tab()
    for index in range(PUZZLES):
        tab.send("lesson", lesson="rules")
        while tab.view["puzzle"]["open"]:
            tab.play(move := Move.parse(tab.view["panel"]["move"]["text"]))
        assert move == exercise(index).solution[-1]
    tab.press("Play a game")
    assert tab.game and not tab.view["puzzle"]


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
    assert "retry" not in tab.reload().coach["five"]["brief"]


def test_a_long_drill_of_an_earlier_release_is_shortened_or_kept_as_a_deep_position():
    reviews, drills = [Review(ordinary_game(2, number)) for number in range(21, 29)], {}
    for review in reviews:
        finish(review.judging())
    for mark in (mark for review in reviews for mark in review.marks):
        far = finish(Judge(FAR).best(mark.table)).variation
        if len(far) > 6:
            way, move = " ".join(map(str, far)), str(mark.played[0])
            drill = {"tries": 0, "solved": 0, "due": 1, "kind": "weaker-plan"}
            drills[str(mark.table)] = {**drill, "way": way, "played": move}
    tab = Tab(schooling={"version": 2, "lessons": {}, "drills": drills})
    assert "retry" not in tab.coach["five"]["brief"]
    tab.send("statistics", suits=2, games=3)
    tab.idle()
    kept = (tab := tab.reload()).app.session.profile.schooling.drills
    assert kept.keys() == drills.keys() and {each.deep for each in kept.values()} == {True, False}
    assert "retry" in tab.coach["five"]["brief"]
    tab.choose(tab.statistics()["advice"][-1])
    assert tab.said.startswith("This was hard to see") and solve(tab) == "Right"


@pytest.mark.sweep
def test_a_month_of_todays_five_is_varied_rises_in_level_and_keeps_to_its_stated_moves():
    """The player loses a game every other day, and misses one puzzle in five."""
    storage, goals, levels = {}, Counter(), []
    numbers = dict(zip(("one", "two", "three", "four", "five", "six"), range(1, 7), strict=True))
    Tab(storage, settings={**SEASONED, "suits": 2})
    for day in range(30):
        tab, own = Tab(storage, now=f"{date(2027, 3, 1) + timedelta(day)}T12:00"), []
        for number in range(5):
            tab.send("five")
            doing = tab.app.session.activity
            assert numbers[re.search(r"(?:done in|way takes) (\w+) move", tab.said)[1]] == len(
                doing.solution
            )
            if isinstance(doing, Mending):
                own.append(doing.table)
            else:
                goals[tab.title.split()[0]] += 1
                goals["before a row"] += "before you deal" in tab.said
            if number == day % 5:
                tab.agree(tab.press("Show me"))
            else:
                solve(tab)
                assert tab.view["panel"]["kind"] == "right"
        assert len(own) <= 2 and tab.coach["five"]["state"].startswith("Done for today: 4 of")
        assert (
            len(own) < 2 or sum(a == b for a, b in zip(*(t.columns for t in own), strict=True)) < 3
        )
        levels.append(tab.app.session.profile.schooling.five.level)
        if day % 2:
            lost = played(2, day, ordinary_game(2, day).line[:-1])
            tab = Tab(storage, tab.now, game=save_of(lost, game_id=f"day {day}"))
            tab.agree(tab.send("give-up", review=True))
    fresh = goals.total() - goals["before a row"]
    assert fresh >= 90 and max(goals.values()) <= fresh / 2
    assert goals["Finish"] and goals["Empty"] and goals["before a row"]
    assert levels[1] >= 3 and levels[-1] >= 4


def test_the_days_score_is_shown_even_if_the_fifth_is_missed_and_show_me_keeps_the_goal():
    tab = Tab(settings=SEASONED)
    for _ in range(4):
        tab.send("five")
        solve(tab)
    tab.send("five")
    goal = tab.title
    assert try_moves(tab, [tab.app.session.activity.puzzle.trap]) == "Not quite"
    tab.press("Show me")
    assert goal in text_of(tab.view["replay"]["title"]) and not tab.view["replay"]["plays"]
    tab.send("close")
    assert "4 of 5" in tab.send("close")["ask"][0]["text"]


def test_only_a_players_first_puzzle_says_that_its_cards_stay_face_down():
    tab, said = Tab(settings=SEASONED), []
    for lesson in ("flip-first", "flip-first", "flip-order"):
        tab.send("lesson", lesson=lesson)
        solve(tab)
        said.append("stays face down" in tab.said)
    assert said == [True, False, False]
