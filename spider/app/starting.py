"""Intents that put a game on the table, or end one."""

from datetime import date
from urllib.parse import parse_qs

from spider import words
from spider.app.session import Session, button
from spider.engine.deals import LAST_DEAL, read_number, read_suits
from spider.engine.errors import IllegalError, MalformedError
from spider.engine.game import Game
from spider.loft.daily import daily_number
from spider.saves.fields import Json
from spider.saves.sitting import Sitting, daily_slot


def new_deal(session: Session, intent: Json) -> None:
    suits = intent.get("suits") or session.sitting.game.suits
    _begin(session, intent, Game(suits, 1 + session.entropy(LAST_DEAL)), None)


def daily(session: Session, intent: Json) -> None:
    _numbered(session, intent, intent["suits"], daily_number(session.today))


def typed_number(session: Session, intent: Json) -> None:
    try:
        number = read_number(intent["text"])
    except MalformedError as error:
        session.events["numberError"] = str(error)
    else:
        _numbered(session, intent, intent["suits"], number)


def link(session: Session, intent: Json) -> None:
    # People write the number's # into links too, where a browser takes it for a fragment.
    address = intent["query"].removeprefix("?").replace("=#", "=").partition("#")[0]
    query = parse_qs(address.lower(), keep_blank_values=True)
    if not query.keys() & {"suits", "deal"}:
        return
    try:
        suits, number = read_suits(_only(query, "suits")), read_number(_only(query, "deal"))
    except MalformedError as error:
        raise MalformedError(f"That link does not name a deal. {error}") from error
    _numbered(session, intent, suits, number)


def _only(query: dict[str, list[str]], name: str) -> str:
    values = {value for value in query.get(name, ()) if value.strip()}
    if len(values) != 1:
        raise MalformedError(f"It has {'more than one' if values else 'no'} “{name}”.")
    return values.pop()


def resume(session: Session, intent: Json) -> None:
    if intent["slot"] not in session.shelf.sittings:
        raise IllegalError("That game is no longer saved.")
    if session.slot != intent["slot"]:
        session.slot = intent["slot"]
        session.game_changed()
    elif session.replay:
        session.table_changed()
    session.shelf.choose(slot=session.slot)
    session.events["screen"] = "table"


def restart(session: Session, intent: Json) -> None:
    old = session.sitting
    game = Game(old.game.suits, old.game.number, restarted=bool(old.game.log) or old.game.restarted)
    if old.in_progress and not intent.get("sure"):
        session.ask(
            "Restart this deal?",
            "You get the same cards with a fresh score. A win then earns two stars at most.",
            button("Restart", "restart", sure=True),
            cancel="Keep playing",
        )
    else:
        # An unfinished game keeps its id, so that it counts as played only once.
        _lay_out(session, Sitting(_new_id(session) if old.game.over else old.id, game, old.daily))


def give_up(session: Session, intent: Json) -> None:
    sitting = session.sitting
    sitting.game.check_open()
    if intent.get("sure"):
        sitting.game.give_up()
        session.table_changed()
        session.shelf.keep(sitting)
        session.events["screen"] = "table"
    else:
        session.ask(
            "Give up this game?",
            "It counts as played and not won. Afterwards you can review it for free.",
            button("Give up", "give-up", sure=True),
            cancel="Keep playing",
        )


def _numbered(session: Session, intent: Json, suits: int, number: int) -> None:
    day = session.today if number == daily_number(session.today) else None
    same = [
        sitting
        for slot, sitting in session.shelf.sittings.items()
        if (sitting.game.suits, sitting.game.number) == (suits, number)
        and (not day or slot == daily_slot(suits))
    ]
    if unfinished := [sitting for sitting in same if not sitting.game.over]:
        resume(session, {"slot": unfinished[-1].slot})
    else:
        # To lay out the cards of a game that has just ended is to restart it.
        _begin(session, intent, Game(suits, number, restarted=bool(same)), day)


def _begin(session: Session, intent: Json, game: Game, day: date | None) -> None:
    sitting = Sitting(_new_id(session), game, day)
    old = session.shelf.sittings.get(sitting.slot)
    if old and old.in_progress and intent.get("sure") != old.id:
        what = "Your earlier daily" if old.daily else f"Deal #{old.game.number}"
        session.ask(
            "Leave the game in progress?",
            f"{what} has {words.tally(old.game.moves, 'move')} in it, and will be discarded.",
            {"label": "Discard and deal", "intent": {**intent, "sure": old.id}},
            cancel="Keep it",
        )
    else:
        _lay_out(session, sitting)


def _lay_out(session: Session, sitting: Sitting) -> None:
    session.slot = sitting.slot
    session.game_changed()
    session.shelf.keep(sitting)
    session.shelf.choose(slot=sitting.slot, suits=sitting.game.suits)
    game = sitting.game
    said = f"Deal {game.number}, {words.count(game.suits, 'suit')}."
    session.events.update(screen="table", dealt=True, sound="deal", say=said)


def _new_id(session: Session) -> str:
    return f"{session.entropy(16**12):012x}"
