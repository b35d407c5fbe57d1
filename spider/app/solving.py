"""The solver during a game: its warning, its three questions, and Finish."""

from spider import words
from spider.app.session import Job, Note, Replay, Session, button
from spider.engine.errors import IllegalError
from spider.engine.scoring import HINT_PRICE
from spider.saves.fields import Json
from spider.search.slices import Search
from spider.solver.beam import Line
from spider.solver.findings import GLANCE
from spider.solver.verdict import Verdict

FIRST_LOOK, LONGER_LOOK, FINISH_LOOK = 700_000, 2_000_000, 20_000

_SHOW_ME = button("Show me", "show-me")
_TAKE_ME_BACK = button("Take me back", "take-back")
_GIVE_UP = button("Give up and review", "give-up")


def warn(session: Session, _: Json) -> None:
    game = session.sitting.game
    game.check_open()
    if game.table in game.hinted:
        cost = "This table has already counted as a hint, so asking costs nothing more."
    else:
        price = f"{HINT_PRICE} points" if session.shelf.loft.wins else "free until your first win"
        star = ", and forgoes the third star" if game.unaided else ""
        cost = f"An answer counts as one hint ({price}){star}. A search that you cancel is free."
    session.ask(
        "The solver peeks",
        f"Unlike Hint, it looks at every hidden card and at the stock. {cost} "
        "Take me back also undoes moves, for a point each.",
        button("Can I still win?", "can-win"),
        _TAKE_ME_BACK,
        _SHOW_ME,
        cancel="Not now",
    )


def can_win(session: Session, intent: Json) -> None:
    _look(session, intent, show=False)


def show_me(session: Session, intent: Json) -> None:
    _look(session, intent, show=True)


def _look(session: Session, intent: Json, *, show: bool) -> None:
    game = session.sitting.game
    game.check_open()
    budget = LONGER_LOOK if intent.get("longer") else FIRST_LOOK

    def search() -> Search[None]:
        verdict = yield from session.findings.look(game.table, budget)
        if verdict.moves or verdict.lost:
            session.charge()
        _tell(session, _answer(session, verdict, intent["type"]))
        if show and verdict.moves:
            tables = game.layout.play_all(game.table, verdict.moves)
            session.replay = Replay("show", tables, list(verdict.moves))

    session.note, session.job = None, Job("solver", search(), budget)


def _answer(session: Session, verdict: Verdict, question: str) -> Note:
    game = session.sitting.game
    back = (_TAKE_ME_BACK,) if game.line else ()
    if verdict.moves:
        length = words.tally(len(verdict.moves), "move")
        text = f"The solver found one in {length} and replayed it through the rules."
        return Note("solver", "Yes, a win exists", text, (_SHOW_ME,))
    if verdict.lost:
        text = "The solver tried every position that can be reached from here, and none wins."
        return Note("solver", "No win exists", text, (*back, _GIVE_UP))
    buttons = (button("Look longer", question, longer=True), *back)
    text = "There may still be one, as not every position was tried. This search was free."
    return Note("solver", "No win found so far", text, buttons)


def take_back(session: Session, _: Json) -> None:
    game = session.sitting.game
    game.check_open()

    def search() -> Search[None]:
        last = yield from session.findings.last_win(game.tables)
        if last.at is None:
            if last.proved:
                session.charge()
            title = "This deal cannot be won" if last.proved else "No win found so far"
            _tell(session, Note("solver", title, "The solver went all the way back to the start."))
            return
        session.charge()
        undos = len(game.line) - last.at
        for _undo in range(undos):
            game.undo()
        session.shelf.keep(session.sitting)
        after = "no win exists" if last.proved else "none was found"
        text = f"A win exists from here. After the move that you played next, {after}."
        if undos:
            _tell(session, Note("solver", f"Back {words.tally(undos, 'move')}", text, (_SHOW_ME,)))
        else:
            _tell(session, Note("solver", "No need", "A win exists from here.", (_SHOW_ME,)))

    session.note, session.job = None, Job("solver", search(), 10 * GLANCE[game.suits])


def _tell(session: Session, note: Note) -> None:
    session.note = note
    session.events["say"] = f"{note.title}. {note.text}"


def _all_in_sight(session: Session) -> bool:
    game = session.sitting.game
    return not (game.over or game.table.hidden or game.table.rows)


def look_for_finish(session: Session) -> None:
    """With every card in sight the solver knows no more than the player, so this is no hint."""

    def search() -> Search[None]:
        yield from session.findings.look(session.sitting.game.table, FINISH_LOOK)

    if session.current and _all_in_sight(session) and not (session.job or finishing_line(session)):
        session.job = Job("finish", search())


def finishing_line(session: Session) -> Line | None:
    verdict = _all_in_sight(session) and session.findings.known(session.sitting.game.table)
    return verdict.moves if verdict else None


def line_to_finish(session: Session, intent: Json) -> Line | None:
    """The moves that Finish plays, unless it must ask first."""
    game = session.sitting.game
    if not (line := finishing_line(session)):
        raise IllegalError("Finish needs every card face up, and a win that has been found.")
    if game.stars_after(len(line)) < game.stars_after(1) and not intent.get("sure"):
        session.ask(
            "Finishing would cost a star",
            f"Its {len(line)} moves bring you to {game.moves + len(line)}, too many for the second "
            "star.",
            button("Finish anyway", "finish", sure=True),
            cancel="Keep playing",
        )
        return None
    return line
