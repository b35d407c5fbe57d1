"""Putting sentences about one table together. This is the one place that tells twin cards apart."""

from collections.abc import Iterable

from spider.engine.cards import Spot
from spider.text.messages import Message, Part, Text, card_of, paragraph, parts_of

# Translators: these four follow a card, to tell it from another of the same rank and suit.
_IN = Message("{card} (column {column})")
_FROM = Message("{card} (from column {column})")
_UPPER = Message("{card} (higher up)")
_LOWER = Message("{card} (lower down)")


class Placed(Spot):
    """A card whose column its sentence gives already."""


def passage(sentences: Iterable[str], beside: Iterable[Spot | None] = ()) -> Text:
    """Join sentences, and say where each card lies that has a twin among them, or among the cards
    that are shown `beside` them."""
    return Text.of(_told_apart(paragraph(sentences), beside, _IN))


def looking_back(sentences: Iterable[str]) -> Text:
    """Join sentences whose cards have since moved, so that none is marked on the table."""
    parts = Text.of(_told_apart(paragraph(sentences), (), _FROM)).parts
    return Text.of(part if isinstance(part, str) else card_of(part) for part in parts)


def spots_in(text: str) -> list[Spot]:
    return [part for part in parts_of(text) if isinstance(part, Spot)]


def _told_apart(text: Text, beside: Iterable[Spot | None], where: Message) -> Iterable[Part]:
    named = {*spots_in(text), *filter(None, beside)}
    for part in text.parts:
        if not isinstance(part, Spot):
            yield part
            continue
        twins = [each for each in named if each.card == part.card and each != part]
        depths = [each.depth for each in twins if each.column == part.column]
        told: Part = part
        if len(twins) > len(depths) and not isinstance(part, Placed):
            told = where(card=told, column=part.column + 1)
        if depths:
            told = (_UPPER if part.depth < min(depths) else _LOWER)(card=told)
        yield told
