"""The Hint button: a move, why it was chosen, and the rest of its line."""

from dataclasses import dataclass
from functools import partial

from spider.app import buttons
from spider.app.activity import Activity, Playing, Searching
from spider.app.drawing import Told, button, move_view, panel, prose
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.solver import guide_me, guiding, known_win, take_me_back
from spider.app.features.watching import WatchingLine
from spider.app.jobs import Job, State
from spider.app.moving import play
from spider.app.protocol import intents, views
from spider.app.session import Event, Session
from spider.engine.moves import DEAL, Line
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.advice import Advice, Rival, advising, resuming
from spider.hint.plan import Plan
from spider.search.slices import Search
from spider.text import game as game_text
from spider.text import hint as text
from spider.text import panel as panel_text
from spider.text import refusals, words
from spider.text import solver as solver_text
from spider.text.messages import paragraph


@dataclass
class _State:
    plan: Plan | None = None
    """The last line that the hint made."""
    first: Advice | None = None
    """The first hint that the player ever took, if they took it on this page."""


class _Thinking(Searching):
    def __init__(self, session: Session, *, expert: bool = False) -> None:
        search = partial(_advising, session, expert=expert or session.profile.settings["expert"])
        super().__init__("hint", Job(search, needs_weights=True), partial(_take_advice, session))
        self._session = session

    def draw(self, view: views.View) -> None:
        if self._session.jobs.state(self.job) is State.WAITING:
            view["panel"] = panel("searching", *panel_text.HINT_LOADING(), [buttons.cancel()])


@dataclass
class _Hinting(Activity):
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
        if not line and self.advice.has(facts.UndoGives) and game.undone:
            # The player has taken the advice to undo, so what it promised is part of this hint.
            game.extend_hint()
            return _Thinking(self.session)
        is_followed = len(shown) > len(line) > 0 and shown[: len(line)] == line
        holds = is_followed and self.advice.step.plan.step_at(game.table, game.tables[:-1])
        return _Thinking(self.session) if holds else Playing()


class _SeeingAnEnd(WatchingLine):
    """The hint's variation or its rival's is shown where it ends, and can be stepped back."""

    taken_up_by = None

    def __init__(self, hinting: _Hinting, rival: Rival, *, of_rival: bool) -> None:
        step = hinting.advice.step
        variation = rival.candidate.variation if of_rival else step.variation
        super().__init__(hinting.session, step.table, variation, back=hinting)
        self.at, self._of_rival = self.length, of_rival
        self._chance = words.percent(rival.candidate.chance if of_rival else step.plan.chance)

    def told(self) -> Told:
        title = panel_text.THE_OTHER if self._of_rival else panel_text.THE_HINTS
        label = panel_text.SEE_THE_HINTS() if self._of_rival else panel_text.SEE_THE_OTHER()
        other = button(label, {"type": "see-end", "of_rival": not self._of_rival})
        return super().told()._replace(title=title(chance=self._chance), buttons=[other])


@dataclass
class _Lost(Activity):
    """The solver has proved this table lost, so there is no move to recommend."""

    session: Session

    def draw(self, view: views.View) -> None:
        offered = [take_me_back(self.session), *buttons.ways_out(self.session.saved)]
        view["panel"] = panel("stuck", solver_text.LOST(), solver_text.PROVED_LOST(), offered)


def hint(session: Session, _: intents.Plain) -> None:
    game, doing = session.game, session.activity
    game.check_open()
    shown = game.hinted.get(game.table)
    if isinstance(doing, _Hinting):
        # Further presses turn between the move and why it was chosen.
        is_first = doing.rival is None and not _warning(session, doing.advice)
        rival = doing.advice.telling_rival if is_first else None
        session.enter(_hinting(session, doing.advice, rival))
    elif _any_is_lost(session, game.tables):
        session.say(words.titled(solver_text.LOST(), solver_text.PROVED_LOST()))
        session.enter(_Lost(session))
    elif shown and shown.peeked:
        session.enter(guiding(session, shown.start, shown.line))
    elif not isinstance(doing, _Thinking):
        session.enter(_Thinking(session))


def stronger(session: Session, _: intents.Plain) -> None:
    if isinstance(session.activity, _Hinting):
        session.enter(_Thinking(session, expert=True))


def compare(session: Session, intent: intents.Compare) -> None:
    doing = session.activity
    if isinstance(doing, _Hinting) and 0 <= intent["rival"] < len(doing.advice.rivals):
        session.enter(_hinting(session, doing.advice, intent["rival"]))


def see_end(session: Session, intent: intents.SeeEnd) -> None:
    doing = session.activity.find(_Hinting)
    if doing and doing.rival is not None and doing.advice.rivals:
        rival = doing.advice.rivals[doing.rival]
        session.enter(seeing := _SeeingAnEnd(doing, rival, of_rival=intent["of_rival"]))
        session.say(seeing.told().caption)


def watch_line(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, _Hinting):
        session.enter(WatchingLine(session, doing.advice.step.table, doing.advice.line, doing))


def play_line(session: Session, _: intents.Plain) -> None:
    if (doing := session.activity.find(_Hinting)) and (line := doing.advice.step.card_moves):
        play(session, line)


