"""Why an action, a text or a save was refused."""

from enum import Enum
from typing import cast

from spider.engine.cards import Card
from spider.engine.errors import RefusedError, Rule, Typo
from spider.saves.fields import Damage
from spider.search.tasks import NoKernelError
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph

_InEnglish = Message
"""Only a program can cause these refusals. Under this name they are not given to translators."""

SENTENCES: dict[Enum, Message] = {
    Rule.NO_CARD: Message("There is no card there to move."),
    Rule.FACE_DOWN: Message("Only face-up cards can move."),
    Rule.NOT_A_RUN: Message("Cards move together only when they count down in one suit."),
    Rule.NO_SUCH_COLUMN: Message("The cards must go to another of the ten columns."),
    Rule.ONTO_AN_ACE: Message("Nothing goes on an Ace."),
    Rule.ONTO_FACE_DOWN: Message("Nothing goes on a face-down card."),
    Rule.DOES_NOT_FIT: Message("The {card} needs {home} or an empty column."),
    Rule.KING_DOES_NOT_FIT: Message("The {card} needs an empty column."),
    Rule.NOWHERE_TO_GO: Message(
        "The {card} has nowhere to go: it needs {home} or an empty column."
    ),
    Rule.KING_HAS_NOWHERE_TO_GO: Message("The {card} has nowhere to go: it needs an empty column."),
    Rule.NO_ROOM: Message(
        "There are too few empty columns and free cards to move that mixed pile."
    ),
    Rule.NO_STOCK: Message("The stock is used up."),
    Rule.NO_UNDO: Message("There is nothing to undo."),
    Rule.NO_REDO: Message("There is nothing to redo."),
    Rule.WON: Message("This game is won."),
    Rule.GIVEN_UP: Message("This game was given up."),
    Rule.NOT_OVER: Message("A game can be reviewed once it is won or given up."),
    Typo.NO_NUMBER: Message("Type a deal number, such as 1234."),
    Typo.NOT_A_DIGIT: Message("A deal number has only digits, and this one has “{stray}”."),
    Typo.AMBIGUOUS_NUMBER: (
        Message("That could be a fraction or several numbers. Type only the digits, such as 1234.")
    ),
    Typo.NO_SUCH_DEAL: Message("Deal numbers go from 1 to {last:,}."),
    Typo.SUIT_COUNT: Message("A deal has 1, 2 or 4 suits."),
    Typo.GRADE: _InEnglish("A grade is “easy”, “medium” or “hard”."),
    Typo.LEVEL: _InEnglish("A level is from 1 to {most}."),
    Typo.LINK_LACKS: Message("It has no “{name}”."),
    Typo.LINK_REPEATS: Message("It has more than one “{name}”."),
    Typo.LINK_CUT: Message("It is cut short, or was changed on the way. Ask for it again."),
    Typo.LINK_NEWER: Message("It comes from a newer version of the game."),
    Typo.MOVE: Message("{text} is not a move. Write 3>7x2 (columns 1-10, up to 13 cards) or deal."),
    Typo.ILLEGAL_MOVE: Message("Its move {number} cannot be played."),
    Typo.TOO_MANY_MOVES: Message("It is too long. The most moves that it may have is {most:,}."),
    Typo.NOT_A_GAME: _InEnglish("A game is a link, or starts like 'suits=2 deal=1234'."),
    Typo.TOO_LONG: Message("It is too long. The most characters that it may have is {most:,}."),
    Typo.HEADING: Message(
        "A position starts like 'suits=2 rows=5 cleared=-': 1, 2 or 4 suits, and 0 to 5 rows."
    ),
    Typo.COLUMN_COUNT: Message("A position has 10 columns, and this one has {given}."),
    Typo.COLUMN: Message(
        "Column {column} should be 0 to 5 face-down cards, a colon and cards, like 4:KSQH."
    ),
    Typo.NOT_TURNED_OVER: Message(
        "Column {column} ends in a face-down card, which would turn over."
    ),
    Typo.FINISHED_RUN: Message("Column {column} holds a finished run, which would have left it."),
    Typo.CARDS: Message("Cards are written like TS3CKS: each a rank and a suit."),
    Typo.UNSEEN_COUNT: Message("The number of unseen cards should be {needed}, and is {given}."),
    Typo.TOO_MANY_COPIES: Message("The {card} comes up more often than a game of {suits} has it."),
    Typo.TOO_MANY_CARDS: Message(
        "With the stock and the finished runs, the cards add up to {total}. A game has 104."
    ),
    Damage.EMPTY: Message("It is empty."),
    Damage.TOO_LARGE: Message("It is larger than {megabytes} MB."),
    Damage.GARBLED: Message("It is cut short, garbled, or another kind of file."),
    Damage.FOREIGN: Message("It is not a Spider Loft backup or save."),
    Damage.NEWER: Message("It comes from a newer version of the game."),
    Damage.FIELD: Message("Its “{name}” is missing or of the wrong kind."),
    Damage.RANGE: Message("Its “{name}” is out of range."),
    Damage.DATE: Message("One of its days is not a date."),
    Damage.DEAL: Message("It names a deal that does not exist."),
    Damage.ACTION: Message("Action {at} of its game cannot be played."),
    Damage.SLOT: Message("It holds another kind of game than its name says."),
    Damage.SETTING: Message("Its setting “{name}” has an unknown value."),
    Damage.RECORD: Message("One of its “records” is not a game’s."),
}

