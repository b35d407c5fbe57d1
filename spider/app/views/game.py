"""The game in play, and how it ended."""

from functools import partial

from spider.app.activity import is_on_a_copy
from spider.app.handlers import contesting
from spider.app.handlers.playing import finishing_line, mixed_landings
from spider.app.handlers.practising import watched
from spider.app.protocol import views
from spider.app.scenes import scene_of_game
from spider.app.session import Session, button
from spider.app.views.table import counter_view, table_view
from spider.loft.daily import utc_day
from spider.loft.news import news
from spider.saves.game import SavedGame
from spider.text import coach as coach_text
from spider.text import contest as contest_text
from spider.text import game as text
from spider.text import loft as loft_text
from spider.text import words


def game_view(session: Session) -> views.Game | None:
    if not (saved := session.current):
        return None
    game = saved.game
    price, spoken = text.price(saved, paid=session.hints_cost_points)
    seen, settings = watched(session), session.profile.settings
    mixed = mixed_landings(session)
    table = partial(table_view, game.table, playable=not game.over, mixed=mixed)
    return {
        "id": saved.id,
        "scene": scene_of_game(saved),
        "slot": saved.slot,
        "query": f"?suits={game.suits}&deal={game.number}",
        "name": text.name(saved),
        "kind": text.kind(saved),
        "table": session.memo("table", (game.table, game.over, repr(mixed)), table),
        "score": game.score,
        "moves": game.moves,
        "playedMs": saved.played_ms,
        "running": saved.in_progress,
        "canUndo": bool(game.line) and not game.over,
        "canRedo": bool(game.undone) and not game.over,
        "canFinish": not is_on_a_copy(session.activity) and bool(finishing_line(session)),
        "hint": {"price": price, "spoken": spoken},
        "counter": counter_view(game.table) if settings["counter"] and not game.over else None,
        "chance": coach_text.live_chance(seen.chance if seen else 1 if game.won else None)
        if saved.practice
        else None,
        "result": _result(session, saved) if game.over else None,
    }


def _result(session: Session, saved: SavedGame) -> views.Result:
    game = saved.game
    earns = game.won and not saved.practice
    stars = game.stars if earns else 0
    return {
        "won": game.won,
        "title": text.result_title(saved),
        "deal": text.deal(saved),
        "stars": stars,
        "starsLabel": text.stars_label(stars),
        "time": words.duration(saved.played_ms),
        "nextStar": text.next_star(saved),
        "news": _news(session, saved) if earns else [],
        "share": _share(session, saved) if earns or saved.day else None,
    }


def contest_view(session: Session) -> views.Contest | None:
    if not (saved := session.current) or not saved.game.over:
        return None
    view: views.Contest = {"verdict": "", "text": "", "buttons": [], "progress": None}
    if experts := contesting.experts_game(session, saved):
        verdict = contest_text.verdict(saved.game, experts.showing)
        return {**view, "verdict": verdict, "text": contest_text.fared(experts.showing)}
    if contesting.is_wanted(session, saved) and not session.has_network:
        # Any press makes the page try again for weights that it failed to fetch.
        again = button(contest_text.TRY_AGAIN, {"type": "contest"})
        return {**view, "text": contest_text.LOADING, "buttons": [again]}
    if contesting.is_wanted(session, saved):
        progress = round(contesting.contest_of(session, saved).progress, 2)
        return {**view, "text": contest_text.PLAYING, "progress": progress}
    return {**view, "buttons": [button(contest_text.ASK, {"type": "contest"})]}


def _share(session: Session, saved: SavedGame) -> str:
    experts = contesting.experts_game(session, saved)
    beaten = [contest_text.shared(saved.game, experts.showing)] if experts else []
    return "\n".join([text.share(saved), *beaten])


def _news(session: Session, saved: SavedGame) -> list[str]:
    history = session.profile.history
    record = history.records[saved.id]
    day = utc_day(1000 * record.ended)
    return loft_text.news(
        session.memo("news", saved.id, lambda: news(*history.around(record), day))
    )