def hear(session: Session, event: Event) -> None:
    if event is Event.GAME_CHANGED:
        session.state(_State).plan = None


def _advising(session: Session, *, expert: bool) -> Search[Advice]:
    game, plan = session.game, session.state(_State).plan
    table, shown = game.table, game.hinted.get(game.table)
    is_known = shown and plan and (plan.table, plan.line) == (shown.start, shown.line)
    if shown and not (is_known or shown.peeked or shown.start == table):
        plan = yield from resuming(shown.start, shown.line, table)
    advised = bool(game.line) and game.was_shown(len(game.line) - 1)
    advice = partial(advising, table, game.tables[:-1], plan, advised=advised)
    if expert:
        try:
            return (yield from advice(expert=True))
        except MemoryError:
            session.events["notice"] = refusals.STANDARD_INSTEAD()
        return (yield from advice())
    standard = yield from advice()
    # The line that was shown here before a reload may have been the stronger one.
    if shown and shown.line not in ((), standard.line) and standard.has(facts.Stronger):
        return (yield from advising(table, game.tables[:-1], standard.step.plan, expert=True))
    return standard


def _take_advice(session: Session, advice: Advice) -> Activity:
    session.state(_State).plan = advice.step.plan
    if advice.line and not (advice.step.at and session.game.table in session.game.hinted):
        # A free hint's button shows no price, so the player's first says what it forgoes.
        if session.game.unaided and not (session.profile.helped or session.hints_cost_points):
            session.state(_State).first = advice
        session.charge(advice.line)
    return _hinting(session, advice, None)


def _hinting(session: Session, advice: Advice, rival: int | None) -> Activity:
    if rival is None:
        session.say(_warning(session, advice))
        session.say(words.titled(text.tag(advice), text.spoken(advice.reason)))
        session.say(_forgone(session, advice))
    else:
        session.say(text.why(advice.idea(rival)))
    return _Hinting(session, advice, rival)


def _first_press(session: Session, advice: Advice) -> views.Panel:
    warning, offered = _warning(session, advice), [button(panel_text.WHY(), {"type": "hint"})]
    if not advice.line:
        ask = button(panel_text.ASK_SOLVER(), {"type": "solver"})
        offered = [*buttons.ways_out(session.saved), ask]
    elif warning:
        offered = [guide_me(session) if known_win(session) else take_me_back(session)]
    elif (moves := len(advice.step.card_moves)) > 1:
        offered.append(button(panel_text.WATCH(), {"type": "watch-line"}))
        offered.append(button(panel_text.play_line(moves), {"type": "play-line"}))
    if advice.has(facts.Stronger):
        offered.append(button(panel_text.STRONGER(), {"type": "stronger"}))
    elif advice.line and advice.has(facts.UndoGives):
        offered.append(button(panel_text.UNDO(), {"type": "undo"}))
    said = paragraph([warning, text.said(advice.reason), _forgone(session, advice)])
    return panel("hint", text.tag(advice), said, offered)


def _forgone(session: Session, advice: Advice) -> str:
    return game_text.FIRST_HINT() if advice is session.state(_State).first else ""


def _warning(session: Session, advice: Advice) -> str:
    along = session.game.layout.play_all(session.game.table, advice.line)
    return solver_text.PROVED_TO_LOSE() if _any_is_lost(session, along) else ""


def _any_is_lost(session: Session, tables: list[Table]) -> bool:
    lost = session.saved.lost_tables
    return bool(lost) and not lost.isdisjoint(map(str, tables))


def _why(advice: Advice, compared: int) -> views.Panel:
    idea, plan = advice.idea(compared), advice.step.plan
    back = button(panel_text.BACK(), {"type": "hint"})
    shown = panel("hint", text.title(idea), text.said(idea.facts), [back])
    if not advice.rivals:
        return shown
    own = views.Option(
        label=prose(panel_text.THIS_PLAN()),
        chance=words.percent(plan.chance),
        compared=False,
        intent=None,
    )
    labels = text.move_labels(advice)[1:]
    others = (
        views.Option(
            label=prose(labels[at]),
            chance=panel_text.rival_chance(plan.chance, rival),
            compared=at == compared,
            intent={"type": "compare", "rival": at},
        )
        for at, rival in enumerate(advice.rivals)
    )
    other = advice.rivals[compared].candidate.first_move
    # A row's cards are unknown, so it has no end to show.
    comparing = button(panel_text.COMPARE(), {"type": "see-end", "of_rival": True})
    return {
        **shown,
        "buttons": [back] if other == DEAL else [back, comparing],
        "options": [own, *others],
        "rival": move_view(other),
    }


FEATURE = Feature(
    intents={
        "hint": Handler(hint, Scope.GAME),
        "play-line": Handler(play_line, Scope.GAME),
        "stronger": Handler(stronger, Scope.GAME),
        "see-end": Handler(see_end, Scope.SCENE),
        "compare": Handler(compare, Scope.SCENE),
        "watch-line": Handler(watch_line, Scope.SCENE),
    },
    hear=hear,
)
