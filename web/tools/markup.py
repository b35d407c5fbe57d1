"""The messages in the page's markup: Babel's way of finding them, and a way to replace them.

A message is a label or a whole paragraph, with any emphasis that is inside it. What is marked
`translate="no"` is left alone.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

_ATTRIBUTES = ("aria-label", "title", "placeholder")
_EMPHASIS = {"b", "em", "a", "kbd"}
_CODE = {"script", "style", "py-config", "mpy-config"}

_Found = tuple[int, str, Callable[[str], object]]
"""The line that a message is on, the message, and a function that puts another in its place."""


def extract(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Find a file's messages, as an extraction method of Babel's."""
    for line, message, _replace in _messages(_parsed(file.read().decode())):
        yield line, None, message, []


def translated(markup: str, gettext: Callable[[str], str]) -> str:
    page = _parsed(markup)
    for _line, message, replace in list(_messages(page)):
        replace(gettext(message))
    return str(page)


def _parsed(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")


def _messages(element: Tag) -> Iterator[_Found]:
    if element.get("translate") == "no" or element.name in _CODE:
        return
    line = element.sourceline or 1
    for name in ("content",) if element.get("name") == "description" else _ATTRIBUTES:
        if isinstance(value := element.get(name), str):
            yield line, value, partial(element.__setitem__, name)
    texts = [
        each for each in element.children if type(each) is NavigableString and _has_words(each)
    ]
    children = element.find_all(recursive=False)
    if texts and all(child.name in _EMPHASIS for child in children):
        yield line, " ".join(element.decode_contents().split()), partial(_refill, element)
        return
    for text in texts:
        yield line, text.strip(), partial(_reword, text)
    for child in children:
        yield from _messages(child)


def _has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]", text))


def _refill(element: Tag, markup: str) -> None:
    element.clear()
    element.append(_parsed(markup))


def _reword(text: NavigableString, words: str) -> None:
    text.replace_with(text.replace(text.strip(), words))
