"""Making and taking back moves in the game on the table, whichever feature asks for them."""

from spider.app.drawing import table_view
from spider.app.protocol import intents
from spider.app.protocol.replies import Sound
from spider.app.session import Event, Session
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Column, Table
from spider.text import table as text
from spider.text.messages import paragraph


def move_of(intent: intents.MoveCards, table: Table) -> Move:
    source, cards, target = intent["source"], intent["cards"], intent["target"]
    return table.to_best_place(source, cards) if target is None else Move(source, target, cards)


def sound_of(before: Table, move: Move, after: Table) -> Sound:
    if after.cleared != before.cleared:
        return "run"
    if move == DEAL:
        return "deal"
    return "flip" if after.hidden < before.hidden else "move"


def play(session: Session, line: Line) -> None:
    for each in line:
        session.game.play(each)
    _after_moves(session, line)


def redo_moves(session: Session, count: int) -> None:
    for _ in range(count):
        session.game.redo()
    _after_moves(session, tuple(session.game.line[-count:]))


def undo_moves(session: Session, count: int) -> None:
    game = session.game
    for _ in range(count):
        game.undo()
    session.events.update({"say": text.undone(game.table, game.undone[-1]), "sound": "undo"})
    session.keep(session.saved)
    session.enter(session.activity.after_moves(()))


def _with_its_run_whole(before: Table, move: Move, after: Table) -> Table:
    """Give the table as the move lands, so that the player sees King to Ace before it leaves."""
    columns, onto = list(after.columns), before.columns[move.target]
    moved = before.columns[move.source].cards[-move.cards :]
    columns[move.target] = Column(onto.hidden, onto.cards + moved)
    return before._replace(columns=tuple(columns))


def _after_moves(session: Session, line: Line) -> None:
    game, events = session.game, session.events
    before, last, after = game.tables[-2], game.line[-1], game.table
    steps = game.tables[-len(line) : -1]
    if after.cleared != before.cleared and last != DEAL:
        steps.append(_with_its_run_whole(before, last, after))
    if steps:
        events["steps"] = [table_view(step, playable=False) for step in steps]
    events["say"] = paragraph(
        [
            text.played(before, last, after),
            text.won(game, practice=session.saved.practice) if game.won else "",
        ]
    )
    events["sound"] = sound_of(before, last, after)
    if game.won:
        events["sound"], events["showResult"] = "win", True
    session.keep(session.saved)
    session.enter(session.activity.after_moves(line))
    session.announce(Event.MOVED)
