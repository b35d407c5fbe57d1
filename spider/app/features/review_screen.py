"""The review's screen: its answer, its chart, its marks, and the table at the chosen move."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from spider.app.activity import Activity
from spider.app.drawing import button, move_view
from spider.app.features.replay import Replaying
from spider.app.jobs import Job, State
from spider.app.memo import Memo
from spider.app.protocol import views
from spider.app.session import Session
from spider.coach.account import Account
from spider.coach.accuracy import Losses
from spider.coach.habits import costs_of, lapses, tally
from spider.coach.mistakes import Mistake
from spider.coach.progress import Progress, Summary, progress, summary_of
from spider.coach.review import Chart, Review
from spider.coach.schooling import unlike
from spider.engine.moves import DEAL, Move
from spider.hint.explain.purpose import told
from spider.hint.principles import Principle
from spider.loft.history import latest_first
from spider.saves.game import SavedGame
from spider.text import coach as coach_text
from spider.text import game as game_text
from spider.text import habits as habit_text
from spider.text import hint as hint_text
from spider.text import lessons, refusals, words
from spider.text import panel as panel_text
from spider.text import review as text
from spider.text import timeline as timeline_text
from spider.text.language import current
from spider.text.messages import paragraph

TOUR = 3
"""Next leads through this many marks at most, one from each episode, and then to
the one thing for next time."""


class _Told(NamedTuple):
    """What the review says of one table."""

    title: str
    caption: str
    buttons: list[views.Button]
    tag: str = ""
    move: Move | None = None
    played: Move | None = None


class Reviewing(Replaying):
    kind = "review"

    def __init__(
        self,
        session: Session,
        saved: SavedGame,
        review: Review,
        work: Sequence[Job[None]],
        *,
        from_history: bool,
    ) -> None:
        """`work` is the job that judges the moves, and then the solver's."""
        super().__init__(list(review.tables), tuple(review.line), back=None)
        self.session, self.saved, self.review, self.work = session, saved, review, work
        self.revealed: set[int] = set()
        """The places at which the player has been shown the best move."""
        self._focus_said = Memo[str]()
        self._from_history, self._has_ended = from_history, False
        self.turn_to_the_worst()

    @property
    def scene(self) -> str:
        return f"review {self.saved.id}"

    @property
    def reviewed(self) -> SavedGame:
        return self.saved

    @property
    def habit(self) -> Principle | None:
        """The one thing for next time. Practice gives no focus, but may have its own lesson."""
        own = Progress([Summary(0, Losses(), costs_of(self.review))])
        return (self.session.focus or own.next_focus(None)) if self.review.judged else None

    def turn_to_the_worst(self) -> None:
        """Show the turning point, or a good find, unless the player has begun to look around."""
        review = self.review
        is_well_played = review.game.won and not any(each.is_plain for each in review.mistakes)
        places = [each.at for each in (review.finds if is_well_played else review.marks)]
        if places and not self.was_moved:
            self.at = places[0]

    def go_to(self, at: int) -> None:
        super().go_to(at)
        self._has_ended = False

    def end(self) -> None:
        """Turn to the one thing for next time, at the table where it would have helped most."""
        if habit := self.habit:
            self.go_to(next((each.at for each in lapses(self.review, habit)), self.at))
            self._has_ended = True
            self.session.say(words.titled(*self._of_habit(habit)[:2]))

    def close(self) -> Activity:
        session = self.session
        if self._from_history:
            session.events["screen"] = "coach"
        elif session.current and session.saved.id == self.saved.id:
            session.events["showResult"] = True
        return super().close()

    def draw(self, view: views.View) -> None:
        review, chart = self.review, self.review.chart
        mistake = review.mark_at(self.at)
        if self._has_ended and (habit := self.habit):
            shown = self._of_habit(habit)
        else:
            shown = self._of_mistake(mistake, chart) if mistake else self._of_table(chart)
        judging, solving = self.work
        solver = refusals.failure(solving.error) if solving.error else _solver_note(review)
        notes = [
            solver if review.judged else "",
            text.KEPT_MOVES() if review.game.undos else "",
            text.ABOUT(),
        ]
        # Any press retries a job that failed, and this one does nothing else.
        again = [button(text.RETRY(), {"type": "step", "by": 0})] if judging.error else []
        view["replay"] = {
            **self.frame(shown.title, shown.caption),
            "move": move_view(shown.move),
            "rival": move_view(None if shown.played == DEAL else shown.played),
            "tag": shown.tag,
            "note": paragraph(notes),
            "buttons": [*again, *shown.buttons],
            "progress": None if review.judged or judging.error else round(review.progress, 2),
            "review": self._overview(chart),
        }

    def _onward(self) -> list[views.Button]:
        """Offer the next mark of the tour, from the worst to the least, or else its end."""
        places = {str(mark.table): mark.at for mark in self.review.marks if not mark.deep}
        tour = [places[table] for table in unlike(places, ())[:TOUR]]
        if later := tour[tour.index(self.at) + 1 :] if self.at in tour else []:
            return [button(text.NEXT(), {"type": "go-to", "at": later[0]})]
        if self.habit:
            return [button(habit_text.SHORT_TITLE(), {"type": "takeaway"})]
        return [self._new_deal()]

    def _new_deal(self) -> views.Button:
        session = self.session
        if session.current and not (session.game.over or session.game.log or self._from_history):
            # The player gave this game up for another deal, which is waiting under the review.
            return button(panel_text.NEW_DEAL(), {"type": "close"})
        return button(panel_text.NEW_DEAL(), {"type": "new", "suits": self.saved.game.suits})

    def _of_habit(self, habit: Principle) -> _Told:
        missed, again = lapses(self.review, habit), self._new_deal()
        lesson = button(lessons.LESSON(), {"type": "lesson", "lesson": habit.value})
        shown = _Told(habit_text.TITLE(), habit_text.takeaway(habit, len(missed)), [again, lesson])
        for worst in missed[:1]:
            return shown._replace(
                tag=text.BETTER(), move=worst.correction.plan[0], played=worst.played[0]
            )
        return shown

    def _of_mistake(self, mistake: Mistake, chart: Chart) -> _Told:
        at, title, played = self.at, text.mistake_title(mistake), mistake.played[0]
        if at not in self.revealed:
            trying = [] if mistake.deep else [button(text.TRY_AGAIN(), {"type": "retry", "at": at})]
            buttons = [
                *trying,
                button(text.SHOW_ME(), {"type": "reveal", "at": at}),
                *self._onward(),
            ]
            tag = text.HINTED() if mistake.by_hint else text.PLAYED()
            asked = text.question(mistake, chart, self.review.last_win)
            return _Told(title, asked, buttons, tag, played=played)
        buttons, better = [*self._ways_on(), *self._onward()], mistake.correction.plan[0]
        return _Told(title, text.reason(mistake), buttons, text.BETTER(), better, played)

    def _of_table(self, chart: Chart) -> _Told:
        review, at, best = self.review, self.at, self.review.best_at(self.at)
        title, buttons = timeline_text.title(at, len(self.line)), self._ways_on()
        if best and best.variation and at in self.revealed:
            said = hint_text.said(told(self.tables[at], best.variation))
            return _Told(title, said, buttons, text.BEST_MOVE(), best.variation[0])
        if best and best.variation:
            buttons.insert(0, button(text.BEST_MOVE(), {"type": "reveal", "at": at}))
        if find := next((each for each in review.finds if each.at == at), None):
            said = text.find_reason(find)
            return _Told(
                text.find_label(find), said, [*buttons, *self._onward()], text.FOUND(), find.line[0]
            )
        if (last := review.last_win) and last.at == at and not review.game.won:
            title, said = (
                text.last_win_label(review, at, proved=last.proved),
                text.last_win_reason(review, last),
            )
            # A search that found nothing points at no move.
            played = self.upcoming if last.proved else None
            return _Told(title, said, buttons, text.PLAYED(), played=played)
        return _Told(title, text.caption(review, chart, at), buttons)

    def _ways_on(self) -> list[views.Button]:
        at, best, buttons = self.at, self.review.best_at(self.at), []
        if at in self.revealed and best and best.variation[:1] not in ((), (DEAL,)):
            buttons.append(button(text.WATCH_BETTER(), {"type": "watch-better", "at": at}))
        if not self.tables[at].won:
            buttons.append(button(text.PLAY_ON(), {"type": "play-on", "at": at}))
        return buttons

    def _overview(self, chart: Chart) -> views.Review:
        review = self.review
        account = Account.of(review) if review.judged else None
        ledger = text.ledger(account) if account else {}
        ending = button(habit_text.TITLE(), {"type": "takeaway"})
        return {
            "focus": self._how_the_focus_went(),
            "answer": text.answer(review, account) if account else self._why_no_answer(),
            "deal": " · ".join([game_text.deal(self.saved), *_accuracy(review)]),
            "chances": chart.chances,
            "kept": chart.kept,
            "expertsCurve": [],
            "rows": [at for at, move in enumerate(review.line) if move == DEAL],
            "chartText": text.chart(review, chart),
            "ledger": [{"label": label, "value": value} for label, value in ledger.items()],
            "takeaway": ending if self.habit else None,
            "marks": list(_marks(review)),
        }

    def _how_the_focus_went(self) -> str:
        history = self.session.profile.history
        record = history.records.get(self.saved.id)
        if not (
            self.review.judged and record and (summary := summary_of(record)) and summary.focus
        ):
            return ""

        def said(focus: Principle) -> str:
            until_then = (each for each in history.records.values() if each.order <= record.order)
            mastered = progress(latest_first(until_then)).has_mastered(focus)
            return habit_text.how_it_went(focus, tally(self.review, focus), mastered=mastered)

        return self._focus_said.get(current(), partial(said, summary.focus))

    def _why_no_answer(self) -> str:
        judging = self.work[0]
        if judging.error:
            return refusals.failure(judging.error)
        is_waiting = self.session.jobs.state(judging) is State.WAITING
        return text.LOADING() if is_waiting else text.WORKING()


