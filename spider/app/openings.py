"""Deals that the build lays out beforehand, for a first visitor whose Python is still arriving."""

from random import Random
from typing import cast

from spider.app.app import App
from spider.app.protocol import intents
from spider.app.protocol.replies import Opening
from spider.app.protocol.views import Playable
from spider.app.registry import FEATURES
from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL
from spider.loft.grades import GRADES, Grade, grade_of, graded_deals

PER_CHOICE = 8
"""The deals for each suit count and grade. A player meets only one, on their first visit."""


def prepared() -> dict[str, list[Opening]]:
    """Lay out the deals for each choice on the menu, such as "2-easy"."""
    return {
        f"{suits}-{grade or 'random'}": [_opening(each) for each in _intents(suits, grade)]
        for suits in SUIT_COUNTS
        for grade in (None, *GRADES)
    }


def _intents(suits: int, grade: Grade | None) -> list[intents.Opening]:
    if grade:
        deals = graded_deals(suits, grade)
        drawn = list(enumerate(deals, 1))[:: len(deals) // PER_CHOICE][:PER_CHOICE]
    else:
        draws = Random(suits)
        drawn = [(0, draws.randint(1, LAST_DEAL)) for _ in range(PER_CHOICE)]
    return [
        {"type": "opening", "suits": suits, "number": n, "grade": grade_of(suits, n), "drawn": at}
        for at, n in drawn
    ]


def _opening(intent: intents.Opening) -> Opening:
    app = App(FEATURES, lambda _: 0)
    reply = app.answer({"intent": intent, "scene": "", "now": 0, "played": None, "stored": {}})
    view = {
        name: part
        for name, part in (reply["view"] or {}).items()
        if name in Playable.__annotations__
    }
    return {"intent": intent, "view": cast(Playable, view)}
