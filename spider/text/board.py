"""The board: side lines, plans, and setting up a position."""

from spider.engine.cards import DECK_SIZE
from spider.engine.draft import Draft
from spider.engine.layout import STOCK_ROWS
from spider.engine.moves import DEAL, Move
from spider.engine.scoring import HINT_PRICE
from spider.engine.table import Table
from spider.text.messages import Message, _, paragraph
from spider.text.questions import Wording

BEST = Message("Best move")
BEST_PLANS = Message("Best plans")
OTHER_PLANS = Message("Other plans")
IN_PLAY = Message("A game has begun on these cards, so the board was closed.")
HIDE_PLANS = Message("Hide the plans")
DEAL_A_ROW = Message("Deal a row")
TO_THE_GAME = Message("Back to the game")
SIDE_LINE = Message("Side line from here")
CANCEL = Message("Cancel")
BACK = Message("Back")
DONE = Message("Done")
DISCARD = Message("Discard")
CORRECT = Message("Correct a card")
NEW_POSITION = Message("New position")
KEEP = Message("Save this position")
KEPT = Message("This position is kept. You will find it under Set up a position.")
WON = Message("That wins the game.")
BLIND = Message("You are only trying moves, so cards that would turn over stay face down.")
LACKS_CARDS = Message("Cards are missing, so this position cannot be won and has no win chance.")
NAME_IT_FIRST = Message("Say first which card has come.")
FINISH_FIRST = Message("Press Done first.")
STARTS_AFRESH = Message("The earlier moves no longer fit, so the board starts afresh from here.")
MOVED_ON = Message("Your position was changed in another tab. Open it again to go on.")
EXPERTS_GAME = Message("Watch the expert’s game")


def side_title(fork: int, at: int) -> str:
    return _("Side line from move {number}, step {step}", number=fork + 1, step=at)


def experts_title(at: int, length: int) -> str:
    return _("The expert’s game, after move {number} of {all}", number=at, all=length)


def listed(table: Table | None, move: Move | None) -> str:
    """Name a move in the list, given the table before it."""
    if not (table and move):
        return _("The start")
    if move == DEAL:
        return _("Row {number}", number=STOCK_ROWS + 1 - table.rows)
    _move, card, home = table.journey(move)
    if home:
        return _("{card} on {home}", card=card, home=home)
    return _("{card} to column {column}", card=card, column=move.target + 1)


def which_card(column: int, *, is_a_row: bool) -> str:
    if is_a_row:
        return _("Which card was dealt on column {column}?", column=column + 1)
    return _("Which card turned over in column {column}?", column=column + 1)


def editing_title(draft: Draft) -> str:
    if draft.depth is None:
        return _("Add a card to column {column}", column=draft.column + 1)
    title = (
        Message("Insert a card before the {card}")
        if draft.inserts
        else Message("Change the {card}")
    )
    return title(card=draft.cards[draft.depth])


def editing_note(draft: Draft, total: int) -> str:
    if draft.is_fresh:
        return _(
            "For a fresh deal, enter one card for each column. "
            "For any other position, tap a column first, and enter its cards from the top down."
        )
    if total > DECK_SIZE:
        return _("That is more than 104 cards. Check the rows left to deal, below.")
    count = _("With the stock: {some} of {all} cards.", some=total, all=DECK_SIZE)
    return paragraph([count, _("Tap a card to change it.")])


def cards_are_missing(total: int) -> Wording:
    said = _(
        "With the stock and the finished runs, the cards add up to {total}. A game has 104.",
        total=total,
    )
    return Wording(_("Are cards missing?"), said, _("Open it anyway"), _("Go on entering"))


def discard_draft() -> Wording:
    said = _("The cards that you have entered will be lost.")
    return Wording(_("Discard this position?"), said, DISCARD(), _("Go on entering"))


def replace_set_up() -> Wording:
    said = _("Only one position is kept, and you have set up another.")
    return Wording(_("Replace your position?"), said, _("Replace it"), _("Keep mine"))


def counts_as_help(*, in_progress: bool, paid: bool) -> Wording:
    whose = _("These are the cards of a daily deal.")
    if in_progress:
        whose = _("These are the cards of your game in progress.")
    cost = _("To open them counts as help, so a win on them earns two stars at most.")
    price = _("It also takes {points} off your score.", points=HINT_PRICE) if in_progress else ""
    said = paragraph([whose, cost, price if paid else ""])
    return Wording(_("Take help on these cards?"), said, _("Open it anyway"), _("Not now"))
