"""Practice games."""

from spider.coach.habits import habit_of
from spider.coach.mistakes import Mistake
from spider.hint.principles import Principle
from spider.text import causes, habits, words
from spider.text.messages import Message, _
from spider.text.passages import looking_back
from spider.text.review import KINDS

UNDO = Message("Undo it")


def warning(mistake: Mistake, chance: float, focus: Principle | None) -> tuple[str, str]:
    """Warn of a mistake in practice. `chance` is the one that the table shows by now."""
    before, after, now = map(words.percent, (mistake.before, mistake.after, chance))
    cause, is_of_the_focus = mistake.correction.cause, focus and habit_of(mistake.kind) is focus
    said = [
        causes.in_hindsight(cause) if cause else "",
        _("Your win chance fell from {before} to {after}.", before=before, after=after),
        "" if now == after else _("With what came next, it is now {chance}.", chance=now),
        habits.CHECKS[focus]() if focus and is_of_the_focus else "",
    ]
    return KINDS[mistake.kind](), looking_back(said)


def live_chance(share: float | None, *, failed: bool) -> str:
    if share is None:
        return "–" if failed else "…"
    return words.percent(share)
