"""The names and quantities that go into the slots of messages."""

from collections.abc import Iterable
from datetime import date

from spider.engine.cards import ACE, Card
from spider.text.language import current
from spider.text.messages import Message, _, filled, ngettext, pgettext

SUITS = {
    # Translators: the suits go into “a run of {suit}”, “your {suit}” and “{rank} of {suit}”.
    "S": Message("spades"),
    "H": Message("hearts"),
    "D": Message("diamonds"),
    "C": Message("clubs"),
}
_RANKS = {1: Message("Ace"), 11: Message("Jack"), 12: Message("Queen"), 13: Message("King")}
_ANY_OF_RANK = {
    # Translators: these five and “a {number}” go into “The {card} needs {home}…”.
    ACE: Message("an Ace"),
    8: Message("an 8"),
    11: Message("a Jack"),
    12: Message("a Queen"),
    13: Message("a King"),
}


def number(count: int) -> str:
    return filled("{count:words}", {"count": count})


def moves(count: int) -> str:
    return ngettext("{count:,} move", "{count:,} moves", count)


def undos(count: int) -> str:
    return ngettext("{count:,} undo", "{count:,} undos", count)


def wins(count: int) -> str:
    return ngettext("{count:,} win", "{count:,} wins", count)


def stars(count: int) -> str:
    return ngettext("{count:,} star", "{count:,} stars", count)


def mistakes(count: int) -> str:
    return ngettext("{count:,} mistake", "{count:,} mistakes", count)


def suits(count: int) -> str:
    return ngettext("{count} suit", "{count} suits", count)


def suits_in_words(count: int) -> str:
    return ngettext("{count:words} suit", "{count:words} suits", count)


def stars_in_words(count: int) -> str:
    return ngettext("{count:words} star", "{count:words} stars", count)


def finished_runs(count: int) -> str:
    return ngettext("{count:words} finished run", "{count:words} finished runs", count)


def gaps(count: int) -> str:
    if not count:
        return _("no empty column")
    return ngettext("{count:words} empty column", "{count:words} empty columns", count)


def all_of(items: Iterable[str]) -> str:
    """List items as "a, b and c". No items give an empty text."""
    return _listing(list(items), Message("{others} and {last}"))


def one_of(items: Iterable[str]) -> str:
    return _listing(list(items), Message("{others} or {last}"))


def series(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def _listing(items: list[str], joined: Message) -> str:
    return joined(others=series(items[:-1]), last=items[-1]) if items[1:] else "".join(items)


def titled(title: str, text: str) -> str:
    """Run a title into its text, to be spoken."""
    return _("{title}. {text}", title=title, text=text)


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month(day: date) -> str:
    return current().formats.month(day)


def day(day: date) -> str:
    return current().formats.day(day)


def percent(share: float) -> str:
    """Give a win chance to the point. Only a sure one is 0% or 100%."""
    return percentage(in_points(share))


def in_points(share: float) -> int:
    figure = round(100 * share)
    return figure if share in (0, 1) else min(99, max(1, figure))


def percentage(figure: int, *, signed: bool = False) -> str:
    sign = "−" if figure < 0 else "+" if signed and figure else ""
    return sign + _("{percent}%", percent=abs(figure))


def rank(value: int) -> str:
    return _RANKS[value]() if value in _RANKS else str(value)


def a_rank(value: int) -> str:
    return _ANY_OF_RANK.get(value, Message("a {number}"))(number=value)


def spoken(card: Card) -> str:
    return _("{rank} of {suit}", rank=rank(card.rank), suit=SUITS[card.suit]())
