"""`SPIDER_MONKEYS=500 tests/run -m sweep tests/app/test_monkey.py` sets many more loose."""

import os

import pytest

from spider.app.registry import FEATURES
from tests.app.monkey import Monkey

MONKEYS = int(os.environ.get("SPIDER_MONKEYS", "3"))
SPARE = 6
"""Up to this many more are let loose while something has yet to be used."""
PRESSES = 500
OUT_OF_REACH = {"opening", "carry", "download-unreadable", "put-away"}
"""Only a first visit, an old backup or a damaged save offers these."""


@pytest.mark.sweep
def test_monkeys_use_every_feature_and_break_nothing():
    obeyed, kinds = set(), {kind for feature in FEATURES for kind in feature.intents}
    for seed in range(MONKEYS + SPARE):
        if seed >= MONKEYS and kinds - obeyed == OUT_OF_REACH:
            break
        monkey = Monkey(seed)
        monkey.obeyed = obeyed
        try:
            monkey.play(PRESSES)
        except Exception as fault:
            fault.add_note(f"Monkey {seed} last pressed {monkey.trail[-12:]}")
            raise
    assert kinds - obeyed == OUT_OF_REACH


def test_each_control_that_changes_the_table_is_classed_as_an_action():
    """The monkey checks an intent's class by what it did, but seldom has something to redo."""
    monkey = Monkey(0)
    monkey.nearly_win()
    for kind in ("undo", "redo", "finish"):
        before = monkey.tab.table
        monkey.press(kind)
        assert monkey.tab.table != before, kind
