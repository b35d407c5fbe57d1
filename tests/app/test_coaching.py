from spider import DEAL, Game
from spider.coach.lessons import PUZZLES, puzzle_of
from spider.coach.puzzles import most_tempting
from tests.support import A_WINNER, SEASONED, Tab, played, save_of


def after_a_row_too_early():
    """Given up, and reviewed as far as its marks."""
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED, **A_WINNER)
    tab.choose(tab.send("new")["ask"][0]["choices"][1])
    return tab


def try_moves(tab, moves):
    for move in moves:
        tab.send("move", **move._asdict(), table=tab.view["puzzle"]["table"]["text"])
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
    assert figures.pop("end") == sum(figures.values())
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


def test_the_cards_of_a_game_in_progress_cannot_be_practised():
    tab = after_a_row_too_early()
    tab.press("Play on", "replay")
    tab.open_deal(2, 7)
    assert "in progress" in tab.send("resume", slot="practice")["refusal"]
    tab.send("review", id="saved")
    assert "Play on" not in [each["label"] for each in tab.view["replay"]["buttons"]]
    assert "in progress" in tab.send("play-on", at=0)["refusal"]


def test_a_game_that_counts_shows_no_chance_and_cannot_be_reviewed_until_it_ends():
    tab = Tab(game=save_of(played(2, 7, [DEAL])))
    tab.agree(tab.send("restart"))
    assert tab.game["chance"] is None
    assert "still in progress" in tab.send("review", id="saved")["refusal"]
    assert coach(tab)["games"] == []
