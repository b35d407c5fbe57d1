"""The language that messages are given in. It is English unless a page has asked for another."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple
from zlib import decompress

from spider.locale import ENGLISH


class Formats:
    """Numbers and dates as English writes them. The page has the browser write them instead."""

    def number(self, value: int) -> str:
        return f"{value:,}"

    def day(self, day: date) -> str:
        return f"{day.day} {self.month(day)}"

    def month(self, day: date) -> str:
        return f"{day:%B %Y}"


class Language(NamedTuple):
    code: str = ENGLISH
    translations: NullTranslations = NullTranslations()
    formats: Formats = Formats()


def translations_of(catalogue: bytes) -> NullTranslations:
    """Read a compressed `.mo` file. English has an empty one."""
    return GNUTranslations(BytesIO(decompress(catalogue))) if catalogue else NullTranslations()


_DEFAULT = Language()
_spoken = ContextVar("language", default=_DEFAULT)
current = _spoken.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
