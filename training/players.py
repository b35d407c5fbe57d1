"""The players that training and the benchmarks need beside the hint itself."""

from random import Random

from spider.coach.following import follow, next_choice, play_out
from spider.engine.game import Game
from spider.engine.moves import DEAL
from spider.hint.styles import EXPERT, Style
from spider.search.slices import finish

TRAINING_DEALS = range(10_000_000, 1_000_000_000)
"""The benchmarks use only deals below these."""
ORDINARY = Style(0, 30, expert=False, trust=0, noise=1 << 20)
"""An ordinary player takes any move that flips or joins. Failing that they take the first such gain
that they find within a few moves, and otherwise they deal."""
MIDDLING = Style(300, 8, expert=False)
"""A middling player looks at a few hundred tables, and judges them well."""
PLAYERS = {"ordinary": ORDINARY, "middling": MIDDLING, "expert": EXPERT}
EARLY_ROWS = 0.15
"""The share of a weak player's slips that are a row dealt too early."""


def ordinary_game(suits: int, number: int, player: Style = ORDINARY) -> Game:
    """Give a whole game by an ordinary player, or another. One that is stuck is given up."""
    game = Game(suits, number)
    if not play_out(game, player._replace(seed=number)):
        game.give_up()
    return game


def begin_weakly(suits: int, number: int, ordinary: Style = ORDINARY) -> Game:
    """Give a game that an ordinary player has begun. Half of them also slip, some of those
    often."""
    game, chance = Game(suits, number), Random(number)
    # With fewer suits it takes longer, and more slips, to spoil a game.
    moves, slips = chance.randrange(5, 60 + 100 // suits), chance.uniform(-0.6, 0.6) / suits**0.5
    while game.moves < moves and not game.won:
        if chance.random() < slips:
            if not _slip(game, chance):
                break
        elif choice := finish(next_choice(game, ordinary._replace(seed=number))):
            follow(game, choice)
        else:
            break
    return game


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
