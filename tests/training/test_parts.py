"""A few steps of each part of training that needs no PyTorch."""

import numpy as np

from spider import data
from spider.chance import network
from spider.kernel.inputs import INPUTS
from spider.loft.grades import GRADES, graded_deals
from training import grading, self_play, solver
from training.tuning import to_array


def test_self_play_gives_the_same_samples_for_the_same_seed_and_ends_each_game_on_its_result():
    stage, weights = self_play.Stage(1, 300, 0.8, 0, 0, 0), to_array(data.load("hint-2"))
    one, other = (self_play.play_batch(2, 3, stage, weights, network.shipped(), [7]) for _ in "12")
    assert np.array_equal(one.samples, other.samples)
    assert np.isin(one.samples["target"], [0, 1]).sum() >= 6
    assert 0 < one.samples["inputs"].max() < INPUTS


def test_tuning_the_solver_goes_on_from_its_weights(monkeypatch):
    monkeypatch.setattr(solver, "PAIRS", 40)
    tuned, shipped = solver.tuned_solver(1)["always"], data.load("solver")["always"]
    assert tuned != shipped
    assert (tuned["homes"], tuned["move"]) == (shipped["homes"], shipped["move"])


def test_an_easy_deal_is_graded_easy_again():
    assert grading.grade_deal(1, graded_deals(1, "easy")[0], list(GRADES), seed=1) == "easy"
