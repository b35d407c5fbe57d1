import itertools

from spider import DEAL, Game
from spider.app.jobs import SLICE, Job
from spider.coach.progress import summary_of
from spider.coach.review import Review
from spider.saves.game import SavedGame
from spider.search import tasks
from spider.search.hosts import Wasmtime
from spider.text import refusals
from tests.app.monkey import Monkey
from tests.support import SEASONED, Tab, history_of, nearly_won, played, save_of


def test_a_slice_ends_by_the_clock_however_few_tables_its_work_has_counted():
    steps = iter(range(1000))
    job = Job(lambda: (0 for _ in steps))
    job.advance(itertools.count(step=SLICE / 9.5).__next__, SLICE)
    assert (job.done, next(steps)) == (False, 9)


def given_up(game_id, ended):
    game = played(2, ended, [DEAL])
    game.give_up()
    return SavedGame(game_id, game, changed=ended).records[0]


def test_with_no_kernel_a_game_is_won_and_the_review_that_waits_is_tried_once(no_kernel):
    tab = Tab(settings=SEASONED, **history_of([given_up("old", 1)]))
    tab.idle()
    tab.open_deal(1, 1)
    tab.play(*nearly_won(short=40).line)
    tab.idle()
    assert len(no_kernel) == 1
    assert tab.send("hint")["notice"] == refusals.NO_KERNEL()
    assert tab.win()["showResult"] and tab.game["result"]["stars"] == 3


def test_with_no_kernel_no_press_breaks_anything(no_kernel):
    Monkey(1).play(300)


def test_what_failed_runs_again_when_the_player_next_asks(no_kernel):
    tab = Tab(settings=SEASONED)
    tab.send("practise", suits=2)
    tab.idle()
    assert (tab.game["chance"], tab.send("five")["notice"]) == ("–", refusals.NO_KERNEL())
    tasks.run_on(Wasmtime)
    tab.play(DEAL)
    tab.idle()
    assert tab.game["chance"].endswith("%")
    tab.send("five")
    assert tab.view["puzzle"]


def test_a_record_that_cannot_be_replayed_holds_up_no_older_game():
    broken = given_up("broken", 2)._replace(log="1>1x9")
    tab = Tab(settings=SEASONED, **history_of([given_up("old", 1), broken]))
    tab.start("statistics", suits=2, games=20)
    tab.idle()
    assert summary_of(tab.app.session.profile.history.records["old"])


def test_a_fault_in_a_job_is_reported_and_ends_only_that_job(monkeypatch, faults_in_jobs):
    monkeypatch.setattr(Review, "judging", lambda _: [][0])
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED)
    tab.agree(tab.send("give-up", review=True))
    assert tab.view["replay"]["review"]["answer"] == refusals.FAULT()
    assert isinstance(faults_in_jobs.pop(), IndexError)
    tab.open_deal(1, 1)
    assert tab.table == Game(1, 1).table


def test_whichever_press_begins_a_search_is_marked_for_the_page_to_make_again():
    tab = Tab(game=save_of(Game(2, 7)), settings=SEASONED)
    tab.app.session.jobs.has_weights = False
    for kind in ("hint", "five", "can-win"):
        assert tab.start(kind)["beganSearch"], kind
        assert "beganSearch" not in tab.start("choose", name="counter", value=True)
