"""Finding puzzles in real games, for the lessons and for today's five.

At each table of a game, the variation that the hint has in mind suggests some goals. One makes a
puzzle if a tempting move is proved to put it out of reach, for a reason that can be named.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count, islice
from random import Random

from spider.coach.following import follow, next_choice
from spider.coach.puzzles import Goal, Puzzle, explore
from spider.engine.cards import Card
from spider.engine.deals import LAST_DEAL
from spider.engine.game import Game
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.choice import choose
from spider.hint.effects import effects
from spider.hint.order import direct_moves
from spider.hint.styles import Style
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.search.slices import Search, finish
from spider.search.tasks import Found

PLAYER = Style(600, 6, expert=True, calibration="quick")
EXPLORED, PROVED = 4000, 2000
"""Tables in the search for the shortest solution, and in the proof that a trap leaves none."""
HASTE = 4
PATIENCE = 40
"""After this many tables the miner takes a shorter solution, and after as many again any theme."""
GREEDY = Style(0, 30, expert=False, trust=0)
SUBTLE = 3
"""From this level up, to take each gain as it comes does not solve a puzzle."""
LEVELS = {level: level + 1 for level in range(1, 6)}
"""A puzzle of each level takes this many moves, or fewer if none that long comes soon."""


class Theme(Enum):
    """What a puzzle is about."""

    FLIPS = auto()
    LINK = auto()
    GAP = auto()
    """The goal is to empty a column."""
    SORT = auto()
    """The table has a gap to work through."""
    ROW = auto()
    """No move gains at once, so it is tempting to deal."""
    RUN = auto()


def mining(suits: int, level: int, seed: int, theme: Theme | None = None) -> Search[Puzzle]:
    """Find a puzzle. The same arguments give the same one, on every device. With no theme, the
    seed chooses it."""
    theme = theme or list(Theme)[seed % len(Theme)]
    # `random()` is the one method that Python promises to keep the same.
    draws, moves, passed = Random(f"{suits} {level} {seed}").random, LEVELS[level], count()
    spare: Puzzle | None = None
    while True:
        for table, found in _game(suits, 1 + int(draws() * LAST_DEAL), theme):
            yield 0
            waited = next(passed)
            if spare and waited >= PATIENCE:
                return spare
            wanted = theme if waited < 2 * PATIENCE else None
            if not _may_suit(found.gains, wanted):
                continue
            lengths = range(
                len(spare.solution) + 1 if spare else max(2, (moves + 1) // 2), moves + 1
            )
            made = puzzles_at(table, found.variation, lengths, wanted)
            if level >= SUBTLE:
                made = (each for each in made if not is_solved_by(GREEDY, each))
            spare = next(made, spare)
            if spare and len(spare.solution) == moves:
                return spare


def is_solved_by(player: Style, puzzle: Puzzle) -> bool:
    tables = [puzzle.table]
    while (line := finish(choose(tables[-1], tables[-2::-1], player)).line) and DEAL not in line:
        for move in line:
            tables.append(tables[-1].shift(move))
            if puzzle.goal.is_met(puzzle.table, tables[-2], move, tables[-1]):
                return True
    return False


def _game(suits: int, number: int, theme: Theme) -> Iterator[tuple[Table, Found]]:
    """Give each table of a game with the hint's variation. Flips and links have the most choices
    that matter just after a row, so for them the player deals after only a few lines."""
    game, lines, is_hasty = Game(suits, number), 0, theme in (Theme.FLIPS, Theme.LINK, Theme.ROW)
    while len(game.table.gaps) <= 2 and (choice := finish(next_choice(game, PLAYER))):
        yield game.table, choice.found[0]
        follow(game, choice)
        lines = 0 if game.line[-1] == DEAL else lines + 1
        if is_hasty and lines >= HASTE and DEAL in game.table.moves():
            game.play(DEAL)
            lines = 0


def _may_suit(gains: Gains, theme: Theme | None) -> bool:
    """Most tables can be passed over by their variation's gains alone, which is quicker."""
    needs = {Theme.RUN: gains.runs, Theme.GAP: gains.gaps, Theme.FLIPS: gains.flips}
    return theme not in needs or needs[theme] > 0


