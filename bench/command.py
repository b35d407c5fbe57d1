"""How long the `spider` command takes, from its start to its exit, on small and large inputs.

python -m bench.command
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.history import GAMES, many_records
from bench.speed import FIRST_DEAL
from spider import DEAL, Game, Move, link
from spider.engine.links import MOST_MOVES, Played
from spider.saves.backup import write_backup
from spider.saves.fields import Json
from spider.saves.history import write_records
from spider.saves.profile import Profile
from training.players import MIDDLING, ordinary_game

RUNS = 5


def _drawn_out(played: Game) -> Game:
    """Leave a game three quarters of the way through, and add idle moves until a link is full."""
    line = tuple(played.line[: len(played.line) * 3 // 4])
    game = Game.of(Played(played.suits, played.number, line))
    while len(game.line) < MOST_MOVES:
        table = game.table
        shifts = (move for move in table.moves() if move != DEAL)
        # A move that can be taken straight back never leaves the game without one.
        game.play(
            next(m for m in shifts if Move(m.target, m.source, m.cards) in table.shift(m).moves())
        )
    return game


def _long_backup() -> Json:
    return {**json.loads(write_backup(Profile())), **write_records(many_records())}


def _commands(backup: Path) -> dict[str, list[str]]:
    game = ordinary_game(4, FIRST_DEAL, MIDDLING)
    table, longest = str(game.tables[len(game.line) // 2]), link(_drawn_out(game))
    return {
        "help": ["--help"],
        "a hint": ["hint", table],
        "an expert hint": ["hint", "--expert", table],
        f"a hint after {MOST_MOVES:,} moves": ["hint", longest],
        "solving a four-suit deal": ["solve", "--suits", "4", "--deal", str(FIRST_DEAL)],
        "a review of one move": ["review", f"suits=2 deal={FIRST_DEAL} deal"],
        f"a review of {len(game.line)} moves": ["review", link(game)],
        "the same as JSON, which has its last win": ["review", "--json", link(game)],
        f"a review of {MOST_MOVES:,} moves": ["review", longest],
        f"listing a backup of {GAMES:,} games": ["review", str(backup)],
        "reviewing one of those": ["review", str(backup), "--game", "1"],
    }


def _milliseconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "spider", *arguments], check=True, capture_output=True)
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (backup := Path(folder, "backup.json")).write_text(json.dumps(_long_backup()))
        for name, arguments in _commands(backup).items():
            median = statistics.median(_milliseconds(arguments) for _ in range(RUNS))
            print(f"{name}: {median:,.0f} ms", flush=True)


if __name__ == "__main__":
    main()
