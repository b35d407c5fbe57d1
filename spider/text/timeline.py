"""The timeline."""

from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.text import table as table_text
from spider.text import words

PLAYED = "You played"


def title(at: int, length: int) -> str:
    return f"After move {at} of {length}" if at else "At the start"


def caption(table: Table, played: Move | None, *, finished: bool) -> str:
    if not played:
        return "This is your table now. Looking back is free. Each undo costs a point."
    action = "dealt a row" if played == DEAL else f"moved {table_text.action(table, played)}"
    return words.paragraph([f"Next you {action}.", "That finished a run." * finished])


def go_back(undos: int) -> str:
    return f"Go back here: {words.tally(undos, 'undo')}"


def before_the_row(undos: int) -> str:
    return f"Back to before the last row: {words.tally(undos, 'undo')}"