def puzzles_at(
    table: Table, variation: Line, lengths: range, theme: Theme | None = None
) -> Iterator[Puzzle]:
    """List the puzzles that a variation suggests, whose shortest solutions have these lengths."""
    # With two gaps almost anything can be undone, so no move is a trap.
    if len(variation) < lengths[0] or len(table.gaps) > 1:
        return
    if (theme is Theme.SORT and not table.gaps) or (theme is Theme.ROW and not table.rows):
        return
    goals = [goal for goal in _goals(Trace(table, variation), lengths) if _suits(goal, theme)]
    tempting = tempting_moves(table) if goals else []
    if theme in (Theme.ROW, Theme.LINK) and (theme is Theme.ROW) != (tempting == [DEAL]):
        return
    for goal in goals:
        solution = explore(goal, table, table, EXPLORED).line or ()
        if len(solution) in lengths:
            # A run or a gap is so hard to come by that any move which spoils it will do.
            moves = [*tempting, *table.moves()] if goal.runs or goal.gaps else tempting
            others = (move for move in dict.fromkeys(moves) if move != solution[0])
            traps = (Puzzle(table, goal, solution, m) for m in others if _spoils(table, m, goal))
            yield from islice((puzzle for puzzle in traps if puzzle.idea), 1)


def tempting_moves(table: Table) -> list[Move]:
    """List the moves that a player who does not look ahead would choose from."""
    if direct := direct_moves(table, ()):
        return direct
    if not table.gaps:
        return [DEAL] if table.rows else []
    return [each.move for each in effects(table) if not (each.onto or each.splits)]


def _spoils(table: Table, move: Move, goal: Goal) -> bool:
    if move == DEAL:
        return True
    after = table.shift(move)
    return (
        not goal.is_met(table, table, move, after)
        and explore(goal, table, after, PROVED).is_hopeless
    )


def _suits(goal: Goal, theme: Theme | None) -> bool:
    match theme:
        case Theme.FLIPS:
            return bool(goal.flips) or goal.column is not None
        case Theme.LINK | Theme.ROW:
            return bool(goal.card)
        case Theme.GAP:
            return bool(goal.gaps)
        case Theme.RUN:
            return bool(goal.runs)
    return True


def _goals(trace: Trace, lengths: range) -> list[Goal]:
    """List what a line achieves with its later moves, the weightiest first. A variation need not
    be the shortest way to a run or a gap, so for those all of it counts."""
    start, goals = trace.start, list[Goal]()
    linked = {over.card for under, over in Trace(start).pairs() if over.card.links(under.card)}
    for moves, hop in enumerate(trace.hops, 1):
        gains, effect = Gains.between(start, hop.effect.after), hop.effect
        found = [
            (gains.runs > 0, Goal(runs=1)),
            (gains.gaps > 0 and not start.gaps, Goal(gaps=1)),
        ]
        if moves <= lengths[-1]:
            found += [(_is_shortest(start, at), Goal(column=at)) for at in effect.flips]
            found.append((bool(effect.flips), Goal(flips=gains.flips)))
            found.append((effect.links_up and effect.head not in linked, Goal(card=effect.head)))
        goals += [goal for is_met, goal in found if is_met and moves >= lengths[0]]
    return sorted(dict.fromkeys(goals), key=lambda goal: isinstance(goal.card, Card))


def _is_shortest(table: Table, at: int) -> bool:
    """Whether a column has fewer hidden cards than any other that has some."""
    hidden = table.columns[at].hidden
    return hidden <= 2 and sum(0 < column.hidden <= hidden for column in table.columns) == 1
