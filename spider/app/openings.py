"""Deals that the build lays out beforehand, for a first visitor whose Python is still arriving."""

from random import Random

from spider.app.app import App
from spider.app.protocol import intents
from spider.app.protocol.replies import Opening
from spider.app.views.page import playable_view
from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL
from spider.loft.grades import GRADES, Grade, grade_of, graded_deals

PER_CHOICE = 24
"""For each suit count and grade. A player meets one of these once."""


def prepared() -> dict[str, list[Opening]]:
    """By the menu's choice, such as "2-easy"."""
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
    app = App(lambda _: 0)
    app.answer({"intent": intent, "scene": "", "now": 0, "played": None, "stored": {}})
    return {"intent": intent, "view": playable_view(app.session)}
