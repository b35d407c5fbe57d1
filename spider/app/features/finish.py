"""The Finish button, which plays out a win once every card is in sight.

The solver then knows no more than the player does, so this is no hint.
"""

from collections.abc import Iterator
from functools import partial

from spider.app.feature import Early, Feature, Handler, Scope
from spider.app.features.solver import findings, known_win
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.moving import play
from spider.app.protocol import intents, views
from spider.app.questions import ask, is_sure
from spider.app.session import Session
from spider.engine.moves import Line
from spider.text import questions

BUDGET = 20_000
"""Nobody has asked for this search, so it is kept to little memory and battery."""


def finish(session: Session, intent: intents.OnThisGame) -> None:
    game, sure = session.game, is_sure(intent, session.saved)
    if not (line := _winning_line(session)):
        return
    if game.stars_after(len(line)) < game.stars_after(1) and not (sure or session.saved.practice):
        ask(session, questions.finish(game, len(line)), session.saved, intent)
    else:
        play(session, line)


def jobs(session: Session) -> Iterator[Wanted]:
    if session.is_playing and _is_all_in_sight(session):
        found, table = findings(session), session.game.table
        solving = partial(found.solve, table, BUDGET)
        yield Urgency.QUICK, session.jobs.get(finish, (found, table), lambda: Job(solving))


def draw(session: Session, view: views.View) -> None:
    if view["game"]:
        view["game"]["canFinish"] = not session.activity.scene and bool(_winning_line(session))


def _is_all_in_sight(session: Session) -> bool:
    game = session.game
    return not (game.over or game.table.hidden or game.table.rows)


def _winning_line(session: Session) -> Line | None:
    return known_win(session) if _is_all_in_sight(session) else None


FEATURE = Feature(
    intents={"finish": Handler(finish, Scope.GAME, early=Early.ACTION)}, jobs=jobs, draw=draw
)
