"""Intents that change the table."""

from collections.abc import Hashable

from spider.app import activity, prompts
from spider.app.handlers import hinting
from spider.app.jobs import Job
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Session
from spider.app.views.table import prose, table_view
from spider.engine.errors import IllegalError, Rule
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.search import series
from spider.solver.answers import WinExists
from spider.text import questions, refusals
from spider.text import table as text
from spider.text.words import paragraph


def move_of(intent: intents.MoveCards, table: Table) -> Move:
    source, cards, target = intent["source"], intent["cards"], intent["target"]
    return table.to_best_place(source, cards) if target is None else Move(source, target, cards)


def move(session: Session, intent: intents.MoveCards) -> None:
    table = session.game.table
    column = table.columns[intent["source"]]
    if session.profile.settings["mixed_piles"] and column.run < intent["cards"] <= column.descent:
        _move_mixed_pile(session, intent["source"], intent["cards"], intent["target"])
    else:
        session.series.pop(table, None)
        play(session, (move_of(intent, table),))


def _move_mixed_pile(session: Session, source: int, cards: int, target: int | None) -> None:
    table, doing = session.game.table, session.activity
    session.game.check_open()
    if target is not None:
        table.check_landing(Move(source, target, cards))
    elif not table.takers(source, cards):
        raise table.nowhere_to_go(source, cards)

    def then(line: Line | None) -> activity.Activity:
        # A hint or a guide that this move follows goes on.
        session.activity = doing
        if line:
            play(session, line)
            session.series[table] = line
        else:
            session.events["refusal"] = prose(str(IllegalError(Rule.NO_ROOM)))
        return session.activity

    search = series.bring(table, source, cards, target)
    session.activity = activity.Searching("mixed pile", Job(search), then)


def mixed_piles_subject(session: Session) -> Hashable:
    return "mixed piles", session.game.table


def mixed_landings(session: Session) -> series.Landings | None:
    """None if mixed piles do not move. Until their chore is done, none has a place to go."""
    if not session.profile.settings["mixed_piles"]:
        return None
    return session.chores.result(mixed_piles_subject(session)) or {}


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
    if isinstance(doing := activity.behind(session.activity), activity.Hinting) and (
        line := doing.advice.step.card_moves
    ):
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
