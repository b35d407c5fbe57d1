"""How quickly the board answers in Chromium, from the key to the paint.

python -m bench.board
"""

from collections.abc import Iterator
from itertools import cycle, islice

from bench.common import playing, read_stopwatch, spread, start_stopwatch
from spider import DEAL, Game, Move, link
from tests.harness.player import Player
from training.players import MIDDLING, ordinary_game

FIRST_DEAL, STEPS, LONG_GAME, SIDE_LINES = 7001, 40, 2000, 200


def _long(game: Game) -> Game:
    """Pad a game out with a card that goes to and fro."""
    padded = Game(game.suits, game.number)
    for move in game.line:
        for there in padded.table.moves() if padded.moves < LONG_GAME // 2 else ():
            back = Move(there.target, there.source, there.cards)
            if there != DEAL and back in (moved := padded.table.shift(there)).moves():
                assert moved.shift(back) == padded.table
                for each in islice(cycle((there, back)), LONG_GAME - len(game.line) & ~1):
                    padded.play(each)
                break
        padded.play(move)
    return padded


def _open(player: Player, game: Game) -> None:
    player.visit(link(game))
    player.page.locator("#ledger div").first.wait_for(state="attached")
    player.page.keyboard.press("Home")
    player.expect_table(game.tables[0])


def _steps(player: Player, game: Game, *, until_plans: bool = False) -> Iterator[float]:
    page = player.page
    page.keyboard.press("Home")
    for table in game.tables[1 : STEPS + 1]:
        page.wait_for_timeout(300)
        shown = f'#table[data-table="{table}"]'
        if until_plans and page.locator("#plans").is_hidden():
            page.keyboard.press("h")
        if until_plans:
            # At a mistake the review asks before it tells, and shows no plans.
            shown += " :is(#plan-options button, #plans[hidden])"
        start_stopwatch(player, "keydown", shown)
        page.keyboard.press("ArrowRight")
        milliseconds = read_stopwatch(player)
        if not until_plans or page.locator("#plans").is_visible():
            yield milliseconds


def _add_side_lines(player: Player, game: Game) -> None:
    tries = (
        (at, move)
        for at, table in enumerate(game.tables[:-1])
        for move in table.moves()
        if move not in (game.line[at], DEAL)
    )
    for at, move in islice(tries, SIDE_LINES):
        player.page.locator("#replay-at").fill(str(at))
        player.expect_table(game.tables[at])
        player.type(move)
        player.page.locator("#replay[data-side-line]").wait_for()


def main() -> None:
    game = ordinary_game(4, FIRST_DEAL, MIDDLING)
    with playing() as player:
        player.page.set_default_timeout(120_000)
        _open(player, game)
        print(f"A step, in {len(game.line)} moves:", spread(list(_steps(player, game))))
        print("A step and its plans:", spread(list(_steps(player, game, until_plans=True))))
        player.page.keyboard.press("h")
        _add_side_lines(player, game)
        print(f"A step, with {SIDE_LINES} side lines:", spread(list(_steps(player, game))))
        _open(player, long := _long(game))
        print(f"A step, in {len(long.line):,} moves:", spread(list(_steps(player, long))))


if __name__ == "__main__":
    main()
