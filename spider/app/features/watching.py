"""Watching a plan, a step at a time, with the reason for each."""

from collections.abc import Sequence

from spider.app.activity import Activity
from spider.app.drawing import Told, button
from spider.app.features.board import Board
from spider.app.protocol import views
from spider.app.session import Session
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint.effects import effects_along
from spider.hint.explain.purpose import told
from spider.hint.trace import Trace
from spider.text import hint as hint_text
from spider.text import panel as text


def told_of_a_plan(
    table: Table, line: Line, aim: str, offers: Sequence[views.Button], at: int
) -> Told:
    """Give the next step with its reason, or at the end what the plan has come to. `aim` is the
    goal that it meets, if it is the answer to one."""
    title = " · ".join(filter(None, [aim, text.line_title(at, len(line))]))
    if at == len(line):
        return Told(title, text.ending(Trace(table, line)), offers)
    said = hint_text.said(told(table, line, at, with_its_aim=False))
    return Told(title, said, offers, text.NEXT(), line[at])


class WatchingLine(Board):
    """A plan that stops short of a row, and turns over no card that it uncovers."""

    kind = "line"
    taken_up_by: str | None = "play-line"

    def __init__(
        self,
        session: Session,
        table: Table,
        line: Line,
        back: Activity,
        *,
        aim: str = "",
        offers: Sequence[views.Button] = (),
    ) -> None:
        effects = effects_along(table, line)
        self._line, self._aim, self._offers = line[: len(effects)], aim, offers
        super().__init__(session, [table, *(each.after for each in effects)], self._line, back)

    def told(self) -> Told:
        playing = [button(text.PLAY_IT(), {"type": "play-line"})] if self.is_of_the_game else []
        offers = [*playing, *self._offers]
        return told_of_a_plan(self.path[0].table, self._line, self._aim, offers, self.at)

    def complete(self, shown: views.Replay) -> None:
        shown["note"], shown["moves"] = text.LINE_NOTE(), []
