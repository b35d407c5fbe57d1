"""Stepping through moves on a copy of the table. Nothing that is done there touches the game."""

from collections.abc import Sequence

from spider.app.activity import Activity
from spider.app.drawing import button, move_view, prose, table_view
from spider.app.feature import Feature, Handler, Scope
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.hint.effects import effects_along
from spider.hint.explain.purpose import told
from spider.hint.facts import Aims
from spider.hint.trace import Trace
from spider.text import hint as hint_text
from spider.text import panel as panel_text
from spider.text import refusals, words


class Replaying(Activity):
    """A replay of some moves. Each kind of replay draws what is shown beside them."""

    kind: views.ReplayKind
    taken_up_by: str | None = None
    """The one intent that may act on the game meanwhile, as it plays the moves for real."""

    def __init__(self, tables: list[Table], line: Line, back: Activity | None, at: int = 0) -> None:
        self.tables, self.line, self._back, self.at = tables, line, back, at
        self.was_moved = False
        """The player has chosen a place in the replay."""

    @property
    def back(self) -> Activity | None:
        return self._back

    @property
    def scene(self) -> str:
        # Stepping through a replay stays in one scene.
        return f"{self.kind} {self.tables[-1]}"

    @property
    def upcoming(self) -> Move | None:
        return self.line[self.at] if self.at < len(self.line) else None

    @property
    def is_of_the_game(self) -> bool:
        return not (self.back and self.back.scene)

    def go_to(self, at: int) -> None:
        self.at, self.was_moved = at, self.was_moved or at != self.at

    def take_over(self, intent_type: str) -> None:
        if intent_type != self.taken_up_by or not self.is_of_the_game:
            raise DeclinedError(refusals.WATCHING())

    def frame(self, title: str, caption: str) -> views.Replay:
        """Draw what every replay has, for `draw` to add to."""
        return {
            "kind": self.kind,
            "scene": self.scene,
            "title": title,
            "at": self.at,
            "length": len(self.line),
            "plays": False,
            "table": table_view(self.tables[self.at], playable=False),
            "move": move_view(self.upcoming),
            "rival": None,
            "tag": panel_text.NEXT(),
            "caption": prose(caption),
            "spoken": words.titled(title, caption),
            "note": "",
            "buttons": [],
            "ticks": [],
            "progress": None,
            "review": None,
        }


class WatchingLine(Replaying):
    """A replay of a line that stops short of a row, and turns over no card that it uncovers."""

    kind = "line"
    taken_up_by: str | None = "play-line"

    def __init__(
        self,
        table: Table,
        line: Line,
        back: Activity,
        offers: Sequence[views.Button] = (),
        aim: str = "",
    ) -> None:
        """`aim` is the goal that the line meets, if it is the answer to one."""
        self._offers, self._aim = offers, aim
        effects = effects_along(table, line)
        super().__init__([table, *(each.after for each in effects)], line[: len(effects)], back)

    @property
    def caption(self) -> str:
        """The next step with its reason, or at the end what the line has come to."""
        if self.at < len(self.line):
            said = told(self.tables[0], self.line, self.at)
            return hint_text.said(each for each in said if not isinstance(each, Aims))
        return panel_text.ending(Trace(self.tables[0], self.line))

    def draw(self, view: views.View) -> None:
        buttons = [button(panel_text.PLAY_IT(), {"type": "play-line"})] * self.is_of_the_game
        title = " · ".join(
            filter(None, [self._aim, panel_text.line_title(self.at, len(self.line))])
        )
        view["replay"] = {
            **self.frame(title, self.caption),
            "note": panel_text.LINE_NOTE(),
            "buttons": [*buttons, *self._offers],
        }


def go_to(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Replaying):
        doing.go_to(max(0, min(intent["at"], len(doing.line))))


def step(session: Session, intent: intents.Step) -> None:
    if isinstance(doing := session.activity, Replaying):
        go_to(session, {"type": "go-to", "at": doing.at + intent["by"]})


FEATURE = Feature(
    intents={
        "go-to": Handler(go_to, Scope.SCENE, repeats=True),
        "step": Handler(step, Scope.SCENE, repeats=True),
    }
)
