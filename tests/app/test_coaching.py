import json

from spider import DEAL, Game, Move, chance
from spider.coach.lessons import PUZZLES, puzzle_of
from spider.coach.puzzles import most_tempting
from spider.coach.schooling import MOST_DRILLS
from tests.support import A_WINNER, SEASONED, Tab, at, played, save_of, winning_line


def after_a_row_too_early():
    """Given up, and reviewed as far as its marks."""
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED, **A_WINNER)
    tab.choose(tab.send("new")["ask"][0]["choices"][1])
    return tab


def try_moves(tab, moves):
    for move in moves:
        tab.send("move", **move._asdict())
    return tab.view["panel"]["title"]


def solution(tab):
    return tab.app.session.activity.puzzle.solution


def coach(tab, suits=2):
    return tab.send("coach", suits=suits, games=20)["view"]["coach"]


def test_give_up_and_review_opens_the_review_which_is_free_and_counts_its_marks_truly():
    tab = after_a_row_too_early()
    review = tab.view["replay"]["review"]
    [mistake] = [mark for mark in review["marks"] if mark["kind"] == "mistake"]
    assert (mistake["label"], tab.game["score"]) == ("Move 1: Row dealt too early", 499)
    figures = {
        row["key"]: int(row["value"].replace("−", "-").rstrip("%")) for row in review["breakdown"]
    }
    tables = tab.app.session.game.tables
    assert [figures["start"], figures["end"]] == [round(100 * chance(t)) for t in tables]
    # The one move was marked, so what is left over is only the difference of two estimates.
    assert abs(figures["rest"]) < abs(figures["marked"])
    assert {"key": "marked", "label": "1 mistake", "value": mistake["figure"]} in review[
        "breakdown"
    ]
    assert tab.send("close")["showResult"]


def test_a_review_starts_by_itself_when_a_game_ends_and_its_figures_are_stored():
    tab = Tab(game=save_of(played(2, 7, [DEAL])))
    tab.agree(tab.send("new"))
    tab.idle()
    shown = coach(tab.reload())
    assert (len(shown["lost"]), shown["commonest"]) == (
        1,
        "Your commonest mistake: row dealt too early.",
    )
    assert shown["remedy"][0]["intent"] == {"type": "lesson", "lesson": "before-a-row"}
    assert not tab.reload().send("sync")["working"]


def test_a_review_with_undos_says_that_it_judges_the_line_that_was_kept():
    tab = Tab(game={**save_of(Game(2, 7)), "log": "deal undo deal give-up"})
    tab.send("review")
    assert "the line that you kept" in tab.view["replay"]["note"]


def test_a_wrong_retry_is_told_why_and_a_right_one_leads_back_to_the_review():
    tab = after_a_row_too_early()
    tab.press("Try again", "replay")
    tab.send("deal")
    assert (tab.view["panel"]["title"], tab.said[:34]) == (
        "Not quite",
        "A row would cover every column, an",
    )
    tab.press("Start again")
    assert try_moves(tab, solution(tab)) == "Right"
    tab.press("Back to the review")
    assert tab.view["replay"]["kind"] == "review"
    assert tab.game["moves"] == 1


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned():
    tab, days = after_a_row_too_early(), []
    for day in range(15, 31):
        tab.now = f"2026-06-{day}T12:00"
        if (tab := tab.reload()).view["menu"]["due"]:
            days.append(day)
            tab.send("drill")
            if day == 16:
                tab.send("deal")
                tab.press("Start again")
            assert try_moves(tab, solution(tab)) == "Right"
    assert days == [16, 17, 20, 27]
    assert "come back here" in coach(tab)["drills"]


