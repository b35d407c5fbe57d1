"""The players that training needs beside the hint itself."""

from random import Random

from spider.coach.following import follow, next_choice
from spider.engine.game import Game
from spider.engine.moves import DEAL
from spider.hint.styles import Style
from spider.search.slices import finish
from spider.search.weights import blend
from training.tuning import Floats, to_layers

TRAINING_DEALS = range(10_000_000, 1_000_000_000)
"""The benchmarks stay below these."""
EARLY_ROWS = 0.15
"""The share of a weak player's slips that are a row dealt too early."""


def with_weights(style: Style, weights: Floats) -> Style:
    return style._replace(weights=blend(to_layers(weights)))


def play_weakly(game: Game, style: Style, moves: int, slips: float, chance: Random) -> None:
    """Play about this many moves, looking only a move or two ahead, and slipping this often."""
    weak = style._replace(budget=10, extra=0, shortlist=1)
    while game.moves < moves and not game.won:
        if chance.random() < slips:
            if not _slip(game, chance):
                return
        elif choice := finish(next_choice(game, weak)):
            follow(game, choice)
        else:
            return


def _slip(game: Game, chance: Random) -> bool:
    """Play any move that leads somewhere new and splits no run into a gap, if there is one."""
    table, moves = game.table, list(game.table.moves())
    shifts = [
        move
        for move in moves
        if move != DEAL
        and (table.columns[move.target].cards or move.cards == table.columns[move.source].run)
        and table.shift(move) not in game.tables
    ]
    if DEAL in moves and (not shifts or chance.random() < EARLY_ROWS):
        game.play(DEAL)
    elif shifts:
        game.play(chance.choice(shifts))
    return bool(shifts) or DEAL in moves
