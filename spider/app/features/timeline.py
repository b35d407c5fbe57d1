"""The timeline: this game's moves so far, to look back on or go back to."""

from itertools import pairwise

from spider.app.activity import Playing
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.replay import Replaying
from spider.app.moving import undo_moves
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.engine.moves import DEAL
from spider.saves.game import SavedGame
from spider.text import refusals
from spider.text import timeline as text


class _Timeline(Replaying):
    kind, taken_up_by = "timeline", "go-back"

    def __init__(self, saved: SavedGame) -> None:
        game, self._saved = saved.game, saved
        super().__init__(list(game.tables), tuple(game.line), Playing(), len(game.line))

    def draw(self, view: views.View) -> None:
        at, length, saved = self.at, len(self.line), self._saved
        rows = [index for index, move in enumerate(self.line) if move == DEAL]
        runs = [
            index
            for index, (before, after) in enumerate(pairwise(self.tables))
            if before.cleared != after.cleared
        ]
        buttons = []
        if at < length:
            buttons.append(go_back_button(saved, text.go_back(length - at), at))
        elif rows:
            buttons.append(go_back_button(saved, text.before_the_row(length - rows[-1]), rows[-1]))
        caption = text.caption(self.tables[at], self.upcoming, finished=at in runs)
        view["replay"] = {
            **self.frame(text.title(at, length), caption),
            "tag": text.PLAYED(),
            "buttons": buttons,
            "ticks": [
                *(views.Tick(kind="row", at=index) for index in rows),
                *(views.Tick(kind="run", at=index) for index in runs),
            ],
        }


def open_timeline(session: Session, _: intents.Plain) -> None:
    session.game.check_open()
    if not session.game.line:
        raise DeclinedError(refusals.NO_MOVES_YET())
    session.enter(_Timeline(session.saved))


def go_back(session: Session, intent: intents.GoBack) -> None:
    if 0 <= intent["at"] < len(session.game.line):
        undo_moves(session, len(session.game.line) - intent["at"])


def go_back_button(saved: SavedGame, label: str, at: int) -> views.Button:
    return {"label": label, "intent": {"type": "go-back", "at": at}, "price": text.price(saved, at)}


FEATURE = Feature(
    intents={
        "timeline": Handler(open_timeline, Scope.GAME),
        "go-back": Handler(go_back, Scope.GAME),
    }
)
