"""The review's screen: its answer, its chart, its marks, and the table at the chosen move."""

from collections.abc import Iterator
from typing import NamedTuple

from spider.app.activity import Activity
from spider.app.drawing import button, move_view
from spider.app.features.replay import Replaying
from spider.app.protocol import views
from spider.app.session import Session
from spider.coach.figures import Figures
from spider.coach.review import Review
from spider.engine.moves import DEAL, Move
from spider.saves.game import SavedGame
from spider.text import game as game_text
from spider.text import review as text
from spider.text.messages import paragraph


class _Marked(NamedTuple):
    mark: views.Mark
    reason: str
    arrow: Move | None = None
    tag: str = ""


class Reviewing(Replaying):
    kind = "review"

    def __init__(self, session: Session, saved: SavedGame, review: Review) -> None:
        super().__init__(list(review.tables), tuple(review.line), back=None)
        self.session, self.saved, self.review = session, saved, review

    @property
    def scene(self) -> str:
        return f"review {self.saved.id}"

    @property
    def reviewed(self) -> SavedGame:
        return self.saved

    def close(self) -> Activity:
        session = self.session
        if session.current and session.saved.id == self.saved.id:
            session.events["showResult"] = True
        else:
            session.events["screen"] = "coach"
        return super().close()

    def draw(self, view: views.View) -> None:
        review, at = self.review, self.at
        marks = list(_marks(review))
        here = [each for each in marks if each.mark["at"] == at]
        title = here[0].mark["label"] if here else text.title(at, len(self.line))
        caption = paragraph(each.reason for each in here) or text.caption(review, at)
        buttons = []
        if any(each.mark["kind"] == "mistake" for each in here):
            buttons.append(button(text.WATCH_BETTER(), {"type": "watch-better", "at": at}))
            buttons.append(button(text.TRY_AGAIN(), {"type": "retry", "at": at}))
        if not self.tables[at].won:
            buttons.append(button(text.PLAY_ON(), {"type": "play-on", "at": at}))
        view["replay"] = {
            **self.frame(title, caption),
            "move": move_view(here[0].arrow if here else None),
            "tag": here[0].tag if here else "",
            "note": paragraph([_solver_note(review), text.notes(review)]),
            "buttons": buttons,
            "progress": None if review.judged else round(review.progress, 2),
            "review": self._overview([each.mark for each in marks]),
        }

    def _overview(self, marks: list[views.Mark]) -> views.Review:
        review = self.review
        figures = Figures.of(review) if review.judged else None
        waiting = text.WORKING() if self.session.has_weights else text.LOADING()
        rows = text.breakdown(figures, hinted=bool(review.hinted)) if figures else []
        return {
            "answer": text.answer(figures) if figures else waiting,
            "deal": game_text.deal(self.saved),
            "chances": review.chances,
            "expertsCurve": [],
            "swings": [round(swing, 3) for swing in review.swings],
            "rows": [at for at, move in enumerate(review.line) if move == DEAL],
            "chartText": text.chart(review),
            "breakdown": [views.Figure(key=k, label=label, value=v) for k, label, v in rows],
            "marks": marks,
        }


def _marks(review: Review) -> Iterator[_Marked]:
    for mistake in review.mistakes:
        at, label = mistake.at, text.mistake_label(mistake)
        mark = views.Mark(kind="mistake", at=at, label=label, figure=text.cost(mistake))
        reason = text.mistake_reason(review.tables[at], review.line[at], mistake)
        yield _Marked(mark, reason, mistake.better[0], text.BETTER())
    last = review.last_win
    if last and last.at is not None and not review.game.won:
        mark = views.Mark(
            kind="last-win", at=last.at, label=text.last_win_label(review, last), figure=""
        )
        played = review.line[last.at] if last.proved else None
        yield _Marked(mark, text.last_win_reason(review, last), played, text.LOST_IT())
    for find in review.finds:
        mark = views.Mark(kind="find", at=find.at, label=text.find_label(find), figure="")
        yield _Marked(mark, text.find_reason(find), find.line[0], text.FOUND())


def _solver_note(review: Review) -> str:
    if review.game.won or not review.judged:
        return ""
    if not review.last_win:
        return text.SOLVING()
    return text.last_win_reason(review, review.last_win) if review.last_win.at is None else ""
