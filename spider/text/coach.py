"""Practice and progress."""

from collections.abc import Sequence
from math import ceil, floor

from spider.coach import results
from spider.coach.accuracy import Accuracy
from spider.coach.habits import habit_of
from spider.coach.mistakes import Mistake
from spider.coach.progress import Progress, mistakes_in
from spider.hint.principles import Principle
from spider.loft.grades import GRADES
from spider.loft.loft import Statistics
from spider.loft.record import GIVEN_UP, WON, Record
from spider.text import causes, habits, words
from spider.text.game import GRADE_NAMES, deal_title
from spider.text.messages import Message, _, ngettext, paragraph, pgettext
from spider.text.passages import looking_back
from spider.text.review import KINDS

UNDO = Message("Undo it")
IN_PROGRESS = Message("In progress")
IN_PLAY = Message(
    "These cards are in a game in progress, so they cannot be practised or reviewed yet."
)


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


def waiting(due: int) -> str:
    """Say on the menu what the coach has for the player."""
    return ngettext("{count} mistake to retry", "{count} mistakes to retry", due) if due else ""


def accuracy(found: Accuracy) -> str:
    return _("Accuracy {figure}", figure=round(found.figure))


def margin(found: Accuracy) -> str:
    low, high = max(0, found.figure - found.margin), min(100, found.figure + found.margin)
    return _("(likely {low} to {high})", low=floor(low), high=ceil(high))


def trend(found: Progress) -> str:
    if not (now := found.accuracy):
        return _("Finish a game or two, and this shows how close your moves come to the expert’s.")
    said = [_("This is how close your own moves come to the expert’s, whatever the cards did.")]
    if before := found.earlier_accuracy:
        change = {
            1: Message("You have improved: it was {figure} before."),
            0: Message("It was {figure} before, which is too close to call a change."),
            -1: Message("It has slipped: it was {figure} before."),
        }[now.change_since(before)]
        said.append(change(figure=round(before.figure)))
    return paragraph(said)


def course(figures: Sequence[int]) -> str:
    return _("Accuracy in each game, oldest first: {all}", all=words.series(map(str, figures)))


def statistics(stats: Statistics, records: Sequence[Record]) -> dict[str, str]:
    """Give each figure by its label. `records` are the games that have ended."""
    time = None if stats.best_time_ms is None else words.duration(stats.best_time_ms)
    figures: dict[str, object] = {
        _("Played"): stats.played,
        _("Won"): _with_its_share(stats.won, stats.played),
        _("Won without undo"): _with_its_share(results.wins_without_undo(records), len(records)),
        _("Wins in a row now"): results.present_run(records),
        _("Most wins in a row"): results.best_run(records),
        _("Best score"): stats.best_score,
        _("Fewest moves"): stats.fewest_moves,
        _("Best time"): time,
    }
    for grade in GRADES:
        if won := [record.outcome == WON for record in records if record.grade == grade]:
            figures[GRADE_NAMES[grade]()] = _with_its_share(sum(won), len(won))
    return {label: "–" if value is None else str(value) for label, value in figures.items()}


def _with_its_share(some: int, all_: int) -> str:
    said = _("{some} of {all}", some=some, all=all_)
    return f"{said} · {words.percentage(round(100 * some / all_))}" if all_ else "0"


def unlisted(games: int) -> str:
    said = ngettext(
        "{count:,} earlier game is counted, but was played before games were listed.",
        "{count:,} earlier games are counted, but were played before games were listed.",
        games,
    )
    return said if games > 0 else ""


def next_step(step: results.Step) -> str:
    return {
        "easy": Message("You are ready for Easy deals at {suits}"),
        "medium": Message("You are ready for Medium deals at {suits}"),
        "hard": Message("You are ready for Hard deals at {suits}"),
    }[step.grade](suits=words.suits_in_words(step.suits))


def game_name(record: Record) -> str:
    return deal_title(record.number, record.grade, record.day, on_its_day=record.daily)


def game_outcome(record: Record) -> str:
    if record.outcome == WON:
        return _("Won {stars}", stars="★" * record.stars)
    return _("Given up") if record.outcome == GIVEN_UP else pgettext("abandoned", "Left")


def game_details(record: Record) -> str:
    mistakes = mistakes_in(record)
    details = [
        # Only the page knows the player's time zone as it was on that day, so it fills in the date.
        f"{{date {1000 * record.ended}}}" if record.ended else "",
        words.moves(record.moves),
        words.duration(record.played_ms),
        _("score {score}", score=record.score),
        "" if mistakes is None else words.mistakes(mistakes),
    ]
    return " · ".join(filter(None, details))
