"""Every message can be translated. `tests/browser/test_translation.py` looks at the screens."""

import io
import re
from gettext import GNUTranslations, NullTranslations

import pytest

from spider import IllegalError
from spider.engine.cards import Card
from spider.engine.errors import Rule, Typo
from spider.text import messages, refusals
from tests.app.monkey import Monkey
from tests.text.greek import catalogue, english_in

DATA = {
    *("id", "key", "kind", "scene", "slot", "query", "start", "cards", "seams", "cleared"),
    *("face", "intent", "play", "move", "rival", "wholeSuits", "settings", "writes", "file"),
    *("screen", "sound", "searching", "type"),
}
"""The parts of a reply that are not for reading."""


@pytest.fixture
def greek():
    messages.use(GNUTranslations(io.BytesIO(catalogue())))
    yield
    messages.use(NullTranslations())


def texts_in(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from texts_in(each)
    elif isinstance(part, dict):
        skipped = DATA | ({"text"} if "columns" in part else set())
        yield from texts_in([each for name, each in part.items() if name not in skipped])


def test_a_monkey_meets_no_english(greek):
    class Reader(Monkey):
        def check(self, reply):
            texts = set(texts_in(reply))
            assert [text for text in texts - read if english_in(text)] == []
            read.update(texts)

    read = set()
    Reader(3).play(400)
    assert len(read) > 500


def test_no_message_has_a_word_that_a_player_would_not_know():
    shown = [
        text
        for key in GNUTranslations(io.BytesIO(catalogue()))._catalog
        if (text := key if isinstance(key, str) else key[0])
    ]
    for_programs = {refusals.SENTENCES[cause].template for cause in Typo}
    jargon = r"(?<!dotted )\bline\b|\b(the|this|your|one|last) table\b|\bgaps?\b|\bpin(s|ned)?\b"
    jargon += r"|\b(a|new|more|every|missed) joins?\b|points? of win|set-up"
    prose = (re.sub(r"{[^}]*}|<[^>]*>", "", text) for text in shown if text not in for_programs)
    assert [text for text in prose if re.search(jargon, text, re.IGNORECASE)] == []


def test_a_card_stays_a_value_in_any_language(greek):
    said = refusals.refusal(IllegalError(Rule.DOES_NOT_FIT, card=(ten := Card(10, "H"))))
    assert [part for part in said.parts if isinstance(part, Card)] == [ten]
    assert said.startswith("Τηε 10♥ νεεδσ")
