"""The solver during a game: its warning and its questions."""

from spider.app.activity import Activity, Answering, Guiding, Replaying, Searching
from spider.app.handlers.playing import known_win
from spider.app.jobs import Job
from spider.app.protocol import intents
from spider.app.protocol.replies import Question
from spider.app.session import Session, button
from spider.solver.answers import Answer, NoWinExists, NoWinFound, WayBack, WinExists
from spider.solver.findings import FULL_LOOK, LastWin
from spider.solver.verdict import Verdict
from spider.text import solver as text
from spider.text import table as table_text

LONGER_LOOK = 2_000_000


def warn(session: Session, _: intents.Plain) -> None:
    session.game.check_open()
    choices = [
        button(text.CAN_WIN, {"type": "can-win"}),
        button(text.TAKE_ME_BACK, {"type": "take-back"}),
        button(text.SHOW_ME, {"type": "show-me"}),
        button(text.GUIDE_ME, {"type": "guide-me"}),
    ]
    warning = text.warning(session.saved, paid=session.hints_cost_points)
    session.events["ask"] = [
        Question(title=text.TITLE, text=warning, choices=choices, cancel=text.NOT_NOW)
    ]


def look(session: Session, intent: intents.AskSolver) -> None:
    game, asked = session.game, intent["type"]
    game.check_open()

    def then(verdict: Verdict) -> Activity:
        if not (line := verdict.moves):
            answer = NoWinExists() if verdict.lost else NoWinFound()
            return _tell(session, Answering(answer, asked))
        if asked == "guide-me":
            session.charge(line, peeked=True)
            session.events["say"] = table_text.upcoming(game.table, line[0])
            return Guiding(line)
        told = _tell(session, Answering(WinExists(line)))
        if asked == "show-me":
            return Replaying("win", game.layout.play_all(game.table, line), line, back=told)
        return told

    budget = LONGER_LOOK if intent.get("longer") else FULL_LOOK
    session.activity = Searching("solver", Job(session.findings.look(game.table, budget)), then)


def take_back(session: Session, _: intents.Plain) -> None:
    game = session.game
    game.check_open()

    def then(last: LastWin) -> Activity:
        answer: Answer
        if last.at is None:
            answer = (NoWinExists if last.proved else NoWinFound)(from_the_deal=True)
        elif last.at == len(game.line):
            answer = WinExists(known_win(session) or ())
        else:
            undos, table = len(game.line) - last.at, game.tables[last.at]
            answer = WayBack(last.at, undos, table, game.line[last.at], last.proved)
            if last.proved:
                session.saved.lost_tables.add(str(game.tables[last.at + 1]))
        return _tell(session, Answering(answer))

    search = session.findings.last_win(list(game.tables))
    session.activity = Searching("solver", Job(search), then)


def _tell(session: Session, answering: Answering) -> Activity:
    answer = answering.answer
    if isinstance(answer, NoWinExists):
        session.saved.lost_tables.add(str(session.game.table))
    if not isinstance(answer, NoWinFound):
        session.charge()
        session.keep(session.saved)
    session.events["say"] = "{}. {}".format(*text.answer(answer))
    return answering
