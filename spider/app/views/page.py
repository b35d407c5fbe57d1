"""The whole view, and the parts of it that are about no one game."""

from spider.app.protocol import views
from spider.app.session import Session
from spider.app.views.coach import coach_view
from spider.app.views.game import contest_view, game_view
from spider.app.views.loft import loft_view
from spider.app.views.panel import panel_view
from spider.app.views.puzzle import puzzle_view
from spider.app.views.replay import replay_view
from spider.loft import unlocks
from spider.loft.daily import end_ms
from spider.saves.settings import DEFAULTS, Settings
from spider.text import daily as daily_text
from spider.text import game as game_text
from spider.text import saves as saves_text


def page_view(session: Session) -> views.View:
    return {"loft": loft_view(session), "coach": coach_view(session), **playable_view(session)}


def playable_view(session: Session) -> views.Playable:
    return {
        "menu": _menu(session),
        "settings": _settings(session),
        "game": game_view(session),
        "puzzle": puzzle_view(session),
        **beside_view(session),
    }


def beside_view(session: Session) -> views.Beside:
    return {
        "panel": panel_view(session),
        "replay": replay_view(session),
        "contest": contest_view(session),
    }


def _settings(session: Session) -> Settings:
    """A back or table that the loft does not hold, as after a damaged save, is not shown."""
    held = {unlock.key for unlock in unlocks.held(session.profile.history.loft)}
    settings = session.profile.settings.copy()
    for kind in ("back", "table"):
        if settings[kind] not in held:
            settings[kind] = DEFAULTS[kind]
    return settings


def _menu(session: Session) -> views.Menu:
    loft = session.profile.history.loft
    return {
        "unfinished": [
            {
                "slot": saved.slot,
                "text": game_text.summary(saved),
                "resume": game_text.resume(saved),
            }
            for saved in session.unfinished
        ],
        "dailyWon": session.today in loft.dailies,
        "dailyState": daily_text.state(loft.dailies, session.today),
        "nextDailyMs": end_ms(session.today),
        "stars": loft.stars,
        "played": bool(loft.played or session.profile.games),
        "due": len(session.profile.schooling.due(session.local_day)),
        "unreadable": [
            {"key": key, "text": saves_text.unreadable(bad)}
            for key, bad in session.storage.unreadable.items()
        ],
    }
