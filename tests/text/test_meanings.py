"""Kinds of mistranslation that have changed the meaning, and must not come back."""

import re

import pytest

from spider.text.review import KINDS
from web.tools.catalogues import CODES, catalogue

BUTTONS = (
    *(("Undo", "Undo it", "Take back a move"), ("Redo",), ("Cancel",), ("Back",)),
    *(("New", "New deal"), ("Deal a row",), ("Restart", "Start again"), ("Try again", "Retry")),
    *(("Continue", "Keep playing", "Go on"), ("Play on",), ("Keep trying",), ("Look longer",)),
    *(("Close", "Dismiss"), ("Give up",), ("Finish",), ("Done",), ("Hint",), ("Show me",)),
)
"""The buttons of one group do the same thing, and may share a label."""

MISLEADING = [
    ("de", r"\b(zieh(en|t)|gezogen)\b", "to draw a card"),
    ("de", r"(welche Karte|was) {\w+:(nom|acc)}", "either card may be the subject"),
    ("de", r"umgedreht|umdreh", "a second verb for turning a card over"),
    ("es", r"valor siguiente", "the next rank, up or down"),
    ("es", r"que destapas se queda", "a card that turns over and stays face down"),
    ("es", r"^(más victorias|menos jugadas)", "more or fewer, and not a record"),
    ("es", r"lo que cubriría {", "either card may be the subject"),
    ("fr", r"attendre\s: cela", "the waiting is what blocks"),
    ("fr", r"^donne$", "deal a row"),
    ("ru", r"^вернуть$", "take a move back"),
    ("zh-Hans", r"顺子", "a poker straight, of any suits"),
]
"""A language, its words, and what a player takes them for."""


def said(code):
    """Each English message, with every form of its translation."""
    for message in catalogue(code):
        if message.pluralizable:
            yield from ((message.id[0], form) for form in message.string)
        elif message.id:
            yield message.id, message.string


@pytest.mark.parametrize("code", CODES)
def test_buttons_that_do_different_things_have_different_labels(code):
    words = dict(said(code))
    labels = [label for group in BUTTONS for label in {words[each] for each in group}]
    assert {label for label in labels if labels.count(label) > 1} == set()


@pytest.mark.parametrize("code", CODES)
def test_the_words_that_misled_do_not_come_back(code):
    found = [
        (text, taken_for)
        for _, text in said(code)
        for language, words, taken_for in MISLEADING
        if language == code and re.search(words, text, re.IGNORECASE)
    ]
    assert found == []


@pytest.mark.parametrize("code", CODES)
def test_the_lesson_on_blocking_names_the_card_to_move_as_a_pronoun_could_be_either(code):
    (text,) = (text for english, text in said(code) if english.startswith("The 4 blocks the 9"))
    assert len(re.findall("4|четвёрк", text, re.IGNORECASE)) == 2


def test_no_spanish_name_of_a_mistake_begins_with_an_infinitive_which_reads_as_an_order():
    words = dict(said("es"))
    names = [words[kind.template] for kind in KINDS.values()]
    assert [name for name in names if re.match(r"(No )?(?!Lugar)\w+[aei]r\b", name)] == []


def test_chinese_keeps_its_word_for_wins_in_a_row_apart_from_the_daily_streak():
    using_it = [english for english, text in said("zh-Hans") if "连胜" in text]
    assert using_it == ["Wins in a row now", "Most wins in a row"]
