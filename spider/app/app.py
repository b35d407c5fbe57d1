"""One request in, one reply out."""

import json
import time
from collections.abc import Callable
from typing import Any

from spider.app import activity
from spider.app.chores import chores, needs_network
from spider.app.handlers import (
    contesting,
    hinting,
    keeping,
    playing,
    practising,
    puzzling,
    reviewing,
    solving,
    starting,
)
from spider.app.jobs import Clock, Job
from spider.app.protocol.intents import Played, Request
from spider.app.protocol.replies import Reply
from spider.app.protocol.views import Beside, View
from spider.app.scenes import scene
from spider.app.session import DeclinedError, Session
from spider.app.views import page
from spider.app.views.table import prose
from spider.engine.errors import RefusedError
from spider.text import coach, refusals, saves

Handler = Callable[[Session, Any], None]

ON_THE_GAME: dict[str, Handler] = {
    "move": playing.move,
    "deal": playing.deal,
    "undo": playing.undo,
    "redo": playing.redo,
    "go-back": playing.go_back,
    "finish": playing.finish,
    "play-line": playing.play_line,
    "timeline": playing.timeline,
    "hint": hinting.hint,
    "solver": solving.warn,
    "can-win": solving.look,
    "show-me": solving.look,
    "guide-me": solving.look,
    "take-back": solving.take_back,
}
"""These need the game's own table to be on the screen."""
IN_A_PUZZLE: dict[str, Handler] = {
    "move": puzzling.move,
    "deal": puzzling.deal,
    "undo": puzzling.undo,
    "hint": puzzling.show_solution,
}
ON_THE_TABLE: dict[str, Handler] = {
    **ON_THE_GAME,
    "compare": hinting.compare,
    "watch-line": hinting.watch_line,
    "restart": starting.restart,
    "give-up": starting.give_up,
    "contest": contesting.ask_for,
    "review": reviewing.review,
    "go-to": reviewing.go_to,
    "step": reviewing.step,
    "watch-better": reviewing.watch_better,
    "retry": puzzling.retry,
    "start-again": puzzling.start_again,
    "play-on": practising.play_on,
    "close": reviewing.close,
}
"""These act on whatever the table shows, so they are dropped if their scene has gone."""
HANDLERS: dict[str, Handler] = {
    **ON_THE_TABLE,
    "new": starting.new_deal,
    "opening": starting.opening,
    "daily": starting.daily,
    "number": starting.typed_number,
    "link": starting.link,
    "resume": starting.resume,
    "lesson": puzzling.lesson,
    "drill": puzzling.drill,
    "practise": practising.practise,
    "coach": practising.open_coach,
    "choose": keeping.choose,
    "month": keeping.turn_month,
    "export": keeping.export,
    "import": keeping.import_file,
    "replace": keeping.replace,
    "carry": keeping.carry,
    "download-unreadable": keeping.download_unreadable,
    "put-away": keeping.put_away,
}
REPEATING = ("undo", "redo", "step", "go-to", "close")
"""A held key or a running replay sends these. One that outruns the table needs no apology."""
UNSEEN = ("work", "tick")
"""These only go on with a search, or bring the time played, so they seldom change the view."""
SLICES_PER_PAINT = 12


