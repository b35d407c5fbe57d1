from collections import Counter
from datetime import date

from spider import DEAL, Game
from spider.coach.accuracy import Losses
from spider.coach.five import Five
from spider.coach.progress import Progress
from spider.coach.results import Step, best_run, next_step
from spider.coach.review import Review
from spider.hint.principles import Principle
from spider.loft.loft import Loft
from spider.loft.record import LEFT
from spider.search.slices import finish
from spider.text.coach import trend
from tests.support import a_win
from training.players import PLAYERS, ordinary_game


def losses_of(game):
    finish((review := Review(game)).judging())
    return Losses.of(review)


def test_accuracy_puts_three_players_in_order():
    figures = [
        Losses.sum_of(losses_of(ordinary_game(2, n, player)) for n in (23, 24)).accuracy.figure
        for player in PLAYERS.values()
    ]
    assert figures == sorted(figures) and figures[0] < 75 and figures[-1] > 95


def test_accuracy_counts_by_the_move_and_leaves_out_what_help_showed():
    whole, left_at_once = Losses(100, 5000, 1200), Losses(1, 0, 0)
    assert Losses.sum_of([whole, left_at_once]).accuracy.figure - whole.accuracy.figure < 1
    game = Game(2, 7)
    game.take_hint([DEAL], paid=False)
    game.play(DEAL)
    game.play(DEAL)
    assert losses_of(game).moves == 1


def test_an_improvement_is_claimed_only_beyond_its_margin():
    def said(total):
        return trend(
            Progress([Losses(80, 4000, 900)] * 10 + [Losses(80, total, 800)] * 10, Counter())
        )

    assert "too close to call" in said(3600)
    assert "You have improved" in said(2400)
    assert "slipped" in said(6000)


def test_the_level_follows_results_and_misses_steer_what_comes_next():
    five, today = Five(), date(2027, 1, 1)
    assert five.weak_spot(Counter(), 1) is None
    for _ in range(3):
        five = five.after_try(today, Principle.KINGS, right=True)
    assert (five.level, five.done) == (2, 3)
    five = five.after_try(date(2027, 1, 2), Principle.IN_SUIT, right=False)
    assert (five.level, five.done, five.right) == (1, 1, 0)
    drawn = Counter(five.weak_spot(Counter({Principle.KINGS: 30}), seed) for seed in range(100))
    assert drawn[Principle.KINGS] > drawn[Principle.IN_SUIT] > 0 and len(drawn) == 3
    assert drawn[None] > 20


def test_a_next_step_is_earned_by_three_wins_in_five():
    won, lost = a_win(suits=2), a_win(suits=2)._replace(outcome=LEFT)
    easy = won._replace(notes={"grade": "easy"})
    assert next_step([won, lost, lost, won, lost, won], Loft()) is None
    assert next_step([won, lost, won, won], Loft()) == Step(4, "easy")
    assert next_step([easy] * 3, Loft()) == Step(2, "medium")
    assert best_run([won, lost, won, won, lost]) == 2
