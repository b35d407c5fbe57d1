"""Why input is refused. An error holds its cause as a fact, and `spider.text` words it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar


class Rule(Enum):
    """What an action broke."""

    NO_CARD = auto()
    FACE_DOWN = auto()
    NOT_A_RUN = auto()
    NO_SUCH_COLUMN = auto()
    ONTO_AN_ACE = auto()
    ONTO_FACE_DOWN = auto()
    DOES_NOT_FIT = auto()
    KING_DOES_NOT_FIT = auto()
    NOWHERE_TO_GO = auto()
    KING_HAS_NOWHERE_TO_GO = auto()
    NO_ROOM = auto()
    NO_STOCK = auto()
    GAPS_TO_FILL = auto()
    NO_UNDO = auto()
    NO_REDO = auto()
    WON = auto()
    GIVEN_UP = auto()
    NOT_OVER = auto()


class Typo(Enum):
    """What is wrong with the text of a deal, a move or a table."""

    NO_NUMBER = auto()
    NOT_A_DIGIT = auto()
    AMBIGUOUS_NUMBER = auto()
    NO_SUCH_DEAL = auto()
    SUIT_COUNT = auto()
    GRADE = auto()
    LEVEL = auto()
    LINK_LACKS = auto()
    LINK_REPEATS = auto()
    LINK_CUT = auto()
    LINK_NEWER = auto()
    MOVE = auto()
    ILLEGAL_MOVE = auto()
    TOO_MANY_MOVES = auto()
    NOT_A_GAME = auto()
    TOO_LONG = auto()
    HEADING = auto()
    COLUMN_COUNT = auto()
    COLUMN = auto()
    NOT_TURNED_OVER = auto()
    FINISHED_RUN = auto()
    CARDS = auto()
    UNSEEN_COUNT = auto()
    TOO_MANY_COPIES = auto()
    TOO_MANY_CARDS = auto()


class RefusedError(ValueError):
    in_words: ClassVar[Callable[["RefusedError"], str]] = repr
    """The package sets this to a function of `spider.text`, so a traceback reads as a sentence."""

    def __init__(self, cause: Enum, **details: object) -> None:
        super().__init__(cause)
        self.cause, self.details = cause, details

    def __str__(self) -> str:
        return RefusedError.in_words(self)


class MalformedError(RefusedError):
    """The text is not a card, move, table, deal or save."""


class IllegalError(RefusedError):
    """The action is well formed, but the rules refuse it here."""


def expect(value: object, *kinds: type) -> None:
    """Catch a programmer's slip where it is made, and not as an obscure error further in."""
    if not isinstance(value, kinds) or isinstance(value, bool):
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"expected {wanted}, not {type(value).__name__}: {value!r:.60}")
