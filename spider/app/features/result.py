"""How a game ended: its stars, what it added to the loft, and the text to share."""

from dataclasses import dataclass, field

from spider.app.feature import Feature
from spider.app.memo import Memo
from spider.app.protocol import views
from spider.app.session import Session
from spider.engine.links import MOST_MOVES, write_link
from spider.loft.daily import utc_day
from spider.loft.news import News, news
from spider.saves.game import SavedGame
from spider.text import game as game_text
from spider.text import loft as loft_text
from spider.text import words


@dataclass
class _State:
    news: Memo[News] = field(default_factory=Memo)


def draw(session: Session, view: views.View) -> None:
    if view["game"]:
        view["game"]["result"] = _result(session, session.saved) if session.game.over else None


def _result(session: Session, saved: SavedGame) -> views.Result:
    game = saved.game
    earns = game.won and not saved.practice
    stars = game.stars if earns else 0
    return {
        "won": game.won,
        "title": game_text.result_title(saved),
        "deal": game_text.deal(saved),
        "stars": stars,
        "starsLabel": game_text.stars_label(stars),
        "time": words.duration(saved.played_ms),
        "nextStar": game_text.next_star(saved),
        "news": _news(session, saved) if earns else [],
        "share": game_text.share(saved) if earns or saved.day else None,
        "link": write_link(game.told) if 0 < len(game.line) <= MOST_MOVES else "",
    }


def _news(session: Session, saved: SavedGame) -> list[str]:
    history = session.profile.history
    record = history.records[saved.id]
    day = utc_day(1000 * record.ended)
    return loft_text.news(
        session.state(_State).news.get(saved.id, lambda: news(*history.around(record), day))
    )


FEATURE = Feature(draw=draw)
