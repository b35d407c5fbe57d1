import json
import os
import signal
import socket
import struct
import subprocess
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import pytest

from spider import Game, advise, backup_games, cli, link, server
from spider.cli import main
from tests.support import FIXTURES, played

BACKUP = FIXTURES / "backup-2.1.json"


def test_hint_prints_the_line_and_its_reasons(capsys):
    table = Game(2, 7).table
    main(["hint", *str(table).split()])
    hint = advise(table)
    assert capsys.readouterr().out == f"{hint.line[0]}\n{hint.tag}. {hint.reason}\n{hint.risk}\n"


def test_solve_prints_a_line_that_wins(capsys):
    main(["solve", "--suits", "2", "--deal", "#1,234"])
    assert played(2, 1234, capsys.readouterr().out.splitlines()[1].split()).won


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "nonsense"], "has 10 columns"),
        (["review", "suits=2 deal=7 1>1x9"], "move 1 cannot be played"),
        (["review", "missing.json"], "no backup file"),
        (["review", __file__], "another kind of file"),
        (["review", str(BACKUP), "--game", "99"], "Leave out --game"),
        (["solve"], "both --suits and --deal"),
        (["solve", "--suits", "3", "--deal", "1"], "1, 2 or 4 suits"),
        (["--port", "70000"], "from 1 to 65535"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert cause in capsys.readouterr().err.splitlines()[-1] and stopped.value.code == 2


def printed_json(capsys, *arguments):
    main([*arguments, "--json"])
    return json.loads(capsys.readouterr().out)


def test_json_has_the_keys_that_the_manual_shows(capsys):
    game = played(2, 7, ["deal"])
    hint, win, found = (
        printed_json(capsys, name, link(game)) for name in ("hint", "solve", "review")
    )
    listing = printed_json(capsys, "review", str(BACKUP))
    assert hint["line"] == [str(move) for move in advise(game.table).line]
    assert played(2, 7, ["deal", *win["moves"]]).won
    assert [(each["at"], each["kind"]) for each in found["mistakes"]] == [(0, "early-row")]
    manual = (Path(__file__).parent.parent / "docs" / "python.md").read_text()
    for each in (hint, *hint["rivals"], win, found, *found["mistakes"], listing, *listing["games"]):
        assert ", ".join(f"`{key}`" for key in each) in manual


def test_a_backups_games_are_listed_and_reviewed(capsys):
    main(["review", str(BACKUP)])
    *games, how = capsys.readouterr().out.splitlines()
    assert len(games) == len(backup_games(BACKUP.read_bytes())) == 2 and "--game" in how
    number = next(line.split()[0] for line in games if "Deal 7," in line)
    main(["review", str(BACKUP), "--game", number])
    assert "For next time: Before you deal" in capsys.readouterr().out


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server((server.HOST, 0)) as busy, pytest.raises(SystemExit, match="is busy"):
        server.serve(tmp_path, busy.getsockname()[1], open_browser=False)


def test_ctrl_c_ends_a_search_quietly(monkeypatch):
    # Not a real signal, which a test run in the background would ignore.
    monkeypatch.setattr(cli, "solve", lambda _: signal.default_int_handler(signal.SIGINT, None))
    with pytest.raises((SystemExit, KeyboardInterrupt)) as ending:
        main(["solve", "--suits", "4", "--deal", "1"])
    assert ending.value.args == (130,)


@pytest.mark.parametrize("arguments", [["hint", str(Game(1, 1).table)], ["--help"]])
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-E", "-m", "spider", *arguments]
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert ended.stderr == b""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the address space.")
def test_it_solves_in_a_limited_address_space():
    command = f"ulimit -v 2000000; {sys.executable} -m spider solve --suits 4 --deal 3"
    assert subprocess.check_output(["bash", "-c", command]).startswith(b"A win in")


def test_a_python_that_cannot_run_the_kernel_gets_one_line(no_kernel):
    with pytest.raises(SystemExit, match=r"^spider: .* 64-bit Python .*\(unsupported\)$"):
        main(["solve", "--suits", "4", "--deal", "3"])


@pytest.fixture
def serving(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/here.js").touch()
    with server.Server((server.HOST, 0), partial(server.Handler, directory=tmp_path)) as running:
        yield running


def test_a_reset_connection_is_not_reported(serving, capsys):
    with socket.create_connection(serving.server_address) as browser:
        accepted = serving.get_request()
        browser.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    serving.process_request_thread(*accepted)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("path", "status", "caching"),
    [("/assets/here.js", 200, "max-age=600"), ("/assets/gone.js", 404, "no-cache")],
)
def test_only_an_asset_that_was_found_may_be_cached(serving, path, status, caching):
    with closing(HTTPConnection(*serving.server_address)) as browser:
        browser.request("GET", path)
        serving.handle_request()
        response = browser.getresponse()
    assert (response.status, response.getheader("Cache-Control")) == (status, caching)
