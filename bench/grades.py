"""How often the standard hint, which did not grade them, wins a sample of each grade's deals.

python -m bench.grades
"""

from bench.common import share
from bench.hint import wins_of
from spider import graded_deals
from spider.engine.cards import SUIT_COUNTS
from spider.loft.grades import GRADES

EVERY = 5

if __name__ == "__main__":
    for suits in SUIT_COUNTS:
        for grade in GRADES:
            sample = graded_deals(suits, grade)[::EVERY]
            won = share(len(wins_of(suits, sample)), len(sample))
            print(f"{suits}-suit {grade}: won {won} of {len(sample)}", flush=True)
