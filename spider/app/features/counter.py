"""The card counter: how many of each rank are still unseen."""

from collections import Counter

from spider.app.feature import Feature
from spider.app.protocol import views
from spider.app.session import Session
from spider.engine.cards import ACE, KING, RANKS
from spider.engine.table import Table
from spider.text import table as table_text


def draw(session: Session, view: views.View) -> None:
    if view["game"]:
        is_shown = session.profile.settings["counter"] and not session.game.over
        view["game"]["counter"] = _counter(session.game.table) if is_shown else None


def _counter(table: Table) -> views.Counter:
    unseen = Counter(card.rank for card in table.unseen.elements())
    return {
        "counts": [
            {
                "rank": RANKS[rank - 1],
                "unseen": unseen[rank],
                "label": table_text.unseen(rank, unseen[rank]),
            }
            for rank in range(KING, ACE - 1, -1)
        ],
        "wholeSuits": table.whole_suits,
        "wholeSuitsLabel": table_text.whole_suits(table.whole_suits),
    }


FEATURE = Feature(draw=draw)
