"""The whole view, and the parts of it that are about no one game."""

from spider import words
from spider.app.session import Session
from spider.app.views.game import game_view
from spider.app.views.panel import panel_view
from spider.app.views.replay import replay_view
from spider.loft import unlocks
from spider.loft.daily import day_name, next_daily_ms
from spider.saves.backup import LARGEST_FILE
from spider.saves.fields import Json
from spider.saves.settings import DEFAULTS
from spider.saves.shelf import LOFT, SETTINGS
from spider.saves.sitting import Sitting


def page_view(session: Session) -> Json:
    return {
        "settings": _settings(session),
        "menu": _menu(session),
        "game": game_view(session),
        **search_view(session),
    }


def search_view(session: Session) -> Json:
    """The parts that a search changes while it runs."""
    return {"panel": panel_view(session), "replay": replay_view(session)}


def _settings(session: Session) -> Json:
    """A back or table that the loft does not hold, as after a damaged save, is not shown."""
    held = {unlock.key for unlock in unlocks.held(session.shelf.loft)}
    settings = session.shelf.settings
    locked = {kind: DEFAULTS[kind] for kind in ("back", "table") if settings[kind] not in held}
    return {**settings, **locked}


def _menu(session: Session) -> Json:
    shelf = session.shelf
    sittings = sorted(shelf.sittings.values(), key=lambda sitting: sitting is not session.current)
    return {
        "unfinished": [_saved(sitting) for sitting in sittings if not sitting.game.over],
        "dailyWon": session.today in shelf.loft.dailies,
        "nextDailyMs": next_daily_ms(session.now_ms),
        "streak": shelf.loft.dailies.streak(session.today),
        "stars": shelf.loft.stars,
        "wins": shelf.loft.wins,
        "largestFile": LARGEST_FILE,
        "unreadable": [
            {"key": key, "text": _unreadable(bad.name, bad.cause)}
            for key, bad in shelf.unreadable.items()
        ],
    }


def _saved(sitting: Sitting) -> Json:
    game = sitting.game
    name = f"Daily, {day_name(sitting.daily)}" if sitting.daily else f"Deal #{game.number}"
    counts = f"{words.tally(game.suits, 'suit')} · {words.tally(game.moves, 'move')}"
    return {"slot": sitting.slot, "text": f"{name} · {counts}"}


def _unreadable(name: str, cause: str) -> str:
    what = {LOFT: "A saved loft", SETTINGS: "A save of your settings"}.get(name, "A saved game")
    return f"{what} cannot be opened: {cause}. It is kept untouched."
