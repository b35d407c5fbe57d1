import pytest

from spider import DEAL, Game
from tests.support import SEASONED, Tab, dealt_to_death, nearly_won, played, save_of


def in_progress():
    return Tab(game=save_of(played(2, 1234, [DEAL])))


def test_a_random_deal_shows_a_number_that_lays_out_the_same_cards():
    tab = Tab()
    tab.send("new", suits=2)
    other = Tab()
    other.send("link", query=tab.game["query"])
    assert other.table == tab.table == Game(2, int(tab.game["name"][1:])).table


@pytest.mark.parametrize(
    "query",
    [
        "?suits=2&deal=1234",
        "?deal=%231,234&suits=2&from=chat",
        "?suits=2&deal=#1234",
        "?suits=2&deal=1234.",
        "?Suits=2&Deal=1+234#x",
        "?suits=%D9%A2&deal=%E2%80%8F%D9%A1%D9%A2%D9%A3%D9%A4",
    ],
)
def test_links_as_people_write_them(query):
    tab = Tab()
    tab.send("link", query=query)
    assert tab.table == Game(2, 1234).table


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?suits=3&deal=1", "1, 2 or 4 suits"),
        ("?deal=1", "no “suits”"),
        ("?suits=1&deal=1&deal=2", "more than one “deal”"),
        ("?suits=1&deal=x", "only digits"),
    ],
)
def test_a_bad_link_names_its_cause(query, cause):
    tab = Tab()
    assert cause in tab.send("link", query=query)["refusal"]
    assert tab.game is None


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        ("new", {}),
        ("restart", {}),
        ("give-up", {}),
        ("number", {"suits": 2, "text": "5"}),
        ("link", {"query": "?suits=4&deal=1234"}),
    ],
)
def test_whatever_would_discard_moves_asks_first(kind, details):
    tab = in_progress()
    before = dict(tab.storage)
    asked = tab.send(kind, **details)
    assert tab.storage == before
    tab.agree(asked)
    assert tab.game["moves"] == 0 or tab.game["result"]


def test_a_game_without_moves_is_replaced_without_asking():
    assert "ask" not in Tab(game=save_of(Game(1, 1))).send("new")


def test_a_link_to_the_game_in_progress_resumes_it():
    tab = in_progress()
    assert tab.send("link", query="?suits=2&deal=1234")["screen"] == "table"
    assert tab.game["moves"] == 1


def test_restart_is_the_same_game_afresh_without_the_third_star():
    tab = Tab()
    tab.open_deal(1, 1)
    tab.play(DEAL)
    tab.agree(tab.send("restart"))
    assert (tab.table, tab.game["score"], tab.game["moves"]) == (Game(1, 1).table, 500, 0)
    tab.win()
    assert tab.game["result"]["stars"] == 2
    assert "a restart" in tab.game["result"]["nextStar"]
    assert tab.played == [1, 0, 0]


def test_giving_up_counts_as_played_and_not_won():
    tab = in_progress()
    tab.agree(tab.send("give-up"))
    assert (tab.played, tab.won) == ([0, 1, 0], [0, 0, 0])
    assert "given up" in tab.send("undo")["refusal"]


def test_a_blocked_game_is_not_declared_lost():
    game = dealt_to_death()
    tab = Tab(game=save_of(game))
    tab.send("hint")
    offered = [each["intent"]["type"] for each in tab.view["panel"]["buttons"]]
    assert {"undo", "restart", "new"} <= set(offered)
    assert (tab.game["result"], tab.game["score"]) == (None, game.score)


@pytest.mark.parametrize("kind", ["restart", "give-up", "new"])
def test_an_answer_acts_only_on_the_game_that_it_was_asked_about(kind):
    tab = in_progress()
    asked, other = tab.send(kind), tab.reload()
    other.agree(other.open_deal(1, 5))
    other.play(DEAL)
    tab.send("sync")
    assert "nothing was done" in tab.agree(asked)["refusal"]
    assert (tab.game["name"], tab.game["moves"], tab.game["result"]) == ("#5", 1, None)


def test_your_own_link_shows_the_result_of_the_game_just_won():
    tab = Tab(game=save_of(nearly_won()))
    tab.win()
    assert tab.send("link", query=tab.game["query"])["showResult"]
    assert tab.game["result"]["won"]


def test_the_number_of_the_game_in_progress_asks_to_restart_it():
    assert in_progress().open_deal(2, 1234)["ask"][0]["title"] == "Restart this deal?"


@pytest.mark.parametrize(
    ("kind", "details"),
    [("link", {"query": "?suits=4&deal=77"}), ("number", {"suits": 4, "text": "77"})],
)
def test_the_deal_that_was_asked_for_waits_behind_give_up_and_review(kind, details):
    tab = in_progress()
    choice = tab.send(kind, **details)["ask"][0]["choices"][1]
    assert choice["label"] == "Give up and review"
    assert "dealt" not in tab.choose(choice)
    assert "#1234" in tab.view["replay"]["review"]["deal"]
    assert tab.reload().table == Game(4, 77).table
    closed = tab.start("close")
    assert (closed.get("screen"), tab.view["replay"], tab.table) == (None, None, Game(4, 77).table)
    assert tab.statistics(2)["games"][0]["outcome"].startswith("Given up")


def test_practice_leaves_the_menus_suit_count():
    tab = Tab()
    tab.send("new", suits=2)
    for kind, details in (("practise", {"suits": 4}), ("new", {}), ("restart", {})):
        tab.start(kind, **details)
        assert (tab.game["kind"], tab.view["settings"]["suits"]) == ("4 suits · Practice", 2)


def test_new_offers_restart_with_its_price_and_asks_nothing_more():
    tab = Tab(settings=SEASONED)
    for start in ({"kind": "number", "text": "7"}, {"kind": "daily"}):
        tab.send(**start, suits=2)
        opening = tab.table
        tab.play(DEAL)
        again = tab.send("new")["ask"][0]["choices"][1]
        assert "two stars at most" in again["price"]
        assert "ask" not in tab.choose(again)
        assert (tab.table, tab.game["moves"]) == (opening, 0)


def test_new_at_a_dailys_table_puts_it_aside_and_still_asks_about_the_other_game():
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED)
    tab.send("daily", suits=2)
    tab.play(DEAL)
    discarding = tab.agree(tab.send("new"))
    assert [each["label"] for each in discarding["ask"][0]["choices"]] == [
        "Discard and deal",
        "Give up and review",
    ]
    tab.agree(discarding)
    assert [each["slot"] for each in tab.view["menu"]["unfinished"]] == ["game", "daily-2"]
