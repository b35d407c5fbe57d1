"""How much more a pupil wins who is corrected at the review's marks, or on one habit alone.

python -m bench.habits --suits 2

A pupil is the ordinary player, who plays a mark's plan in place of their own move. The engine
corrects them, so this shows which advice is worth most, and not that people learn it. The ordinary
player never deals too early, so that habit is tried on a hasty one, who looks for no set-up.
"""

import statistics
from collections import Counter
from collections.abc import Collection
from functools import lru_cache, partial

from bench.common import run_on_deals
from spider.coach.corrections import Correction
from spider.coach.following import next_choice
from spider.coach.habits import HABITS, habit_of
from spider.coach.judge import FAR, Judge, Outlook, weighing_near
from spider.coach.mistakes import SLIP
from spider.coach.progress import Progress, Summary
from spider.coach.review import REAL_SHARE, Review
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint.order import direct_moves
from spider.hint.principles import Principle
from spider.search.slices import finish
from training.players import ORDINARY, ordinary_game
from training.pool import new_pool

GAMES_BEFORE_A_FOCUS = 5
EVERYTHING = (*HABITS, None)
OF_THE_HASTY = ("hasty", Principle.BEFORE_A_ROW)


@lru_cache(4096)
def _short_correction(table: Table, move: Move) -> Correction | None:
    near = finish(weighing_near(table, move, Outlook(0, ())))
    is_a_loss = near.loss >= SLIP
    return Correction(table, near.best.variation, near.played.variation) if is_a_loss else None


@lru_cache(4096)
def _expert_agrees(table: Table, move: Move) -> bool:
    judge = Judge(FAR)
    far = finish(judge.weigh(table, move, finish(judge.best(table))))
    return REAL_SHARE[table.suits] * far.loss >= SLIP


def _pupil_wins(game: Game, taught: Collection[Principle | None], *, hasty: bool = False) -> bool:
    while choice := finish(next_choice(game, ORDINARY._replace(seed=game.number))):
        gives_up = hasty and DEAL in game.table.moves() and not direct_moves(game.table, ())
        for move in (DEAL,) if gives_up else choice.line:
            it = _short_correction(game.table, move) if taught else None
            is_taught = it and habit_of(it.kind) in taught and _expert_agrees(game.table, move)
            # A plan that leads back to an earlier table would go round for ever.
            if (
                it
                and is_taught
                and game.layout.play_all(game.table, it.plan)[-1] not in game.tables
            ):
                for step in it.plan:
                    game.play(step)
                break
            game.play(move)
    return game.won


def _results(suits: int, number: int) -> dict[str, bool]:
    """Play one deal with every pupil. They share their searches until their games part."""
    lessons: dict[str, Collection[Principle | None]] = {"uncorrected": (), "every mark": EVERYTHING}
    lessons |= {habit: (habit,) for habit in HABITS if habit not in OF_THE_HASTY}
    won = {name: _pupil_wins(Game(suits, number), taught) for name, taught in lessons.items()}
    for name, taught in zip(OF_THE_HASTY, ((), (Principle.BEFORE_A_ROW,)), strict=True):
        won[name] = _pupil_wins(Game(suits, number), taught, hasty=True)
    return won


def _focus(suits: int, first: int) -> Principle | None:
    """Give the focus that a pupil has after the reviews of their first games."""
    focus, games = None, list[Summary]()
    for number in range(first, first + GAMES_BEFORE_A_FOCUS):
        finish((review := Review(ordinary_game(suits, number))).judging())
        games.append(Summary.of(review, focus))
        focus = Progress(games).next_focus(focus)
    return focus


def measure(suits: int, numbers: range) -> None:
    with new_pool() as pool:
        deals = list(pool.map(partial(_results, suits), numbers, chunksize=5))
        # These are other deals than those on which the focus is then tried.
        firsts = range(numbers.stop, numbers.stop + len(numbers) // 2, GAMES_BEFORE_A_FOCUS)
        foci = Counter(pool.map(partial(_focus, suits), firsts))
    print(f"{suits}-suit, {len(numbers)} deals:")
    gains = {}
    for name in deals[0]:
        base = "hasty" if name in OF_THE_HASTY else "uncorrected"
        more = [100 * (deal[name] - deal[base]) for deal in deals]
        gains[name], margin = (
            statistics.mean(more),
            1.96 * statistics.stdev(more) / len(more) ** 0.5,
        )
        won = statistics.mean(deal[name] for deal in deals)
        print(f"  {name}: won {won:.1%}, {gains[name]:+.1f} ± {margin:.1f} points")
    # A habit that was tried on another pupil is taken to gain this one nothing.
    taught = (n * gains[it] for it, n in foci.items() if it and it not in OF_THE_HASTY)
    gain = sum(taught) / foci.total()
    print(f"  the coach's focus: {gain:+.1f} points, as", {str(k): n for k, n in foci.items()})


if __name__ == "__main__":
    run_on_deals(__doc__, 400, measure)
