"""The trainer's copy of the search must choose as the shipped one does."""

from spider import Game, chance
from spider.coach.contest import Contest
from spider.hint.choice import choose, still_reachable
from spider.hint.styles import EXPERT, QUICK, STANDARD
from spider.search.slices import finish
from tests.support import wander
from training import players
from training.fast.play import play_out
from training.forecasting import chance_of

CASES = [
    (Game(1, 1), STANDARD),
    (Game(2, 2), STANDARD),
    (Game(4, 3), EXPERT),
    *((Game(suits, 4), QUICK) for suits in (1, 2, 4)),
    *((wander(Game(suits, 5), 40, seed=1), QUICK._replace(expert=False)) for suits in (1, 2, 4)),
]


def test_it_chooses_the_same_line_and_judges_it_the_same_all_through_a_game():
    for game, style in CASES:
        player = players.shipped_player(game.suits, style)
        players.deal(player, game.suits, game.number)
        players.play(player, game.line)
        while not game.won:
            choice = finish(
                choose(game.table, still_reachable(game.table, game.tables[:-1]), style)
            )
            assert players.chosen_line(player) == choice.line, game.table
            if not choice.line:
                break
            assert player["logit"][0] == choice.best.logit
            players.play(player, choice.line)
            for move in choice.line:
                game.play(move)


def test_it_gives_the_same_win_chance():
    tables = [table for game, _ in CASES[-3:] for table in game.tables[:40:4]]
    assert list(map(chance_of, tables)) == list(map(chance, tables))


def test_the_expert_plays_the_same_whole_game_when_it_is_to_be_beaten():
    player = players.shipped_player(1, EXPERT)
    players.deal(player, 1, 3)
    won = play_out(player, players.shipped_network())
    showing, curve = finish(Contest(1, 3).playing())
    assert (showing.won, showing.moves) == (won, player["moves"][0])
    assert (curve[-1], len(curve)) == (100, 32)
