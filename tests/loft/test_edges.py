"""What a win brings, and the days that count as past."""

from datetime import date

from spider.loft import unlocks
from spider.loft.daily import WonDays, end_ms, past_day
from spider.loft.history import History
from spider.loft.loft import Loft
from spider.loft.news import news
from spider.loft.record import LEFT
from tests.support import a_win


def loft_of(*wins):
    """With this many wins at one, two and four suits."""
    each = zip((1, 2, 4), wins, strict=True)
    return Loft.of([a_win(f"{suits} {n}", suits) for suits, won in each for n in range(won)], {})


def test_a_rung_and_a_complete_loft_are_news_once():
    rungs, *_ = news(loft_of(4, 0, 0), loft_of(5, 0, 0), date.min)
    assert [(suits, rung.wins) for suits, rung in rungs] == [(1, 5)]
    assert news(loft_of(5, 0, 0), loft_of(6, 0, 0), date.min)[0] == []
    assert news(loft_of(15, 15, 14), loft_of(15, 15, 15), date.min).complete
    assert not news(loft_of(15, 15, 15), loft_of(15, 15, 16), date.min).complete


def test_the_next_unlock_is_the_nearest_that_stars_can_bring():
    assert [unlocks.next_by_stars(loft_of(won, 0, 0)).needs for won in (0, 1, 2)] == [3, 6, 8]
    assert unlocks.next_by_stars(loft_of(8, 0, 0)) is None


def test_a_day_is_past_from_its_end_and_a_number_that_is_no_date_never():
    end = end_ms(date(2026, 6, 15)) // 1000
    assert [past_day(20260615, now) for now in (end - 1, end)] == [None, date(2026, 6, 15)]
    assert past_day(20251340, end) is None
    assert WonDays().best_streak == 0


def test_the_history_knows_which_games_are_won():
    history = History()
    history.add([a_win("won"), a_win("left")._replace(outcome=LEFT)])
    assert [history.is_won(each) for each in ("won", "left", "new")] == [True, False, False]


def test_a_record_keeps_its_moves_when_merged_with_one_that_has_forgotten_them():
    whole = a_win()._replace(log="deal", restarted=True)
    forgotten = whole._replace(log="", notes={"grade": "easy"})
    for merged in (whole.merge(forgotten), forgotten.merge(whole)):
        game = merged.replayed()
        assert (game.moves, game.restarted, merged.grade) == (1, True, "easy")
