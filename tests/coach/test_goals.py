"""The kernel searches for a goal, and the coach judges a player by it. They must mean the same."""

from itertools import pairwise

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from spider import DEAL
from spider.coach.puzzles import Goal, explore
from spider.engine.cards import KING
from tests.strategies import games


def goals(table):
    cards = sorted({card for column in table.columns for card in column.cards if card.rank < KING})
    return [
        *(Goal(flips=1), Goal(flips=2), Goal(runs=1), Goal(gaps=1)),
        *(Goal(column=at) for at, column in enumerate(table.columns) if column.hidden),
        *(Goal(card=card) for card in cards),
    ]


def steps(table):
    return [(table, move, table.shift(move)) for move in table.moves() if move != DEAL]


def gains(goal, start, end):
    """To pass a card from one twin to another meets a goal too, but the kernel may have seen the
    table that this makes. It need find only the lines that leave one more such link."""

    def links(table):
        pairs = (pair for column in table.columns for pair in pairwise(column.cards))
        return sum(card == goal.card and card.links(under) for under, card in pairs)

    return not goal.card or links(end) > links(start) or end.cleared != start.cleared


# Shrinking a game that fails would take minutes.
@settings(phases=[Phase.generate])
@given(game=games(200), data=st.data())
def test_the_kernel_finds_a_shortest_line_by_the_coachs_test(game, data):
    start = game.table
    first = steps(start)
    second = [step for *_, after in first[:12] for step in steps(after)]
    for goal in data.draw(st.permutations(goals(start)))[:12]:
        line, _ = explore(goal, start, start, 20_000)
        tables = [start]
        for move in line or ():
            tables.append(tables[-1].shift(move))
        met = [
            goal.is_met(start, *step) for step in zip(tables, line or (), tables[1:], strict=False)
        ]
        assert not line or met == [False] * (len(line) - 1) + [True], goal
        for length, tried in enumerate((first, second), 1):
            if any(goal.is_met(start, *step) and gains(goal, start, step[-1]) for step in tried):
                assert line and len(line) <= length, goal
