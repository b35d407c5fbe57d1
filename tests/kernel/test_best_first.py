"""What a search finds, and what it spends."""

from itertools import combinations

import pytest

from spider import DEAL, Game, Move, chance, data
from spider.coach.following import follow, next_choice
from spider.hint.choice import choose, still_reachable
from spider.hint.styles import EXPERT, QUICK, Style
from spider.search.slices import finish
from spider.search.weights import SIZES, blend


def choices(suits, numbers, style):
    for number in numbers:
        game = Game(suits, number)
        while choice := finish(next_choice(game, style)):
            yield game, choice
            follow(game, choice)


def test_the_tuned_efforts_find_more_than_a_flat_price_for_a_move_does_in_twice_the_tables():
    tuned = Style(3000, 100, expert=True)
    efforts = {name: [0] * SIZES[name] for name in list(SIZES)[list(SIZES).index("move") :]}
    layers = {name: layer | efforts for name, layer in data.load("hint-4").items()}
    layers["always"]["move"] = [80] * SIZES["move"]
    flat = tuned._replace(budget=6000, weights=blend(layers))
    tables = [each.table for _, each in choices(4, range(1, 9), QUICK) if not each.found[0].clears]
    better, worse = (
        sum(finish(choose(table, (), style)).found[0].score for table in tables)
        for style in (tuned, flat)
    )
    assert better > worse


def end_of(table, line, earlier):
    """None if the line is illegal, or comes back to a table, with its columns in any order."""
    been = [sorted(each.columns) for each in earlier]
    try:
        for move in line:
            before, table = table, table.shift(move)
            if sorted(table.columns) in (*been, sorted(before.columns)):
                return None
    except ValueError:
        return None
    return table


def shorter_lines(line):
    """Each line with two moves left out, or with one move in the place of two."""
    for sooner, later in combinations(range(len(line)), 2):
        one, other = line[sooner], line[later]
        before, between, after = line[:sooner], line[sooner + 1 : later], line[later + 1 :]
        yield before + between + after
        for source, target in ((one.source, other.target), (other.source, one.target)):
            if source != target and one.cards == other.cards:
                direct = (Move(source, target, one.cards),)
                yield before + direct + between + after
                yield before + between + direct + after


@pytest.mark.sweep
def test_no_line_has_a_detour():
    checked = 0
    for suits in (1, 2, 4):
        for game, choice in choices(suits, range(1, 13), Style(20_000, 200, expert=True)):
            line = tuple(move for move in choice.line if move != DEAL)
            earlier = still_reachable(game.table, game.tables)
            end, *others = (end_of(game.table, e, earlier) for e in (line, *shorter_lines(line)))
            assert end and end not in others, choice
            checked += len(line) > 5
    assert checked > 50


def test_the_expert_spends_less_on_a_game_that_is_all_but_decided():
    tables = [each.table for _, each in choices(4, range(1, 7), QUICK)]
    sure = [table for table in tables if not 0.02 < chance(table) < 0.98][::6]
    close = [table for table in tables if 0.3 < chance(table) < 0.7][::6]

    def share_spent(some):
        spent, most = (
            sum(sum(choose(table, (), style)) for table in some)
            for style in (EXPERT, EXPERT._replace(thrifty=False))
        )
        return spent / most

    assert share_spent(sure) < 0.25 < 0.8 < share_spent(close)
