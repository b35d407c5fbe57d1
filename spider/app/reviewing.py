"""Stepping through a finished game, or through a win that the solver found."""

from spider.app.session import Job, Replay, Session
from spider.engine.errors import IllegalError
from spider.hint.critic import BUDGET, criticise
from spider.saves.fields import Json
from spider.search.slices import Search
from spider.solver.findings import GLANCE


def review(session: Session, _: Json) -> None:
    game = session.sitting.game
    if not game.over:
        raise IllegalError("A game can be reviewed once it is won or given up.")
    replay = session.replay = Replay("review", list(game.tables), list(game.line), won=game.won)

    def search() -> Search[None]:
        yield from criticise(replay.tables, replay.moves, replay.mistakes.append)
        if not replay.won:
            replay.last_win = yield from session.findings.last_win(replay.tables)

    expected = BUDGET * len(game.line) + (0 if game.won else 10 * GLANCE[game.suits])
    session.job = Job("review", search(), expected)
    session.events["screen"] = "table"


def go_to(session: Session, intent: Json) -> None:
    if replay := session.replay:
        replay.at = max(0, min(intent["at"], len(replay.moves)))


def close(session: Session, _: Json) -> None:
    session.replay = session.job = None
