import re

import build
from spider.app.feature import ROUTINE
from spider.app.registry import FEATURES
from spider.engine.errors import Rule, Typo
from spider.hint.kinds import PRINCIPLES, Kind
from spider.hint.principles import Principle
from spider.saves.fields import Damage
from spider.text import page, principles, refusals, review
from web.tools import declarations


def test_every_cause_principle_and_kind_of_mistake_has_its_words():
    assert set(refusals.SENTENCES) == {*Rule, *Typo, *Damage} - {Rule.GAPS_TO_FILL}
    assert set(principles.NAMES) == set(Principle)
    assert set(review.KINDS) == set(PRINCIPLES) == set(Kind)


def test_the_help_takes_its_numbers_from_the_rules():
    asked = re.findall(r"{{(\w+)}}", (build.WEB / "screens/help.html").read_text())
    assert set(asked) == set(page.figures())


def test_the_pages_types_are_those_of_the_protocol():
    assert declarations.FILE.read_text() == declarations.declarations()


def test_every_intent_has_one_handler():
    kinds = re.findall(r"^  type: (.*);", declarations.declarations(), re.MULTILINE)
    handled = [kind for feature in FEATURES for kind in feature.intents]
    assert sorted(re.findall(r'"([\w-]+)"', " ".join(kinds))) == sorted([*handled, *ROUTINE])
