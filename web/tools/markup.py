"""Babel's way of finding the messages in the page's markup.

A message is a label or a whole paragraph, with any emphasis that is inside it. What is marked
`translate="no"` is left alone. scripts/translator.js finds the same ones in the browser.
"""

import re
from collections.abc import Iterator
from typing import IO

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

_ATTRIBUTES = ("aria-label", "label", "title", "placeholder")
_EMPHASIS = {"b", "em", "a", "kbd"}
_NOT_PROSE = {"script", "style", "noscript", "svg", "py-config", "mpy-config"}


def extract(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Find a file's messages, as an extraction method of Babel's."""
    for line, message in _messages(BeautifulSoup(file.read().decode(), "html.parser")):
        yield line, None, " ".join(message.split()), []


def _messages(element: Tag) -> Iterator[tuple[int, str]]:
    if element.get("translate") == "no" or element.name in _NOT_PROSE:
        return
    line = element.sourceline or 1
    for name in ("content",) if element.get("name") == "description" else _ATTRIBUTES:
        if isinstance(value := element.get(name), str):
            yield line, value
    strings = (each for each in element.children if type(each) is NavigableString)
    texts = [each for each in strings if re.search("[A-Za-z]", each)]
    children = element.find_all(recursive=False)
    if texts and children and all(child.name in _EMPHASIS for child in children):
        yield line, element.decode_contents()
        return
    yield from ((line, text) for text in texts)
    for child in children:
        yield from _messages(child)
