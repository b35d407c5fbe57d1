import socket

import pytest

from spider import Game, advise, server
from spider.cli import main
from tests.support import played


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
        (["hint", "nonsense"], "A table starts like"),
        (["solve", "--suits", "3", "--deal", "1"], "1, 2 or 4 suits"),
        (["--port", "70000"], "from 1 to 65535"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server((server.HOST, 0)) as busy, pytest.raises(SystemExit, match="is busy"):
        server.serve(tmp_path, busy.getsockname()[1], open_browser=False)
