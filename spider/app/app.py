"""One request in, one reply out. Everything that a player can do is in a feature."""

import json
import time
from base64 import b64decode
from collections.abc import Callable, Sequence
from typing import cast

from spider.app.activity import Searching
from spider.app.drawing import prose
from spider.app.feature import ROUTINE, Feature, Scope
from spider.app.jobs import FIRST_SLICE, SLICE, Clock, State, Urgency, Wanted
from spider.app.protocol.intents import Played, Request
from spider.app.protocol.replies import Reply
from spider.app.protocol.views import Beside, View
from spider.app.scenes import is_still
from spider.app.session import DeclinedError, Event, Session
from spider.engine.errors import RefusedError
from spider.text import refusals, saves
from spider.text.language import Formats, Language, current, speaking, translations_of

SLICES_PER_PAINT = 12


class App:
    def __init__(
        self,
        features: Sequence[Feature],
        entropy: Callable[[int], int],
        clock: Clock = time.monotonic,
        formats: Callable[[str], Formats] = lambda _: Formats(),
    ) -> None:
        """`formats` writes numbers and dates in the language with a given code."""
        self.session = Session(entropy, [feature.hear for feature in features])
        self.handlers = {kind: each for f in features for kind, each in f.intents.items()}
        self._features, self._clock = features, clock
        self._opened, self._slices = False, 0
        self._language, self._formats = current(), formats

    def handle(self, request: str) -> str:
        return json.dumps(self.answer(json.loads(request)), separators=(",", ":"))

    def answer(self, request: Request) -> Reply:
        if asked := request.get("language"):
            translations = translations_of(b64decode(asked["catalogue"]))
            self._language = Language(asked["code"], translations, self._formats(asked["code"]))
        with speaking(self._language):
            return self._answer(request)

    def _answer(self, request: Request) -> Reply:
        session, kind = self.session, request["intent"]["type"]
        session.now_ms, session.events = request["now"], {}
        session.utc_offset = request.get("utcOffset", 0)
        session.on_a_phone = request.get("phone", False)
        # This goes before another tab's time is read, or the same second would be added to that.
        self._keep_time(request["played"])
        moved_on = self._read_saves(request)
        was_doing = session.activity
        try:
            if kind not in ROUTINE:
                self._act(request, moved_on=moved_on)
        except RefusedError as error:
            session.events["refusal"] = prose(refusals.refusal(error))
        except DeclinedError as error:
            session.events["refusal"] = prose(*error.args)
        if isinstance(session.activity, Searching) and session.activity is not was_doing:
            session.events["beganSearch"] = True
        if kind not in ROUTINE:
            session.jobs.retry(self.jobs())
        urgency, job = self._work(is_idle=kind == "work") or (None, None)
        session.profile.settle(session.today)

        doing, wanted = session.activity, self.jobs()
        waiting = session.jobs.that_are(State.WAITING, wanted)
        brought = request["stored"] or request.get("copies") or "language" in request
        news = brought or session.events or (job and (job.done or job.error))
        view = self.view() if news or kind not in ("work", "tick") else self._progress(urgency)
        return {
            "writes": session.storage.take_writes(),
            "view": view,
            "working": bool(session.jobs.that_are(State.RUNNING, wanted)),
            "searching": doing.name if isinstance(doing, Searching) else None,
            "needsWeights": any(each < Urgency.IDLE for each, _ in waiting),
            **session.events,
        }

    def view(self) -> View:
        view = cast(View, dict.fromkeys(View.__annotations__))
        self.session.activity.draw(view)
        for feature in self._features:
            feature.draw(self.session, view)
        return view

    def jobs(self) -> list[Wanted]:
        """List the jobs that are wanted, beginning with the one that should run first."""
        wanted = [each for feature in self._features for each in feature.jobs(self.session)]
        return [*self._awaited(), *sorted(wanted, key=lambda each: each[0])]

    def _awaited(self) -> list[Wanted]:
        job = self.session.activity.job
        return [(Urgency.WATCHED, job)] if job else []

    def _read_saves(self, request: Request) -> str | None:
        """Take in what is stored. If that changes the game that the page shows, say why."""
        session = self.session
        shown = session.current
        if session.storage.absorb(request["stored"], request.get("copies", {})):
            session.events["notice"] = saves.RESTORED()
        session.profile.settle(session.today)
        session.announce(Event.SAVES_READ)
        if not self._opened:
            self._opened, session.slot = True, session.profile.settings["slot"]
        elif shown is not session.current:
            # A review or a puzzle has its own cards, and need not end for another tab's move.
            *_, lowest = session.activity.stack()
            if not lowest.scene:
                session.turn_to(session.slot)
            if shown and session.current and request.get("copies"):
                session.events["notice"] = said = saves.caught_up(session.current)
                return said
            return refusals.MOVED_ON()
        return None

    def _keep_time(self, played: Played | None) -> None:
        saved = self.session.current
        if saved and played and saved.in_progress and saved.id == played["id"]:
            self.session.profile.add_time(saved, played["ms"])

    def _act(self, request: Request, *, moved_on: str | None) -> None:
        session, intent = self.session, request["intent"]
        handler = self.handlers[intent["type"]]
        # The answer to a question names its game more exactly than a scene does.
        is_aimed = handler.scope is not Scope.ANYWHERE and "sure" not in intent
        if is_aimed and not is_still(request["scene"], session, to_the_card=handler.moves_cards):
            if moved_on or not handler.repeats:
                raise DeclinedError(moved_on or refusals.TABLE_CHANGED())
        elif handler.scope is not Scope.GAME:
            handler.act(session, intent)
        elif action := session.activity.take_over(intent["type"]):
            action(intent)
        elif session.saved.practice and session.is_in_play(session.game):
            raise DeclinedError(refusals.IN_PLAY())
        else:
            handler.act(session, intent)

    def _work(self, *, is_idle: bool) -> Wanted | None:
        """Run one slice of a job, and return that job. Only a search that the player waits for
        may hold up the reply to their press."""
        session = self.session
        wanted = self.jobs() if is_idle else self._awaited()
        for urgency, job in session.jobs.that_are(State.RUNNING, wanted):
            job.advance(self._clock, FIRST_SLICE if "beganSearch" in session.events else SLICE)
            if (job.done or job.error) and job is session.activity.job:
                if job.error:
                    session.events["notice"] = refusals.failure(job.error)
                session.enter(session.activity.after_job())
            return urgency, job
        return None

    def _progress(self, urgency: Urgency | None) -> Beside | None:
        """Now and then, draw the parts of the view that show how far a job has come."""
        self._slices += 1
        if urgency is not Urgency.WATCHED or self._slices % SLICES_PER_PAINT:
            return None
        return cast(Beside, {k: v for k, v in self.view().items() if k in Beside.__annotations__})
