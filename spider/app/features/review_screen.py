"""The review's screen: its answer, its chart, its marks, and the table at the chosen move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spider.app.activity import Activity
from spider.app.drawing import button, move_view
from spider.app.features.replay import Replaying
from spider.app.jobs import Job, State
from spider.app.protocol import views
from spider.app.session import Session
from spider.coach.accuracy import Losses
from spider.coach.blame import Account, Blame
from spider.coach.kinds import PRINCIPLES, Kind
from spider.coach.mistakes import Mistake
from spider.coach.review import Chart, Review
from spider.engine.moves import DEAL, Move
from spider.hint.explain.purpose import purpose
from spider.hint.trace import Trace
from spider.saves.game import SavedGame
from spider.text import coach as coach_text
from spider.text import game as game_text
from spider.text import hint as hint_text
from spider.text import lessons, refusals
from spider.text import review as text
from spider.text import timeline as timeline_text
from spider.text.messages import paragraph

_SHARE_KEYS = {Blame.PLAYER: "player", Blame.HINT: "hint", Blame.CARDS: "luck"}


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
        self._from_history = from_history
        self.turn_to_the_worst()

    @property
    def scene(self) -> str:
        return f"review {self.saved.id}"

    @property
    def reviewed(self) -> SavedGame:
        return self.saved

    def turn_to_the_worst(self) -> None:
        """Show the turning point, or a good find, unless the player has begun to look around."""
        review = self.review
        is_well_played = review.game.won and all(each.is_slip for each in review.mistakes)
        places = [each.at for each in (review.finds if is_well_played else review.marks)]
        if places and not self.was_moved:
            self.at = places[0]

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
        told = self._of_mistake(mistake, chart) if mistake else self._of_table(chart)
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
            **self.frame(told.title, told.caption),
            "move": move_view(told.move),
            "rival": move_view(None if told.played == DEAL else told.played),
            "tag": told.tag,
            "note": paragraph(notes),
            "buttons": [*again, *told.buttons],
            "progress": None if review.judged or judging.error else round(review.progress, 2),
            "review": self._overview(chart),
        }

    def next_mark(self) -> list[views.Button]:
        """Offer the mark that comes after this table's, from the worst to the least."""
        places = [mark.at for mark in self.review.marks]
        later = places[places.index(self.at) + 1 :][:1]
        return [button(text.NEXT(), {"type": "go-to", "at": at}) for at in later]

    def _of_mistake(self, mistake: Mistake, chart: Chart) -> _Told:
        at, title, played = self.at, text.mistake_title(mistake), mistake.played[0]
        if at not in self.revealed:
            buttons = [
                button(text.TRY_AGAIN(), {"type": "retry", "at": at}),
                button(text.SHOW_ME(), {"type": "reveal", "at": at}),
                *self.next_mark(),
            ]
            tag = text.HINTED() if mistake.by_hint else text.PLAYED()
            asked = text.question(mistake, chart, self.review.last_win)
            return _Told(title, asked, buttons, tag, played=played)
        buttons = [*self._ways_on(), *self.next_mark()]
        if mistake.kind is not Kind.WEAKER_PLAN:
            lesson = PRINCIPLES[mistake.kind].value
            buttons.append(button(lessons.take(lesson), {"type": "lesson", "lesson": lesson}))
        return _Told(title, text.reason(mistake), buttons, text.BETTER(), mistake.mattered, played)

    def _of_table(self, chart: Chart) -> _Told:
        review, at, best = self.review, self.at, self.review.best_at(self.at)
        title, buttons = timeline_text.title(at, len(self.line)), self._ways_on()
        if best and best.variation and at in self.revealed:
            said = hint_text.said(purpose(Trace(self.tables[at], best.variation)))
            return _Told(title, said, buttons, text.BEST_MOVE(), best.variation[0])
        if best and best.variation:
            buttons.insert(0, button(text.BEST_MOVE(), {"type": "reveal", "at": at}))
        if find := next((each for each in review.finds if each.at == at), None):
            said = text.find_reason(find)
            return _Told(text.find_label(find), said, buttons, text.FOUND(), find.line[0])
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
        return {
            "answer": text.answer(review, account) if account else self._why_no_answer(),
            "deal": " · ".join([game_text.deal(self.saved), *_accuracy(review)]),
            "chances": chart.chances,
            "kept": chart.kept,
            "expertsCurve": [],
            "rows": [at for at, move in enumerate(review.line) if move == DEAL],
            "chartText": text.chart(review, chart),
            "shares": _shares(account) if account else [],
            "marks": list(_marks(review)),
        }

    def _why_no_answer(self) -> str:
        judging = self.work[0]
        if judging.error:
            return refusals.failure(judging.error)
        is_waiting = self.session.jobs.state(judging) is State.WAITING
        return text.LOADING() if is_waiting else text.WORKING()


def _accuracy(review: Review) -> list[str]:
    accuracy = Losses.of(review).accuracy if review.judged else None
    return [coach_text.accuracy(accuracy)] if accuracy else []


def _shares(account: Account) -> list[views.Share]:
    lost = sum(account.losses.values())
    if account.blame in (Blame.WON, Blame.HARD_DEAL, Blame.STOPPED_EARLY):
        return []
    return [
        {"key": _SHARE_KEYS[blame], "label": text.share(blame, loss / lost), "part": loss / lost}
        for blame, loss in account.losses.items()
        if loss >= lost / 100
    ]


def _marks(review: Review) -> Iterator[views.Mark]:
    for each in review.marks:
        yield {
            "kind": "hinted" if each.by_hint else "slip" if each.is_slip else "mistake",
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
