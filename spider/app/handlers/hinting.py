"""The Hint button."""

from spider.app.activity import Activity, Guiding, Hinting, Replaying, Searching
from spider.app.jobs import Job
from spider.app.protocol import intents
from spider.app.session import Session
from spider.hint.advice import Advice, advising, resuming
from spider.search.slices import Search
from spider.text import hint as text
from spider.text import refusals
from spider.text import table as table_text
from spider.text.words import paragraph


def hint(session: Session, _: intents.Plain) -> None:
    game, doing = session.game, session.activity
    game.check_open()
    shown = game.hinted.get(game.table)
    if isinstance(doing, Hinting):
        # Further presses turn between the move and why it was chosen.
        _show(
            session,
            Hinting(doing.advice, doing.advice.telling_rival if doing.rival is None else None),
        )
    elif shown and shown.peeked:
        along = game.layout.play_all(shown.start, shown.line)
        session.activity = Guiding(shown.line[along.index(game.table) :])
        session.events["say"] = table_text.upcoming(game.table, session.activity.line[0])
    elif not (isinstance(doing, Searching) and doing.by == "hint"):
        _search(session)


def continue_line(session: Session) -> None:
    """Show the next step, unless the line no longer holds: a new one would be charged for."""
    if session.plan and session.plan.step_at(session.game.table, session.game.tables[:-1]):
        _search(session)


def compare(session: Session, intent: intents.Compare) -> None:
    doing = session.activity
    if isinstance(doing, Hinting) and 0 <= intent["rival"] < len(doing.advice.rivals):
        _show(session, Hinting(doing.advice, intent["rival"]))


def watch_line(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Hinting):
        step = doing.advice.step
        session.activity = Replaying.of_line(step.table, step.line, back=doing)


def _thinking(session: Session) -> Search[Advice]:
    game, plan, expert = session.game, session.plan, session.profile.settings["expert"]
    table, earlier = game.table, game.tables[:-1]
    shown = game.hinted.get(table)
    is_known = shown and plan and (plan.table, plan.line) == (shown.start, shown.line)
    if shown and not (is_known or shown.peeked or shown.start == table):
        plan = yield from resuming(shown.start, shown.line, table)
    if expert:
        try:
            return (yield from advising(table, earlier, plan, expert=True))
        except MemoryError:
            session.events["notice"] = refusals.STANDARD_INSTEAD
    return (yield from advising(table, earlier, plan))


def _search(session: Session) -> None:
    def then(advice: Advice) -> Activity:
        session.plan = advice.step.plan
        if advice.line and not (advice.step.at and session.game.table in session.game.hinted):
            session.charge(advice.line)
        return _show(session, Hinting(advice))

    session.activity = Searching("hint", Job(_thinking(session)), then)


def _show(session: Session, hinting: Hinting) -> Activity:
    advice, rival = hinting.advice, hinting.rival
    if rival is None:
        said = [session.events.get("say", ""), f"{text.tag(advice)}.", text.said(advice.reason)]
    else:
        said = [text.why(advice, rival)]
    session.activity, session.events["say"] = hinting, paragraph(said)
    return hinting
