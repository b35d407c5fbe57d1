"""Today's five: the player's own mistakes that are due, and then fresh puzzles."""

from collections.abc import Iterator
from functools import partial

from spider.app.activity import Action, Activity, Searching
from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.features import coach
from spider.app.features.puzzling import Mending, Puzzling, ReachingAGoal, begin
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.protocol import intents, views
from spider.app.protocol.replies import Question
from spider.app.session import Session
from spider.coach.corrections import Correction
from spider.coach.five import PER_DAY, Five
from spider.coach.mining import LEVELS, Theme, mining
from spider.coach.puzzles import Puzzle
from spider.coach.schooling import Schooling
from spider.hint.principles import Principle
from spider.text import puzzles as text
from spider.text.messages import paragraph


class _Fresh(Job[Puzzle]):
    """The next fresh puzzle is made while the player is busy."""

    def __init__(self, suits: int, level: int, seed: int, theme: Theme) -> None:
        self.level = level
        super().__init__(partial(mining, suits, level, seed, theme), needs_weights=True)


class _OneOfFive(Puzzling):
    level: int | None = None
    """Only a fresh puzzle has a level."""
    subject: Principle | str
    """This is a fresh puzzle's principle, or the text of a drill's table."""
    _tried = False

    @property
    def is_scored(self) -> bool:
        return not self._tried

    @property
    def _five(self) -> Five:
        return self.session.profile.schooling.five.on(self.session.local_day)

    def title(self) -> str:
        before = self._five.done - 1 if self._tried else self._five.done
        return text.five_title(max(0, before), self.level)

    def count(self, *, right: bool) -> None:
        self._tried = True
        self.session.profile.learn(Schooling(five=self._after_try(right=right)))

    def if_solved(self) -> Five:
        """Give the count that the next puzzle will start from, unless this one is yet missed."""
        return self._five if self._tried else self._after_try(right=True)

    def _after_try(self, *, right: bool) -> Five:
        return self._five.after_try(self.session.local_day, self.subject, right=right)

    def ways_on(self) -> list[views.Button]:
        if not self._tried:
            return []
        if self._five.done < PER_DAY:
            return [button(text.NEXT(), {"type": "five"})]
        done = button(text.DONE(), {"type": "leave-puzzle"})
        return [done] if self._is_the_fifth else [done, _one_more()]

    @property
    def _is_the_fifth(self) -> bool:
        return self._tried and self._five.done == PER_DAY

    def close(self) -> Activity:
        if self._is_the_fifth:
            _end_the_day(self.session, self._five)
        return super().close()


class _Drilling(_OneOfFive, Mending):
    """A mistake from an earlier game has come back to be tried."""

    def __init__(self, session: Session, correction: Correction, key: str) -> None:
        super().__init__(session, correction)
        self.subject = self._key = key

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


class _FreshOne(_OneOfFive, ReachingAGoal):
    def __init__(self, session: Session, puzzle: Puzzle, level: int) -> None:
        super().__init__(session, puzzle)
        self.level, self.subject = level, puzzle.principle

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
            return begin(_FreshOne(session, puzzle, fresh.level))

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
    fresh = _fresh(session, session.profile.schooling.five)
    if isinstance(session.activity, _Mining):
        return
    if drill := _next_drill(session):
        session.enter(begin(drill))
        return
    waiting = _Mining(session, fresh)
    session.enter(waiting.after_job() if fresh.done else waiting)


def jobs(session: Session) -> Iterator[Wanted]:
    if doing := session.activity.find(_OneOfFive):
        # After a miss the player has more to read, so there is time to make another.
        yield Urgency.AHEAD, _fresh(session, doing.if_solved())


def _one_more() -> views.Button:
    return button(text.MORE(), {"type": "five"})


def _end_the_day(session: Session, five: Five) -> None:
    title, said = text.five_ending(five, session.focus)
    choices = [coach.play_a_game(session), _one_more()]
    session.events["sound"] = "run"
    session.events["ask"] = [
        Question(
            title=title, text=said, choices=choices, cancel=text.CLOSE(), tried=coach.tried(five)
        )
    ]


def _fresh(session: Session, five: Five) -> _Fresh:
    """The puzzle follows from what is saved, so it is still there after a reload."""
    five, suits = five.on(session.local_day), session.profile.settings["suits"]
    subject = suits, five.next_level, five.seed(session.local_day), five.next_theme(session.focus)
    return session.jobs.get(_Fresh, subject, lambda: _Fresh(*subject))


def _next_drill(session: Session) -> _Drilling | None:
    """Give today's easier drill once it is no longer than a fresh puzzle, or can wait no more."""
    profile, today = session.profile, session.local_day
    drills, five = profile.schooling.drills, profile.schooling.five.on(today)
    due = {key: drills[key].correction(key) for key in profile.schooling.for_today(today)}
    if broken := {key: drills[key].retired() for key, each in due.items() if not each}:
        # A drill that makes no puzzle would be due for good.
        profile.learn(Schooling(drills=broken))
        return _next_drill(session)
    waiting = [_Drilling(session, each, key) for key, each in due.items() if each]
    if not (easier := min(waiting, key=lambda each: len(each.solution), default=None)):
        return None
    is_its_turn = len(easier.solution) <= LEVELS[five.next_level]
    return easier if is_its_turn or five.done + len(waiting) >= PER_DAY else None


FEATURE = Feature(intents={"five": Handler(next_puzzle)}, jobs=jobs)
