"""The web loft, and the news of a win."""

from spider.loft import ladders
from spider.loft.loft import Loft, Tally
from spider.loft.news import News
from spider.loft.unlocks import Unlock
from spider.text import words

RUNGS = {"thread": "Thread", "weaver": "Weaver", "warden": "Loft Warden"}
UNLOCKS = {
    "silk": "Silk",
    "moth": "Moth",
    "dewdrop": "Dewdrop",
    "ivy": "Ivy",
    "ember": "Ember",
    "crown": "Crown",
    "rafters": "Rafters",
    "baize": "Baize",
    "floorboards": "Floorboards",
    "skylight": "Skylight",
    "aurora": "Aurora",
}


def headline(loft: Loft) -> str:
    if ladders.complete(loft):
        return "The web is whole, and the loft is complete. Play on for scores."
    strands = sum(min(tally.won, ladders.TOP.wins) for tally in loft.tallies.values())
    whole = ladders.TOP.wins * len(loft.tallies)
    return f"{strands} of {whole} strands spun. Each win adds one to its suit count’s side."


def rung(wins: int) -> str:
    climbed = ladders.climbed(wins)
    return RUNGS[climbed[-1].key] if climbed else "Not begun"


def next_rung(wins: int) -> str:
    upcoming = ladders.next_rung(wins)
    if not upcoming:
        return "Topped"
    return f"{words.tally(upcoming.wins - wins, 'win')} to {RUNGS[upcoming.key]}"


def statistics(tally: Tally) -> dict[str, str]:
    time = None if tally.best_time_ms is None else words.duration(tally.best_time_ms)
    figures = {
        "Played": tally.played,
        "Won": tally.won,
        "Best score": tally.best_score,
        "Fewest moves": tally.fewest_moves,
        "Best time": time,
    }
    return {label: "–" if value is None else str(value) for label, value in figures.items()}


def next_unlock(unlock: Unlock | None, loft: Loft) -> str:
    if not unlock:
        return "Every star unlock is yours"
    return f"{words.tally(unlock.needs - loft.stars, 'more star')} for {_title(unlock)}"


def missing(unlock: Unlock, loft: Loft, streak: int) -> str:
    if unlock.of == "stars":
        return words.tally(unlock.needs - loft.stars, "more star")
    if unlock.of == "streak":
        return f"A {unlock.needs}-day streak: {unlock.needs - streak} to go"
    left = unlock.needs - ladders.topped(loft)
    return f"{RUNGS[ladders.TOP.key]} on every ladder: {left} to go"


def news(earned: News) -> list[str]:
    said = [
        f"New rung: {RUNGS[r.key]} at {words.count(suits, 'suit')}" for suits, r in earned.rungs
    ]
    said += [f"Unlocked: {_title(unlock)}" for unlock in earned.unlocked]
    if earned.streak:
        said.append(f"Daily won: a streak of {words.tally(earned.streak, 'day')}")
    elif earned.day:
        said.append(f"Daily won: {words.day(earned.day)} is marked on the calendar")
    if earned.late:
        said.append(f"Past daily won: {words.day(earned.late)} has its ring on the calendar")
    if earned.complete:
        said.append("The web is whole: your loft is complete")
    return said


def _title(unlock: Unlock) -> str:
    name = UNLOCKS[unlock.key]
    return f"the {name} card back" if unlock.kind == "back" else f"the {name} table"
