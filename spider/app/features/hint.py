"""The Hint button: a move, why it was chosen, and the rest of its line."""

from dataclasses import dataclass
from functools import partial

from spider.app import buttons
from spider.app.activity import Activity, Playing, Searching
from spider.app.drawing import button, move_view, panel, prose
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.replay import WatchingLine
from spider.app.features.solver import guiding
from spider.app.jobs import Job
from spider.app.moving import play
from spider.app.protocol import intents, views
from spider.app.session import Event, Session
from spider.engine.moves import Line
from spider.hint.advice import Advice, advising, resuming
from spider.hint.plan import Plan
from spider.search.slices import Search
from spider.text import hint as text
from spider.text import panel as panel_text
from spider.text import refusals, words
from spider.text import solver as solver_text
from spider.text.messages import paragraph


@dataclass
class _State:
    plan: Plan | None = None
    """The last line that the hint made."""


class _Thinking(Searching):
    def __init__(self, session: Session) -> None:
        job = Job(_advising(session), needs_weights=True)
        super().__init__("hint", job, partial(_take_advice, session))
        self._session = session

    def draw(self, view: views.View) -> None:
        if not self._session.has_weights:
            view["panel"] = panel("searching", *panel_text.HINT_LOADING(), [buttons.cancel()])


@dataclass
class Hinting(Activity):
    session: Session
    advice: Advice
    rival: int | None = None
    """After a second press, this is the rival that the move is compared with."""

    def draw(self, view: views.View) -> None:
        advice = self.advice
        shown = (
            _first_press(self.session, advice) if self.rival is None else _why(advice, self.rival)
        )
        move = move_view(next(iter(advice.line), None))
        view["panel"] = {**shown, "tag": text.tag(advice), "move": move}

    def after_moves(self, line: Line) -> Activity:
        """The rest of a line is paid for, so its next step is shown without a press. If the line
        no longer holds, nothing is, as a new one would be charged for."""
        game, shown = self.session.game, self.advice.line
        is_followed = len(shown) > len(line) > 0 and shown[: len(line)] == line
        holds = is_followed and self.advice.step.plan.step_at(game.table, game.tables[:-1])
        return _Thinking(self.session) if holds else Playing()


def hint(session: Session, _: intents.Plain) -> None:
    game, doing = session.game, session.activity
    game.check_open()
    shown = game.hinted.get(game.table)
    if isinstance(doing, Hinting):
        # Further presses turn between the move and why it was chosen.
        rival = doing.advice.telling_rival if doing.rival is None else None
        session.enter(_hinting(session, doing.advice, rival))
    elif shown and shown.peeked:
        along = game.layout.play_all(shown.start, shown.line)
        session.enter(guiding(session, shown.line[along.index(game.table) :]))
    elif not isinstance(doing, _Thinking):
        session.enter(_Thinking(session))


def compare(session: Session, intent: intents.Compare) -> None:
    doing = session.activity
    if isinstance(doing, Hinting) and 0 <= intent["rival"] < len(doing.advice.rivals):
        session.enter(_hinting(session, doing.advice, intent["rival"]))


def watch_line(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Hinting):
        session.enter(WatchingLine(doing.advice.step.table, doing.advice.line, back=doing))


def play_line(session: Session, _: intents.Plain) -> None:
    if (doing := session.activity.find(Hinting)) and (line := doing.advice.step.card_moves):
        play(session, line)


def hear(session: Session, event: Event) -> None:
    if event is Event.GAME_CHANGED:
        session.state(_State).plan = None


def _advising(session: Session) -> Search[Advice]:
    game, plan = session.game, session.state(_State).plan
    table, earlier = game.table, game.tables[:-1]
    shown = game.hinted.get(table)
    is_known = shown and plan and (plan.table, plan.line) == (shown.start, shown.line)
    if shown and not (is_known or shown.peeked or shown.start == table):
        plan = yield from resuming(shown.start, shown.line, table)
    if session.profile.settings["expert"]:
        try:
            return (yield from advising(table, earlier, plan, expert=True))
        except MemoryError:
            session.events["notice"] = refusals.STANDARD_INSTEAD()
    return (yield from advising(table, earlier, plan))


def _take_advice(session: Session, advice: Advice) -> Activity:
    session.state(_State).plan = advice.step.plan
    if advice.line and not (advice.step.at and session.game.table in session.game.hinted):
        session.charge(advice.line)
    return _hinting(session, advice, None)


def _hinting(session: Session, advice: Advice, rival: int | None) -> Activity:
    if rival is None:
        said = [session.events.get("say", ""), f"{text.tag(advice)}.", text.said(advice.reason)]
    else:
        said = [text.why(advice, rival)]
    session.events["say"] = paragraph(said)
    return Hinting(session, advice, rival)


def _first_press(session: Session, advice: Advice) -> views.Panel:
    said, offered = text.said(advice.reason), [button(panel_text.WHY(), {"type": "hint"})]
    if not advice.line:
        offered = [
            *buttons.ways_out(session.saved),
            button(panel_text.ASK_SOLVER(), {"type": "solver"}),
        ]
    elif _is_proved_to_lose(session, advice.line):
        said = paragraph([solver_text.PROVED_TO_LOSE(), said])
        offered.append(buttons.guide_me())
    elif (moves := len(advice.step.card_moves)) > 1:
        offered.append(button(panel_text.WATCH(), {"type": "watch-line"}))
        offered.append(button(panel_text.play_line(moves), {"type": "play-line"}))
    return panel("hint", text.tag(advice), said, offered)


def _is_proved_to_lose(session: Session, line: Line) -> bool:
    game, lost = session.game, session.saved.lost_tables
    return bool(lost) and not lost.isdisjoint(map(str, game.layout.play_all(game.table, line)))


def _why(advice: Advice, compared: int) -> views.Panel:
    title = text.principle(advice) or panel_text.WHY_TITLE()
    shown = panel(
        "hint",
        title,
        text.second_press(advice, compared),
        [button(panel_text.BACK(), {"type": "hint"})],
    )
    if not advice.rivals:
        return shown
    chance = words.chance(advice.step.plan.chance)
    options: list[views.Option] = [
        {
            "label": prose(panel_text.THIS_MOVE()),
            "chance": chance,
            "compared": False,
            "intent": None,
        }
    ]
    for at, rival in enumerate(advice.rivals):
        journey = advice.step.table.journey(rival.candidate.first_move)
        options.append(
            {
                "label": prose(text.rival_label(journey)),
                "chance": panel_text.rival_chance(advice.step.plan.chance, rival),
                "compared": at == compared,
                "intent": {"type": "compare", "rival": at},
            }
        )
    return {
        **shown,
        "options": options,
        "rival": move_view(advice.rivals[compared].candidate.first_move),
    }


FEATURE = Feature(
    intents={
        "hint": Handler(hint, Scope.GAME),
        "play-line": Handler(play_line, Scope.GAME),
        "compare": Handler(compare, Scope.SCENE),
        "watch-line": Handler(watch_line, Scope.SCENE),
    },
    hear=hear,
)
