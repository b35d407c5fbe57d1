"""The parts that views are made of: tables, moves, prose, buttons and panels."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from spider.app.protocol import views
from spider.app.protocol.intents import Intent
from spider.engine.cards import Card, Spot
from spider.engine.moves import Move
from spider.engine.table import Table
from spider.search.series import Landings
from spider.text import table as text
from spider.text import words
from spider.text.messages import card_of, parts_of, suit_sign


class Told(NamedTuple):
    """What a board says at one table."""

    title: str
    caption: str
    buttons: Sequence[views.Button]
    tag: str = ""
    move: Move | None = None
    rival: Move | None = None


def button(label: str, intent: Intent) -> views.Button:
    return {"label": label, "intent": intent}


def panel(
    kind: views.PanelKind, title: str, said: str, buttons: Sequence[views.Button] = ()
) -> views.Panel:
    return {
        "kind": kind,
        "title": prose(title),
        "tag": "",
        "text": prose(said),
        "buttons": list(buttons),
        "move": None,
        "rival": None,
        "options": [],
        "progress": None,
    }


def replay_view(
    kind: views.ReplayKind, scene: str, table: Table, told: Told, *, playable: bool = True
) -> views.Replay:
    """Draw what every board has, for each to add to."""
    return {
        "kind": kind,
        "scene": scene,
        "table": table_view(table, playable=playable),
        "title": prose(told.title),
        "caption": prose(told.caption),
        "spoken": words.titled(told.title, told.caption) if told.caption else told.title,
        "move": move_view(told.move),
        "rival": move_view(told.rival),
        "tag": told.tag,
        "buttons": list(told.buttons),
        "tools": [],
        "note": "",
        "at": 0,
        "length": 0,
        "atEnd": True,
        "onSideLine": False,
        "plays": False,
        "node": 0,
        "moves": [],
        "ticks": [],
        "link": "",
        "progress": None,
        "plans": None,
        "review": None,
        "keypad": None,
    }


def table_view(table: Table, *, playable: bool, mixed: Landings | None = None) -> views.Table:
    """Draw a table with each run's landing places, so that a drag never waits for Python. Mixed
    piles can be lifted too, if their landing places are given."""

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
                "seams": [_seam(*pair) for pair in pairwise([None, *column.cards])],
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


def _seam(under: Card | None, card: Card | None) -> views.Seam:
    if not (under and card):
        return "first"
    return "run" if card.links(under) else "mixed" if card.fits(under) else "broken"


def move_view(move: Move | None) -> views.Move | None:
    if not move:
        return None
    return {"text": str(move), "source": move.source, "target": move.target, "cards": move.cards}


def prose(text: str) -> views.Prose:
    """Give a message with its cards apart, for the page to draw."""
    return [part if isinstance(part, str) else _named(part) for part in parts_of(text)]


def _named(part: Card | Spot) -> views.NamedCard:
    card = card_of(part)
    named = views.NamedCard(face=str(card), spoken=suit_sign(card))
    if isinstance(part, Spot):
        named["spot"] = {"column": part.column, "depth": part.depth}
    return named
