"""Mining the lessons' puzzles from self-play."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from spider import Game, Table
from spider.coach.following import follow, next_choice
from spider.coach.lessons import PUZZLES, RULES
from spider.coach.puzzles import Goal, Puzzle, explore, most_tempting, reached
from spider.engine.cards import KING
from spider.hint.effects import Effect, effects_along
from spider.hint.principles import Principle
from spider.hint.styles import QUICK
from spider.search.slices import finish
from training.players import TRAINING_DEALS

GAMES, ENOUGH = 1500, 40
"""A recipe is no longer tried once it has this many puzzles to choose from."""
EXPLORED, PROVED = 3000, 1000
"""Tables in the search for a shorter solution, and in the proof that the tempting move has none."""
LONGEST = 8

Effects = list[Effect]


class Recipe(NamedTuple):
    shows: Callable[[Effects], object]
    """Whether a line shows the idea."""
    goal: Callable[[Goal], Goal]
    """What to ask for, of all that the line gains."""


class Found(NamedTuple):
    length: int
    clutter: int
    game: int
    puzzle: Puzzle


def _plain(line: Effects) -> bool:
    return not line[0].before.gaps and all(each.onto for each in line)


def _mixed(line: Effects) -> bool:
    return line[0].before.suits > 1


def _flips(line: Effects) -> int:
    return sum(len(each.flips) for each in line)


def _borrows_a_gap(line: Effects) -> bool:
    return any(not each.onto and line[-1].after.columns[each.move.target].empty for each in line)


def _flips_of(got: Goal) -> Goal:
    return Goal(flips=got.flips)


def _links_of(got: Goal) -> Goal:
    return Goal(links=got.links)


RECIPES = {
    Principle.FLIP_FIRST: Recipe(lambda line: _plain(line) and _flips(line) == 1, _flips_of),
    Principle.FLIP_ORDER: Recipe(lambda line: _plain(line) and _flips(line) > 1, _flips_of),
    Principle.IN_SUIT: Recipe(
        lambda line: _plain(line) and _mixed(line) and not _flips(line), _links_of
    ),
    Principle.MAKE_A_GAP: Recipe(
        lambda line: not line[0].before.gaps and line[-1].after.gaps, lambda _: Goal(gaps=1)
    ),
    Principle.SORT_THROUGH_A_GAP: Recipe(
        lambda line: _mixed(line) and _borrows_a_gap(line), lambda got: got._replace(runs=0)
    ),
    Principle.BEFORE_A_ROW: Recipe(
        lambda line: _plain(line) and line[0].before.rows and not _flips(line), _links_of
    ),
    Principle.KINGS: Recipe(
        lambda line: any(each.head.rank == KING for each in line),
        lambda got: Goal(flips=got.flips, links=got.links),
    ),
    Principle.FINISH_A_RUN: Recipe(
        lambda line: any(each.gains.runs for each in line),
        lambda got: Goal(flips=got.flips, runs=got.runs),
    ),
}
FIRST_MOVE = Recipe(lambda line: not _mixed(line) and len(line) == _flips(line) == 1, _flips_of)
"""The one puzzle that has no trap."""
RULE_RECIPES = (
    FIRST_MOVE,
    Recipe(lambda line: _plain(line) and line[0].move.cards > 1 and line[0].links_up, _flips_of),
    Recipe(lambda line: _plain(line) and not line[0].links_up, _flips_of),
    *(RECIPES[each] for each in (Principle.KINGS, Principle.BEFORE_A_ROW, Principle.FINISH_A_RUN)),
)
"""The first lesson has a recipe for each rule that it teaches."""


def mined_puzzles() -> dict[str, dict[str, object]]:
    found: dict[Recipe, list[Found]] = {each: [] for each in (*RULE_RECIPES, *RECIPES.values())}
    for game in range(GAMES):
        if not (wanted := [recipe for recipe, kept in found.items() if len(kept) < ENOUGH]):
            break
        for line in _lines((2, 4, 2, 4, 1)[game % 5], TRAINING_DEALS[game]):
            for recipe in wanted:
                if puzzle := _puzzle(line, recipe):
                    clutter = sum(len(column.cards) for column in puzzle.table.columns)
                    found[recipe].append(Found(len(puzzle.solution), clutter, game, puzzle))
        if game % 100 == 99:
            print(f"Game {game + 1}: {[len(kept) for kept in found.values()]}", flush=True)

    used: set[int] = set()
    lessons = {RULES: [_take(found[recipe], 1, used) for recipe in RULE_RECIPES]}
    for principle, recipe in RECIPES.items():
        puzzles = [_take(found[recipe], length, used) for length in range(2, 2 + PUZZLES)]
        lessons[principle] = sorted(puzzles, key=lambda puzzle: len(puzzle.solution))
    return {
        str(lesson): {
            str(number): [str(table), goal, " ".join(map(str, solution))]
            for number, (table, goal, solution) in zip(count(1), puzzles)
        }
        for lesson, puzzles in lessons.items()
    }


def _lines(suits: int, number: int) -> Iterator[Effects]:
    """Give, at each table of a game, the rest of the variation that the hint had in mind."""
    game = Game(suits, number)
    while choice := finish(next_choice(game, QUICK)):
        variation = effects_along(game.table, choice.found[0].variation)
        yield from (
            variation[at:] for at in range(len(choice.line)) if 0 < len(variation[at:]) <= LONGEST
        )
        follow(game, choice)


def _puzzle(line: Effects, recipe: Recipe) -> Puzzle | None:
    table = line[0].before
    if not recipe.shows(line):
        return None
    goal = recipe.goal(reached(table, line[-1].after))
    if not any(goal) or not (recipe is FIRST_MOVE or _is_a_trap(table, goal)):
        return None
    solution = explore(table, table, EXPLORED).line_for(goal) or tuple(each.move for each in line)
    return Puzzle(table, goal, solution) if recipe.shows(effects_along(table, solution)) else None


def _is_a_trap(table: Table, goal: Goal) -> bool:
    after = explore(table, table.shift(most_tempting(table)), PROVED)
    is_open = goal.is_met_by(reached(table, table)) or after.line_for(goal) is not None
    return after.complete and not is_open


def _take(found: list[Found], length: int, used: set[int]) -> Puzzle:
    """Take the plainest puzzle of about this length, from a game that has given no other."""
    fresh = (each for each in found if each.game not in used)
    best = min(fresh, key=lambda each: (abs(each.length - length), each.clutter))
    used.add(best.game)
    return best.puzzle
