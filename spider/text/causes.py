"""Why one line beats another, in the same words for the hint, the review and the puzzles."""

from collections.abc import Callable
from typing import Any

from spider.hint import facts as f
from spider.hint.explain.cause import Cause
from spider.text import words
from spider.text.messages import Message, _, ngettext
from spider.text.passages import Placed


def sentences(cause: Cause) -> list[str]:
    return [SENTENCES[type(fact)](fact) for fact in cause.facts]


def _blocks(it: f.Blocks) -> str:
    if it.at_once:
        return _("Move the {card} before the {by} blocks it.", **vars(it))
    if it.has_to_move:
        return _("The {by} must wait: it would block the {card}, which has to move.", **vars(it))
    return _("Leave the {by} where it is, or it blocks the {card}.", **vars(it))


def _takes_home(it: f.TakesHome) -> str:
    slots = {**vars(it), "card": Placed(*it.card), "column": it.card.column + 1}
    if not it.wanted_by:
        return _(
            "The {by} would cover the {home}. The {card} in column {column} needs it.", **slots
        )
    return ngettext(
        "{count:Words} card wants the {home}. Give it to the {card} in column {column}.",
        "{count:Words} cards want the {home}. Give it to the {card} in column {column}.",
        it.wanted_by,
        **slots,
    )


def _fills_gap(it: f.FillsGap) -> str:
    if it.sorts:
        return _("Use the space to sort first. The {by} would fill it too soon.", **vars(it))
    if it.card:
        return _("Keep the empty column for the {card}, not the {by}.", **vars(it))
    return _("Don’t spend an empty column on the {by}.", **vars(it))


def _finishes(it: f.Finishes) -> str:
    if it.wins:
        return _("This way you can win the game.")
    return _("This way you can finish a run of {suit}.", suit=words.SUITS[it.suit]())


def _builds(it: f.Builds) -> str:
    return _("This way you can build a run of {length:words} from the {head}.", **vars(it))


SENTENCES: dict[type[f.Fact], Callable[[Any], str]] = {
    f.Blocks: _blocks,
    f.TakesHome: _takes_home,
    f.FillsGap: _fills_gap,
    f.LeavesSuit: lambda it: _(
        "The {card} belongs on the {own}. On the {other} it would be in the way.", **vars(it)
    ),
    f.DealsTooSoon: lambda it: _(
        "Move the {card} before you deal, as a row covers every column.", **vars(it)
    ),
    f.Finishes: _finishes,
    f.TurnsOver: lambda it: _(
        "This way you can turn over an extra card, in column {column}.", column=it.column + 1
    ),
    f.Empties: lambda it: _("This way you can empty column {column}.", column=it.column + 1),
    f.Builds: _builds,
    f.KeepsGaps: lambda it: ngettext(
        "This way you still have {count:words} empty column at the end.",
        "This way you still have {count:words} empty columns at the end.",
        it.gaps,
    ),
    f.Digs: lambda it: ngettext(
        "Column {column} is worth digging, with {count:words} hidden card left.",
        "Column {column} is worth digging, with {count:words} hidden cards left.",
        it.hidden,
        column=it.column + 1,
    ),
    f.Unblocks: lambda it: _("This way you get the {by} off the {card}.", **vars(it)),
}


def in_hindsight(cause: Cause) -> list[str]:
    """Give a cause after its cards have moved."""
    return [_looking_back(cause.obstacle)] if cause.obstacle else sentences(cause)


def _looking_back(it: f.Obstacle) -> str:
    # These hold whichever move was played.
    slots = vars(it)
    match it:
        case f.Blocks():
            return _("The {by} had to wait, so as not to block the {card}.", **slots)
        case f.TakesHome(_home, card):
            template = Message("The {home} was needed for the {card} from column {column}.")
        case f.FillsGap(_by, card) if card:
            template = Message("The empty column was needed for the {card} from column {column}.")
        case f.FillsGap():
            return _("The {by} was not worth an empty column.", **slots)
        case f.LeavesSuit():
            return _("The {card} had a place in its own suit, on the {own}.", **slots)
        case f.DealsTooSoon():
            return _("The {card} had to move before the next row.", **slots)
    return template(**{**slots, "card": Placed(*card)}, column=card.column + 1)
