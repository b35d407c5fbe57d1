"""The one thing for next time, and how it has been going."""

from collections.abc import Callable

from spider.coach.habits import Tally
from spider.coach.progress import Progress
from spider.hint.principles import Principle
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.principles import NAMES

TITLE = Message("One thing for next time")
SHORT_TITLE = Message("For next time")
CHOOSE = Message("Work on this")

CHECKS = {
    Principle.FLIP_ORDER: Message(
        "When two moves get in each other’s way, think each one through, and take the one that "
        "turns over more cards. A move that frees nothing can wait."
    ),
    Principle.SORT_THROUGH_A_GAP: Message(
        "Before you fill an empty column, look for a pile to sort through it. "
        "Put a King there last."
    ),
    Principle.MAKE_A_GAP: Message(
        "Before each move, look at your shortest column. Keep free the places that its cards need."
    ),
    Principle.FINISH_A_RUN: Message(
        "When a suit shows all thirteen ranks, look for a way to finish it before any other move."
    ),
    Principle.BEFORE_A_ROW: Message(
        "Before you deal, look along all ten columns once more for a card to turn over or to join."
    ),
}
_OCCASIONS: dict[Principle, Callable[[int], str]] = {
    Principle.FLIP_ORDER: lambda count: ngettext(
        "Once one move could get in the way of another.",
        "{count:Words} times one move could get in the way of another.",
        count,
    ),
    Principle.SORT_THROUGH_A_GAP: lambda count: ngettext(
        "Once you could use an empty column.",
        "{count:Words} times you could use an empty column.",
        count,
    ),
    Principle.MAKE_A_GAP: lambda count: ngettext(
        "Once you could work towards an empty column.",
        "{count:Words} times you could work towards an empty column.",
        count,
    ),
    Principle.FINISH_A_RUN: lambda count: ngettext(
        "Once a suit showed all thirteen ranks.",
        "{count:Words} times a suit showed all thirteen ranks.",
        count,
    ),
    Principle.BEFORE_A_ROW: lambda count: ngettext(
        "Once you dealt a row.", "{count:Words} times you dealt a row.", count
    ),
}


def how_it_went(habit: Principle, tally: Tally, *, mastered: bool) -> str:
    """Begin a review with the habit that the player was working on."""
    if not tally.came:
        return words.titled(focus(habit), _("It did not come up in this game."))
    if tally.kept == tally.came:
        kept = _("You got it right every time.")
    elif tally.kept:
        kept = ngettext(
            "You got it right once.", "You got it right {count:words} times.", tally.kept
        )
    else:
        kept = _("It did not go right yet.")
    done = _("You have mastered it.") if mastered else ""
    return words.titled(focus(habit), paragraph([_OCCASIONS[habit](tally.came), kept, done]))


def focus(habit: Principle) -> str:
    return _("Your focus: {habit}", habit=NAMES[habit]())


def takeaway(habit: Principle, lapses: int) -> str:
    """Give a habit's check, and how many of this game's mistakes and slips it would have saved."""
    saved = ngettext(
        "That would have helped once in this game.",
        "That would have helped {count:words} times in this game.",
        lapses,
    )
    return paragraph([CHECKS[habit](), saved if lapses else ""])


def cost(found: Progress, habit: Principle) -> str:
    if (points := round(found.cost(habit))) < 1:
        return _("It costs you next to nothing.")
    said = _("It costs you {share} of win chance a game.", share=words.percentage(points))
    trends = {-1: Message("That is falling."), 1: Message("That is rising.")}
    return paragraph([said, trend() if (trend := trends.get(found.trend(habit))) else ""])


def positions(count: int) -> str:
    return ngettext("Your position", "Your {count} positions", count)


def deep_positions(count: int) -> str:
    return ngettext(
        "{count} position that was hard to see", "{count} positions that were hard to see", count
    )
