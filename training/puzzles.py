"""Choosing the lessons' puzzles from those that the game's own miner finds."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from spider import Game
from spider.coach.following import follow, next_choice
from spider.coach.lessons import LESSON_SUITS
from spider.coach.mining import PLAYER, puzzles_at
from spider.coach.puzzles import Puzzle
from spider.hint import facts
from spider.hint.principles import Principle
from spider.hint.styles import SHORT_PLAN
from spider.hint.trace import Trace
from spider.search.slices import finish
from spider.text.puzzles import nudge
from training.players import TRAINING_DEALS
from training.pool import new_pool

MORE_GAMES = {1: 4, 2: 1}
"""With one suit most wrong moves can be put right, so it takes this many times the games to find
traps."""
LENGTHS = range(2, SHORT_PLAN + 1)


class Found(NamedTuple):
    clutter: int
    game: int
    puzzle: Puzzle


def mined_puzzles(games: int) -> dict[str, dict[str, object]]:
    lessons: dict[str, dict[str, object]] = {}
    for suits in LESSON_SUITS:
        found: dict[Principle, list[Found]] = defaultdict(list)
        numbers = range(MORE_GAMES[suits] * games)
        with new_pool() as pool:
            for some in pool.map(partial(_of_a_game, suits), numbers, chunksize=4):
                for each in some:
                    found[each.puzzle.principle].append(each)
        for principle in Principle:
            print(f"{principle}, {suits}-suit: {len(found[principle])} to choose from", flush=True)
            puzzles = _chosen(found[principle])
            lessons[f"{principle} {suits}"] = {
                str(n): _written(p) for n, p in enumerate(puzzles, 1)
            }
    return lessons


def _of_a_game(suits: int, number: int) -> list[Found]:
    game, found = Game(suits, TRAINING_DEALS[number]), []
    while choice := finish(next_choice(game, PLAYER)):
        clutter = sum(len(column.cards) for column in game.table.columns)
        puzzles = puzzles_at(game.table, choice.found[0].variation, LENGTHS)
        found += [Found(clutter, number, puzzle) for puzzle in puzzles]
        follow(game, choice)
    return found


def _chosen(found: list[Found]) -> list[Puzzle]:
    """Take the plainest puzzle of about each length. No two share a game, or a nudge."""
    chosen, found = [], [each for each in found if _shows_its_principle(each.puzzle)]
    models = {each for each in found if _does_as_taught(each.puzzle)}
    for length in (LENGTHS[0], *LENGTHS):
        if not found:
            break
        fit = [each for each in found if each in models] or found
        best = min(fit, key=lambda each: (abs(len(each.puzzle.solution) - length), each.clutter))
        said = nudge(best.puzzle)
        found = [each for each in found if each.game != best.game and nudge(each.puzzle) != said]
        chosen.append(best.puzzle)
    return sorted(chosen, key=lambda puzzle: len(puzzle.solution))


def _shows_its_principle(puzzle: Puzzle) -> bool:
    """A lesson on emptying a column should ask for that, and not for what comes of it."""
    match puzzle.principle:
        case Principle.MAKE_A_GAP:
            return bool(puzzle.goal.gaps)
        case Principle.FINISH_A_RUN:
            return bool(puzzle.goal.runs)
        case Principle.SORT_THROUGH_A_GAP:
            return isinstance(puzzle.idea, facts.FillsGap)
    return True


def _does_as_taught(puzzle: Puzzle) -> bool:
    """Whether the solution is just what the lesson's words describe. With one suit, few are."""
    match puzzle.principle:
        case Principle.SORT_THROUGH_A_GAP:
            way = Trace(puzzle.table, puzzle.solution)
            parks = any(not hop.home and way.next_hop_of(hop) for hop in way.hops)
            return parks or len(way.end.gaps) >= len(way.start.gaps)
        case Principle.BEFORE_A_ROW:
            return bool(puzzle.goal.card)
        case Principle.FLIP_ORDER:
            return isinstance(puzzle.idea, facts.Blocks)
    return True


def _written(puzzle: Puzzle) -> list[object]:
    table, (*counts, card, column), solution, trap = puzzle
    goal = [*counts, card and str(card), column]
    return [str(table), goal, " ".join(map(str, solution)), str(trap)]
