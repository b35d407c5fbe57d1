import gzip

import numpy as np
import pytest

from spider import DEAL, chance, data
from spider.chance import network
from spider.coach.following import play_out
from spider.hint.styles import QUICK
from spider.kernel.inputs import PLACES
from tests.support import dealt_to_death, nearly_won, played, table, winning_line
from training.players import begin_weakly


def test_it_is_one_on_a_won_table_and_when_a_win_is_in_sight():
    assert chance(played(1, 1, winning_line(1, 1)).table) == 1
    assert chance(nearly_won(short=3).table) == 1


def test_it_is_zero_on_a_dead_table_and_on_one_with_only_a_shuttle():
    assert chance(dealt_to_death().table) == 0
    assert chance(table("0:6S5H 0:6C 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD 0:KC 0:KC")) == 0


def test_more_suits_and_wasted_rows_lower_it():
    openings = [chance(played(suits, 7, []).table) for suits in (1, 2, 4)]
    assert 1 > openings[0] > openings[1] > openings[2] > 0.1
    assert chance(played(2, 7, [DEAL] * 4).table) < openings[1] / 2


def test_it_foretells_how_the_hints_games_end():
    games = [begin_weakly(2, number) for number in range(1, 121)]
    said = np.array([chance(game.table) for game in games])
    won = np.array([play_out(game, QUICK) for game in games])
    assert won[said < 0.3].mean() < 0.25
    assert won[said > 0.7].mean() > 0.65


@pytest.mark.parametrize("stale", ["network.bin", "calibration.json"])
def test_data_that_was_made_for_other_inputs_is_refused(monkeypatch, stale):
    other = data.read(stale).replace(network.LAYOUT_HASH.encode(), b"00000000", 1)
    monkeypatch.setitem(data.arrived, stale, other)
    monkeypatch.setattr(data, "load", data.load.__wrapped__)
    monkeypatch.setattr(network, "shipped", network.shipped.__wrapped__)
    with pytest.raises(ValueError, match=f"{stale} was made for other inputs"):
        chance(played(2, 7, []).table)


def test_one_input_fewer_changes_the_hash_that_the_data_must_carry():
    fewer = {**PLACES, "disorder": (30,)}
    assert network.hash_of(fewer) != network.hash_of(PLACES) == network.LAYOUT_HASH


def test_the_weights_stay_under_half_a_megabyte():
    assert len(gzip.compress(data.read("network.bin"))) < 500_000
