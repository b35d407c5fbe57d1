"""How long a search goes on."""

import math
import time

from spider import Table
from spider.app.jobs import Job
from spider.search.best_first import best_first
from spider.search.nodes import COST
from spider.search.space import Space
from spider.search.weights import weights_for

BEST_AT_ONCE = Table.parse(
    "suits=4 rows=4 cleared=- 4:8D7C 4:3C2SAH 0:3S 5:KHQS7D 4:2SKHQHJCTC9D8D7S6S5C 3:8HTH 4:KCQH "
    "0:2DAD 4:KC8C7C6H5H 4:2CAC"
)
BEST_LATE = Table.parse(
    "suits=4 rows=3 cleared=- 4:8D7D9D 4:3C2SAHJH 0:3S2CACKS 5:KHQSJH 4:2SKHQHJCTC9D8D7S6S5C7H "
    "2:3S 4:KCQHJDTH9S8H 0:2DAD5S 4:KC8C7C6H5H9S8C7C 2:AH6D"
)


def searched(table, extra):
    """The hundreds of tables that it took, and the best one's cost."""
    space = Space(table, weights_for("hint-4", table.rows))
    seen = space.keys_of(())
    job = Job(best_first(space, space.children(space.root, seen), seen, 1000, extra=extra))
    job.advance(math.inf, time.monotonic)
    return job.tables // 100, min(node[COST] for node in job.result)


def test_a_search_that_finds_nothing_better_spends_none_of_its_extra():
    assert searched(BEST_AT_ONCE, 3000) == searched(BEST_AT_ONCE, 0)


def test_one_that_keeps_finding_better_tables_goes_on_to_the_end_of_its_extra():
    (short, good), (long, better) = searched(BEST_LATE, 0), searched(BEST_LATE, 3000)
    assert (short, long) == (10, 40)
    assert better < good