NO_GAME = Message("No game is open.")
NO_MOVES_YET = Message("The timeline begins with your first move.")
GAME_GONE = Message("That game is no longer saved.")
MOVED_ON = Message("This game moved on in another tab. Here it is as it stands now.")
QUESTION_LAPSED = Message(
    "The game changed in another tab after that question, so nothing was done."
)
TABLE_CHANGED = Message("The position changed before that press arrived, so nothing was done.")
IMPORT_AGAIN = Message("That file is no longer open. Import it again.")
WATCHING = Message("This is a copy. Close it to play on.")
ROW_IS_HIDDEN = Message("No row can be dealt here, as that would show you its cards.")
NO_MEMORY = Message("This device has too little memory for that search. Your game is safe.")
IN_PLAY = Message(
    "These cards are in a game in progress, so they cannot be practised or reviewed yet."
)
NO_KERNEL = Message("This device cannot run the hint, the solver or the coach. You can still play.")
FAULT = Message("Something went wrong while working that out. Your game is safe.")
STANDARD_INSTEAD = Message(
    "This device has too little memory for the expert hint, so this is the standard one."
)
STILL_LOCKED = Message("That is still locked.")


def refusal(error: RefusedError) -> str:
    details = dict(error.details)
    if isinstance(gaps := details.get("gaps"), int):
        return ngettext(
            "Fill the empty column before you deal.",
            "Fill the {count} empty columns before you deal.",
            gaps,
        )
    if isinstance(card := details.get("card"), Card):
        details["home"] = words.a_rank(card.rank + 1)
    if error.cause is Typo.TOO_MANY_COPIES:
        details = {"card": details["copy"], "suits": words.suits(cast(int, details["suits"]))}
    if error.cause is Typo.MOVE:
        details["text"] = repr(details["text"])
    return SENTENCES[error.cause](**details)


def failure(error: Exception) -> str:
    """Say why a search failed."""
    if isinstance(error, NoKernelError):
        return NO_KERNEL()
    return NO_MEMORY() if isinstance(error, MemoryError) else FAULT()


def bad_board_link(error: RefusedError) -> str:
    return paragraph([_("That link could not be opened, and nothing changed."), refusal(error)])


def bad_link(error: RefusedError) -> str:
    return paragraph([_("That link does not name a deal."), refusal(error)])


def bad_file(error: RefusedError) -> str:
    return paragraph([_("That file was not imported, and nothing changed."), refusal(error)])
