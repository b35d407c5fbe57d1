"""What is ruled out before the hint says to deal."""

import pytest

from spider.hint.choice import choose
from spider.hint.styles import Style
from spider.search.slices import finish
from tests.support import table


def swept(columns, rows=1):
    """With no budget, the search before the sweep tries only single moves."""
    kings = [f"0:K{suit}" for suit in "SSHHDDCC"][: 10 - len(columns.split())]
    position = table(" ".join([columns, *kings]), rows=rows)
    return finish(choose(position, (), Style(0, 1, expert=True)))


@pytest.mark.parametrize("moves", range(1, 7))
def test_it_finds_a_flip_up_to_five_moves_away_and_claims_no_more(moves):
    # Each heart has a club of its own to go to, and they must leave one by one.
    hearts = "".join(f"{rank}H" for rank in "A3579J"[:moves])
    clubs = " ".join(f"0:{rank}C" for rank in "2468TQ"[:moves])
    choice = swept(f"1:{hearts} {clubs}")
    assert (len(choice.line), choice.sweep) == ((moves, None) if moves <= 5 else (1, (5, False)))


def test_it_tells_of_a_join_only_if_one_was_passed_over_to_keep_the_columns_full():
    assert swept("0:5H 0:6H").sweep == (5, True)
    assert swept("0:5H 0:6S").sweep == (5, False)
    assert swept("0:5H 0:6H", rows=0).sweep is None
