"""The solver during a game: whether a win exists, showing one, and going back to the last."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from spider.app import buttons
from spider.app.activity import Action, Activity, Playing, Searching
from spider.app.drawing import Told, button, move_view, panel
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.board import Board
from spider.app.features.timeline import go_back, go_back_button
from spider.app.jobs import Job
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.protocol.replies import Question
from spider.app.session import Session
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.solver.answers import NoWinExists, NoWinFound, SolverAnswer, WayBack, WinExists
from spider.solver.findings import FULL_BUDGET, Findings, LastWin
from spider.solver.verdict import Verdict
from spider.text import game as game_text
from spider.text import panel as panel_text
from spider.text import solver as text
from spider.text import table as table_text
from spider.text import words

LONGER_BUDGET = 2_000_000


@dataclass
class _State:
    findings: Memo[Findings] = field(default_factory=Memo)


class _AskingTheSolver(Searching):
    def draw(self, view: views.View) -> None:
        tables = self.job.tables
        shown = panel("searching", text.LOOKING(), text.searched(tables), [buttons.cancel()])
        # The search cannot know how long it will take, so the bar slows down instead of filling.
        view["panel"] = {**shown, "progress": round(tables / (tables + FULL_BUDGET), 2)}


@dataclass
class _Answering(Activity):
    session: Session
    answer: SolverAnswer
    asked: Literal["can-win", "show-me", "guide-me"] = "can-win"

    def draw(self, view: views.View) -> None:
        session, answer, saved = self.session, self.answer, self.session.saved
        can_go_back = saved.game.line and not getattr(answer, "from_the_deal", False)
        back = [take_me_back(session)] if can_go_back else []
        if isinstance(answer, WinExists):
            offered = [button(text.SHOW_ME(), {"type": "show-me"}), guide_me(session)]
        elif isinstance(answer, WayBack):
            offered = [go_back_button(saved, text.go_back(answer.undos), answer.at)]
        elif isinstance(answer, NoWinExists):
            offered = [*back, buttons.give_up_and_review(saved)]
        else:
            longer = button(text.LOOK_LONGER(), {"type": self.asked, "longer": True})
            offered = [_priced(session, longer), *back]
        view["panel"] = panel("solver", *text.answer(answer), offered)

    def take_over(self, intent_type: str) -> Action | None:
        return self._go_back if intent_type == "go-back" else None

    def _go_back(self, intent: intents.GoBack) -> None:
        """The win that the player goes back for is part of the answer that was paid for."""
        session = self.session
        go_back(session, intent)
        if session.activity is not self and (win := known_win(session)):
            session.game.extend_hint()
            session.enter(_Answering(session, WinExists(win)))


class _WatchingWin(Board):
    kind, taken_up_by = "win", "guide-me"

    def told(self) -> Told:
        move, offered = self.upcoming, [button(text.GUIDE_ME(), {"type": "guide-me"})]
        said = table_text.upcoming(self.table, move) if move else text.WIN_END()
        return Told(text.show_title(self.at), said, offered, panel_text.NEXT(), move)

    def complete(self, shown: views.Replay) -> None:
        shown["plays"], shown["note"] = True, text.WIN_NOTE()


@dataclass
class _Guiding(Activity):
    """The solver's win is shown move by move in the real game."""

    session: Session
    tables: list[Table]
    line: Line

    def draw(self, view: views.View) -> None:
        table = self.session.game.table
        if table not in self.tables:
            undo = button(panel_text.UNDO(), {"type": "undo"})
            view["panel"] = panel("solver", text.STRAYED(), text.WAY_BACK(), [undo])
            return
        rest = self.line[self.tables.index(table) :]
        shown = panel("solver", text.guide_title(len(rest)), table_text.upcoming(table, rest[0]))
        view["panel"] = {**shown, "move": move_view(rest[0]), "tag": panel_text.NEXT()}

    def after_moves(self, line: Line) -> Activity:
        """The guide waits through undos and other moves, until the player closes it."""
        session, game = self.session, self.session.game
        if game.won or set(game.tables).isdisjoint(self.tables):
            return Playing()
        if game.table in self.tables:
            said = table_text.upcoming(game.table, self.line[self.tables.index(game.table)])
        else:
            said = words.titled(text.STRAYED(), text.WAY_BACK())
        session.say(said)
        return self


