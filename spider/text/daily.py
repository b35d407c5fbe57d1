"""The daily deal and its streak. Only the page knows the time zone, so it fills in the times."""

from datetime import date

from spider.loft.daily import WonDays, end_ms
from spider.loft.loft import Loft
from spider.text import words


def state(dailies: WonDays, today: date) -> str:
    if today in dailies:
        return f"Won · new cards {_when(today)}\n{streak(dailies, today)}"
    days = dailies.streak(today)
    keep = f"\nWin by then to keep your {days}-day streak" if days else ""
    return f"Not won yet · ends {_when(today)}{keep}"


def streak(dailies: WonDays, today: date) -> str:
    if not (days := dailies.streak(today)):
        return ""
    return f"Your {days}-day streak runs out {_when(dailies.last_chance(today))}"


def calendar_note(today: date, suits: int) -> str:
    return (
        f"Days change at {{clock {end_ms(today)}}}, your time. Press a past day to play it at "
        f"{words.count(suits, 'suit')}: a win gets a ring, but counts for no streak."
    )


def day_label(day: date, loft: Loft) -> str:
    if day in loft.dailies:
        return f"{words.day(day)}, won"
    return f"{words.day(day)}, won later" if day in loft.late else words.day(day)


def _when(ends: date) -> str:
    return f"{{when {end_ms(ends)}}}"
