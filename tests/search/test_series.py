from collections import deque

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spider import Move, Table
from spider.engine.cards import Card
from spider.engine.table import Column
from spider.search import series
from spider.search.slices import finish
from tests.support import SEASONED, tab_at, table


def targets(*asked):
    return finish(series.targets(*asked))


def bring(*asked):
    return finish(series.bring(*asked))


@st.composite
def small_tables(draw):
    """A pile that counts down in column 1, and columns of an ace, a free card, or none."""
    high, suit = draw(st.integers(6, 9)), st.sampled_from("SH")
    pile = [
        Card(high - at, each)
        for at, each in enumerate(draw(st.lists(suit, min_size=2, max_size=5)))
    ]
    free = st.builds(Card, st.integers(high - 3, high + 1), suit)
    under = draw(st.lists(free, max_size=1))
    others = [*([()] * draw(st.integers(0, 2))), *((c,) for c in draw(st.lists(free, max_size=3)))]
    ends = [(*under, *pile), *others, *[(Card(1, "C"),)] * (9 - len(others))]
    hidden = [draw(st.integers(0, 1)), *[0] * 9]
    return Table(4, 0, "", tuple(map(Column, hidden, ends))), len(pile)


def fewest_moves(start, cards):
    """For each column that the pile can reach, by trying every move of its cards."""
    source = start.columns[0]
    bare = start._replace(
        columns=(Column(source.hidden, source.cards[:-cards]), *start.columns[1:])
    )
    distance, queue, found = {start: 0}, deque([start]), {}
    while queue:
        now = queue.popleft()
        own = [len(a.cards) - len(b.cards) for a, b in zip(now.columns, bare.columns, strict=True)]
        if cards in own[1:]:
            found.setdefault(own.index(cards), distance[now])
        for move in now.moves():
            if move.cards <= own[move.source] and (after := now.shift(move)) not in distance:
                distance[after] = distance[now] + 1
                queue.append(after)
    return found


@settings(max_examples=150)
@given(small_tables())
@example((table("0:9S8H7H6S 0:TC 0:8C 0: 0:AS 0:AH 0:AD 0:AC 0:KS 0:KH"), 4))
@example((table("0:6H7H6S5H4H 0: 0: 0:5H 0:6S 0:3H 0:AS 0:AH 0:AD 0:AC"), 4))
@example((table("0:7S7S6S5H4H 0: 0: 0:5S 0:6S 0:KS 0:AS 0:AH 0:AD 0:AC"), 4))
def test_a_series_is_legal_shortest_and_offered_whenever_one_exists(case):
    start, cards = case
    fewest = fewest_moves(start, cards)
    assert targets(start, 0, cards) == sorted(fewest)
    for target, moves in fewest.items():
        end, line = start, bring(start, 0, cards, target)
        for move in line:
            end = end.shift(move)
        assert len(line) == moves
        assert end.columns[target].cards[-cards:] == start.columns[0].cards[-cards:]


BLOCKED = "0:AH 0:AH 0:AD 0:AD 0:AC 0:AC 0:KH"


def test_a_series_never_finishes_a_run_on_the_way():
    assert targets(table(f"0:3H2SAS 0:4D 0:QSJSTS9S8S7S6S5S4S3S {BLOCKED}"), 0, 3) == [1]
    assert targets(table(f"0:3H2SAS 0:4D 0:KSQSJSTS9S8S7S6S5S4S3S {BLOCKED}"), 0, 3) == []


@pytest.mark.parametrize(
    ("others", "target", "cause"),
    [
        ("0:9D 0:KD", 1, "too few empty columns"),
        ("0:9D 0:KD", None, "too few empty columns"),
        ("0:9D 0:8D", 2, "needs a 9"),
        ("0:KD 0:KD", None, "nowhere to go"),
    ],
)
def test_a_pile_that_cannot_get_there_says_why(others, target, cause):
    tab = tab_at(table(f"0:8S7H {others} {BLOCKED}"), {**SEASONED, "mixed_piles": True})
    assert cause in tab.send("move", source=0, cards=2, target=target)["refusal"]


def test_a_pile_without_a_target_goes_to_the_best_place_that_it_can_reach():
    assert bring(table(f"0:8S7H 0: 0:9S {BLOCKED}"), 0, 2, None)[1] == Move(0, 2, 1)
