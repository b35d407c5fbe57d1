import pytest

from spider import DEAL, Game, MalformedError, graded_deals, solve
from spider.app.openings import prepared
from spider.loft.grades import GRADES, draw
from tests.support import SEASONED, Tab, a_win, history_of


def number_of(tab):
    return tab.app.session.game.number


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_each_grade_has_five_hundred_deals_of_its_own_and_every_tenth_is_solved(suits):
    lists = [graded_deals(suits, grade) for grade in GRADES]
    assert len(set().union(*lists)) == sum(map(len, lists))
    assert min(map(len, lists)) >= 500
    assert all(solve(Game(suits, number)).moves for each in lists for number in each[::10])


def test_a_grade_is_read_as_it_is_typed_or_refused_with_the_cause():
    assert graded_deals(2, " Easy ") == graded_deals(2, "easy")
    with pytest.raises(MalformedError, match="medium"):
        graded_deals(2, "tough")
    with pytest.raises(MalformedError, match="1, 2 or 4"):
        graded_deals(3, "easy")


def test_new_deals_keep_to_the_grade_across_reloads_and_never_repeat():
    hard = graded_deals(2, "hard")
    played = history_of(a_win(f"won {n}", 2, n) for n in hard[40:])
    tab, dealt = Tab(settings=SEASONED, **played), []
    tab.send("choose", name="grade", value="hard")
    for _ in range(40):
        tab.send("new", suits=2)
        dealt.append(number_of(tab))
        tab = tab.reload()
    assert sorted(dealt) == list(hard[:40])
    assert tab.game["kind"] == "2 suits · Hard"


def test_new_on_the_table_never_mixes_its_suit_count_with_a_grade_chosen_for_another():
    tab = Tab(settings={**SEASONED, "grade": "easy"})
    tab.send("new", suits=1)
    tab.send("choose", name="grade", value="medium")
    tab.send("new")
    assert tab.game["kind"] == "1 suit · Medium"
    tab.send("choose", name="suits", value=2)
    tab.send("choose", name="grade", value="hard")
    tab.send("new")
    assert tab.game["kind"] == "1 suit · Medium"


def test_when_every_deal_has_been_played_they_come_round_again():
    easy = graded_deals(1, "easy")
    assert draw(1, "easy", len(easy) + 3, set(easy)) == (easy[3], 4)


def test_a_graded_number_has_its_grade_however_it_is_dealt_and_progress_counts_it():
    tab, number = Tab(settings=SEASONED), graded_deals(1, "medium")[0]
    tab.open_deal(1, number)
    tab.play(DEAL)
    tab.agree(tab.send("restart"))
    tab.win()
    assert f"medium deal #{number}, 1 suit" in tab.game["result"]["share"]
    tab = tab.reload()
    assert tab.figures(1)["Medium"] == "1 of 1 · 100%" and "Easy" not in tab.figures(1)


def test_a_prepared_opening_is_what_python_then_shows_and_is_not_drawn_next():
    openings = prepared()
    assert sum(map(len, openings.values())) > 90
    opening, tab = openings["4-easy"][3], Tab()
    tab.send("choose", name="grade", value="easy")
    reply = tab.choose(opening)
    assert not {"dealt", "screen"} & reply.keys()
    assert {**tab.game, "id": ""} == {**opening["view"]["game"], "id": ""}
    easy = graded_deals(4, "easy")
    tab.send("new")
    assert number_of(tab) == easy[easy.index(opening["intent"]["number"]) + 1]
