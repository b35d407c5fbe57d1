"""The lessons. `python -m training puzzles` mines their puzzles from self-play."""

from spider import data
from spider.coach.puzzles import Goal, Puzzle
from spider.engine.moves import Move
from spider.engine.table import Table
from spider.hint.principles import Principle

RULES = "rules"
LESSONS = (RULES, *(principle.value for principle in Principle))
PUZZLES = 6
"""Each lesson has this many puzzles, from the easiest to the hardest."""


def puzzle_of(lesson: str, index: int) -> Puzzle:
    table, goal, solution = data.load("puzzles")[lesson][str(index + 1)]
    return Puzzle(Table.parse(table), Goal(*goal), tuple(map(Move.parse, solution.split())))
