from collections import Counter
from datetime import date

from spider import DEAL, Game
from spider.coach.accuracy import Losses
from spider.coach.five import Five
from spider.coach.mining import Theme
from spider.coach.progress import Progress, Summary
from spider.coach.results import Challenge, best_run, next_challenge
from spider.coach.review import Review
from spider.hint.principles import Principle
from spider.loft.loft import Loft
from spider.loft.record import LEFT
from spider.search.slices import finish
from spider.text.statistics import trend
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
        losses = [Losses(80, 4000, 900)] * 10 + [Losses(80, total, 800)] * 10
        return trend(Progress([Summary(0, each, Counter()) for each in losses]))

    assert "too close to call" in said(3600)
    assert "You have improved" in said(2400)
    assert "slipped" in said(6000)


def test_the_level_finds_the_player_in_two_days_and_then_follows_their_results():
    five, today = Five(), date(2027, 1, 1)
    for _ in range(6):
        five = five.after_try(today, Principle.KINGS, right=True)
    assert five.level == 5
    five = five.after_try(date(2027, 1, 2), Principle.IN_SUIT, right=False)
    assert (five.level, five.done, five.right) == (4, 1, 0)


def test_every_theme_comes_round_and_that_of_the_focus_or_a_miss_comes_most():
    def themes(focus, missed=()):
        return Counter(Five(tried, missed=missed).next_theme(focus) for tried in range(70))

    assert set(themes(None)) == set(Theme)
    assert themes(Principle.MAKE_A_GAP, (Principle.IN_SUIT,)).most_common(1) == [(Theme.GAP, 20)]
    assert themes(None, (Principle.IN_SUIT,)).most_common(1) == [(Theme.LINK, 20)]


def game_that_cost(focus=None, occasions=1, **costs):
    return Summary(
        0, Losses(), Counter({Principle[k]: v for k, v in costs.items()}), focus, occasions
    )


def test_the_focus_is_the_costliest_habit_and_stays_until_it_is_mastered():
    games = [game_that_cost(FLIP_ORDER=30, MAKE_A_GAP=10)]
    focus = Progress(games).next_focus(None)
    assert focus is Principle.FLIP_ORDER
    clean, never_came = game_that_cost(focus, MAKE_A_GAP=40), game_that_cost(focus, occasions=0)
    for game in (clean, clean, game_that_cost(focus, FLIP_ORDER=6), clean, never_came, clean):
        games.append(game)
        assert Progress(games).next_focus(focus) is focus
    assert Progress([*games, clean]).next_focus(focus) is Principle.MAKE_A_GAP
    assert Progress([game_that_cost()]).next_focus(None) is None


def test_a_habit_is_said_to_cost_less_only_beyond_chance():
    def change(*costs):
        return Progress([game_that_cost(FLIP_ORDER=each) for each in costs]).trend(
            Principle.FLIP_ORDER
        )

    assert change(20, 25, 18, 3, 0, 5) == -1 == -change(3, 0, 5, 20, 25, 18)
    assert change(40, 0, 10, 0, 30, 0) == change(20, 0) == 0


def test_a_challenge_is_earned_by_three_wins_in_five():
    won, lost = a_win(suits=2), a_win(suits=2)._replace(outcome=LEFT)
    easy = won._replace(notes={"grade": "easy"})
    assert next_challenge([won, lost, lost, won, lost, won], Loft()) is None
    assert next_challenge([won, lost, won, won], Loft()) == Challenge(4, "easy")
    assert next_challenge([easy] * 3, Loft()) == Challenge(2, "medium")
    assert best_run([won, lost, won, won, lost]) == 2
