"""Training on this machine's own code, which takes half a minute to compile."""

import os
import statistics
import subprocess
import sys

import numpy as np
import pytest

import build
from spider import DEAL, Game, data
from spider.chance import network
from spider.coach.following import play_out
from spider.hint.styles import Style, task_in_style
from spider.kernel.inputs import FIRST_SHIFT, FRESH, SHIFT, WORDS
from spider.kernel.network import Network
from spider.kernel.protocol import CHOOSE
from spider.search import tasks
from spider.search.hosts import Wasmtime
from spider.search.packing import pack_table
from spider.search.slices import finish
from spider.search.weights import blend, hint_weights
from tests.kernel.cases import answers
from training import fitting, learning, native, self_play
from training.checkpoints import Checkpoint

pytestmark = pytest.mark.sweep


def shipped(suits):
    return Style(600, 8, expert=True, weights=hint_weights(suits), network=network.shipped())


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    """The folder that the command's one-minute form has filled, and what it printed."""
    home = tmp_path_factory.mktemp("trial")
    command = [sys.executable, "-m", "training", "--trial"]
    env = {**os.environ, "PYTHONPATH": str(build.ROOT)}
    printed = subprocess.check_output(command, cwd=home, env=env, text=True)
    return home / ".training-trial", printed


def test_one_command_makes_every_file_from_an_empty_folder(trial):
    made, printed = trial
    files = {each.name for each in data.FOLDER.glob("[!_]*")}
    assert {each.name for each in made.iterdir()} == files
    assert "Round   20 of 20" in printed


def test_the_shipped_kernel_is_what_its_source_compiles_to(trial):
    is_the_same = (trial[0] / "kernel.wasm").read_bytes() == data.read("kernel.wasm")
    assert is_the_same, "Run `python -m training kernel`."


def test_even_the_trial_learns_to_play_far_better_than_it_began(trial, monkeypatch):
    monkeypatch.setattr(data, "FOLDER", trial[0])
    begun = learning.Run.begin(1)
    players = [
        (begun.searches[2].weights, begun.learner.network()),
        (data.load.__wrapped__("hint-2"), network.shipped.__wrapped__()),
    ]
    styles = [Style(600, 8, True, weights=blend(each), network=net) for each, net in players]
    before, after = (sum(play_out(Game(2, n), each) for n in range(1, 41)) for each in styles)
    assert after > before + 8


def test_native_code_gives_the_same_answers_as_the_shipped_kernel():
    expected = answers()
    tasks.run_on(native.Native)
    try:
        assert answers() == expected
    finally:
        tasks.run_on(Wasmtime)


def _kernels_line(table, style):
    """Self-play takes the kernel's answer as it is, where the hint may still drop some tidying."""
    answer = finish(task_in_style(CHOOSE, table, style).running())
    return answer.found and answer.found[0].line + (DEAL,) * answer.deals


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_compiled_game_is_the_one_that_the_engine_plays(suits):
    self_play.load(style := shipped(suits))
    for number in range(1, 6):
        steps, result = self_play.play(game := Game(suits, number), style, (0, 1))
        while not game.won and (line := _kernels_line(game.table, style)):
            for move in line:
                game.play(move)
        tables = set(map(_cards_of, game.tables))
        fresh = steps["table"][steps["moment"] == FRESH]
        seen = [each for each in fresh if not (each["hidden"] * (each["shown"] == 0)).any()]
        assert result == game.won and len(seen) > 10
        assert all(each.tobytes()[: 26 + each["shown"].sum()] in tables for each in seen)


def _cards_of(table):
    return pack_table(table)[: 26 + sum(len(column.cards) for column in table.columns)]


def test_the_luck_of_self_play_averages_nothing_and_explains_much_of_a_result():
    self_play.load(style := shipped(4))
    games = [self_play.play(Game(4, n), style._replace(seed=n), (0, 1)) for n in range(1, 301)]
    luck, results = np.array([(steps["luck"].sum(), result) for steps, result in games]).T
    assert abs(luck.mean()) < 3 * luck.std() / len(games) ** 0.5
    assert statistics.variance(results - luck) < 0.7 * statistics.variance(results)


@pytest.mark.parametrize("field", Network.__annotations__)
def test_the_networks_slopes_foretell_how_its_error_changes(field):
    samples = self_play.play_batch(2, 4, shipped(2), [7]).samples
    samples = samples[abs(samples["target"] - 0.5) < 0.45]
    samples["target"] = 0
    slopes = dict(
        zip(Network.__annotations__, fitting.slopes_of(network.shipped(), samples)[0], strict=True)
    )
    place = np.unravel_index(abs(slopes[field]).argmax(), slopes[field].shape)
    slope = float(slopes[field][place])

    def loss(change):
        layers = np.frombuffer(bytearray(network.shipped()), np.dtype(Network))[0]
        if field == "first":
            layers[field][place[0], place[1] % WORDS] += change << 16 * (int(place[1]) // WORDS)
        else:
            layers[field][place] += change
        # With a target of 0, a table's squared error is its chance, squared.
        errors = (fitting.slopes_of(layers.tobytes(), samples[at : at + 1])[1] for at in chosen)
        return -sum(np.log(1 - error**0.5) for error in errors)

    chosen, step = range(len(samples)), 2 / (1 << (FIRST_SHIFT if field == "first" else SHIFT))
    assert (loss(2) - loss(-2)) / (2 * step) == pytest.approx(slope, rel=0.25)


def test_a_run_that_is_stopped_and_resumed_ends_on_the_same_weights(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    schedule = [learning.Stage(rounds=8, games=1, budget=100, shortlist=4, steps=1, samples=64)]
    whole = learning.learn(Checkpoint("whole", 1), 1, schedule)

    def stop_in_round_seven(run, _):
        if run.rounds_done == 7:
            raise KeyboardInterrupt

    with monkeypatch.context() as stopping, pytest.raises(KeyboardInterrupt):
        stopping.setattr(learning, "_report", stop_in_round_seven)
        learning.learn(Checkpoint("parts", 1), 1, schedule)
    capsys.readouterr()
    resumed = learning.learn(Checkpoint("parts", 1), 1, schedule)
    assert "Round    5" not in capsys.readouterr().out
    is_the_same = resumed.learner.network() == whole.learner.network()
    assert is_the_same and resumed.searches[4].weights == whole.searches[4].weights
