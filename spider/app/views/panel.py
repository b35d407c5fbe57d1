"""The panel beside the table: a search's progress, a hint, a verdict or a pointer."""

from spider import words
from spider.app.hinting import WAYS_OUT
from spider.app.session import Job, Note, Session, button
from spider.app.views.table import move_view
from spider.saves.fields import Json

_POINTERS = (
    (
        "Move a card",
        "Drag it onto one a rank higher, or tap it twice to send it to the best place.",
    ),
    (
        "Build in suit",
        "Cards of one suit move together. From King down to Ace, they leave the table.",
    ),
    ("Out of ideas?", "Hint shows a good move and says why. Tap the stock to deal another row."),
)


def progress(job: Job) -> float:
    """A search may run past what was expected, so the bar slows down instead of filling."""
    return round(job.tables / (job.tables + job.expected / 4), 2)


def panel_view(session: Session) -> Json | None:
    job = session.job
    if session.replay:
        return None
    if job and job.kind == "solver":
        text = f"{words.tally(job.tables // 10_000 * 10_000, 'table')} searched. You can play on."
        note = Note("searching", "The solver is looking…", text, (button("Cancel", "dismiss"),))
        return {**_shown(note), "progress": progress(job)}
    standing = session.note or _unprompted(session)
    return _shown(standing) if standing else None


def _unprompted(session: Session) -> Note | None:
    if not session.current or (game := session.current.game).over:
        return None
    if next(game.table.moves(), None) is None:
        return Note(
            "stuck", "No move is left", "No card can move, and the stock is used up.", WAYS_OUT
        )
    seen = session.shelf.settings["pointers_seen"]
    if seen < len(_POINTERS):
        got_it = button("Got it", "choose", name="pointers_seen", value=seen + 1)
        return Note("pointer", *_POINTERS[seen], (got_it,))
    return None


def _shown(note: Note) -> Json:
    return {**note._asdict(), "move": move_view(note.move), "progress": None}
