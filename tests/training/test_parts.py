"""The parts of training that need nothing compiled."""

import statistics

import numpy as np
import pytest

from spider import Game
from spider.coach.following import play_out
from spider.engine.cards import SUIT_COUNTS
from spider.hint.styles import QUICK
from spider.kernel.inputs import CHOSEN, DEALING, FRESH
from spider.loft.grades import GRADES, graded_deals
from training import checkpoints, grading, self_play
from training.forecasting import forecast_game


def test_a_target_is_what_followed_less_the_luck_of_it():
    steps = np.zeros(4, self_play.STEP)
    steps["moment"] = DEALING, FRESH, CHOSEN, FRESH
    steps["chance"], steps["luck"] = (0.5, 0.7, 0.8, 0.9), (0, 0.2, 0, 0.1)
    blended = self_play.TD_LAMBDA * 0.9 + (1 - self_play.TD_LAMBDA) * 0.8
    assert self_play.targets(steps, 1) == pytest.approx([blended - 0.2, blended, 0.9, 1])


@pytest.mark.sweep
def test_results_less_their_luck_vary_less_and_have_the_same_mean():
    games = [forecast_game(2, QUICK, False, number) for number in range(1, 31)]
    plain, adjusted = [float(each.won) for each in games], [g.forecasts[0].outcome for g in games]
    assert statistics.stdev(adjusted) < 0.8 * statistics.stdev(plain)
    luck = np.subtract(plain, adjusted)
    assert abs(luck.mean()) < 4 * luck.std() / len(games) ** 0.5


def test_a_checkpoint_is_resumed_only_by_the_same_code_settings_and_data(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checkpoints, "_ROOT", tmp_path)
    (source := tmp_path / "training/learning.py").parent.mkdir()
    for file in (source, weights := tmp_path / "weights"):
        file.write_text("1")

    def resumed(seed):
        return checkpoints.Checkpoint("deals", seed, [weights]).resume(lambda: "afresh")

    for changed in (source, weights):
        checkpoints.Checkpoint("deals", 1, [weights]).keep("half-way")
        assert (resumed(1), resumed(2)) == ("half-way", "afresh")
        changed.write_text("2")
        assert resumed(1) == "afresh"


@pytest.mark.sampled
@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_sample_of_every_grade_is_won_about_as_often_as_its_band_says(suits):
    for grade in GRADES:
        plays = enumerate(graded_deals(suits, grade)[::10])
        won = [play_out(Game(suits, n), grading.GRADER._replace(seed=at)) for at, n in plays]
        least, most = grading.BANDS[suits][grade]
        assert least - 0.1 <= statistics.mean(won) <= most + 0.1, grade
