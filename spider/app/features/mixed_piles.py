"""The setting "Move mixed piles": one drag plays the series of moves that carries such a pile."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from spider.app.activity import Activity, Searching
from spider.app.drawing import prose
from spider.app.feature import Feature
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.moving import play
from spider.app.protocol import intents
from spider.app.session import Session
from spider.engine.errors import IllegalError, Rule
from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.search import series
from spider.text import refusals


@dataclass
class _State:
    played: dict[Table, Line] = field(default_factory=dict)
    """The series that were played, by the table that each began on."""


def move(session: Session, intent: intents.MoveCards) -> bool:
    """Begin to carry the dragged cards if they are a mixed pile, and say whether they are."""
    table, state, doing = session.game.table, session.state(_State), session.activity
    source, cards, target = intent["source"], intent["cards"], intent["target"]
    column = table.columns[source]
    if not (_is_on(session) and column.run < cards <= column.descent):
        state.played.pop(table, None)
        return False
    session.game.check_open()
    if target is not None:
        table.check_landing(Move(source, target, cards))
    elif not table.takers(source, cards):
        raise table.nowhere_to_go(source, cards)

    def then(line: Line | None) -> Activity:
        # A hint or a guide that this move follows goes on.
        session.enter(doing)
        if line:
            play(session, line)
            state.played[table] = line
        else:
            session.events["refusal"] = prose(refusals.refusal(IllegalError(Rule.NO_ROOM)))
        return session.activity

    bringing = Job(partial(series.bring, table, source, cards, target))
    session.enter(Searching("mixed pile", bringing, then))
    return True


def moves_to_undo(session: Session) -> int:
    """Count the moves of one Undo. A pile that moved with one drag comes back with one press."""
    game = session.game
    dragged = (
        len(line)
        for start, line in session.state(_State).played.items()
        if tuple(game.line[-len(line) :]) == line and game.tables[-len(line) - 1] == start
    )
    return next(dragged, 1)


def moves_to_redo(session: Session) -> int:
    game = session.game
    line = session.state(_State).played.get(game.table, ())
    return len(line) if line and tuple(reversed(game.undone))[: len(line)] == line else 1


def landings(session: Session) -> series.Landings | None:
    """Say where each mixed pile can go, which is nowhere until that has been worked out. With the
    setting off, the answer is None."""
    job = session.jobs.find(landings, session.game.table)
    return ((job and job.result) or {}) if _is_on(session) else None


def jobs(session: Session) -> Iterator[Wanted]:
    if session.is_playing and _is_on(session):
        table = session.game.table
        finding = partial(series.landings, table)
        yield Urgency.QUICK, session.jobs.get(landings, table, lambda: Job(finding))


def _is_on(session: Session) -> bool:
    return session.profile.settings["mixed_piles"]


FEATURE = Feature(jobs=jobs)
