"""The web loft: ladders, stars, unlocks and the calendar of dailies."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from spider.app.feature import Early, Feature, Handler
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.loft import ladders, unlocks
from spider.loft.daily import daily_number
from spider.loft.loft import Loft, Statistics
from spider.text import daily as daily_text
from spider.text import loft as text
from spider.text import words
from spider.text.language import current


@dataclass
class _State:
    month: int | None = None
    """The calendar's page, if it is not this month's."""
    view: Memo[views.Loft] = field(default_factory=Memo)


def turn_month(session: Session, intent: intents.Month) -> None:
    session.state(_State).month = intent["month"]


def draw(session: Session, view: views.View) -> None:
    # The loft is in every view, so that an open one is never stale, but it seldom changes.
    profile, today, state = session.profile, session.today, session.state(_State)
    suits, at_stake = profile.settings["suits"], session.streak_at_stake(*session.unfinished)
    begun = [saved.id for saved in profile.games.values() if saved.game.log]
    view["loft"] = state.view.get(
        (profile.history.revision, today, state.month, suits, begun, at_stake, current()),
        lambda: _loft(profile.loft_with_unfinished(), today, state.month, suits, at_stake),
    )


def _loft(loft: Loft, today: date, month: int | None, suits: int, at_stake: int) -> views.Loft:
    streak, upcoming = at_stake or loft.dailies.streak(today), unlocks.next_by_stars(loft)
    return {
        "headline": text.headline(loft),
        "ladders": [_ladder(*each) for each in loft.statistics.items()],
        "stars": loft.stars,
        "nextUnlock": text.next_unlock(upcoming, loft),
        "starsNeeded": upcoming.needs if upcoming else loft.stars,
        "streak": streak,
        "bestStreak": loft.dailies.best_streak,
        "streakEnds": daily_text.streak(loft.dailies, today, at_stake),
        "calendar": _calendar(loft, today, _month_of(today) if month is None else month, suits),
        "unlocks": [
            {
                "kind": unlock.kind,
                "key": unlock.key,
                "name": text.UNLOCKS[unlock.key](),
                "missing": None if unlock.held(loft) else text.missing(unlock, loft, streak),
            }
            for unlock in unlocks.UNLOCKS
        ],
    }


def _ladder(suits: int, stats: Statistics) -> views.Ladder:
    return {
        "name": words.suits(suits),
        "standing": text.standing(stats.won),
        "won": stats.won,
        "rungs": [
            {"name": text.RUNGS[rung.key](), "wins": rung.wins, "needs": words.wins(rung.wins)}
            for rung in ladders.RUNGS
        ],
    }


def _month_of(day: date) -> int:
    return 12 * day.year + day.month - 1


def _calendar(loft: Loft, today: date, month: int, suits: int) -> views.Calendar:
    marked = [_month_of(day) for day in (*loft.dailies.days[:1], *loft.dailies.days[-1:])]
    earliest, latest = min([_month_of(today) - 12, *marked]), max([_month_of(today), *marked])
    month = max(earliest, min(month, latest))
    first = date(month // 12, month % 12 + 1, 1)
    length = 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days
    days = [first + timedelta(days=offset) for offset in range(length)]
    return {
        "month": month,
        "title": words.month(first),
        "hasEarlier": month > earliest,
        "hasLater": month < latest,
        "firstWeekday": first.weekday(),
        "note": daily_text.calendar_note(today, suits),
        "days": [
            {
                "label": daily_text.day_label(day, loft),
                "won": day in loft.dailies,
                "late": day in loft.late,
                "today": day == today,
                "play": {"type": "daily", "number": daily_number(day)} if day <= today else None,
            }
            for day in days
        ],
    }


FEATURE = Feature(intents={"month": Handler(turn_month, early=Early.SHOWN)}, draw=draw)
