"""The timeline."""

from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.saves.game import SavedGame
from spider.text import table as table_text
from spider.text import words

PLAYED = "You played"


def title(at: int, length: int) -> str:
    return f"After move {at} of {length}" if at else "At the start"


def caption(table: Table, played: Move | None, *, finished: bool) -> str:
    if not played:
        return "This is your table now. Looking back is free."
    action = "dealt a row" if played == DEAL else f"moved {table_text.action(table, played)}"
    return words.paragraph([f"Next you {action}.", "That finished a run." * finished])


def go_back(undos: int) -> str:
    return f"Go back here: {words.tally(undos, 'undo')}"


def before_the_row(undos: int) -> str:
    return f"Back to before the last row: {words.tally(undos, 'undo')}"


def price(saved: SavedGame, at: int) -> str:
    """What it costs to go back to the table after this many moves."""
    game = saved.game
    if saved.practice:
        return ""
    runs = len(game.table.cleared) - len(game.tables[at].cleared)
    costs = [
        words.tally(game.price_of_going_back(at), "point"),
        *[words.count(runs, "finished run")] * (runs > 0),
        *["the third star"] * game.unaided,
    ]
    return f"Costs {words.listing(costs)}"
