import pytest

from spider import DEAL
from spider.engine.circles import goes_in_circles
from tests.support import played, table

BLOCKED = "0:AH 0:AH 0:AD 0:AD 0:AC 0:AC 0:AS"


def test_a_shuttle_is_a_circle_only_once_nothing_else_is_left():
    game = played(4, 46, [DEAL] * 5)
    assert not goes_in_circles(game.table)
    game.play("6>2x1")
    assert list(game.table.moves())
    assert goes_in_circles(game.table)


@pytest.mark.parametrize(
    ("columns", "rows", "circles"),
    [
        ("1:8S7H 1:8D 1:QS", 0, True),
        ("1:8S7H 1:8D 1:QS", 1, False),
        ("1:8S7H 1:9C8D 1:9S", 0, False),  # The 8♠ can leave once the 7♥ has.
        ("1:KSQSJSTS9S8S7S6S5S4S3S 1:3H2SAS 1:7H", 0, False),
    ],
)
def test_a_row_a_flip_or_a_finished_run_breaks_the_circle(columns, rows, circles):
    assert goes_in_circles(table(f"{columns} {BLOCKED}", rows=rows)) == circles
