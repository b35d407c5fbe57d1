"""Brings every language's .po file up to date with the source: python -m web.tools.catalogues

It then lists what is still wrong with each, as the tests do.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from spider import locale
from spider.text.messages import CARD_FORMS, LETTERS, card_forms

FOLDER = Path(locale.__file__).parent
CODES = [code for code in locale.NAMES if code != locale.ENGLISH]
_EXTRACT = "--quiet extract -F pyproject.toml -k Message -c Translators: -s --ignore-dirs .* ."
_SLOT, _TAG = re.compile(r"{+(\w+)(?::([^}]*))?}"), re.compile(r"<[^>]*>")
_KINDS_OF_CARD = 5


@cache
def template() -> Catalog:
    command = [sys.executable, "-m", "babel.messages.frontend", *_EXTRACT.split()]
    with NamedTemporaryFile() as file:
        subprocess.run([*command, "-o", file.name], cwd=FOLDER.parent.parent, check=True)
        return read_po(file)


def catalogue(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def faults(code: str) -> Iterator[str]:
    """List the messages that are missing, stale, or do not fit their English."""
    translated = catalogue(code)
    definition = translated.get(CARD_FORMS.template)
    forms = card_forms(str(definition.string) if definition else "")
    if any(len(words) != _KINDS_OF_CARD for words in forms.values()):
        yield "each card form needs five words"
    for each in translated:
        if each.id and not template().get(each.id, each.context):
            yield f"stale: {each.id}"
    for english in filter(lambda each: each.id, template()):
        found = translated.get(english.id, english.context)
        if not found or found.fuzzy or not all(_texts(found.string)):
            yield f"missing: {english.id}"
        elif _files(found) != _files(english):
            yield f"stale list of files: {english.id}"
        elif not _fits(english, found, translated.num_plurals, {*forms, "", ",", "words"}):
            yield f"slots, tags or plural forms do not match: {english.id}"


def _fits(english: Message, found: Message, plurals: int, forms: set[str]) -> bool:
    source, texts = _texts(english.id)[-1], _texts(found.string)
    if english.id == LETTERS.template:
        return len(texts[0].split()) == len(source.split())
    wanted = {name for name, _ in _SLOT.findall(source)}
    for at, text in enumerate(texts):
        slots = _SLOT.findall(text)
        # A form that stands for just one may say so in words.
        spare = {"count"} if english.pluralizable and plurals == 2 and at == 0 else set()
        if not wanted - spare <= {name for name, _ in slots} <= wanted:
            return False
        if not {form.lower() for _, form in slots} <= forms:
            return False
        if sorted(_TAG.findall(text)) != sorted(_TAG.findall(source)):
            return False
    return len(texts) == (plurals if english.pluralizable else 1)


def _texts(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def _files(message: Message) -> set[str]:
    """The build sends a message to the page or to Python by the files that it is in."""
    return {Path(name).suffix for name, _ in message.locations}


def _new_catalogue(code: str) -> Catalog:
    unnamed = dict.fromkeys(
        ("version", "msgid_bugs_address", "last_translator", "language_team"), "-"
    )
    return Catalog(
        code.replace("-", "_"),
        header_comment="",
        project="Spider Loft",
        revision_date=datetime.now(UTC),
        fuzzy=False,
        **unnamed,
    )


def update(code: str) -> None:
    path = FOLDER / f"{code}.po"
    translated = catalogue(code) if path.exists() else _new_catalogue(code)
    translated.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, translated, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for code in sys.argv[1:] or CODES:
        update(code)
        print(f"{code}.po:", *(list(faults(code)) or ["complete"]), sep="\n  ")
