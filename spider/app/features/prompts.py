"""What the game says about a table without being asked: that it is stuck, and first tips."""

from dataclasses import dataclass, field
from typing import Literal

from spider.app import buttons
from spider.app.activity import Playing
from spider.app.drawing import button, panel
from spider.app.feature import Feature
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Event, Session
from spider.coach.lessons import RULES
from spider.engine.circles import goes_in_circles
from spider.saves.settings import POINTERS
from spider.text import lessons, words
from spider.text import panel as text

_Prompt = Literal["stuck", "circles", "colours", "pointer"]
_DEAD_ENDS: dict[_Prompt | None, text.Notice] = {"stuck": text.STUCK, "circles": text.CIRCLES}
MOVES_PER_POINTER = 4


@dataclass
class _State:
    goes_in_circles: Memo[bool] = field(default_factory=Memo)


def draw(session: Session, view: views.View) -> None:
    if view["panel"] or not session.is_idle:
        return
    match _most_pressing(session):
        case "stuck" | "circles" as end:
            view["panel"] = panel("stuck", *_DEAD_ENDS[end](), buttons.ways_out(session.saved))
        case "colours":
            use = button(text.USE_THEM(), {"type": "choose", "name": "four_colours", "value": True})
            view["panel"] = panel("pointer", *text.COLOURS(), [use])
        case "pointer":
            view["panel"] = _pointer(session)


def hear(session: Session, event: Event) -> None:
    if event is Event.CLOSING and isinstance(session.activity, Playing):
        _pass_over(session, POINTERS)
    elif event is Event.MOVED and (prompt := _most_pressing(session)) in _DEAD_ENDS:
        session.say(words.titled(*_DEAD_ENDS[prompt]()))
    elif event is Event.MOVED and session.game.moves % MOVES_PER_POINTER == 0:
        # The tips step aside by themselves for a player who is busy playing.
        _pass_over(session, session.profile.settings["pointers_seen"] + 1)


def _most_pressing(session: Session) -> _Prompt | None:
    if not session.current or session.game.over:
        return None
    table, settings = session.game.table, session.profile.settings
    if next(table.moves(), None) is None:
        return "stuck"
    if session.state(_State).goes_in_circles.get(table, lambda: goes_in_circles(table)):
        return "circles"
    is_offered = settings["four_colours"] or settings["colours_offered"]
    if session.on_a_phone and table.suits == 4 and settings["pointers_seen"] and not is_offered:
        return "colours"
    return "pointer" if settings["pointers_seen"] < POINTERS else None


def _pass_over(session: Session, pointers_seen: int) -> None:
    match _most_pressing(session):
        case "colours":
            session.profile.choose(colours_offered=True)
        case "pointer":
            session.profile.choose(pointers_seen=pointers_seen)


def _pointer(session: Session) -> views.Panel:
    seen = session.profile.settings["pointers_seen"]
    onward = intents.Choose(type="choose", name="pointers_seen", value=seen + 1)
    if not seen:
        # A player who knows the game from Windows needs none of the tips that follow.
        also = {"sounds": True, "pointers_seen": POINTERS}
        yes = intents.Choose(type="choose", name="one_tap", value=True, also=also)
        return panel(
            "pointer", *text.AS_ON_WINDOWS(), [button(text.YES(), yes), button(text.NO(), onward)]
        )
    offered = [button(text.GOT_IT(), onward)]
    if seen > 1:
        return panel("pointer", *text.OUT_OF_IDEAS(), offered)
    if not session.profile.schooling.lessons:
        offered.append(button(lessons.LEARN(), {"type": "lesson", "lesson": RULES}))
    return panel("pointer", *text.TAP_TWICE(), offered)


FEATURE = Feature(draw=draw, hear=hear)