def _accuracy(review: Review) -> list[str]:
    accuracy = Losses.of(review).accuracy if review.judged else None
    return [coach_text.accuracy(accuracy)] if accuracy else []


def _kind(mark: Mistake) -> Literal["mistake", "slip", "hinted", "deep"]:
    if mark.by_hint:
        return "hinted"
    return "deep" if mark.deep else "slip" if mark.is_slip else "mistake"


def _marks(review: Review) -> Iterator[views.Mark]:
    for each in review.marks:
        yield {
            "kind": _kind(each),
            "at": each.at,
            "label": text.mistake_label(each),
            "figure": text.fall(each),
        }
    for find in review.finds:
        yield {"kind": "find", "at": find.at, "label": text.find_label(find), "figure": ""}
    last = None if review.game.won else review.last_win
    # A mistake at the same place has the mark, and tells what the solver proved.
    if last and last.at is not None and not review.mark_at(last.at):
        label = text.last_win_label(review, last.at, proved=last.proved)
        yield {"kind": "last-win", "at": last.at, "label": label, "figure": ""}


def _solver_note(review: Review) -> str:
    if review.game.won:
        return ""
    if not review.last_win:
        return text.SOLVING()
    return text.last_win_reason(review, review.last_win) if review.last_win.at is None else ""
