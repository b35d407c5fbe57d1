"""The cards on the table, and in sentences."""

from collections import Counter
from itertools import pairwise

from spider.app.protocol import views
from spider.engine.cards import ACE, KING, Card
from spider.engine.moves import Move
from spider.engine.table import Table
from spider.search.series import Landings
from spider.text import table as text
from spider.text import words


def table_view(table: Table, *, playable: bool, mixed: Landings | None = None) -> views.Table:
    """With each run's landing places, so that a drag never waits for Python. Mixed piles can be
    lifted too, if their landing places are given."""

    def lift(source: int, cards: int) -> views.Lift:
        is_run = cards <= table.columns[source].run
        places = table.takers(source, cards) if is_run else (mixed or {}).get((source, cards), [])
        places = places if playable else []
        label = text.lift_label(table.columns[source], cards)
        return {
            "label": label,
            "pickedUp": text.picked_up(label, places),
            "targets": places,
            "best": table.best_place(source, cards, places),
        }

    return {
        "text": str(table),
        "rows": table.rows,
        "canDeal": playable and bool(table.rows) and not table.blocking_gaps,
        "cleared": table.cleared,
        "columns": [
            {
                "hidden": column.hidden,
                "cards": [str(card) for card in column.cards],
                "joints": [_joint(*pair) for pair in pairwise([None, *column.cards])],
                "run": column.run,
                "label": text.column_label(at, column),
                "lifts": [
                    lift(at, cards)
                    for cards in range(1, 1 + (column.run if mixed is None else column.descent))
                ],
            }
            for at, column in enumerate(table.columns)
        ],
        "stockLabel": text.stock_label(table),
        "foundationLabel": text.foundation_label(table),
    }


def _joint(under: Card | None, card: Card | None) -> views.Joint:
    if not (under and card):
        return "first"
    return "run" if card.links(under) else "mixed" if card.fits(under) else "broken"


def counter_view(table: Table) -> views.Counter:
    unseen = Counter(card.rank for card in table.unseen.elements())
    return {
        "counts": [
            {
                "rank": words.index(rank),
                "unseen": unseen[rank],
                "label": text.unseen(rank, unseen[rank]),
            }
            for rank in range(KING, ACE - 1, -1)
        ],
        "wholeSuits": table.whole_suits,
        "wholeSuitsLabel": text.whole_suits(table.whole_suits),
    }


def move_view(move: Move | None) -> views.Move | None:
    if not move:
        return None
    return {"text": str(move), "source": move.source, "target": move.target, "cards": move.cards}


def prose(sentences: str) -> views.Prose:
    return [
        part
        if isinstance(part, str)
        else {"face": str(part), "rank": words.index(part.rank), "spoken": words.card(part)[-1]}
        for part in words.around_cards(sentences)
    ]
