"""The review: its answer, its chart, its marks, and the table at the chosen move."""

from collections.abc import Iterator
from typing import NamedTuple

from spider.app.activity import Reviewing
from spider.app.handlers.contesting import experts_game
from spider.app.protocol import views
from spider.app.scenes import scene_of_copy
from spider.app.session import Session, button
from spider.app.views.table import move_view, prose, table_view
from spider.coach.contest import ExpertsGame
from spider.coach.figures import Figures
from spider.coach.review import Review
from spider.engine.moves import DEAL, Move
from spider.text import contest as contest_text
from spider.text import game as game_text
from spider.text import panel as panel_text
from spider.text import review as text
from spider.text import words


class Marked(NamedTuple):
    mark: views.Mark
    reason: str
    arrow: Move | None = None
    tag: str = ""


def review_view(session: Session, doing: Reviewing) -> views.Replay:
    review, at = doing.review, doing.at
    marks = list(_marks(review))
    here = [each for each in marks if each.mark["at"] == at]
    caption = words.paragraph(each.reason for each in here) or text.caption(review, at)
    is_mistake = any(each.mark["kind"] == "mistake" for each in here)
    experts = experts_game(session, doing.saved)
    curve_note = contest_text.curve(experts.showing) if experts else ""
    buttons = []
    if is_mistake:
        buttons.append(button(text.WATCH_BETTER, {"type": "watch-better", "at": at}))
        buttons.append(button(text.TRY_AGAIN, {"type": "retry", "at": at}))
    if not review.tables[at].won:
        buttons.append(button(text.PLAY_ON, {"type": "play-on", "at": at}))
    return {
        "kind": "review",
        "scene": scene_of_copy(doing),
        "title": here[0].mark["label"] if here else text.title(at, len(review.line)),
        "at": at,
        "length": len(review.line),
        "plays": False,
        "table": table_view(review.tables[at], playable=False),
        "move": move_view(here[0].arrow if here else None),
        "tag": here[0].tag if here else "",
        "caption": prose(caption),
        "spoken": panel_text.slider(at, caption),
        "note": words.paragraph([_solver_note(review), text.notes(review), curve_note]),
        "buttons": buttons,
        "ticks": [],
        "progress": None if review.judged else round(review.progress, 2),
        "review": _overview(session, doing, [each.mark for each in marks], experts),
    }


def _overview(
    session: Session, doing: Reviewing, marks: list[views.Mark], experts: ExpertsGame | None
) -> views.Review:
    review = doing.review
    figures = Figures.of(review) if review.judged else None
    waiting = text.WORKING if session.has_network else text.LOADING
    rows = text.breakdown(figures, hinted=bool(review.hinted)) if figures else []
    return {
        "answer": text.answer(figures) if figures else waiting,
        "deal": game_text.deal(doing.saved),
        "chances": review.chances,
        "expertsCurve": experts.curve if experts else [],
        "swings": [round(swing, 3) for swing in review.swings],
        "rows": [at for at, move in enumerate(review.line) if move == DEAL],
        "chartText": text.chart(review),
        "breakdown": [{"key": key, "label": label, "value": value} for key, label, value in rows],
        "marks": marks,
    }


def _marks(review: Review) -> Iterator[Marked]:
    for mistake in review.mistakes:
        at, label = mistake.at, text.mistake_label(mistake)
        mark = views.Mark(kind="mistake", at=at, label=label, figure=text.cost(mistake))
        reason = text.mistake_reason(review.tables[at], review.line[at], mistake)
        yield Marked(mark, reason, mistake.better[0], text.BETTER)
    last = review.last_win
    if last and last.at is not None and not review.game.won:
        mark = views.Mark(
            kind="last-win", at=last.at, label=text.last_win_label(review, last), figure=""
        )
        played = review.line[last.at] if last.proved else None
        yield Marked(mark, text.last_win_reason(review, last), played, text.LOST_IT)
    for find in review.finds:
        mark = views.Mark(kind="find", at=find.at, label=text.find_label(find), figure="")
        yield Marked(mark, text.find_reason(find), find.line[0], text.FOUND)


def _solver_note(review: Review) -> str:
    if review.game.won or not review.judged:
        return ""
    if not review.last_win:
        return text.SOLVING
    return text.last_win_reason(review, review.last_win) if review.last_win.at is None else ""
