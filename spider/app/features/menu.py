"""The menu: the games to go on with, the state of the daily, and saves that cannot be read."""

from spider.app.feature import Feature, Handler
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.loft.daily import end_ms
from spider.text import daily as daily_text
from spider.text import game as game_text
from spider.text import saves as saves_text


def download_unreadable(session: Session, intent: intents.OnUnreadable) -> None:
    if bad := session.storage.unreadable.get(intent["key"]):
        session.events["file"] = {"name": "spider-loft-unreadable.json", "text": bad.text}


def put_away(session: Session, intent: intents.OnUnreadable) -> None:
    session.storage.put_away(intent["key"])


def draw(session: Session, view: views.View) -> None:
    loft = session.profile.history.loft
    at_stake = session.streak_at_stake(*session.unfinished)
    view["menu"] = {
        "unfinished": [
            {
                "slot": saved.slot,
                "text": game_text.summary(saved),
                "resume": game_text.resume(saved),
            }
            for saved in session.unfinished
        ],
        "dailyWon": session.today in loft.dailies,
        "dailyState": daily_text.state(loft.dailies, session.today, at_stake),
        "nextDailyMs": end_ms(session.today),
        "streak": daily_text.streak_in_brief(at_stake or loft.dailies.streak(session.today)),
        "stars": loft.stars,
        "played": bool(loft.played or session.profile.games),
        "unreadable": [
            {"key": key, "text": saves_text.unreadable(bad)}
            for key, bad in session.storage.unreadable.items()
        ],
    }


FEATURE = Feature(
    intents={"download-unreadable": Handler(download_unreadable), "put-away": Handler(put_away)},
    draw=draw,
)
