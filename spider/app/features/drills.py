"""The player's own mistakes, as they are kept: opening them by habit, and shortening the
long ones that earlier releases stored."""

from collections.abc import Iterator

from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.features.puzzling import Mending, begin
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.corrections import Correction
from spider.coach.schooling import Schooling
from spider.search.slices import Search
from spider.text import puzzles as text


class _Looking(Mending):
    """A position is tried for its own sake, so no try counts."""

    def __init__(self, session: Session, asked: intents.Positions, all_: list[Correction]) -> None:
        self._asked, self._index, self._count = asked, asked["index"] % len(all_), len(all_)
        super().__init__(session, all_[self._index])

    def title(self) -> str:
        return text.position_title(self._index, self._count)

    def ways_on(self) -> list[views.Button]:
        if self._index + 1 == self._count:
            return [button(text.DONE(), {"type": "leave-puzzle"})]
        return [button(text.NEXT(), {**self._asked, "index": self._index + 1})]


def positions(session: Session, intent: intents.Positions) -> None:
    schooling = session.profile.schooling
    tables = schooling.positions(intent["suits"], intent["habit"])
    if found := [each for key in tables if (each := schooling.drills[key].correction(key))]:
        session.enter(begin(_Looking(session, intent, found)))


def jobs(session: Session) -> Iterator[Wanted]:
    drills = session.profile.schooling.drills
    if key := next((k for k in drills if drills[k].is_old), None):

        def shortening() -> Search[None]:
            session.profile.learn(Schooling(drills={key: (yield from drills[key].shortened(key))}))

        yield Urgency.IDLE, session.jobs.get(jobs, key, lambda: Job(shortening, needs_weights=True))


FEATURE = Feature(intents={"positions": Handler(positions)}, jobs=jobs)
