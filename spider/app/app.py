"""One request in, one reply out."""

import json
from collections.abc import Callable

from spider.app import hinting, keeping, playing, reviewing, solving, starting
from spider.app.session import Session
from spider.app.views import loft, page
from spider.engine.errors import IllegalError, MalformedError
from spider.saves.fields import Json
from spider.saves.settings import POINTERS

SLICE = 1200
"""Tables searched per request: about 10 ms in a browser, so a move never waits long."""

Handler = Callable[[Session, Json], None]


def _dismiss(session: Session, _: Json) -> None:
    if session.note or (session.job and session.job.kind != "finish"):
        session.note = session.job = None
    else:
        session.shelf.choose(pointers_seen=POINTERS)


def _work(session: Session, _: Json) -> None:
    if job := session.job:
        stop = job.tables + SLICE
        for tables in job.search:
            job.tables += tables
            if job.tables >= stop:
                return
        session.job = None


def _loft(session: Session, intent: Json) -> None:
    session.events["loft"] = loft.loft_view(session, intent.get("month"))


def _nothing(_session: Session, _: Json) -> None:
    """For requests that only bring the time, or news from another tab."""


_ON_THE_TABLE: dict[str, Handler] = {
    "move": playing.move,
    "deal": playing.deal,
    "undo": playing.undo,
    "redo": playing.redo,
    "finish": playing.finish,
    "restart": starting.restart,
    "give-up": starting.give_up,
    "hint": hinting.hint,
    "solver": solving.warn,
    "can-win": solving.can_win,
    "show-me": solving.show_me,
    "take-back": solving.take_back,
    "review": reviewing.review,
}
_HANDLERS: dict[str, Handler] = {
    **_ON_THE_TABLE,
    "new": starting.new_deal,
    "daily": starting.daily,
    "number": starting.typed_number,
    "link": starting.link,
    "resume": starting.resume,
    "go-to": reviewing.go_to,
    "close-replay": reviewing.close,
    "choose": keeping.choose,
    "export": keeping.export,
    "import": keeping.import_backup,
    "replace-games": keeping.replace_games,
    "download-unreadable": keeping.download_unreadable,
    "dismiss": _dismiss,
    "loft": _loft,
    "work": _work,
    "sync": _nothing,
}


class App:
    def __init__(self, entropy: Callable[[int], int]) -> None:
        self.session = Session(entropy)
        self._opened = False

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Json) -> Json:
        """A request has the `intent`, the time `now`, the `stored` keys that changed since the
        last one, and the time `played` since then. The reply has `writes`, the `view`,
        whether the app is still `working`, and any events."""
        session, intent = self.session, request["intent"]
        session.now_ms, session.events = request["now"], {}
        kind, stored = intent["type"], request["stored"]
        stale = self._catch_up(stored)
        self._keep_time(request.get("played"))
        try:
            if kind in _ON_THE_TABLE:
                self._check_table(kind, stale=stale)
            _HANDLERS[kind](session, intent)
        except (IllegalError, MalformedError) as refusal:
            session.events["refusal"] = str(refusal)
        self._credit_games()
        if stored or kind not in ("work", "sync", "dismiss"):
            solving.look_for_finish(session)
        searching = kind == "work" and session.job and not stored
        return {
            "writes": session.shelf.take_writes(),
            "view": page.search_view(session) if searching else page.page_view(session),
            "working": bool(session.job),
            **session.events,
        }

    def _credit_games(self) -> None:
        shelf = self.session.shelf
        before = shelf.loft
        shelf.settle()
        if shelf.loft.wins > before.wins:
            self.session.news = loft.news(before, shelf.loft)

    def _catch_up(self, stored: Json) -> bool:
        """Take in what is stored, and say whether it changed the game that the page shows."""
        session = self.session
        shown = session.current
        session.shelf.absorb(stored)
        if not self._opened:
            self._opened, session.slot = True, session.shelf.settings["slot"]
            return False
        now = session.current
        if shown is now:
            return False
        if shown and now and (shown.id, shown.game.log) == (now.id, now.game.log):
            # Only the clock moved. Searches hold on to the old object, so it stays.
            shown.played_ms = now.played_ms
            session.shelf.sittings[session.slot] = shown
            return False
        session.game_changed()
        return True

    def _keep_time(self, played: Json | None) -> None:
        sitting = self.session.current
        if sitting and played and sitting.in_progress and sitting.id == played["id"]:
            sitting.played_ms += played["ms"]
            self.session.shelf.keep(sitting)

    def _check_table(self, kind: str, *, stale: bool) -> None:
        if stale:
            raise IllegalError("This game moved on in another tab. Here it is as it stands now.")
        if self.session.replay and kind not in ("restart", "give-up"):
            raise IllegalError("This is a replay. Close it to play on.")