def test_a_lesson_says_what_a_wrong_try_cost_and_keeps_its_place_across_a_backup():
    tab = Tab()
    tab.send("lesson", lesson="flip-order")
    for index in range(PUZZLES):
        puzzle = puzzle_of("flip-order", index)
        assert try_moves(tab, [most_tempting(puzzle.table)]) == "Not quite"
        assert "flip" in tab.said
        tab.send("undo")
        title = try_moves(tab, puzzle.solution)
        if index == 2:
            backup, tab = tab.export(), Tab()
            tab.import_file(backup)
            tab.send("lesson", lesson="flip-order")
        else:
            reply = tab.choose(tab.view["panel"]["buttons"][0])
    assert (title, reply["screen"]) == ("Lesson finished", "coach")
    assert [each["state"] for each in coach(tab)["lessons"]].count("Finished") == 1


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
    tab.press("Play on", "replay")
    tab.send("hint")
    assert (tab.game["kind"], tab.game["score"]) == ("2 suits · Practice", 500)
    tab.play(DEAL)
    tab.idle()
    assert (tab.view["panel"]["title"], tab.game["chance"][0]) == ("Row dealt too early", "~")
    tab.press("Undo it")
    tab.win()
    assert (tab.game["result"]["stars"], tab.game["result"]["share"]) == (0, None)
    assert tab.reload().loft["ladders"] == loft["ladders"]


def test_the_cards_of_a_game_in_progress_cannot_be_practised_or_reviewed():
    tab = after_a_row_too_early()
    tab.press("Play on", "replay")
    tab.open_deal(2, 7)
    assert "in progress" in tab.send("resume", slot="practice")["refusal"]
    assert "in progress" in tab.send("review", id="saved")["refusal"]


def test_a_game_that_counts_shows_no_chance_and_cannot_be_reviewed_until_it_ends():
    tab = Tab(game=save_of(played(2, 7, [DEAL])))
    tab.agree(tab.send("restart"))
    assert tab.game["chance"] is None
    assert "in progress" in tab.send("review", id="saved")["refusal"]
    assert coach(tab)["games"] == []


def test_a_retry_takes_a_first_move_that_has_gained_nothing_yet():
    tab = Tab(game=save_of(played(4, 2, ["3>10x1", "10>9x1", "deal", "deal"])), settings=SEASONED)
    tab.agree(tab.send("give-up", review=True))
    tab.send("retry", at=3)
    tab.play(Move.parse("10>6x1"))
    assert tab.said.startswith("So far: no gain.")


def test_the_coach_keeps_the_players_own_dates():
    tab = Tab(game=save_of(played(2, 7, [DEAL])), now="2026-06-15T20:00-07:00")
    tab.utc_offset = -7 * 60
    tab.agree(tab.send("give-up", review=True))
    shown = coach(tab)
    assert shown["games"][0]["details"].startswith(f"{{date {at(tab.now)}}}")
    assert "16 June 2026" in shown["drills"]
    assert tab.send("export")["file"]["name"] == "spider-loft-2026-06-15.json"


def with_drills(count):
    """Drills from real tables, of which the first is the most overdue."""
    game = played(4, 7, winning_line(4, 7))
    steps = zip(game.tables, game.line, strict=False)
    drills = {
        str(table): {"tries": 0, "solved": 0, "due": day, "kind": "early-row", "way": str(move)}
        for day, (table, move) in enumerate([s for s in steps if s[1] != DEAL][:count], 1)
    }
    return {"version": 2, "lessons": {}, "drills": drills}


def test_no_waiting_drill_is_dropped_and_a_full_list_says_that_it_takes_no_more():
    many = with_drills(MOST_DRILLS + 20)
    tab = Tab(game=save_of(played(2, 7, [DEAL])), schooling=many)
    tab.agree(tab.send("give-up", review=True))
    assert json.loads(tab.reload().export())["drills"] == many["drills"]
    assert "The list is full" in coach(tab)["drills"]


def test_a_drill_that_cannot_be_played_does_not_stay_due():
    schooling = with_drills(1)
    [drill] = schooling["drills"].values()
    drill["way"] = "1>1x9"
    tab = Tab(schooling=schooling)
    assert "No mistake" in tab.send("drill")["refusal"]
    assert tab.reload().view["menu"]["due"] == 0
