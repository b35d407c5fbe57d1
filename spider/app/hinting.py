"""The Hint button."""

from spider.app.session import Job, Note, Session, button
from spider.hint.advice import advising
from spider.saves.fields import Json
from spider.search.slices import Search

_WHY = button("Why?", "hint")
WAYS_OUT = (
    button("Take back a move", "undo"),
    button("Restart", "restart"),
    button("New deal", "new"),
    button("Ask the solver", "solver"),
)


def hint(session: Session, _: Json) -> None:
    session.sitting.game.check_open()
    note = session.note
    if note and note.kind == "hint" and session.hint:
        # Further presses turn between the move and why it was chosen.
        more = "" if note.more else session.hint.risk
        turn = button("Back", "hint") if more else _WHY
        session.note = note._replace(more=more, buttons=(turn, *note.buttons[1:]))
        session.events["say"] = more or note.text
    elif not (session.job and session.job.kind == "hint"):
        session.note, session.job = None, Job("hint", _advise(session))


def _advise(session: Session) -> Search[None]:
    """Nothing is charged until the end, so a search that is dropped costs nothing."""
    sitting, previous = session.sitting, session.hint
    tables, began = sitting.game.tables, sitting.hint_from
    if not previous and began is not None and began < len(tables):
        # After a reload: the search is repeatable, so it finds the line that was being followed.
        previous = yield from advising(tables[began], tables[:began], None)
    session.hint = advice = yield from advising(tables[-1], tables[:-1], previous)
    if not previous or advice.plan is not previous.plan:
        sitting.hint_from = len(tables) - 1
    if advice.line:
        session.charge()
    buttons = (_WHY, *(() if advice.line else WAYS_OUT))
    session.note = Note("hint", advice.tag, advice.reason, buttons, next(iter(advice.line), None))
    session.events["say"] = f"{advice.tag}. {advice.reason}"
