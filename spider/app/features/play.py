"""The game on the table: its cards and its counters, and the moves that a player makes."""

from dataclasses import dataclass, field
from functools import partial

from spider.app.drawing import table_view
from spider.app.feature import Early, Feature, Handler, Scope
from spider.app.features import mixed_piles
from spider.app.memo import Memo
from spider.app.moving import move_of, play, redo_moves, undo_moves
from spider.app.protocol import intents, views
from spider.app.scenes import scene_of_game
from spider.app.session import Event, Session
from spider.engine.moves import DEAL
from spider.text import game as game_text
from spider.text.language import current


@dataclass
class _State:
    table: Memo[views.Table] = field(default_factory=Memo)


def move(session: Session, intent: intents.MoveCards) -> None:
    if not mixed_piles.move(session, intent):
        play(session, (move_of(intent, session.game.table),))


def deal(session: Session, _: intents.Plain) -> None:
    if gaps := session.game.table.blocking_gaps:
        session.events["gaps"] = gaps
    play(session, (DEAL,))


def undo(session: Session, _: intents.Plain) -> None:
    undo_moves(session, mixed_piles.moves_to_undo(session))


def redo(session: Session, _: intents.Plain) -> None:
    redo_moves(session, mixed_piles.moves_to_redo(session))


def close(session: Session, _: intents.Plain) -> None:
    session.announce(Event.CLOSING)
    session.enter(session.activity.close())


def draw(session: Session, view: views.View) -> None:
    if not (saved := session.current):
        return
    game, mixed = saved.game, mixed_piles.landings(session)
    price, spoken = game_text.price(saved, paid=session.hints_cost_points)
    table = partial(table_view, game.table, playable=not game.over, mixed=mixed)
    view["game"] = {
        "id": saved.id,
        "scene": scene_of_game(saved),
        "slot": saved.slot,
        "query": f"?suits={game.suits}&deal={game.number}",
        "name": game_text.name(saved),
        "kind": game_text.kind(saved),
        "table": session.state(_State).table.get((game.table, game.over, mixed, current()), table),
        "score": game.score,
        "moves": game.moves,
        "playedMs": saved.played_ms,
        "running": saved.in_progress,
        "canUndo": bool(game.line) and not game.over,
        "canRedo": bool(game.undone) and not game.over,
        "hint": {"price": price, "spoken": spoken},
    }


FEATURE = Feature(
    intents={
        "move": Handler(move, Scope.GAME, moves_cards=True, early=Early.ACTION),
        "deal": Handler(deal, Scope.GAME, moves_cards=True, early=Early.ACTION),
        "undo": Handler(undo, Scope.GAME, repeats=True, early=Early.ACTION),
        "redo": Handler(redo, Scope.GAME, repeats=True, early=Early.ACTION),
        "close": Handler(close, Scope.SCENE, repeats=True, early=Early.SHOWN),
    },
    draw=draw,
)