class App:
    def __init__(self, entropy: Callable[[int], int], clock: Clock = time.monotonic) -> None:
        self.session, self._clock = Session(entropy), clock
        self._opened, self._slices = False, 0

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Request) -> Reply:
        session, kind = self.session, request["intent"]["type"]
        session.now_ms, session.events = request["now"], {}
        session.utc_offset = request.get("utcOffset", 0)
        session.on_a_phone = request.get("phone", False)
        # Before another window's time is heard of, or the same second would be added to that.
        self._keep_time(request["played"])
        moved_on = self._catch_up(request)
        try:
            self._act(request, moved_on=moved_on)
        except (RefusedError, DeclinedError) as refusal:
            session.events["refusal"] = prose(str(refusal))
        finished = self._work(idle=kind == "work")
        session.profile.settle(session.today)
        doing = session.activity
        has_news = bool(request["stored"] or request.get("copies"))
        return {
            "writes": session.storage.take_writes(),
            "view": self._view(whole=finished or has_news or kind not in UNSEEN),
            "working": bool(self._search or session.chores.next),
            "searching": doing.by if isinstance(doing, activity.Searching) else None,
            "needsNetwork": not session.has_network and needs_network(session),
            **session.events,
        }

    def _catch_up(self, request: Request) -> bool:
        """Take in what is stored, and say whether it changed the game that the page shows."""
        session = self.session
        shown = session.current
        if session.storage.absorb(request["stored"], request.get("copies", {})):
            session.events["notice"] = saves.RESTORED
        session.profile.settle(session.today)
        reviewing.close_if_in_play(session)
        if not self._opened:
            self._opened, session.slot = True, session.profile.settings["slot"]
        elif shown is not session.current:
            # A review or a puzzle has its own cards, and need not end for another tab's move.
            if not activity.is_on_a_copy(activity.behind(session.activity)):
                session.turn_to(session.slot)
            return True
        return False

    def _keep_time(self, played: Played | None) -> None:
        saved = self.session.current
        if saved and played and saved.in_progress and saved.id == played["id"]:
            self.session.profile.add_time(saved, played["ms"])

    def _act(self, request: Request, *, moved_on: bool) -> None:
        session, intent = self.session, request["intent"]
        kind, doing = intent["type"], session.activity
        # The answer to a question names its game more exactly than a scene does.
        is_aimed = kind in ON_THE_TABLE and "sure" not in intent
        if is_aimed and request["scene"] != scene(doing, session.current):
            if moved_on or kind not in REPEATING:
                raise DeclinedError(refusals.MOVED_ON if moved_on else refusals.TABLE_CHANGED)
        elif kind in ON_THE_GAME and isinstance(doing, activity.Puzzling):
            if kind not in IN_A_PUZZLE:
                raise DeclinedError(coach.NOT_IN_A_PUZZLE)
            IN_A_PUZZLE[kind](session, intent)
        elif kind in ON_THE_GAME and not activity.allows(doing, kind):
            raise DeclinedError(refusals.WATCHING)
        elif kind in ON_THE_GAME and session.saved.practice and session.is_in_play(session.game):
            raise DeclinedError(coach.IN_PLAY)
        elif kind not in (*UNSEEN, "sync"):
            HANDLERS[kind](session, intent)

    @property
    def _search(self) -> Job[Any] | None:
        """The search that the player waits for, if it can run."""
        doing = self.session.activity
        if not isinstance(doing, activity.Searching):
            return None
        return doing.job if self.session.has_network or not doing.needs_network else None

    def _work(self, *, idle: bool) -> bool:
        """One slice of the search that the player waits for, or else of a chore. Says whether that
        ended it."""
        session = self.session
        session.chores.want(dict(chores(session)))
        job = self._search or (session.chores.next if idle else None)
        if job:
            job.advance(self._clock)
        if job and job.starved:
            session.events["notice"] = refusals.NO_MEMORY
        if job and job.done:
            session.activity = activity.after_work(session.activity)
            session.chores.want(dict(chores(session)))
        return bool(job and job.done)

    def _view(self, *, whole: bool) -> View | Beside | None:
        if whole:
            return page.page_view(self.session)
        self._slices += 1
        is_due = self._is_awaited and self._slices % SLICES_PER_PAINT == 0
        return page.beside_view(self.session) if is_due else None

    @property
    def _is_awaited(self) -> bool:
        """The page shows the progress of what is being worked out."""
        doing = self.session.activity
        is_shown = isinstance(doing, activity.Searching | activity.Reviewing)
        return is_shown or contesting.is_awaited(self.session)
