"""Looking a message up in the player's language, and filling in its slots.

    _("The {card} needs an empty column.", card=king)
    ngettext("Play {count} move", "Play {count} moves", moves)
    CANCEL = Message("Cancel")  # It is looked up each time that it is called: `CANCEL()`.

A slot takes a format as in `str.format`, such as `{count:,}`. `{count:words}` spells a small number
out, and `{count:Words}` begins a sentence with it. A card stays a value inside the result, so that
the page can draw it, and mark it on the table.
"""

from collections.abc import Iterable
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

from spider.engine.cards import RANKS, SUITS, Card, Spot

Part = str | Card | Spot

_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_language = NullTranslations()


def use(language: NullTranslations) -> None:
    """Give all further messages in this language."""
    global _language
    _language = language


class Text(str):
    """A finished message. As a string it has its cards as 10♠, and `parts` has them as values."""

    parts: tuple[Part, ...]

    @classmethod
    def of(cls, pieces: Iterable[Part]) -> "Text":
        parts = tuple(part for piece in pieces for part in parts_of(piece))
        text = cls("".join(part if isinstance(part, str) else _sign(part) for part in parts))
        text.parts = parts
        return text


def parts_of(piece: Part) -> tuple[Part, ...]:
    return piece.parts if isinstance(piece, Text) else (piece,)


def card_of(named: Card | Spot) -> Card:
    return named.card if isinstance(named, Spot) else named


def index(rank: int) -> str:
    """Give a rank as the corner of a card shows it."""
    return RANKS[rank - 1].replace("T", "10")


def suit_sign(card: Card) -> str:
    return _SUIT_SIGNS[card.suit]


def _(template: str, /, **slots: object) -> Text:
    return _filled(_language.gettext(template), slots)


def pgettext(context: str, template: str, /, **slots: object) -> Text:
    """Look up a message whose English has several meanings. `context` tells a translator which."""
    return _filled(_language.pgettext(context, template), slots)


def ngettext(one: str, many: str, count: int, /, **slots: object) -> Text:
    """Look up a message in the plural form that suits its slot `count`."""
    return _filled(_language.ngettext(one, many, count), {"count": count, **slots})


class Message(NamedTuple):
    template: str

    def __call__(self, /, **slots: object) -> Text:
        return _(self.template, **slots)

    @property
    def unfilled(self) -> str:
        """The message with its slots still in it, for the page to fill."""
        return _language.gettext(self.template)


def paragraph(sentences: Iterable[str]) -> Text:
    """Join sentences with spaces, and leave out those that are empty."""
    return Text.of([piece for each in sentences if each for piece in (" ", each)][1:])


_NUMBERS = (
    Message("no"),
    Message("one"),
    Message("two"),
    Message("three"),
    Message("four"),
    Message("five"),
    Message("six"),
    Message("seven"),
    Message("eight"),
    Message("nine"),
    Message("ten"),
    Message("eleven"),
    Message("twelve"),
    Message("thirteen"),
    Message("fourteen"),
    Message("fifteen"),
    Message("sixteen"),
    Message("seventeen"),
    Message("eighteen"),
    Message("nineteen"),
    Message("twenty"),
)


def in_words(number: int) -> str:
    return _NUMBERS[number]() if number < len(_NUMBERS) else f"{number:,}"


def _sign(named: Card | Spot) -> str:
    card = card_of(named)
    return index(card.rank) + suit_sign(card)


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _filled(template: str, slots: dict[str, object]) -> Text:
    pieces: list[Part] = []
    for literal, name, form, _conversion in _parsed(template):
        pieces += [literal, _formatted(slots[name], form or "")] if name else [literal]
    return Text.of(filter(None, pieces))


def _formatted(value: object, form: str) -> Part:
    if isinstance(value, Part):
        return value
    if form.lower() == "words" and isinstance(value, int):
        return in_words(value).capitalize() if form == "Words" else in_words(value)
    return format(value, form)
