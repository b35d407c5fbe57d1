"""The solver's warning and its answers."""

from spider.engine.scoring import HINT_PRICE
from spider.saves.game import SavedGame
from spider.solver.answers import NoWinExists, SolverAnswer, WayBack, WinExists
from spider.text import table as table_text
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph

TITLE = Message("The solver peeks")
NOT_NOW = Message("Not now")
LOOKING = Message("The solver is looking…")
CAN_WIN = Message("Can I still win?")
TAKE_ME_BACK = Message("Take me back")
WHERE_TO = Message("To the last position that it can win from")
LOOK_LONGER = Message("Look longer")
SHOW_ME = Message("Show me a replay")
GUIDE_ME = Message("Guide me as I play")
WIN_NOTE = Message(
    "It knows the hidden cards. Watching earns nothing, and your game is as you left it."
)
PROVED_TO_LOSE = Message(
    "Careful: the hint cannot see hidden cards, and the solver proved that this loses."
)
LOST = Message("This position is lost")
PROVED_LOST = Message("The solver tried every move from here, and none wins.")
STRAYED = Message("You have left the solver’s win")
WAY_BACK = Message("Undo to go back to it, or close this to play on by yourself.")
WIN_END = Message("That wins the game.")


def warning(saved: SavedGame, *, paid: bool) -> str:
    game = saved.game
    if game.table in game.hinted:
        cost = _("This position has already counted as a hint, so asking costs nothing more.")
    elif paid:
        cost = _("An answer counts as one hint, for {points} points.", points=HINT_PRICE)
    else:
        cost = _("An answer counts as one hint, which costs no points in this game.")
    return paragraph(
        [
            _("Unlike Hint, it looks at every hidden card and at the stock."),
            cost,
            _("A win then earns two stars at most.") if game.unaided and not saved.practice else "",
            _("A search that you cancel is free."),
        ]
    )


def searched(tables: int) -> str:
    return ngettext(
        "{count:,} position searched. You can play on.",
        "{count:,} positions searched. You can play on.",
        tables // 10_000 * 10_000,
    )


def answer(found: SolverAnswer) -> tuple[str, str]:
    """Give the title of the solver's answer, and its text."""
    if isinstance(found, WinExists):
        return _("Yes, a win exists"), ngettext(
            "The solver found one in {count} move and replayed it through the rules.",
            "The solver found one in {count} moves and replayed it through the rules.",
            len(found.line),
        )
    if isinstance(found, WayBack):
        back = ngettext(
            "A win exists {count} move back", "A win exists {count} moves back", found.undos
        )
        return back, _way_back(found)
    if isinstance(found, NoWinExists) and found.from_the_deal:
        return _("This deal cannot be won"), _("The solver tried every position from the start.")
    if isinstance(found, NoWinExists):
        text = _("The solver tried every position that can be reached from here, and none wins.")
        return _("No win exists"), text
    if found.from_the_deal:
        text = _("The solver went all the way back to the start. This search was free.")
    else:
        text = _("There may still be one, as not every position was tried. This search was free.")
    return _("No win found so far"), text


def spoken_answer(found: SolverAnswer) -> str:
    return words.titled(*answer(found))


def _way_back(found: WayBack) -> str:
    """A search that found nothing is no reason to blame the move that was played next."""
    proved = table_text.came_next(found.table, found.next_move), _("After it, no win exists.")
    return paragraph(
        [
            _("That was before move {number}.", number=found.at + 1),
            *(proved if found.proved else [_("It found none later, though one may exist.")]),
            ngettext("Going back is {count} undo.", "Going back is {count} undos.", found.undos),
        ]
    )


def go_back(undos: int) -> str:
    return ngettext("Go back {count} move", "Go back {count} moves", undos)


def guide_title(left: int) -> str:
    return ngettext(
        "The solver’s win, {count} move to go", "The solver’s win, {count} moves to go", left
    )


def show_title(at: int) -> str:
    return _("The win, after move {number}", number=at) if at else _("The win, at the start")
