"""Each puzzle is proved by the rules alone, with every uncovered card left face down."""

import pytest

from spider import DEAL, MalformedError, puzzle
from spider.coach.lessons import LESSONS, PUZZLES, exercise, puzzle_of
from spider.coach.mining import LEVELS, Theme, mining
from spider.coach.tries import Failed, Solved, judge_puzzle
from spider.search.slices import finish
from spider.text import puzzles as text


def can_be_met(made, table):
    seen, waiting, column = set(), [table], made.goal.column
    while waiting:
        table = waiting.pop()
        for move in (move for move in table.moves() if move != DEAL):
            if made.goal.is_met(made.table, table, move, after := table.shift(move)):
                return True
            # Only a goal's own column has a place that matters.
            key = (*sorted(after.columns), column is not None and after.columns[column])
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def check(made):
    tries = [made.solution[:moves] for moves in range(1, len(made.solution) + 1)]
    *on_the_way, last = (finish(judge_puzzle(made, moves)) for moves in tries)
    assert not any(on_the_way) and isinstance(last, Solved)
    assert isinstance(failed := finish(judge_puzzle(made, [made.trap])), Failed)
    if made.trap != DEAL:
        assert not can_be_met(made, made.table.shift(made.trap))
        assert made.table.head(made.trap) in text.outcome(failed).parts


@pytest.mark.parametrize("suits", [1, 2])
@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_a_lessons_puzzles_are_on_its_principle_and_grow_harder(lesson, suits):
    puzzles = [puzzle_of(lesson, index, suits) for index in range(PUZZLES)]
    for each in puzzles:
        assert each.table.suits <= suits and len(each.solution) <= 6
    assert {each.principle for each in puzzles} == {lesson}
    lengths = [len(each.solution) for each in puzzles]
    assert lengths == sorted(lengths) and lengths[0] < lengths[-1]
    assert len({text.nudge(each) for each in puzzles}) == PUZZLES


@pytest.mark.parametrize("suits", [1, 2])
@pytest.mark.parametrize("lesson", LESSONS[1:])
@pytest.mark.sampled
def test_each_lessons_puzzle_can_be_solved_and_its_trap_fails(lesson, suits):
    for index in range(PUZZLES):
        check(puzzle_of(lesson, index, suits))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_fresh_puzzle_can_be_solved_and_its_trap_fails(suits, level):
    made = finish(mining(suits, level, 7, list(Theme)[(suits + level) % len(Theme)]))
    check(made)
    assert len(made.solution) <= LEVELS[level]


def test_the_same_arguments_give_the_same_puzzle_and_others_another():
    made = puzzle(suits=2, level=3, seed=7)
    assert made == puzzle(2, 3, 7)
    assert len({puzzle(2, 3, seed).table for seed in range(5, 10)}) == 5
    assert made.goal and made.idea.endswith(".")
    for suits, level in ((3, 1), (2, 0), (2, 6)):
        with pytest.raises(MalformedError):
            puzzle(suits, level, 1)


def test_the_rules_are_taught_on_few_cards_that_really_turn_and_are_dealt():
    games = []
    for game, goal, solution in map(exercise, range(PUZZLES)):
        assert sum(column.hidden + len(column.cards) for column in game.table.columns) <= 13
        for move in solution:
            game.play(move)
        assert goal.is_met(game.tables[0], game.tables[-2], solution[-1], game.table)
        games.append(game)
    assert games[0].table.hidden < games[0].tables[0].hidden
    assert any(DEAL in game.line for game in games) and games[-1].won
