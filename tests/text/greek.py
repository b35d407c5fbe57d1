"""A made-up language, in which any English that is left stands out: ours in Greek letters."""

import io
import re
import subprocess
import sys
from functools import cache
from string import ascii_letters
from tempfile import NamedTemporaryFile

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import build

_LETTERS = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ")
_EXTRACT = "--quiet extract -F pyproject.toml -k Message --ignore-dirs .* ."
_KEPT = re.compile(r"({{\w+}}|{[^}]*}|<[^>]*>|&\w+;)")
"""Slots, tags and entities."""


def in_greek(message):
    parts = _KEPT.split(message)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


@cache
def catalogue():
    """Every message that Babel can extract, translated and compiled to the bytes of a .mo file."""
    command = [sys.executable, "-m", "babel.messages.frontend", *_EXTRACT.split()]
    with NamedTemporaryFile() as template:
        subprocess.run([*command, "-o", template.name], cwd=build.ROOT, check=True)
        messages = read_po(template, locale="el")
    for message in filter(lambda each: each.id, messages):
        forms = message.id
        message.string = tuple(map(in_greek, forms)) if message.pluralizable else in_greek(forms)
    write_mo(compiled := io.BytesIO(), messages)
    return compiled.getvalue()


def english_in(text):
    """The words of two Latin letters or more, other than the instants that the page fills in."""
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"{\w+ \d+}", "", text))
