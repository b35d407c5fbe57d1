"""The `spider` command."""

import argparse
import io
import json
import os
import shutil
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from spider import Game, MalformedError, advise, backup_games, review, server, solve
from spider.engine.deals import read_number, read_suits
from spider.engine.moves import Line
from spider.engine.pasting import read_pasted
from spider.engine.setup import SetUp
from spider.search.tasks import NoKernelError
from spider.text import command as text

SITE = Path(__file__).parent / "site"
# What a shell reports for a command that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


class _UsageError(Exception):
    """The arguments name nothing that can be used."""


def _site() -> Path:
    if not SITE.is_dir():
        sys.exit(text.NO_SITE)
    return SITE


def _play(options: argparse.Namespace) -> None:
    server.serve(_site(), options.port, open_browser=not options.no_browser)


def _export(options: argparse.Namespace) -> None:
    site, folder = _site(), Path(options.folder).expanduser()
    # Writing over an earlier export is an upgrade. Anything else might be someone's own site.
    ours = (folder / "licenses.txt").is_file() and any(folder.glob("assets/spider-*.zip"))
    taken = [
        each.name for each in site.iterdir() if each.is_file() and (folder / each.name).exists()
    ]
    if taken and not ours:
        sys.exit(text.folder_taken(folder, taken))
    try:
        shutil.copytree(site, folder, dirs_exist_ok=True)
    except OSError as error:
        sys.exit(text.cannot_write(folder, error))
    print(text.exported(folder))


def _hint(options: argparse.Namespace) -> None:
    told = read_pasted(" ".join(options.table))
    *earlier, table = told.tables() if isinstance(told, SetUp) else Game.of(told).tables
    hint = advise(table, earlier, expert=options.expert)
    if options.json:
        rivals = [{"line": _moves(each.line), "chance": each.chance} for each in hint.rivals]
        said = {"tag": hint.tag, "reason": hint.reason, "risk": hint.risk}
        _print_json(line=_moves(hint.line), **said, chance=hint.chance, rivals=rivals)
    else:
        print(" ".join(_moves(hint.line)) or "-", f"{hint.tag}. {hint.reason}", hint.risk, sep="\n")


def _solve(options: argparse.Namespace) -> None:
    if options.text:
        game = Game.parse(" ".join(options.text))
    elif options.suits and options.deal:
        game = Game(read_suits(options.suits), read_number(options.deal))
    else:
        raise _UsageError(text.WHAT_TO_SOLVE)
    verdict = solve(game)
    if options.json:
        _print_json(
            moves=None if verdict.moves is None else _moves(verdict.moves), lost=verdict.lost
        )
    if verdict.moves is None:
        sys.exit(text.verdict(verdict))
    if not options.json:
        print(text.verdict(verdict), " ".join(_moves(verdict.moves)), sep="\n")


def _review(options: argparse.Namespace) -> None:
    named = " ".join(options.text)
    if "#" in named or "=" in named:
        return _print_review(Game.parse(named), as_json=options.json)
    try:
        games = backup_games(Path(named).expanduser().read_bytes())
    except OSError as error:
        raise _UsageError(text.cannot_read(named, error)) from error
    if options.game is None:
        return _print_list(games, as_json=options.json)
    if not 1 <= options.game <= len(games):
        raise _UsageError(text.no_such_game(len(games)))
    return _print_review(games[options.game - 1], as_json=options.json)


def _print_list(games: Sequence[Game], *, as_json: bool) -> None:
    if as_json:
        _print_json(games=[_of_game(game) for game in games])
    else:
        print(*map(text.listed, count(1), games), text.how_to_review(len(games)), sep="\n")


def _print_review(game: Game, *, as_json: bool) -> None:
    if not game.over:
        game.give_up()
    found = review(game)
    if as_json:
        mistakes = [
            {**vars(each), "plan": _moves(each.plan), "better": _moves(each.better)}
            for each in found.mistakes
        ]
        figures = {"chances": found.chances, "luck": found.luck, "errors": found.errors}
        rest = {"mistakes": mistakes, "last_win": found.last_win, "takeaway": found.takeaway}
        _print_json(**_of_game(game), **figures, **rest)
        return
    print(text.account(game, found.chances[0], found.luck, found.errors))
    for each in found.mistakes:
        print(text.mistake(each.at, each.cost, each.plan, each.reason, is_deep=each.deep))
    if found.takeaway:
        print(text.takeaway(found.takeaway))


def _of_game(game: Game) -> dict[str, object]:
    figures = {"suits": game.suits, "deal": game.number, "won": game.won, "moves": len(game.line)}
    return {**figures, "text": game.text}


def _moves(line: Line) -> list[str]:
    return [str(move) for move in line]


def _print_json(**fields: object) -> None:
    print(json.dumps(fields, ensure_ascii=False))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spider", description="Spider Solitaire. With no command, it opens in your browser."
    )
    parser.add_argument(
        "--port", type=server.port_number, default=server.PORT, help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="only serve the game")
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands")

    export = commands.add_parser("export", help="write the site for a static host")
    export.add_argument("folder", metavar="DIR")
    export.set_defaults(run=_export)

    hint = commands.add_parser("hint", help="print the hint for a table")
    hint.add_argument(
        "table", metavar="TABLE", nargs="+", help="'suits=2 rows=5 cleared=- 5:7H ...'"
    )
    hint.add_argument("--expert", action="store_true", help="think longer, and win more")
    hint.set_defaults(run=_hint)

    solver = commands.add_parser("solve", help="print a winning line for a deal or a game")
    solver.add_argument("text", metavar="TEXT", nargs="*", help="a game's text or link")
    solver.add_argument("--suits", help="1, 2 or 4")
    solver.add_argument("--deal", help="the deal's number")
    solver.set_defaults(run=_solve)

    reviewer = commands.add_parser("review", help="review a game, or list a backup's games")
    reviewer.add_argument("text", metavar="TEXT", nargs="+", help="a game's text, link or backup")
    reviewer.add_argument("--game", type=int, metavar="N", help="review the backup's Nth game")
    reviewer.set_defaults(run=_review)
    for each in (hint, solver, reviewer):
        each.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _run(arguments: Sequence[str] | None) -> None:
    parser = _parser()
    try:
        options = parser.parse_args(arguments)
        options.run(options)
    except (MalformedError, _UsageError) as error:
        parser.exit(2, f"spider: {error}\n")
    except NoKernelError as error:
        sys.exit(text.no_kernel(error))
    finally:
        sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> None:
    # Hints have suit signs, which a Windows pipe's own encoding cannot carry.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(arguments)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
