"""A few seeded games. `python -m bench.hint` has the real win rates."""

from spider import Game
from spider.coach.following import play_out
from spider.hint.styles import QUICK


def test_even_a_short_search_wins_two_games_in_three_at_two_suits():
    # It wins about three in four, and with the quick evaluation at zero fewer than half.
    assert sum(play_out(Game(2, number), QUICK) for number in range(1, 101)) >= 66
