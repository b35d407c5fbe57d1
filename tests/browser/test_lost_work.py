"""Work that nobody waits for, and that costs a worker each time, is given up."""

from spider import DEAL, Game
from spider.app.jobs import Job
from tests.app.test_jobs import given_up
from tests.browser.cpython import Worker
from tests.browser.steps import continue_game, expect_text, play
from tests.support import history_of


def test_python_does_not_restart_for_ever(player, monkeypatch):
    starts, start = [], Worker.start
    monkeypatch.setattr(Worker, "start", lambda *given: starts.append(start(*given)))
    monkeypatch.setattr(Job, "advance", None)
    continue_game(player, game := Game(2, 7), history_of([given_up("old", 1)]))
    expect_text(player, "[data-banner=failure]", "Retry")
    play(player, game, [DEAL], player.drag)
    assert len(starts) == 2
