"""How long a search goes on."""

from spider import Table
from spider.hint.choice import task_in_style
from spider.hint.styles import Style
from spider.kernel.protocol import CHOOSE
from spider.search.slices import finish
from tests.kernel.cases import TABLES

BEST_AT_ONCE = Table.parse(
    "suits=4 rows=4 cleared=- 4:8D7C 4:3C2SAH 0:3S 5:KHQS7D 4:2SKHQHJCTC9D8D7S6S5C 3:8HTH 4:KCQH "
    "0:2DAD 4:KC8C7C6H5H 4:2CAC"
)
BEST_LATE = TABLES["a middle game"]


def searched(table, extra):
    """The hundreds of tables that it took, and the best one's score without the network."""
    task = task_in_style(CHOOSE, table, Style(1000, 1, expert=True, extra=extra, trust=0))
    [best] = finish(task.running()).found
    return task.tables // 100, best.score


def test_a_search_that_finds_nothing_better_spends_none_of_its_extra():
    assert searched(BEST_AT_ONCE, 3000) == searched(BEST_AT_ONCE, 0)


def test_one_that_keeps_finding_better_tables_goes_on_to_the_end_of_its_extra():
    (short, good), (long, better) = searched(BEST_LATE, 0), searched(BEST_LATE, 3000)
    assert (short, long) == (10, 40)
    assert better > good
