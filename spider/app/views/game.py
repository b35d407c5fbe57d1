"""The game in play, and how it ended."""

from spider import words
from spider.app.session import Session
from spider.app.solving import finishing_line
from spider.app.views.table import table_view
from spider.engine.game import Game
from spider.engine.scoring import HINT_PRICE, PAR
from spider.loft.daily import day_name
from spider.saves.fields import Json
from spider.saves.sitting import Sitting


def game_view(session: Session) -> Json | None:
    if not (sitting := session.current):
        return None
    game = sitting.game
    return {
        "id": sitting.id,
        "slot": sitting.slot,
        "query": f"?suits={game.suits}&deal={game.number}",
        "name": f"{'Daily ' if sitting.daily else ''}#{game.number}",
        "table": table_view(game.table, playable=not game.over),
        "score": game.score,
        "moves": game.moves,
        "playedMs": sitting.played_ms,
        "running": sitting.in_progress,
        "canUndo": bool(game.line) and not game.over,
        "canRedo": bool(game.undone) and not game.over,
        "canFinish": bool(finishing_line(session)),
        "hint": _hint_price(session, game),
        "result": _result(session, sitting) if game.over else None,
    }


def _hint_price(session: Session, game: Game) -> Json:
    if not session.shelf.loft.wins:
        price, spoken = "free", "Free"
    elif game.table in game.hinted:
        price, spoken = "paid", "Already paid for this table"
    else:
        price, spoken = f"−{HINT_PRICE}", f"Costs {HINT_PRICE} points"
    if game.unaided:
        price, spoken = f"{price} · gives up 3rd ★", f"{spoken}, and forgoes the third star"
    return {"price": price, "spoken": spoken}


def _result(session: Session, sitting: Sitting) -> Json:
    game = sitting.game
    time = words.duration(sitting.played_ms)
    which = f"daily, {day_name(sitting.daily)}" if sitting.daily else f"deal #{game.number}"
    deal = f"{which}, {words.tally(game.suits, 'suit')}"
    stars = "★" * game.stars + "☆" * (3 - game.stars)
    share = f"Spider Loft {deal}\n{stars} {game.moves} moves, {time}, score {game.score}"
    return {
        "won": game.won,
        "title": "You won" if game.won else "Game given up",
        "deal": words.sentence(deal).removesuffix("."),
        "stars": game.stars,
        "time": time,
        "nextStar": _next_star(game) if game.won else "The review shows whether it could be won.",
        "news": session.news,
        "share": share if game.won else None,
    }


def _next_star(game: Game) -> str:
    if game.stars == 3:
        return "No undo and no hint: a flawless web."
    used = [
        *([words.tally(game.undos, "undo")] if game.undos else []),
        *([words.tally(len(game.hinted), "hint")] if game.hinted else []),
        *(["a restart"] if game.restarted else []),
    ]
    third = f"Three stars take a win with no undo, hint or restart; you used {words.listing(used)}."
    if game.stars == 2:
        return third
    par = PAR[game.suits]
    return f"Two stars take under {par} moves, {game.moves - par + 1} fewer than yours. {third}"
