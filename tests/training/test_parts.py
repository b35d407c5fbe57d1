"""A few steps of each part of training that needs no PyTorch."""

import statistics

import numpy as np
import pytest

from spider import data
from spider.hint.choice import task_in_style
from spider.hint.styles import QUICK, Style
from spider.kernel.inputs import INPUTS
from spider.kernel.protocol import CHOOSE, Shortlist
from spider.kernel.terms import TERMS
from spider.loft.grades import GRADES, graded_deals
from spider.search.slices import finish
from spider.search.tasks import kernel
from spider.search.weights import hint_weights, shipped_efforts
from tests.kernel.cases import TABLES
from training import checkpoints, grading, self_play, solver
from training.forecasting import forecast_game


def test_self_play_gives_the_same_samples_for_the_same_seed_and_ends_each_game_on_its_result():
    style = Style(300, 8, expert=True, weights=hint_weights(2), efforts=shipped_efforts(2))
    one, other = (self_play.play_batch(2, 6, style, [7]) for _ in "12")
    assert np.array_equal(one.samples["inputs"]["ends"], other.samples["inputs"]["ends"])
    assert np.isin(one.samples["result"], [0, 1]).sum() == 6
    assert 0 < one.samples["inputs"]["on"].max() < INPUTS
    assert one.weights_slope.any()
    assert one.efforts_slope.any()


def test_the_terms_that_are_recorded_add_up_to_the_quick_evaluation():
    table, style = TABLES["a middle game"], Style(500, 1, True, move_price=0, trust=0, records=True)
    [best] = finish(task_in_style(CHOOSE, table, style).running()).found
    counts = np.frombuffer(kernel().read("shortlist"), Shortlist)[0]["tables"][0]["counts"]
    weights = np.frombuffer(hint_weights(4), np.int16).reshape(-1, TERMS)[table.rows]
    assert best.score == -((5 * len(best.variation) - counts @ weights.astype(int)) // 4)


@pytest.mark.sweep
def test_results_less_their_luck_vary_less_and_have_the_same_mean():
    games = [forecast_game(2, QUICK, False, number) for number in range(1, 31)]
    plain, adjusted = [float(each.won) for each in games], [g.forecasts[0].outcome for g in games]
    assert statistics.stdev(adjusted) < 0.8 * statistics.stdev(plain)
    assert abs(statistics.mean(adjusted) - statistics.mean(plain)) < 0.15


def test_a_checkpoint_is_resumed_only_by_the_same_code_and_seed(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checkpoints, "_ROOT", tmp_path)
    (source := tmp_path / "training/learning.py").parent.mkdir()
    source.write_text("RATE = 1")

    def resumed(seed):
        return checkpoints.Checkpoint("hint", seed).resume(lambda: "afresh")

    checkpoints.Checkpoint("hint", 1).keep("half-way")
    assert (resumed(1), resumed(2)) == ("half-way", "afresh")
    source.write_text("RATE = 2")
    assert resumed(1) == "afresh"


def test_tuning_the_solver_goes_on_from_its_weights(monkeypatch):
    monkeypatch.setattr(solver, "PAIRS", 40)
    tuned, shipped = solver.tuned_solver(1)["always"], data.load("solver")["always"]
    assert tuned != shipped
    assert tuned["homes"] == shipped["homes"]


def test_an_easy_deal_is_graded_easy_again():
    assert grading.grade_deal(1, graded_deals(1, "easy")[0], list(GRADES), seed=1) == "easy"
