"""Today's five: the player's own mistakes that are due, and then fresh puzzles."""

from collections import Counter
from collections.abc import Iterator

from spider.app.activity import Action, Activity, Searching
from spider.app.drawing import button, panel
from spider.app.feature import Feature, Handler
from spider.app.features import coach
from spider.app.features.puzzling import Mending, Puzzling, Solving, begin
from spider.app.jobs import Job, State, Urgency, Wanted
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.coach.five import PER_DAY, Five
from spider.coach.kinds import PRINCIPLES
from spider.coach.mining import mining
from spider.coach.progress import progress
from spider.coach.puzzles import Puzzle
from spider.coach.schooling import Schooling
from spider.coach.tries import Retry
from spider.hint.principles import Principle
from spider.loft.history import latest_first
from spider.search.slices import Search
from spider.text import puzzles as text
from spider.text import refusals
from spider.text.messages import paragraph


class _Fresh(Job[Puzzle]):
    """The next fresh puzzle is made while the player is busy."""

    def __init__(self, session: Session, five: Five, suits: int, seed: int) -> None:
        self.level = five.level

        def begin() -> Search[Puzzle]:
            costs, records = Counter[Principle](), session.profile.history.records.values()
            for kind, cost in progress(latest_first(records)).costs.items():
                costs[PRINCIPLES[kind]] += cost
            return mining(suits, five.level, seed, five.weak_spot(costs, seed))

        super().__init__(begin, needs_weights=True)


class _OneOfFive(Puzzling):
    level: int | None = None
    principle: Principle | None = None
    """Only a fresh puzzle has a level and a principle."""
    _tried = False

    @property
    def is_scored(self) -> bool:
        return not self._tried

    @property
    def _five(self) -> Five:
        return self.session.profile.schooling.five.on(self.session.local_day)

    def title(self) -> str:
        return text.five_title(max(0, self._five.done - self._tried), self.level)

    def count(self, *, right: bool) -> None:
        self._tried = True
        self.session.profile.learn(Schooling(five=self._after_try(right=right)))

    def if_solved(self) -> Five:
        """Give the count that the next puzzle will start from, unless this one is yet missed."""
        return self._five if self._tried else self._after_try(right=True)

    def _after_try(self, *, right: bool) -> Five:
        return self._five.after_try(self.session.local_day, self.principle, right=right)

    def ways_on(self) -> list[views.Button]:
        if not self._tried:
            return []
        if self._five.done < PER_DAY:
            return [button(text.NEXT(), {"type": "five"})]
        done = button(text.DONE(), {"type": "leave-puzzle"})
        return [done, button(text.MORE(), {"type": "five"})]

    def solved(self, said: str) -> views.Panel:
        five = self._five
        title = text.five_done(five) if five.done == PER_DAY else text.RIGHT()
        return panel("right", title, said, self.ways_on())


class _Drilling(_OneOfFive, Mending):
    """A mistake from an earlier game has come back to be tried."""

    def __init__(self, session: Session, retry: Retry, key: str) -> None:
        super().__init__(session, retry)
        self._key = key

    def note_try(self, *, right: bool) -> None:
        profile, today = self.session.profile, self.session.local_day
        if self.is_scored:
            self.count(right=right)
        # Only the day's first try says whether the drill has been learned.
        if self._key in profile.schooling.due(today):
            tried = profile.schooling.drills[self._key].after_try(today, right=right)
            profile.learn(Schooling(drills={self._key: tried}))

    def solved(self, said: str) -> views.Panel:
        if drill := self.session.profile.schooling.drills.get(self._key):
            days = None if drill.learned else drill.due - self.session.local_day.toordinal()
            said = paragraph([said, text.comes_back(days)])
        return super().solved(said)


class _SolvingAFreshOne(_OneOfFive, Solving):
    def __init__(self, session: Session, puzzle: Puzzle, level: int) -> None:
        is_a_first = session.profile.schooling.five.tried < PER_DAY
        super().__init__(session, puzzle, is_a_first=is_a_first)
        self.level, self.principle = level, puzzle.principle

    def task(self) -> tuple[str, str]:
        said = text.KEEP_GOING() if self.moves else text.length(self.puzzle)
        return text.goal(self.puzzle.goal), said

    def note_try(self, *, right: bool) -> None:
        if self.is_scored:
            self.count(right=right)


class _Mining(Searching):
    """The player waits for a fresh puzzle, and the last one stays on the screen meanwhile."""

    def __init__(self, session: Session, fresh: _Fresh) -> None:
        def then(puzzle: Puzzle) -> Activity:
            return begin(_SolvingAFreshOne(session, puzzle, fresh.level))

        super().__init__("five", fresh, then)
        self._last = session.activity.find(Puzzling)

    @property
    def scene(self) -> str | None:
        return self._last.scene if self._last else None

    def draw(self, view: views.View) -> None:
        if self._last:
            self._last.draw(view)

    def after_job(self) -> Activity:
        return self._last if self.job.error and self._last else super().after_job()

    def take_over(self, intent_type: str) -> Action | None:
        return (lambda _: None) if self._last else None

    def close(self) -> Activity:
        return self._last.close() if self._last else super().close()


def next_puzzle(session: Session, _: intents.Plain) -> None:
    schooling = session.profile.schooling
    fresh = _fresh(session, schooling.five)
    if session.jobs.state(fresh) is State.WAITING:
        raise DeclinedError(refusals.STILL_LOADING())
    if isinstance(session.activity, _Mining):
        return
    for table in schooling.due(session.local_day):
        if retry := schooling.drills[table].puzzle(table):
            session.enter(begin(_Drilling(session, retry, table)))
            return
        # A drill that makes no puzzle is retired, or it would be due for good.
        session.profile.learn(Schooling(drills={table: schooling.drills[table].retired()}))
    waiting = _Mining(session, fresh)
    session.enter(waiting.after_job() if fresh.done else waiting)


def jobs(session: Session) -> Iterator[Wanted]:
    if doing := session.activity.find(_OneOfFive):
        # After a miss the player has more to read, so there is time to make another.
        yield Urgency.AHEAD, _fresh(session, doing.if_solved())
    elif coach.is_open(session):
        yield Urgency.AHEAD, _fresh(session, session.profile.schooling.five)


def _fresh(session: Session, five: Five) -> _Fresh:
    """The puzzle follows from what is saved, so it is still there after a reload."""
    suits, seed = session.profile.settings["suits"], five.seed(session.local_day)
    subject = suits, seed, five.level, five.missed
    return session.jobs.get(_Fresh, subject, lambda: _Fresh(session, five, suits, seed))


FEATURE = Feature(intents={"five": Handler(next_puzzle)}, jobs=jobs)
