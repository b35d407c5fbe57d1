"""The lessons. `python -m training puzzles` mines the puzzles of all but the first."""

from typing import NamedTuple

from spider import data
from spider.coach.puzzles import Goal, Puzzle
from spider.engine.game import Game
from spider.engine.moves import COLUMNS, Line, Move, parse_line
from spider.engine.notation import read_cards
from spider.engine.table import Table
from spider.hint.principles import Principle

RULES = "rules"
LESSONS = (RULES, *(principle.value for principle in Principle))
LESSON_SUITS = (1, 2)
"""Two suits teach all that four would, with less to look at."""
PUZZLES = 6
"""Each lesson has this many puzzles, from the easiest to the hardest."""
PICTURES: dict[str, str] = {
    # A few columns that show what each lesson is about.
    RULES: "0:8S7S 0:6H",
    Principle.FLIP_FIRST: "3:6H 0:7S",
    Principle.FLIP_ORDER: "0:7S 1:6H 2:5S",
    Principle.IN_SUIT: "0:9H8H7H",
    Principle.WHERE_TO_DIG: "1:4S 5:4H",
    Principle.MAKE_A_GAP: "0:QHJS 0:",
    Principle.SORT_THROUGH_A_GAP: "0:9S8H 0: 0:9H",
    Principle.BEFORE_A_ROW: "0:6H5H 0:4H 4:",
    Principle.FILL_THE_GAPS: "0: 0:8S7H 0:",
    Principle.KINGS: "2:KH 0:",
    Principle.FINISH_A_RUN: "0:KSQSJS 0:3S2SAS",
}


class Exercise(NamedTuple):
    """An exercise teaches one rule. Its cards really turn over, and its row is really dealt."""

    game: Game
    goal: Goal
    solution: Line


_EXERCISES = (
    # The columns, the unseen cards, the card that is to be linked, and the solution.
    ("1:6S 0:7S", "QH", "6S", "1>2x1"),
    ("1:8S7S6S 0:9S", "2H", "8S", "1>2x3"),
    ("0:9S4H 0:5S 0:TS", "", "9S", "1>2x1 1>3x1"),
    ("0:4SKH 0:5S 0: 0:JS 0:JH 0:9S 0:9H 0:2S 0:2H 0:7H", "", "4S", "1>3x1 1>2x1"),
    (
        "0:KS 0:KH 0:JS 0:JH 0:9S 0:9H 0:6S 0:6H 0:3S 0:3H",
        "KH8HKS2S3SJSJH8S6H6S",
        "2S",
        "deal 4>5x1",
    ),
    ("0:KSQSJSTS9S 0:8S7S6S5S 1:3S2SAS", "4S", None, "2>1x4 3>2x3 3>1x1 2>1x3"),
)


def exercise(index: int) -> Exercise:
    columns, unseen, card, solution = _EXERCISES[index]
    piles = [*columns.split(), *["0:"] * COLUMNS][:COLUMNS]
    rows = len(read_cards(unseen)) // COLUMNS
    table = Table.parse(f"suits=2 rows={rows} cleared=- {' '.join(piles)}")
    goal = Goal(card=read_cards(card)[0]) if card else Goal(runs=1)
    return Exercise(Game.from_cards(table, unseen), goal, parse_line(solution))


def puzzle_of(lesson: str, index: int, suits: int = max(LESSON_SUITS)) -> Puzzle:
    """Give a lesson's puzzle for a player of this many suits."""
    most = max(each for each in LESSON_SUITS if each <= suits)
    written = data.load("puzzles")[f"{lesson} {most}"][str(index + 1)]
    table, (flips, runs, gaps, card, column), solution, trap = written
    goal = Goal(flips, runs, gaps, card and read_cards(card)[0], column)
    return Puzzle(Table.parse(table), goal, parse_line(solution), Move.parse(trap))
