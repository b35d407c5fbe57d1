"""Intents that change the table."""

from spider.app import activity, prompts
from spider.app.handlers import hinting
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Session
from spider.app.views.table import table_view
from spider.engine import series
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.solver.answers import WinExists
from spider.text import questions, refusals
from spider.text import table as text
from spider.text.words import paragraph


def line_of(intent: intents.MoveCards, table: Table, *, mixed_piles: bool = False) -> Line:
    if intent["table"] != str(table):
        raise DeclinedError(refusals.TABLE_CHANGED)
    source, cards, target = intent["source"], intent["cards"], intent["target"]
    if mixed_piles and table.columns[source].run < cards <= table.columns[source].descent:
        return series.bring(table, source, cards, target)
    return (table.to_best_place(source, cards) if target is None else Move(source, target, cards),)


def move(session: Session, intent: intents.MoveCards) -> None:
    table, mixed_piles = session.game.table, session.profile.settings["mixed_piles"]
    line = line_of(intent, table, mixed_piles=mixed_piles)
    session.series.pop(table, None)
    play(session, line)
    if len(line) > 1:
        session.series[table] = line


def deal(session: Session, _: intents.Plain) -> None:
    if gaps := session.game.table.blocking_gaps:
        session.events["gaps"] = gaps
    play(session, (DEAL,))


def undo(session: Session, _: intents.Plain) -> None:
    """A mixed pile that moved with one drag comes back with one press."""
    game = session.game
    dragged = (
        len(line)
        for start, line in session.series.items()
        if tuple(game.line[-len(line) :]) == line and game.tables[-len(line) - 1] == start
    )
    _undo(session, next(dragged, 1))


def timeline(session: Session, _: intents.Plain) -> None:
    game = session.game
    game.check_open()
    if not game.line:
        raise DeclinedError(refusals.NO_MOVES_YET)
    line, back = tuple(game.line), activity.Playing()
    session.activity = activity.Replaying("timeline", list(game.tables), line, back, len(line))


def go_back(session: Session, intent: intents.GoBack) -> None:
    game, doing = session.game, session.activity
    if not 0 <= intent["at"] < len(game.line):
        return
    _undo(session, len(game.line) - intent["at"])
    if isinstance(doing, activity.Answering) and (win := known_win(session)):
        # The win that the player went back for is part of the answer that was paid for.
        game.extend_hint()
        session.activity = activity.Answering(WinExists(win))


def redo(session: Session, _intent: intents.Plain) -> None:
    game = session.game
    line = session.series.get(game.table, ())
    times = len(line) if line and tuple(reversed(game.undone))[: len(line)] == line else 1
    for _ in range(times):
        game.redo()
    _played(session, tuple(game.line[-times:]))


def play_line(session: Session, _: intents.Plain) -> None:
    # The second press of a double click finds the line played.
    if isinstance(doing := activity.behind(session.activity), activity.Hinting):
        step = doing.advice.step
        withheld = step.plan.ends_in_deal and not step.plan.step_at(step.plan.end, ())
        if line := step.line[:-1] if withheld else step.line:
            play(session, line)


def finish(session: Session, intent: intents.OnThisGame) -> None:
    game, sure = session.game, session.is_sure(intent, session.saved)
    if not (line := finishing_line(session)):
        return
    if game.stars_after(len(line)) < game.stars_after(1) and not (sure or session.saved.practice):
        session.ask(questions.finish(game, len(line)), session.saved, intent)
    else:
        play(session, line)


def all_in_sight(session: Session) -> bool:
    game = session.game
    return not (game.over or game.table.hidden or game.table.rows)


def finishing_line(session: Session) -> Line | None:
    """With every card in sight the solver knows no more than the player, so this is no hint."""
    return known_win(session) if all_in_sight(session) else None


def known_win(session: Session) -> Line | None:
    verdict = session.findings.known(session.game.table)
    return verdict.moves if verdict else None


def play(session: Session, line: Line) -> None:
    for each in line:
        session.game.play(each)
    _played(session, line)


def _played(session: Session, line: Line) -> None:
    game, events = session.game, session.events
    before, last, after = game.tables[-2], game.line[-1], game.table
    if len(line) > 1:
        events["steps"] = [
            table_view(step, playable=False) for step in game.tables[-len(line) : -1]
        ]
    events["say"] = paragraph(
        [
            text.played(before, last, after),
            text.won(game, practice=session.saved.practice) * game.won,
        ]
    )
    events["sound"] = (
        "run" if after.cleared != before.cleared else "deal" if last == DEAL else "move"
    )
    if game.won:
        events["sound"], events["showResult"] = "win", True
    session.keep(session.saved)

    following = activity.is_following_a_hint(session.activity, line)
    session.activity = activity.after_table_change(session.activity, line)
    if following:
        hinting.continue_line(session)
    prompts.step_aside(session)


def _undo(session: Session, times: int) -> None:
    game = session.game
    for _ in range(times):
        game.undo()
    session.events["say"], session.events["sound"] = (
        text.undone(game.table, game.undone[-1]),
        "undo",
    )
    session.keep(session.saved)
    session.activity = activity.after_table_change(session.activity)