def findings(session: Session) -> Findings:
    """Give what the solver has learned about the deal on the table."""
    layout = session.game.layout
    return session.state(_State).findings.get(layout, lambda: Findings(layout))


def known_win(session: Session) -> Line | None:
    verdict = findings(session).known(session.game.table)
    return verdict.moves if verdict else None


def guide_me(session: Session) -> views.Button:
    return _priced(session, button(text.GUIDE_ME(), {"type": "guide-me"}))


def take_me_back(session: Session) -> views.Button:
    return _priced(session, button(text.TAKE_ME_BACK(), {"type": "take-back"}))


def _priced(session: Session, asking: views.Button) -> views.Button:
    """An answer counts as a hint unless this table has had one, and then its button says so."""
    price, _ = game_text.price(session.saved, paid=session.hints_cost_points)
    return {**asking, "price": price} if price else asking


def guiding(session: Session, start: Table, line: Line) -> Activity:
    guide = _Guiding(session, session.game.layout.play_all(start, line), line)
    return guide.after_moves(())


def warn(session: Session, _: intents.Plain) -> None:
    session.game.check_open()
    back = button(text.TAKE_ME_BACK(), {"type": "take-back"})
    back["note"] = text.WHERE_TO()
    choices = [
        button(text.CAN_WIN(), {"type": "can-win"}),
        back,
        button(text.SHOW_ME(), {"type": "show-me"}),
        button(text.GUIDE_ME(), {"type": "guide-me"}),
    ]
    warning = text.warning(session.saved, paid=session.hints_cost_points)
    session.events["ask"] = [
        Question(title=text.TITLE(), text=warning, choices=choices, cancel=text.NOT_NOW())
    ]


def solve(session: Session, intent: intents.AskSolver) -> None:
    game, asked = session.game, intent["type"]
    game.check_open()

    def then(verdict: Verdict) -> Activity:
        if not (line := verdict.moves):
            answer = NoWinExists() if verdict.lost else NoWinFound()
            return _tell(session, _Answering(session, answer, asked))
        if asked == "guide-me":
            session.charge(line, peeked=True)
            return guiding(session, game.table, line)
        told = _tell(session, _Answering(session, WinExists(line)))
        if asked == "show-me":
            return _WatchingWin(session, game.layout.play_all(game.table, line), line, back=told)
        return told

    budget = LONGER_BUDGET if intent.get("longer") else FULL_BUDGET
    search = partial(findings(session).solve, game.table, budget)
    session.enter(_AskingTheSolver("solver", Job(search), then))


def take_back(session: Session, _: intents.Plain) -> None:
    game = session.game
    game.check_open()

    def then(last: LastWin) -> Activity:
        answer: SolverAnswer
        if last.at is None:
            answer = (NoWinExists if last.proved else NoWinFound)(from_the_deal=True)
        elif last.at == len(game.line):
            answer = WinExists(known_win(session) or ())
        else:
            undos, table = len(game.line) - last.at, game.tables[last.at]
            answer = WayBack(last.at, undos, table, game.line[last.at], last.proved)
            if last.proved:
                session.saved.lost_tables.add(str(game.tables[last.at + 1]))
        return _tell(session, _Answering(session, answer))

    search = partial(findings(session).last_win, list(game.tables), thorough=True)
    session.enter(_AskingTheSolver("solver", Job(search), then))


def _tell(session: Session, answering: _Answering) -> Activity:
    answer = answering.answer
    if isinstance(answer, NoWinExists):
        session.saved.lost_tables.add(str(session.game.table))
    if not isinstance(answer, NoWinFound):
        session.charge()
        session.keep(session.saved)
    session.events["say"] = text.spoken_answer(answer)
    return answering


FEATURE = Feature(
    intents={
        "solver": Handler(warn, Scope.GAME),
        "can-win": Handler(solve, Scope.GAME),
        "show-me": Handler(solve, Scope.GAME),
        "guide-me": Handler(solve, Scope.GAME),
        "take-back": Handler(take_back, Scope.GAME),
    }
)
