"""The review's screen: its answer, its chart, its marks, and the table at the chosen move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from spider.app.activity import Activity
from spider.app.drawing import Told, button
from spider.app.features.board import Board
from spider.app.features.watching import told_of_a_plan
from spider.app.jobs import Job, State
from spider.app.memo import Memo
from spider.app.protocol import views
from spider.app.session import Session
from spider.coach.account import Account
from spider.coach.accuracy import Losses
from spider.coach.habits import lapses, tally
from spider.coach.mistakes import Mistake
from spider.coach.progress import costliest_habit, progress, summary_of
from spider.coach.review import Chart, Review
from spider.coach.schooling import unlike
from spider.engine.moves import DEAL
from spider.engine.tree import Path
from spider.hint.principles import Principle
from spider.loft.history import latest_first
from spider.saves.game import SavedGame
from spider.text import board as board_text
from spider.text import game as game_text
from spider.text import habits as habit_text
from spider.text import lessons, refusals, words
from spider.text import panel as panel_text
from spider.text import puzzles as puzzle_text
from spider.text import review as text
from spider.text import statistics as statistics_text
from spider.text import timeline as timeline_text
from spider.text.language import current
from spider.text.messages import paragraph

TOUR = 3
"""Next leads through this many marks at most, one from each episode, and then to
the one thing for next time."""


Origin = Literal["table", "history", "link"]


class Reviewing(Board):
    kind = "review"

    def __init__(
        self,
        session: Session,
        saved: SavedGame,
        review: Review,
        work: Sequence[Job[None]],
        *,
        origin: Origin,
    ) -> None:
        """`work` is the job that judges the moves, and then the solver's."""
        super().__init__(session, review.tables, tuple(review.line), back=None)
        self.saved, self.review, self.work, self.origin = saved, review, work, origin
        self.layout, self.cards = review.game.layout, review.game.told
        self.revealed: set[int] = set()
        """The marks at which the player has been shown the better plan."""
        self._has_ended = False
        self._chart, self._whole = Memo[Chart](), Memo[views.Review]()
        self.turn_to_the_worst()

    @property
    def reviewed(self) -> SavedGame:
        return self.saved

    @property
    def habit(self) -> Principle | None:
        """The one thing for next time. A game that gives no focus may have its own lesson."""
        focus = None if self.origin == "link" else self.session.focus
        return (focus or costliest_habit(self.review)) if self.review.judged else None

    def turn_to_the_worst(self) -> None:
        """Show the turning point, or a good find, unless the player has begun to look around."""
        review = self.review
        is_well_played = review.game.won and not any(each.is_plain for each in review.mistakes)
        places = [each.at for each in (review.finds if is_well_played else review.marks)]
        if places and not self.was_moved:
            self.at = places[0]

    def show(self, path: Path, at: int) -> None:
        super().show(path, at)
        self._has_ended = False
        # At a mark the player is asked before they are told.
        self.shows_plans &= self.is_on_a_side_line or not self.review.mark_at(self.at)

    def watch(self, mistake: Mistake) -> None:
        """Lay a mistake's better plan out as a side line."""
        it, at = mistake.correction, mistake.at
        aim = "" if it.deep else puzzle_text.task(it)[0]
        offers = [] if it.deep else [button(puzzle_text.TRY_IT(), {"type": "retry", "at": at})]
        self.narrate(
            self.tree.main[at], it.plan, partial(told_of_a_plan, it.table, it.plan, aim, offers)
        )

    def end(self) -> None:
        """Turn to the one thing for next time, at the table where it would have helped most."""
        if habit := self.habit:
            self.go_to(next((each.at for each in lapses(self.review, habit)), self.at))
            self._has_ended = True
            self.session.say(words.titled(*self._of_habit(habit)[:2]))

    def close(self) -> Activity:
        session = self.session
        if self.origin != "table":
            session.events["screen"] = "statistics" if self.origin == "history" else "menu"
        elif session.current and session.saved.id == self.saved.id:
            session.events["showResult"] = True
        return super().close()

    @property
    def chart(self) -> Chart:
        review = self.review
        return self._chart.get((review.progress, review.judged), lambda: review.chart)

    def marks(self) -> Mapping[int, views.MarkKind]:
        return {mark["at"]: mark["kind"] for mark in self._overview()["marks"]}

    def told(self) -> Told:
        if self._has_ended and (habit := self.habit):
            return self._of_habit(habit)
        if self.wants_plans:
            hide = button(board_text.HIDE_PLANS(), {"type": "plans"})
            return Told(timeline_text.title(self.at, self.length), "", [hide, *self.ways_on()])
        mistake = self.review.mark_at(self.at)
        return self._of_mistake(mistake) if mistake else self._of_table()

    def ways_on(self) -> list[views.Button]:
        if self.table.won or self.session.is_in_play(self.saved.game):
            return []
        return [button(text.PLAY_ON(), {"type": "play-on", "at": self.at})]

    def complete(self, shown: views.Replay) -> None:
        review, (judging, solving) = self.review, self.work
        solver = refusals.failure(solving.error) if solving.error else _solver_note(review)
        undid = text.KEPT_MOVES() if review.game.undos else ""
        shown["note"] = paragraph([solver if review.judged else "", undid, text.ABOUT()])
        shown["progress"] = None if review.judged or judging.error else round(review.progress, 2)
        shown["review"] = self._overview().copy()
        if judging.error:
            # Any press retries a job that failed, and this one does nothing else.
            shown["buttons"].insert(0, button(text.RETRY(), {"type": "step", "by": 0}))
        if self.at in self.revealed and not (self.is_on_a_side_line or self.shows_plans):
            shown["tools"].append(button(board_text.BEST_PLANS(), {"type": "plans"}))
        shown["tools"].append(button(board_text.EXPERTS_GAME(), {"type": "experts-game"}))

    def _onward(self) -> list[views.Button]:
        """Offer the next mark of the tour, from the worst to the least, or else its end."""
        places = {str(mark.table): mark.at for mark in self.review.marks if not mark.deep}
        tour = [places[table] for table in unlike(places, (), most=TOUR)]
        if later := tour[tour.index(self.at) + 1 :] if self.at in tour else []:
            return [button(text.NEXT(), {"type": "go-to", "at": later[0]})]
        if self.habit:
            return [button(habit_text.SHORT_TITLE(), {"type": "takeaway"})]
        return [self._new_deal()]

    def _new_deal(self) -> views.Button:
        session = self.session
        if self.origin == "table" and session.current and not session.game.log:
            # The player gave this game up for another deal, which is waiting under the review.
            return button(panel_text.NEW_DEAL(), {"type": "close"})
        return button(panel_text.NEW_DEAL(), {"type": "new", "suits": self.saved.game.suits})

    def _of_habit(self, habit: Principle) -> Told:
        missed, again = lapses(self.review, habit), self._new_deal()
        lesson = button(lessons.LESSON(), {"type": "lesson", "lesson": habit.value})
        shown = Told(habit_text.TITLE(), habit_text.takeaway(habit, len(missed)), [again, lesson])
        for worst in missed[:1]:
            return shown._replace(
                tag=text.BETTER(), move=worst.correction.plan[0], rival=worst.played[0]
            )
        return shown

    def _of_mistake(self, mistake: Mistake) -> Told:
        at, title, played = self.at, text.mistake_title(mistake), mistake.played[0]
        if at not in self.revealed:
            trying = [] if mistake.deep else [button(text.TRY_AGAIN(), {"type": "retry", "at": at})]
            buttons = [
                *trying,
                button(text.SHOW_ME(), {"type": "reveal", "at": at}),
                *self._onward(),
            ]
            tag = text.HINTED() if mistake.by_hint else text.PLAYED()
            asked = text.question(mistake, self.chart, self.review.last_win)
            return Told(title, asked, buttons, tag, rival=played)
        better, buttons = mistake.correction.plan[0], [*self.ways_on(), *self._onward()]
        if better != DEAL:
            buttons.insert(0, button(text.WATCH_BETTER(), {"type": "watch-better", "at": at}))
        return Told(title, text.reason(mistake), buttons, text.BETTER(), better, played)

    def _of_table(self) -> Told:
        review, at, buttons = self.review, self.at, self.ways_on()
        if not self.table.won:
            buttons.insert(0, button(board_text.BEST_PLANS(), {"type": "plans"}))
        if find := next((each for each in review.finds if each.at == at), None):
            said, buttons = text.find_reason(find), [*buttons, *self._onward()]
            return Told(text.find_label(find), said, buttons, text.FOUND(), find.line[0])
        if (last := review.last_win) and last.at == at and not review.game.won:
            title = text.last_win_label(review, at, proved=last.proved)
            # A search that found nothing points at no move.
            said, played = text.last_win_reason(review, last), last.proved and self.upcoming
            return Told(title, said, buttons, text.PLAYED(), rival=played or None)
        title = timeline_text.title(at, self.length)
        return Told(title, text.caption(review, self.chart, at), buttons)

    def _overview(self) -> views.Review:
        """Give what is the same at every table. It is kept, so that a step costs no more in a long
        game."""
        review, waiting = self.review, self._why_no_answer()
        subject = review.progress, review.judged, review.last_win, self.habit, waiting, current()
        return self._whole.get(subject, self._drawn_overview)

    def _drawn_overview(self) -> views.Review:
        review, chart = self.review, self.chart
        account = Account.of(review) if review.judged else None
        ledger = text.ledger(account) if account else {}
        ending = button(habit_text.TITLE(), {"type": "takeaway"})
        return {
            "focus": self._how_the_focus_went(),
            "answer": text.answer(review, account) if account else self._why_no_answer(),
            "deal": " · ".join([game_text.deal(self.saved), *_accuracy(review)]),
            "chances": [round(chance, 3) for chance in chart.chances],
            "kept": [round(chance, 3) for chance in chart.kept],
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
        until_then = (each for each in history.records.values() if each.order <= record.order)
        mastered = progress(latest_first(until_then)).has_mastered(focus := summary.focus)
        return habit_text.how_it_went(focus, tally(self.review, focus), mastered=mastered)

    def _why_no_answer(self) -> str:
        judging = self.work[0]
        if judging.error:
            return refusals.failure(judging.error)
        is_waiting = self.session.jobs.state(judging) is State.WAITING
        return text.LOADING() if is_waiting else text.WORKING()


def _accuracy(review: Review) -> list[str]:
    accuracy = Losses.of(review).accuracy if review.judged else None
    return [statistics_text.accuracy(accuracy)] if accuracy else []


def _kind(mark: Mistake) -> views.MarkKind:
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
