"""Looking a message up in the player's language, and filling in its slots.

    _("The {card} needs an empty column.", card=king)
    ngettext("Play {count} move", "Play {count} moves", moves)
    CANCEL = Message("Cancel")  # It is looked up each time that it is called: `CANCEL()`.

A slot may have a format. `{count:,}` is a number as the language writes it. `{count:words}` spells
a small one out in English, and `{count:Words}` begins a sentence with it. A card stays a value
inside the result, so that the page can draw it, and mark it on the table. A translation may name a
form for a card, such as `{card:dat}`, which gives it the article that suits its rank.
"""

from collections.abc import Iterable
from functools import cache
from string import Formatter
from typing import NamedTuple

from spider.engine.cards import ACE, SUITS, Card, Spot
from spider.locale import ENGLISH
from spider.text.language import current

Part = str | Card | Spot

_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))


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


def suit_sign(card: Card) -> str:
    return _SUIT_SIGNS[card.suit]


def _(template: str, /, **slots: object) -> Text:
    return filled(current().translations.gettext(template), slots)


def pgettext(context: str, template: str, /, **slots: object) -> Text:
    """Look up a message whose English has several meanings. `context` tells a translator which."""
    return filled(current().translations.pgettext(context, template), slots)


def ngettext(one: str, many: str, count: int, /, **slots: object) -> Text:
    """Look up a message in the plural form that suits its slot `count`."""
    return filled(current().translations.ngettext(one, many, count), {"count": count, **slots})


class Message(NamedTuple):
    template: str

    def __call__(self, /, **slots: object) -> Text:
        return _(self.template, **slots)

    @property
    def unfilled(self) -> str:
        """The message with its slots still in it, for the page to fill."""
        return current().translations.gettext(self.template)


def paragraph(sentences: Iterable[str]) -> Text:
    """Join sentences, and leave out those that are empty. Chinese puts no space between them."""
    pieces: list[str] = []
    for each in filter(None, sentences):
        pieces += [" ", each] if pieces and not pieces[-1].endswith(("。", "！", "？")) else [each]
    return Text.of(pieces)


# Translators: the letters on the Ace, Jack, Queen and King, with spaces between them.
LETTERS = Message("A J Q K")
# Translators: this is not shown. It defines the forms that a slot for a card may ask for, as
# docs/languages.md explains. Give "none" if your language needs none.
CARD_FORMS = Message("no card forms")

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen"),
)


def _kind(card: Card) -> int:
    """Number the kinds of card that a language may tell apart: Ace, number, Jack, Queen, King."""
    return 0 if card.rank == ACE else max(1, card.rank - 9)


def _sign(named: Card | Spot) -> str:
    card = card_of(named)
    ace, *courts = LETTERS.unfilled.split()
    return (ace, str(card.rank), *courts)[_kind(card)] + suit_sign(card)


@cache
def card_forms(definition: str) -> dict[str, list[str]]:
    """Read forms such as "nom: das, die, der, die, der; dat: dem, der, dem, der, dem"."""
    forms = (each.partition(":") for each in definition.split(";") if ":" in each)
    return {name.strip(): [w.strip() for w in words.split(",")] for name, _colon, words in forms}


def _article(card: Card, form: str) -> str:
    word = card_forms(CARD_FORMS.unfilled)[form.lower()][_kind(card)]
    # An article must not be parted from its card at the end of a line.
    space = "\N{NO-BREAK SPACE}" if word[-1].isalpha() else ""
    return (word.capitalize() if form.istitle() else word) + space


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def filled(template: str, slots: dict[str, object]) -> Text:
    pieces: list[Part] = []
    for literal, name, form, _conversion in _parsed(template):
        pieces += [literal, _formatted(slots[name], form or "")] if name else [literal]
    return Text.of(filter(None, pieces))


def _formatted(value: object, form: str) -> Part:
    if form and isinstance(value, Card | Spot):
        return Text.of([_article(card_of(value), form), value])
    if isinstance(value, Part):
        return value
    if not (form and isinstance(value, int)):
        return str(value)
    language = current()
    if form.lower() == "words" and language.code == ENGLISH and value < len(_NUMBERS):
        return _NUMBERS[value].capitalize() if form.istitle() else _NUMBERS[value]
    return language.formats.number(value)
