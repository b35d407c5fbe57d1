"""The game outlives Python's worker."""

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_text, play
from tests.harness.player import Player
from tests.support import played, winning_line

pytestmark = pytest.mark.pyodide

FILL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new Error('full') } }"
CAP_MEMORY = """() => {
  const { Memory } = WebAssembly;
  WebAssembly.Memory = class extends Memory {
    constructor(limits) { super({ ...limits, maximum: 224 }) }
  };
}"""


def kill_the_worker(player):
    player.page.workers[-1].evaluate("() => { setTimeout(close) }")
    while player.page.workers:
        player.page.wait_for_timeout(20)


def deal_to_a_dead_worker(player):
    kill_the_worker(player)
    player.drag(DEAL)
    player.page.clock.run_for("00:07")


@pytest.fixture
def game(player):
    player.page.clock.install()
    continue_game(player, game := Game(2, 7))
    return game


def test_a_dead_worker_is_replaced_and_no_move_is_lost_even_if_unsaved(player, game):
    line = winning_line(2, 7)
    play(player, game, line[:1], player.drag)
    player.page.evaluate(FILL_STORAGE)
    # The banner moves the cards down, so let the clock's next save raise it before we aim.
    player.page.clock.run_for("00:20")
    expect_text(player, "[data-banner=unsaved]", "not being saved")
    play(player, game, line[1:3], player.drag)
    for _ in range(2):
        deal_to_a_dead_worker(player)
        game.play(DEAL)
        player.expect_table(game.table)
    expect_text(player, "[data-banner=unsaved]", "not being saved")
    player.page.clock.run_for("00:40")
    expect(player.button("Retry")).to_be_hidden()


@pytest.mark.sweep
def test_the_new_worker_keeps_to_this_tabs_game(player, host, game):
    other = Player(player.page.context.new_page(), host.url).visit()
    other.press("Daily deal")
    expect_text(other, "#deal-kind", "Daily")
    other.page.close()
    deal_to_a_dead_worker(player)
    game.play(DEAL)
    player.expect_table(game.table)


@pytest.mark.sweep
def test_a_request_that_fails_in_a_new_worker_too_is_given_up(player, game):
    player.button("Hint").evaluate("button => { button.dataset.intent = 'unknown' }")
    player.press("Hint")
    expect_text(player, "[data-banner=failure]", "Something went wrong")
    play(player, game, [DEAL], player.drag)


def test_a_sleep_costs_no_worker_and_a_puzzle_that_dies_costs_the_game_nothing(player, game):
    page = player.page
    for name in ("Menu", "Coach", "Build in suit"):
        player.press(name)
    [worker] = page.workers
    # Its answer comes only after the timers of a page that slept have all fired.
    worker.evaluate(
        "() => { setTimeout(() => { for (const end = Date.now() + 800; Date.now() < end; ); }) }"
    )
    page.keyboard.press("u")
    page.clock.fast_forward("01:00")
    expect_text(player, "#toast", "nothing to undo")
    assert page.workers == [worker]

    kill_the_worker(player)
    player.press("Show me")
    player.drag(DEAL)
    page.clock.run_for("00:07")
    expect_text(player, "#toast", "nothing was done")
    player.expect_table(game.table)
    assert player.saved("game")["log"] == ""


def run_python(player, code):
    player.page.workers[-1].evaluate("code => { pyodide.runPython(code) }", code)


def test_a_search_that_dies_with_its_worker_is_made_again(player):
    continue_game(player, played(4, 7002, [DEAL] * 3))
    run_python(player, "import spider.app.jobs as jobs; jobs.Job.advance = None")
    player.use("Solver")
    player.page.locator("#question[open]").wait_for()
    player.press("Can I still win?")
    expect_text(player, "#panel-title", "No win found so far")


def test_with_no_kernel_the_same_worker_plays_on_and_says_why_there_is_no_review(player):
    continue_game(player, game := played(2, 7, [DEAL]))
    [worker] = player.page.workers
    worker.evaluate("() => { WebAssembly.Module = function () { throw new Error('no SIMD') } }")
    player.press("Hint")
    expect_text(player, "#toast", "cannot run the hint")
    play(player, game, [DEAL], player.drag)
    for name in ("New", "Give up and review"):
        player.press(name)
    expect_text(player, "#review-answer", "cannot run the hint")
    assert player.page.workers == [worker]


def test_a_device_that_refuses_the_experts_memory_is_told_and_gets_the_standard_hint(player):
    continue_game(player, game := Game(4, 7), expert=True)
    player.page.workers[-1].evaluate(CAP_MEMORY)
    player.press("Hint")
    expect_text(player, "#toast", "too little memory for the expert hint")
    expect(player.page.locator("[data-hint]")).to_be_attached()
    play(player, game, [DEAL], player.drag)
