"""The timeline."""

from spider.engine.moves import Move
from spider.engine.table import Table
from spider.saves.game import SavedGame
from spider.text import table as table_text
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph

PLAYED = Message("You played")


def title(at: int, length: int) -> str:
    return _("After move {number} of {all}", number=at, all=length) if at else _("At the start")


def caption(table: Table, played: Move | None, *, finished: bool) -> str:
    if not played:
        return _("This is your position now. Looking back is free.")
    said = table_text.came_next(table, played)
    return paragraph([said, _("That finished a run.") if finished else ""])


def go_back(undos: int) -> str:
    return _("Go back here: {undos}", undos=words.undos(undos))


def before_the_row(undos: int) -> str:
    return _("Back to before the last row: {undos}", undos=words.undos(undos))


def price(saved: SavedGame, at: int) -> str:
    """Say what it costs to go back to the table after this many moves."""
    game = saved.game
    if saved.practice:
        return ""
    runs = len(game.table.cleared) - len(game.tables[at].cleared)
    costs = [
        ngettext("{count:,} point", "{count:,} points", game.price_of_going_back(at)),
        words.finished_runs(runs) if runs else "",
        _("the third star") if game.unaided else "",
    ]
    return _("Costs {costs}", costs=words.all_of(filter(None, costs)))
