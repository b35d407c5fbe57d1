"""Intents that change the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from spider.app import narration, solving
from spider.app.session import Session
from spider.app.views.table import table_view
from spider.engine.errors import IllegalError
from spider.engine.game import Game
from spider.engine.moves import DEAL, Move
from spider.saves.fields import Json
from spider.saves.settings import POINTERS


def move(session: Session, intent: Json) -> None:
    """Without a target, the run goes to its best place."""
    table = session.sitting.game.table
    if intent["table"] != str(table):
        raise IllegalError("The table changed before that move arrived, so it was not played.")
    source, cards, target = intent["source"], intent["cards"], intent.get("target")
    if target is None:
        table.check_lift(source, cards)
        if (target := table.best_place(source, cards)) is None:
            head = table.columns[source].cards[-cards]
            raise IllegalError(f"The {head.name} has nowhere to go: it needs {head.home}.")
    _play(session, Move(source, target, cards))


def deal(session: Session, _: Json) -> None:
    if gaps := session.sitting.game.table.blocking_gaps:
        session.events["gaps"] = gaps
    _play(session, DEAL)


def undo(session: Session, _: Json) -> None:
    with _changing(session) as game:
        game.undo()
        session.events.update(say=narration.undone(game.table, game.undone[-1]), sound="undo")


def redo(session: Session, _: Json) -> None:
    with _changing(session) as game:
        game.redo()
        _announce(session, game)


def finish(session: Session, intent: Json) -> None:
    if line := solving.line_to_finish(session, intent):
        with _changing(session) as game:
            for each in line:
                game.play(each)
            steps = game.tables[-len(line) : -1]
            session.events["steps"] = [table_view(step, playable=False) for step in steps]
            _announce(session, game)


def _play(session: Session, played: Move) -> None:
    with _changing(session) as game:
        game.play(played)
        _announce(session, game)
    # Pointers step aside by themselves for a player who is busy playing.
    seen = session.shelf.settings["pointers_seen"]
    if seen < POINTERS and game.moves % 4 == 1:
        session.shelf.choose(pointers_seen=seen + 1)


def _announce(session: Session, game: Game) -> None:
    before, played, after = game.tables[-2], game.line[-1], game.table
    said = narration.played(before, played, after)
    sound = "run" if after.cleared != before.cleared else "deal" if played == DEAL else "move"
    if game.won:
        said, sound = f"{said} {narration.won(game)}", "win"
    session.events.update(say=said, sound=sound)


@contextmanager
def _changing(session: Session) -> Iterator[Game]:
    """If the rules refuse the change, nothing after the `yield` happens."""
    yield session.sitting.game
    session.table_changed()
    session.shelf.keep(session.sitting)
