"""The cards on the table."""

from spider.app import narration
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.saves.fields import Json


def table_view(table: Table, *, playable: bool) -> Json:
    """With each run's landing places, so that a drag never waits for Python."""
    targets: dict[tuple[int, int], list[int]] = {}
    for move in table.moves() if playable else ():
        if move != DEAL:
            targets.setdefault((move.source, move.cards), []).append(move.target)

    def lift(source: int, cards: int) -> Json:
        places = targets.get((source, cards), [])
        return {
            "label": narration.lift_label(table.columns[source], cards),
            "targets": places,
            "best": table.best_place(source, cards) if places else None,
        }

    columns = [
        {
            "hidden": column.hidden,
            "cards": [str(card) for card in column.cards],
            "linked": [
                index > 0 and card.links(column.cards[index - 1])
                for index, card in enumerate(column.cards)
            ],
            "label": narration.column_label(at, column),
            "lifts": [lift(at, cards) for cards in range(1, column.run + 1)],
        }
        for at, column in enumerate(table.columns)
    ]
    return {"text": str(table), "rows": table.rows, "cleared": table.cleared, "columns": columns}


def move_view(move: Move | None) -> Json | None:
    return {"text": str(move), **move._asdict()} if move else None
