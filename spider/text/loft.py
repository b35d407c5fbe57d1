"""The web loft, and the news of a win."""

from spider.loft import ladders
from spider.loft.loft import Loft
from spider.loft.news import News
from spider.loft.unlocks import Unlock
from spider.text import words
from spider.text.messages import Message, _, ngettext

RUNGS = {"thread": Message("Thread"), "weaver": Message("Weaver"), "warden": Message("Loft Warden")}
UNLOCKS = {
    "silk": Message("Silk"),
    "moth": Message("Moth"),
    "dewdrop": Message("Dewdrop"),
    "ivy": Message("Ivy"),
    "ember": Message("Ember"),
    "crown": Message("Crown"),
    "baize": Message("Green felt"),
    "rafters": Message("Rafters"),
    "claret": Message("Claret"),
    "floorboards": Message("Floorboards"),
    "skylight": Message("Skylight"),
    "aurora": Message("Aurora"),
}


def headline(loft: Loft) -> str:
    if ladders.complete(loft):
        return _("The web is whole, and the loft is complete. Play on for scores.")
    return _(
        "Each win spins a strand of this web, up to {most} at each number of suits. "
        "You have spun {some} of {all}.",
        most=ladders.TOP.wins,
        some=sum(min(stats.won, ladders.TOP.wins) for stats in loft.statistics.values()),
        all=ladders.TOP.wins * len(loft.statistics),
    )


def standing(wins: int) -> str:
    """Say how far up a ladder this many wins are."""
    if not (upcoming := ladders.next_rung(wins)):
        return _("{wins}: every title is yours", wins=words.wins(wins))
    return (
        ngettext(
            "Win {count} more game for the title {rung}",
            "Win {count} more games for the title {rung}",
            upcoming.wins - wins,
            rung=RUNGS[upcoming.key](),
        )
        if wins
        else _("Win a game for the title {rung}", rung=RUNGS[upcoming.key]())
    )


def next_unlock(unlock: Unlock | None, loft: Loft) -> str:
    if not unlock:
        return _("Everything that stars unlock is yours")
    return ngettext(
        "{count} more star for {unlock}",
        "{count} more stars for {unlock}",
        unlock.needs - loft.stars,
        unlock=_title(unlock),
    )


def missing(unlock: Unlock, loft: Loft, streak: int) -> str:
    if unlock.of == "stars":
        return ngettext("{count} more star", "{count} more stars", unlock.needs - loft.stars)
    if unlock.of == "streak":
        return _(
            "Win {days} daily deals in a row: {left} to go",
            days=unlock.needs,
            left=unlock.needs - streak,
        )
    left = unlock.needs - ladders.topped(loft)
    return _(
        "The title {rung} at every number of suits: {left} to go",
        rung=RUNGS[ladders.TOP.key](),
        left=left,
    )


def news(earned: News) -> list[str]:
    said: list[str] = [
        _(
            "You earn the title {rung}, for {wins} at {suits}",
            rung=RUNGS[rung.key](),
            wins=words.wins(rung.wins),
            suits=words.suits_in_words(suits),
        )
        for suits, rung in earned.rungs
    ]
    said += [_("Unlocked: {unlock}", unlock=_title(unlock)) for unlock in earned.unlocked]
    if days := earned.streak:
        said.append(
            ngettext(
                "Daily won: a streak of {count:,} day",
                "Daily won: a streak of {count:,} days",
                days,
            )
        )
    elif earned.day:
        said.append(_("Daily won: {day} is marked on the calendar", day=words.day(earned.day)))
    if earned.late:
        day = words.day(earned.late)
        said.append(_("Past daily won: {day} has its ring on the calendar", day=day))
    if earned.complete:
        said.append(_("The web is whole: your loft is complete"))
    return said


def _title(unlock: Unlock) -> str:
    title = (
        Message("the {name} card back") if unlock.kind == "back" else Message("the {name} table")
    )
    return title(name=UNLOCKS[unlock.key]())
