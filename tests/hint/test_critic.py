from spider import DEAL, Game, Move, advise
from spider.hint.critic import criticise
from spider.search.slices import finish
from tests.support import game_at, layout, played, table

KINGS = "0:KS 0:KS 0:KH 0:KH 0:KD 0:KD"


def mistakes(game):
    found = []
    finish(criticise(game.tables, game.line, found.append))
    return found


def test_dealing_with_flips_on_offer_is_marked():
    [mistake] = mistakes(played(2, 7, [DEAL]))
    assert mistake.at == 0
    assert mistake.reason.startswith("You dealt while a line of three moves would have turned over")


def test_the_move_that_spoiled_a_flip_is_the_one_marked():
    position = table(f"2:5H 0:6H 0:9C5S 0:AC {KINGS}", rows=1)
    game = game_at(position, layout(["2S3S"], ["2C2C3C3C4C4C7C7C8C8C"]))
    game.play("3>2x1")
    game.play(DEAL)
    [mistake] = mistakes(game)
    assert (mistake.at, mistake.better) == (0, Move(0, 1, 1))
    assert "You moved the 5♠ from column 3" in mistake.reason


def test_a_set_up_that_looks_poor_by_itself_is_not_a_mistake():
    game = game_at(table(f"2:9H5S 0:6D 0:TC 0:AC {KINGS}", rows=1), layout(["2S3S"]))
    game.play("1>2x1")
    game.play("1>3x1")
    assert mistakes(game) == []


def test_the_hints_own_play_is_rarely_marked():
    game, hint = Game(2, 11), None
    while len(game.line) < 80 and (hint := advise(game.table, game.tables[:-1], hint)).line:
        game.play(hint.line[0])
    assert len(game.line) == 80
    assert len(mistakes(game)) <= 1
