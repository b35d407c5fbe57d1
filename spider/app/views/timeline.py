"""The timeline: this game's moves so far, to look back on or go back to."""

from itertools import pairwise

from spider.app.activity import Replaying
from spider.app.protocol import views
from spider.app.scenes import scene_of_copy
from spider.app.views.table import move_view, prose, table_view
from spider.engine.moves import DEAL
from spider.saves.game import SavedGame
from spider.text import panel as panel_text
from spider.text import timeline as text


def timeline_view(saved: SavedGame, doing: Replaying) -> views.Replay:
    at, length, table = doing.at, len(doing.line), doing.tables[doing.at]
    rows = [index for index, move in enumerate(doing.line) if move == DEAL]
    runs = [
        index
        for index, (before, after) in enumerate(pairwise(doing.tables))
        if before.cleared != after.cleared
    ]
    buttons = []
    if at < length:
        buttons.append(go_back_button(saved, text.go_back(length - at), at))
    elif rows:
        buttons.append(go_back_button(saved, text.before_the_row(length - rows[-1]), rows[-1]))
    played = doing.line[at] if at < length else None
    caption = text.caption(table, played, finished=at in runs)
    return {
        "kind": "timeline",
        "scene": scene_of_copy(doing),
        "title": text.title(at, length),
        "at": at,
        "length": length,
        "plays": False,
        "table": table_view(table, playable=False),
        "move": move_view(played),
        "tag": text.PLAYED,
        "caption": prose(caption),
        "spoken": panel_text.slider(at, caption),
        "note": "",
        "buttons": buttons,
        "ticks": [
            *(views.Tick(kind="row", at=index) for index in rows),
            *(views.Tick(kind="run", at=index) for index in runs),
        ],
        "progress": None,
        "review": None,
    }


def go_back_button(saved: SavedGame, label: str, at: int) -> views.Button:
    return {"label": label, "intent": {"type": "go-back", "at": at}, "price": text.price(saved, at)}
