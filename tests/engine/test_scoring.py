import pytest

from spider import DEAL, Game
from spider.engine.scoring import stars
from tests.support import played, winning_line


def test_the_same_table_is_charged_once():
    game = Game(2, 5)
    game.take_hint(paid=True)
    game.play(DEAL)
    game.undo()
    game.take_hint(paid=True)
    assert game.score == 500 - 5 - 1 - 1


@pytest.mark.parametrize(("suits", "par"), [(1, 150), (2, 200), (4, 260)])
def test_the_second_star_is_for_fewer_moves_than_par(suits, par):
    assert stars(suits, par - 1, unaided=False) == 2
    assert stars(suits, par, unaided=False) == 1
    assert stars(suits, par + 500, unaided=True) == 3


@pytest.mark.parametrize("aid", [[], ["hint"], ["paid"], ["deal", "undo"]])
def test_any_aid_forgoes_the_third_star(aid):
    game = Game(1, 1)
    for entry in (*aid, *map(str, winning_line(1, 1))):
        game.repeat(entry)
    assert game.stars == (2 if aid else 3)


def test_the_score_of_a_win():
    line = winning_line(1, 1)
    assert played(1, 1, line).score == 1300 - len(line)


def test_a_line_is_one_hint_however_long_and_its_last_table_is_not_part_of_it():
    line = winning_line(1, 1)[:4]
    game = Game(1, 1)
    for at, move in enumerate(line):
        game.take_hint(line[at:], paid=True)
        game.play(move)
    assert (game.hints, game.score) == (1, 500 - 5 - 4)
    game.take_hint(paid=True)
    assert (game.hints, game.paid_hints) == (2, 2)


def test_the_stars_of_a_win_to_come_count_its_moves():
    game = Game(1, 1, restarted=True)
    assert (game.stars_after(149), game.stars_after(150)) == (2, 1)
