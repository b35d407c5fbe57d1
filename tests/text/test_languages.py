"""Every message is translated. `tests/browser/test_languages.py` looks at the screens."""

import re
from base64 import b64decode

import pytest

from spider import Game, advise
from spider.engine.cards import Card
from spider.text import language
from spider.text.messages import _
from tests.app.monkey import Monkey
from tests.support import SEASONED, Tab, save_of
from tests.text.languages import english_in, speech
from web.tools import catalogues

DATA = {
    *("id", "key", "kind", "scene", "slot", "query", "start", "cards", "seams", "cleared"),
    *("face", "intent", "play", "move", "rival", "wholeSuits", "settings", "writes", "file"),
    *("screen", "sound", "searching", "type", "link", "mark", "faces", "runEnds"),
    *("picture", "tried"),
}
"""The parts of a reply that are not for reading."""
MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
"""Without a browser, dates are written in English."""


def texts_in(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from texts_in(each)
    elif isinstance(part, dict):
        skipped = DATA | ({"text"} if "columns" in part else set())
        yield from texts_in([each for name, each in part.items() if name not in skipped])


@pytest.mark.parametrize("code", catalogues.CODES)
def test_no_message_is_missing_or_stale_and_all_slots_and_plural_forms_match(code):
    assert list(catalogues.faults(code)) == []


def test_each_kind_of_fault_in_a_catalogue_is_found(monkeypatch):
    broken = catalogues.catalogue("ru")
    del broken["Got it"]
    broken.add("No longer said", "Нет")
    broken["That frees the {card}."].string = "{home}"
    broken["{count:,} move"].string = ("{count} ход", "{count} хода")
    broken["Start with the {card} in column {column}."].string = "{card:unknown} {column}"
    monkeypatch.setattr(catalogues, "catalogue", lambda _: broken)
    kinds = sorted(fault.partition(" ")[0] for fault in catalogues.faults("ru"))
    assert kinds == ["missing:", "slots,", "slots,", "slots,", "stale:"]


@pytest.mark.parametrize("code", catalogues.CODES)
@pytest.mark.sampled
def test_a_monkey_plays_in_every_language_and_meets_no_english_in_another_script(code):
    class Reader(Monkey):
        def check(self, reply):
            super().check(reply)
            read.update(texts_in(reply))

    read = set()
    Reader(catalogues.CODES.index(code), speech(code)).play(250)
    assert len(read) > 300 and not any("{card" in text for text in read)
    if code in ("ru", "zh-Hans"):
        assert [text for text in read if english_in(re.sub(MONTHS, "", text), code)] == []


def test_a_named_card_gets_the_article_of_its_rank_and_the_letter_of_its_language():
    german = language.Language("de", language.translations_of(b64decode(speech("de")["catalogue"])))
    with language.speaking(german):
        named = [_("{card:dat}", card=Card(rank, "H")) for rank in (1, 7, 11, 12, 13)]
    assert [each.split() for each in named] == [
        ["dem", "A♥"],
        ["der", "7♥"],
        ["dem", "B♥"],
        ["der", "D♥"],
        ["dem", "K♥"],
    ]
    assert Card(12, "H") in named[3].parts


def test_the_python_interface_stays_in_english_beside_a_page_in_another_language():
    tab = Tab(game=save_of(Game(2, 7)), settings=SEASONED, language=speech("ru"))
    tab.send("hint")
    assert not english_in(tab.said, "ru")
    assert advise(tab.table).reason.startswith(("Move the", "This plan"))


def test_no_message_has_a_word_that_a_player_would_not_know():
    jargon = r"(?<!dotted )(?<!side )\bline\b|\b(the|this|your|one|last) table\b|\bgaps?\b"
    jargon += r"|\bpin(s|ned)?\b|\b(a|new|more|every|missed) joins?\b|points? of win|set-up"
    jargon += r"|\bflip|\bhomes?\b(?! Screen)|\b(would|can) take (the x|it)|\bturn(ing|s)? a card\b"
    prose = (re.sub(r"{[^}]*}|<[^>]*>", "x", str(each.id)) for each in catalogues.template())
    assert [text for text in prose if re.search(jargon, text, re.IGNORECASE)] == []
