"""Statistics."""

from collections.abc import Sequence
from math import ceil, floor

from spider.coach import results
from spider.coach.accuracy import Accuracy
from spider.coach.progress import Progress, mistakes_in
from spider.loft.grades import GRADES
from spider.loft.loft import Statistics
from spider.loft.record import GIVEN_UP, WON, Record
from spider.text import words
from spider.text.game import GRADE_NAMES, deal_title
from spider.text.messages import Message, _, ngettext, paragraph, pgettext

IN_PROGRESS = Message("In progress")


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


def share(stats: Statistics) -> str:
    return words.percentage(round(100 * stats.won / stats.played)) if stats.played else ""


def won(stats: Statistics) -> str:
    if not stats.played:
        return _("No game has ended yet")
    return ngettext(
        "{won:,} of {count:,} game won",
        "{won:,} of {count:,} games won",
        stats.played,
        won=stats.won,
    )


def figures(stats: Statistics, records: Sequence[Record]) -> dict[str, str]:
    """Give each figure by its label. `records` are the games that have ended."""
    time = None if stats.best_time_ms is None else words.duration(stats.best_time_ms)
    found: dict[str, object] = {
        _("Wins in a row now"): results.present_run(records),
        _("Most wins in a row"): results.best_run(records),
        _("Best score"): stats.best_score,
        _("Fewest moves"): stats.fewest_moves,
        _("Best time"): time,
        _("Won without undo"): _with_its_share(results.wins_without_undo(records), len(records)),
    }
    for grade in GRADES:
        if wins := [record.outcome == WON for record in records if record.grade == grade]:
            found[GRADE_NAMES[grade]()] = _with_its_share(sum(wins), len(wins))
    return {label: "–" if value is None else str(value) for label, value in found.items()}


def _with_its_share(some: int, all_: int) -> str:
    said = _("{some} of {all}", some=some, all=all_)
    return f"{said} · {words.percentage(round(100 * some / all_))}" if all_ else "–"


def unlisted(games: int) -> str:
    said = ngettext(
        "{count:,} earlier game is counted, but was played before games were listed.",
        "{count:,} earlier games are counted, but were played before games were listed.",
        games,
    )
    return said if games > 0 else ""


def next_challenge(challenge: results.Challenge) -> str:
    return {
        "easy": Message("You are ready for Easy deals at {suits}"),
        "medium": Message("You are ready for Medium deals at {suits}"),
        "hard": Message("You are ready for Hard deals at {suits}"),
    }[challenge.grade](suits=words.suits_in_words(challenge.suits))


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
