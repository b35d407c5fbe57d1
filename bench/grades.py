"""How often the standard hint, which did not grade them, wins a sample of each grade's deals.

python -m bench.grades
"""

from functools import partial

from bench.common import share
from spider import Game, graded_deals
from spider.coach.following import play_out
from spider.engine.cards import SUIT_COUNTS
from spider.hint.styles import STANDARD
from spider.loft.grades import GRADES
from training.pool import new_pool


def _wins(suits: int, number: int) -> bool:
    return play_out(Game(suits, number), STANDARD)


if __name__ == "__main__":
    with new_pool() as pool:
        for suits in SUIT_COUNTS:
            for grade in GRADES:
                deals = graded_deals(suits, grade)[::2]
                wins = sum(pool.map(partial(_wins, suits), deals, chunksize=10))
                print(f"{suits}-suit {grade}: won {share(wins, len(deals))}", flush=True)
