"""One request in, one reply out."""

import json
from collections.abc import Callable
from typing import Any

from spider.app import activity
from spider.app.chores import chores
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
from spider.app.jobs import AWAITED_SLICE, SLICE
from spider.app.protocol.intents import Intent, Played, Request
from spider.app.protocol.replies import Reply
from spider.app.protocol.views import Beside, View
from spider.app.session import DeclinedError, Session
from spider.app.views import page
from spider.app.views.table import prose
from spider.engine.errors import RefusedError
from spider.text import coach, refusals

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
"""These need the game's own table to be on the screen, as the player last saw it."""
IN_A_PUZZLE: dict[str, Handler] = {
    "move": puzzling.move,
    "deal": puzzling.deal,
    "undo": puzzling.undo,
    "hint": puzzling.show_solution,
}
HANDLERS: dict[str, Handler] = {
    **ON_THE_GAME,
    "compare": hinting.compare,
    "watch-line": hinting.watch_line,
    "new": starting.new_deal,
    "opening": starting.opening,
    "daily": starting.daily,
    "number": starting.typed_number,
    "link": starting.link,
    "resume": starting.resume,
    "restart": starting.restart,
    "give-up": starting.give_up,
    "contest": contesting.ask_for,
    "review": reviewing.review,
    "go-to": reviewing.go_to,
    "step": reviewing.step,
    "watch-better": reviewing.watch_better,
    "retry": puzzling.retry,
    "lesson": puzzling.lesson,
    "drill": puzzling.drill,
    "start-again": puzzling.start_again,
    "practise": practising.practise,
    "play-on": practising.play_on,
    "coach": practising.open_coach,
    "close": reviewing.close,
    "choose": keeping.choose,
    "month": keeping.turn_month,
    "export": keeping.export,
    "import": keeping.import_file,
    "replace": keeping.replace,
    "download-unreadable": keeping.download_unreadable,
    "put-away": keeping.put_away,
}
IDLE = ("work", "sync")
"""These only bring the time, or news from another tab."""
SLICES_PER_PAINT = 4


class App:
    def __init__(self, entropy: Callable[[int], int]) -> None:
        self.session = Session(entropy)
        self._opened, self._slices = False, 0

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Request) -> Reply:
        session, intent = self.session, request["intent"]
        session.now_ms, session.events = request["now"], {}
        session.on_a_phone = request.get("phone", False)
        moved_on = self._catch_up(request)
        self._keep_time(request["played"])
        try:
            self._act(intent, moved_on=moved_on)
        except (RefusedError, DeclinedError) as refusal:
            session.events["refusal"] = prose(str(refusal))
        finished = self._work(idle=intent["type"] == "work")
        searching = isinstance(session.activity, activity.Searching)
        return {
            "writes": session.storage.take_writes(),
            "view": self._view(
                whole=finished or intent["type"] != "work" or bool(request["stored"])
            ),
            "working": searching or bool(session.chores.next),
            **session.events,
        }

    def _catch_up(self, request: Request) -> bool:
        """Take in what is stored, and say whether it changed the game that the page shows."""
        session = self.session
        shown = session.current
        session.storage.absorb(request["stored"], request.get("copies", {}))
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

    def _act(self, intent: Intent, *, moved_on: bool) -> None:
        kind = intent["type"]
        if kind in ON_THE_GAME and isinstance(self.session.activity, activity.Puzzling):
            if kind not in IN_A_PUZZLE:
                raise DeclinedError(coach.NOT_IN_A_PUZZLE)
            IN_A_PUZZLE[kind](self.session, intent)
            return
        if kind in ON_THE_GAME and moved_on:
            raise DeclinedError(refusals.MOVED_ON)
        if kind in ON_THE_GAME and not activity.allows(self.session.activity, kind):
            raise DeclinedError(refusals.WATCHING)
        if kind not in IDLE:
            HANDLERS[kind](self.session, intent)

    def _work(self, *, idle: bool) -> bool:
        """One slice of the search that the player waits for, or else of a chore. Says whether that
        ended it."""
        session, doing = self.session, self.session.activity
        job = doing.job if isinstance(doing, activity.Searching) else None
        session.chores.want(dict(chores(session)))
        job = job or (session.chores.next if idle else None)
        if job:
            job.advance(AWAITED_SLICE if self._is_awaited else SLICE)
        if job and job.done:
            session.activity = activity.after_work(doing)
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
        session = self.session
        saved = session.current
        in_result = bool(saved and saved.game.over and contesting.is_wanted(session, saved))
        return in_result or isinstance(session.activity, activity.Searching | activity.Reviewing)
