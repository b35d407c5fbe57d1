"""Finding puzzles in real games, for the lessons and for today's five.

At each table of a game, the variation that the hint has in mind suggests some goals. One makes a
puzzle if a tempting move is proved to put it out of reach, for a reason that can be named.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from spider.coach.following import follow, next_choice
from spider.coach.puzzles import Goal, Puzzle, explore
from spider.engine.cards import Card
from spider.engine.deals import LAST_DEAL
from spider.engine.game import Game
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.effects import effects
from spider.hint.order import direct_moves
from spider.hint.principles import Principle
from spider.hint.styles import Style
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.search.slices import Search, finish

PLAYER = Style(300, 6, expert=True, calibration="quick")
EXPLORED, PROVED = 4000, 4000
"""Tables in the search for the shortest solution, and in the proof that a trap leaves none."""
GREEDY_DEPTH = 3
"""With no flip or link to take, a greedy player looks this many moves ahead."""
MOST_GREEDY = 80
"""If greedy play can lead to more tables than this, the table has more than one idea."""
MOST_DIRECT = 6
"""A table that offers more flips and links than this is passed over. It is slow to judge, and
nearly always has more than one idea."""
HASTE = 4
PATIENCE = 3
"""The miner passes over this many puzzles in the hope of one on the principle that is wanted."""


class Band(NamedTuple):
    """A band of puzzles, by their solutions' length and how often a greedy player finds one."""

    moves: range
    least: float
    most: float


LEVELS = {
    1: [Band(range(2, 5), 0.55, 0.9)],
    2: [Band(range(2, 6), 0.45, 0.55)],
    3: [Band(range(2, 7), 0.2, 0.44)],
    # Long puzzles that greed solves now and then are too rare to make a level by themselves.
    4: [Band(range(4, 9), 0.05, 0.4), Band(range(3, 5), 0, 0.19)],
    5: [Band(range(5, 11), 0, 0.1)],
}


def mining(suits: int, level: int, seed: int, wanted: Principle | None = None) -> Search[Puzzle]:
    """Find a puzzle. The same arguments give the same one, on every device."""
    # `random()` is the one method that Python promises to keep the same.
    draws, passed = Random(f"{suits} {level} {seed}").random, 0
    moves, least, most = LEVELS[level][seed % len(LEVELS[level])]
    while True:
        for table, variation in _hasty_game(suits, 1 + int(draws() * LAST_DEAL)):
            yield 0
            if len(direct_moves(table, ())) > MOST_DIRECT:
                continue
            for puzzle in puzzles_at(table, variation, moves):
                if (share := greedy_share(puzzle)) is not None and least <= share <= most:
                    if wanted in (None, puzzle.principle) or passed == PATIENCE:
                        return puzzle
                    passed += 1


def _hasty_game(suits: int, number: int) -> Iterator[tuple[Table, Line]]:
    """Give each table of a game with the hint's variation. The player deals after only a few lines,
    as the tables just after a row have the most choices that matter."""
    game, lines = Game(suits, number), 0
    while len(game.table.gaps) <= 1 and (choice := finish(next_choice(game, PLAYER))):
        # With one suit a wrong move can mostly be put right, except just after a row.
        if suits > 1 or (lines < 2 and DEAL in game.line):
            yield game.table, choice.found[0].variation
        follow(game, choice)
        lines = 0 if game.line[-1] == DEAL else lines + 1
        if lines >= HASTE and DEAL in game.table.moves():
            game.play(DEAL)
            lines = 0


def puzzles_at(table: Table, variation: Line, lengths: range) -> Iterator[Puzzle]:
    """List the puzzles that a variation suggests, whose shortest solutions have these lengths."""
    # With two gaps almost anything can be undone, so no move is a trap.
    if (
        len(variation) < lengths[0]
        or len(table.gaps) > 1
        or not (tempting := tempting_moves(table))
    ):
        return
    for goal in _goals(Trace(table, variation[: lengths[-1]]), lengths[0]):
        solution = explore(goal, table, table, EXPLORED).line or ()
        if len(solution) in lengths:
            others = (move for move in tempting if move != solution[0])
            traps = (Puzzle(table, goal, solution, m) for m in others if _spoils(table, m, goal))
            yield from islice((puzzle for puzzle in traps if puzzle.idea), 1)


def tempting_moves(table: Table) -> list[Move]:
    """List the moves that a player who does not look ahead would choose from."""
    if (direct := direct_moves(table, ())) or not table.gaps:
        return direct
    return [each.move for each in effects(table) if not (each.onto or each.splits)]


def greedy_share(puzzle: Puzzle) -> float | None:
    """Work out how often the puzzle is solved by a player who takes any flip or link at random.
    There is no answer if that player has too many choices."""
    start, goal = puzzle.table, puzzle.goal
    known: dict[Table, float] = {}

    def share(table: Table) -> float:
        if table not in known and len(known) <= MOST_GREEDY:
            known[table] = 0
            line = explore(goal, start, table, PROVED).line
            if moves := line and direct_moves(table, ()):
                known[table] = sum(after(table, move) for move in moves) / len(moves)
            elif line:
                known[table] = len(line) <= GREEDY_DEPTH
        return known.get(table, 0)

    def after(table: Table, move: Move) -> float:
        moved = table.shift(move)
        return 1 if goal.is_met(start, table, move, moved) else share(moved)

    found = share(start)
    return found if len(known) <= MOST_GREEDY else None


def _spoils(table: Table, move: Move, goal: Goal) -> bool:
    after = table.shift(move)
    return (
        not goal.is_met(table, table, move, after)
        and explore(goal, table, after, PROVED).is_hopeless
    )


def _goals(trace: Trace, fewest_moves: int) -> list[Goal]:
    """List what a line achieves with its later moves, the weightiest first."""
    start, goals = trace.start, []
    linked = {over.card for under, over in Trace(start).pairs() if over.card.links(under.card)}
    for hop in trace.hops[fewest_moves - 1 :]:
        gains, effect = Gains.between(start, hop.effect.after), hop.effect
        goals += [Goal(runs=1)] * (gains.runs > 0)
        goals += [Goal(gaps=1)] * (gains.gaps > 0 and not start.gaps)
        goals += [Goal(column=at) for at in effect.flips if _is_shortest(start, at)]
        goals += [Goal(flips=gains.flips)] * bool(effect.flips)
        goals += [Goal(card=effect.head)] * (effect.links_up and effect.head not in linked)
    return sorted(dict.fromkeys(goals), key=lambda goal: isinstance(goal.card, Card))


def _is_shortest(table: Table, at: int) -> bool:
    """Whether a column has fewer hidden cards than any other that has some."""
    hidden = table.columns[at].hidden
    return hidden <= 2 and sum(0 < column.hidden <= hidden for column in table.columns) == 1
