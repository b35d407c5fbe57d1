"""The web loft, and the news of what a win added to it."""

from datetime import date, timedelta

from spider import words
from spider.app.session import Session
from spider.loft import ladders, unlocks
from spider.loft.daily import day_name
from spider.loft.loft import Loft
from spider.loft.records import Record
from spider.loft.unlocks import Unlock
from spider.saves.fields import Json


def loft_view(session: Session, month: int | None) -> Json:
    """`month` counts from January of year 0; None is this month."""
    loft, today = session.shelf.loft, session.today
    streak = loft.dailies.streak(today)
    strands = sum(min(record.won, ladders.TOP.wins) for record in loft.records.values())
    whole = ladders.TOP.wins * len(loft.records)
    upcoming = unlocks.next_by_stars(loft)
    return {
        "headline": "The web is whole, and the loft is complete. Play on for scores."
        if ladders.complete(loft)
        else f"{strands} of {whole} strands spun. Each win adds one to its suit count’s side.",
        "rungs": [rung._asdict() for rung in ladders.RUNGS],
        "ladders": [_ladder(suits, record) for suits, record in loft.records.items()],
        "stars": loft.stars,
        "nextUnlock": f"{_missing(upcoming, loft, streak)} for {_title(upcoming)}"
        if upcoming
        else "Every star unlock is yours",
        "starsNeeded": upcoming.needs if upcoming else loft.stars,
        "streak": streak,
        "bestStreak": loft.dailies.best_streak,
        "calendar": _calendar(loft, today, _month_of(today) if month is None else month),
        "unlocks": [
            {
                "kind": unlock.kind,
                "key": unlock.key,
                "name": unlock.name,
                "missing": None if unlock.held(loft) else _missing(unlock, loft, streak),
            }
            for unlock in unlocks.UNLOCKS
        ],
    }


def news(before: Loft, after: Loft) -> list[str]:
    said = [
        f"New rung: {rung.name} at {words.count(suits, 'suit')}"
        for suits, record in after.records.items()
        for rung in ladders.climbed(record.won)
        if rung not in ladders.climbed(before.records[suits].won)
    ]
    said += [
        f"Unlocked: {_title(unlock)}" for unlock in unlocks.held(after) if not unlock.held(before)
    ]
    for day in set(after.dailies.days) - set(before.dailies.days):
        said.append(f"Daily won: a streak of {words.tally(after.dailies.streak(day), 'day')}")
    if ladders.complete(after) and not ladders.complete(before):
        said.append("The web is whole: your loft is complete")
    return said


def _ladder(suits: int, record: Record) -> Json:
    climbed, upcoming = ladders.climbed(record.won), ladders.next_rung(record.won)
    time = record.best_time_ms
    return {
        "name": words.tally(suits, "suit"),
        "rung": climbed[-1].name if climbed else "Not begun",
        "next": f"{words.tally(upcoming.wins - record.won, 'win')} to {upcoming.name}"
        if upcoming
        else "Topped",
        "played": record.played,
        "won": record.won,
        "bestScore": record.best_score,
        "fewestMoves": record.fewest_moves,
        "bestTime": None if time is None else words.duration(time),
    }


def _title(unlock: Unlock) -> str:
    return f"the {unlock.name} {'card back' if unlock.kind == 'back' else 'table'}"


def _missing(unlock: Unlock, loft: Loft, streak: int) -> str:
    if unlock.of == "stars":
        return words.tally(unlock.needs - loft.stars, "more star")
    if unlock.of == "streak":
        return f"A {unlock.needs}-day streak: {unlock.needs - streak} to go"
    return f"{ladders.TOP.name} on every ladder: {unlock.needs - ladders.topped(loft)} to go"


def _month_of(day: date) -> int:
    return 12 * day.year + day.month - 1


def _calendar(loft: Loft, today: date, month: int) -> Json:
    marked = [_month_of(day) for day in (*loft.dailies.days[:1], *loft.dailies.days[-1:])]
    earliest, latest = min([_month_of(today) - 12, *marked]), max([_month_of(today), *marked])
    month = max(earliest, min(month, latest))
    first = date(month // 12, month % 12 + 1, 1)
    length = 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days
    days = [first + timedelta(days=offset) for offset in range(length)]
    return {
        "month": month,
        "title": f"{first:%B} {first.year}",
        "hasEarlier": month > earliest,
        "hasLater": month < latest,
        "firstWeekday": first.weekday(),
        "days": [
            {"name": day_name(day), "won": day in loft.dailies, "today": day == today}
            for day in days
        ],
    }
