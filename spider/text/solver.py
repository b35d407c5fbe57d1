"""The solver's warning and its answers."""

from spider.engine.scoring import HINT_PRICE
from spider.saves.game import SavedGame
from spider.solver.answers import Answer, NoWinExists, WayBack, WinExists
from spider.text import table as table_text
from spider.text import words

TITLE, NOT_NOW, LOOKING = "The solver peeks", "Not now", "The solver is looking…"
CAN_WIN, TAKE_ME_BACK, LOOK_LONGER = "Can I still win?", "Take me back", "Look longer"
SHOW_ME, GUIDE_ME = "Show me", "Guide me"
WIN_NOTE = "It knows the hidden cards. Watching earns nothing, and your game is as you left it."
PROVED_TO_LOSE = "Careful: the hint cannot see hidden cards, and the solver proved that this loses."
WIN_END = "That wins the game."


def warning(saved: SavedGame, *, paid: bool) -> str:
    game = saved.game
    if game.table in game.hinted:
        cost = "This table has already counted as a hint, so asking costs nothing more."
    elif paid:
        cost = f"An answer counts as one hint, for {HINT_PRICE} points."
    else:
        cost = "An answer counts as one hint, which costs no points in this game."
    return words.paragraph(
        [
            "Unlike Hint, it looks at every hidden card and at the stock.",
            cost,
            "That forgoes the third star." if game.unaided and not saved.practice else "",
            "A search that you cancel is free.",
        ]
    )


def searched(tables: int) -> str:
    return f"{words.tally(tables // 10_000 * 10_000, 'table')} searched. You can play on."


def answer(found: Answer) -> tuple[str, str]:
    if isinstance(found, WinExists):
        moves = words.tally(len(found.line), "move")
        return (
            "Yes, a win exists",
            f"The solver found one in {moves} and replayed it through the rules.",
        )
    if isinstance(found, WayBack):
        return f"A win exists {words.tally(found.undos, 'move')} back", _way_back(found)
    if isinstance(found, NoWinExists):
        if found.from_the_deal:
            return "This deal cannot be won", "The solver tried every position from the start."
        return (
            "No win exists",
            "The solver tried every position that can be reached from here, and none wins.",
        )
    if found.from_the_deal:
        return (
            "No win found so far",
            "The solver went all the way back to the start. This search was free.",
        )
    return (
        "No win found so far",
        "There may still be one, as not every position was tried. This search was free.",
    )


def _way_back(found: WayBack) -> str:
    move, undos = table_text.action(found.table, found.next_move), words.tally(found.undos, "undo")
    return words.paragraph(
        [
            f"Move {found.at + 1} was {move}.",
            "After it, no win exists." if found.proved else "After it, no win was found.",
            f"Going back is {undos}.",
        ]
    )


def go_back(undos: int) -> str:
    return f"Go back {words.tally(undos, 'move')}"


def guide_title(left: int) -> str:
    return f"The solver’s win, {words.tally(left, 'move')} to go"


def show_title(at: int) -> str:
    return f"Show me, after move {at}" if at else "Show me, at the start"
