"""Choosing the lessons' puzzles from those that the game's own miner finds."""

from collections import defaultdict
from typing import NamedTuple

from spider import Game
from spider.coach.following import follow, next_choice
from spider.coach.lessons import PUZZLES
from spider.coach.mining import PLAYER, puzzles_at
from spider.coach.puzzles import Puzzle
from spider.hint.principles import Principle
from spider.search.slices import finish
from training.players import TRAINING_DEALS

GAMES = 300
LENGTHS = range(2, 2 + PUZZLES)


class Found(NamedTuple):
    clutter: int
    game: int
    puzzle: Puzzle


def mined_puzzles() -> dict[str, dict[str, object]]:
    found: dict[Principle, list[Found]] = defaultdict(list)
    for number in range(GAMES):
        game = Game((2, 4, 2, 4, 2, 1)[number % 6], TRAINING_DEALS[number])
        while choice := finish(next_choice(game, PLAYER)):
            clutter = sum(len(column.cards) for column in game.table.columns)
            for puzzle in puzzles_at(game.table, choice.found[0].variation, LENGTHS):
                found[puzzle.principle].append(Found(clutter, number, puzzle))
            follow(game, choice)

    used: set[int] = set()
    lessons = {}
    # The rarest principle chooses first.
    for principle in sorted(Principle, key=lambda each: len(found[each])):
        print(f"{principle}: {len(found[principle])} to choose from", flush=True)
        puzzles = [_take(found[principle], length, used) for length in LENGTHS]
        lessons[principle] = sorted(puzzles, key=lambda puzzle: len(puzzle.solution))
    return {
        principle.value: {str(n): _written(each) for n, each in enumerate(lessons[principle], 1)}
        for principle in Principle
    }


def _take(found: list[Found], length: int, used: set[int]) -> Puzzle:
    """Take the plainest puzzle of about this length, from a game that has given no other."""
    fresh = (each for each in found if each.game not in used)
    best = min(fresh, key=lambda each: (abs(len(each.puzzle.solution) - length), each.clutter))
    used.add(best.game)
    return best.puzzle


def _written(puzzle: Puzzle) -> list[object]:
    table, (*counts, card, column), solution, trap = puzzle
    goal = [*counts, card and str(card), column]
    return [str(table), goal, " ".join(map(str, solution)), str(trap)]
