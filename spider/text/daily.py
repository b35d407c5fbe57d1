"""The daily deal and its streak. Only the page knows the time zone, so it fills in the times."""

from datetime import date, timedelta

from spider.loft.daily import WonDays, end_ms
from spider.loft.loft import Loft
from spider.text import words
from spider.text.messages import _, ngettext


def state(dailies: WonDays, today: date, at_stake: int) -> str:
    if today in dailies:
        said = _("Won · new cards {when}", when=_when(today))
    else:
        said = _("Not won yet · ends {when}", when=_when(today))
    return f"{said}\n{streak(dailies, today, at_stake)}" if at_stake else said


def streak_in_brief(days: int) -> str:
    return ngettext("{count:,}-day streak", "{count:,}-day streak", days) if days else ""


def streak(dailies: WonDays, today: date, at_stake: int) -> str:
    """`at_stake` is the streak that yesterday's unfinished daily can still save."""
    if at_stake:
        return ngettext(
            "Your {count}-day streak runs out {when}, unless you win your unfinished "
            "daily of {day}",
            "Your {count}-day streak runs out {when}, unless you win your unfinished "
            "daily of {day}",
            at_stake,
            when=_when(today),
            day=words.day(today - timedelta(days=1)),
        )
    if not (days := dailies.streak(today)):
        return ""
    return ngettext(
        "Your {count}-day streak runs out {when}",
        "Your {count}-day streak runs out {when}",
        days,
        when=_when(dailies.last_chance(today)),
    )


def calendar_note(today: date, suits: int) -> str:
    clock = f"{{clock {end_ms(today)}}}"
    return _(
        "Days change at {clock}, your time. Press a past day to play it at {suits}: a win gets a "
        "ring, but counts for no streak.",
        clock=clock,
        suits=words.suits_in_words(suits),
    )


def day_label(day: date, loft: Loft) -> str:
    if day in loft.dailies:
        return _("{day}, won", day=words.day(day))
    return _("{day}, won later", day=words.day(day)) if day in loft.late else words.day(day)


def _when(ends: date) -> str:
    return f"{{when {end_ms(ends)}}}"
