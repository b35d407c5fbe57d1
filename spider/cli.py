"""The `spider` command."""

import argparse
import io
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from spider import Game, MalformedError, Table, advise, server, solve
from spider.engine.deals import read_number, read_suits
from spider.search.tasks import NoKernelError
from spider.text import command as text

SITE = Path(__file__).parent / "site"
# What a shell reports for a command that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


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
    hint = advise(Table.parse(" ".join(options.table)), expert=options.expert)
    print(" ".join(map(str, hint.line)) or "-", f"{hint.tag}. {hint.reason}", hint.risk, sep="\n")


def _solve(options: argparse.Namespace) -> None:
    verdict = solve(Game(read_suits(options.suits), read_number(options.deal)))
    if verdict.moves is None:
        sys.exit(text.verdict(verdict))
    print(text.verdict(verdict), " ".join(map(str, verdict.moves)), sep="\n")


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

    solver = commands.add_parser("solve", help="print a winning line for a deal")
    solver.add_argument("--suits", required=True, help="1, 2 or 4")
    solver.add_argument("--deal", required=True, help="the deal's number")
    solver.set_defaults(run=_solve)
    return parser


def _run(arguments: Sequence[str] | None) -> None:
    parser = _parser()
    try:
        options = parser.parse_args(arguments)
        options.run(options)
    except MalformedError as error:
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
