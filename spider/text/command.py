"""What the `spider` command prints."""

from collections.abc import Iterable

from spider.engine.game import Game
from spider.engine.moves import Line
from spider.solver.verdict import Verdict
from spider.text import words

NO_SITE = "This copy has no built site. In a checkout, run: python build.py --serve"
WHAT_TO_SOLVE = "Give a game's text or link, or both --suits and --deal."
BAD_PORT = "a port is a number from 1 to 65535"


def folder_taken(folder: object, names: Iterable[str]) -> str:
    return f"{folder} already has {words.all_of(sorted(names))}. Choose another folder."


def cannot_write(folder: object, error: OSError) -> str:
    return f"Cannot write to {folder}: {error.strerror or error}"


def exported(folder: object) -> str:
    return f"Wrote the site to {folder}"


def no_kernel(error: Exception) -> str:
    cause = str(error).partition("\n")[0]
    return f"spider: the search needs a 64-bit Python that can run wasmtime ({cause})"


def cannot_read(name: str, error: OSError) -> str:
    return f"{name[:80]!r} is no game's text or link, and no backup file: {error.strerror}."


def no_such_game(games: int) -> str:
    return f"That backup has the moves of {games} games. Leave out --game to list them."


def listed(number: int, game: Game) -> str:
    return f"{number:3}  {_summary(game)}"


def how_to_review(games: int) -> str:
    return "Add --game N to review one." if games else "That backup has the moves of no game."


def account(game: Game, start: float, luck: float, errors: float) -> str:
    figures = f"began at {start:.0%}; the cards gave {luck:+.0%} and the moves {-errors:+.0%}"
    return f"{_summary(game)}. The win chance {figures}."


def mistake(at: int, cost: float, plan: Line, reason: str, *, is_deep: bool) -> str:
    hard = ", hard to see" if is_deep else ""
    return f"Move {at + 1} ({-cost:.0%}{hard}): {reason} Better: {' '.join(map(str, plan))}"


def takeaway(check: str) -> str:
    return f"For next time: {check}"


def _summary(game: Game) -> str:
    cards = f"Deal {game.number}" if game.number else "A position"
    ending = "won in" if game.won else "stopped after"
    return f"{cards}, {words.suits(game.suits)}, {ending} {words.moves(len(game.line))}"


def verdict(found: Verdict) -> str:
    if found.moves is not None:
        return f"A win in {len(found.moves)} moves:"
    return "No win exists." if found.lost else "No win was found. One may still exist."


def cannot_serve(port: int, error: OSError) -> str:
    return f"Cannot serve on port {port}: {error.strerror}."


def port_busy(port: int, address: str) -> str:
    return (
        f"Port {port} is busy. If the game is already running, it is at {address}\n"
        "Otherwise free the port, or choose another with --port. Saves belong to their port."
    )


def serving(address: str) -> str:
    return f"Spider Loft is at {address} (Ctrl+C stops it)"
