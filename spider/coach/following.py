"""Playing a game by the hint: for the expert's game to beat, for training and for benchmarks."""

from spider.engine.game import Game
from spider.hint.choice import Choice, choose, still_reachable
from spider.hint.plan import puts_off_a_row
from spider.hint.styles import Style
from spider.search.slices import Search, finish


def next_choice(game: Game, style: Style) -> Search[Choice | None]:
    """Choose the hint's next line. There is none if the game is won, or if nothing helps."""
    if game.won:
        return None
    choice = yield from choose(game.table, still_reachable(game.table, game.tables[:-1]), style)
    return choice if choice.line else None


def follow(game: Game, choice: Choice) -> None:
    """Play the line that was just chosen, as far as the hint would keep to it."""
    for at, move in enumerate(choice.line):
        if not (at and puts_off_a_row(game.table, move)):
            game.play(move)


def play_out(game: Game, style: Style) -> bool:
    """Follow the hint to the end of the game, and say whether that wins."""
    while choice := finish(next_choice(game, style)):
        follow(game, choice)
    return game.won
