"""The timeline: this game's moves so far, to look back on or go back to."""

from itertools import pairwise

from spider.app.activity import Playing
from spider.app.drawing import Told
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.board import Board
from spider.app.moving import undo_moves
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.engine.moves import DEAL
from spider.saves.game import SavedGame
from spider.text import refusals
from spider.text import timeline as text


class _Timeline(Board):
    kind, taken_up_by = "timeline", "go-back"

    def __init__(self, session: Session) -> None:
        game = session.game
        super().__init__(session, game.tables, tuple(game.line), Playing())
        self.at, self.cards = self.length, game.told
        self._rows = [at for at, move in enumerate(game.line) if move == DEAL]
        pairs = enumerate(pairwise(game.tables))
        self._runs = [at for at, (before, after) in pairs if before.cleared != after.cleared]

    def told(self) -> Told:
        at, length, saved, rows = self.at, self.length, self.session.saved, self._rows
        buttons = []
        if at < length:
            buttons.append(go_back_button(saved, text.go_back(length - at), at))
        elif rows:
            buttons.append(go_back_button(saved, text.before_the_row(length - rows[-1]), rows[-1]))
        caption = text.caption(self.table, self.upcoming, finished=at in self._runs)
        return Told(text.title(at, length), caption, buttons, text.PLAYED(), self.upcoming)

    def complete(self, shown: views.Replay) -> None:
        shown["ticks"] = [
            *(views.Tick(kind="row", at=at) for at in self._rows),
            *(views.Tick(kind="run", at=at) for at in self._runs),
        ]


def open_timeline(session: Session, _: intents.Plain) -> None:
    session.game.check_open()
    if not session.game.line:
        raise DeclinedError(refusals.NO_MOVES_YET())
    session.enter(_Timeline(session))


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
