"""Why one line beats another, in the same words for the hint, the review and the puzzles."""

from collections.abc import Callable
from typing import Any

from spider.hint import facts as f
from spider.hint.explain.cause import Cause
from spider.text import words
from spider.text.messages import Message, _, ngettext
from spider.text.passages import Placed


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


def _spends_home(it: f.SpendsHome) -> str:
    if it.is_scarce:
        return _("The {by} can wait: the {home} is your only free card of its rank.", **vars(it))
    return _("The {by} can wait, and then the {home} stays free for a new card.", **vars(it))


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
    f.SpendsHome: _spends_home,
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
    f.NearlyEmpties: lambda it: _(
        "This way column {column} is only one move from empty.", column=it.column + 1
    ),
    f.OpensHome: lambda it: _(
        "This way you uncover the {card}, a place that you would otherwise lack.", **vars(it)
    ),
    f.Unblocks: lambda it: _("This way you get the {by} off the {card}.", **vars(it)),
}


def in_hindsight(cause: Cause) -> str:
    """Say what was wrong with the worse move, after its cards have moved."""
    if cause.obstacle:
        return _looking_back(cause.obstacle)
    match cause.payoff:
        case f.Finishes():
            return _("Another move would have let you finish a run.")
        case f.TurnsOver(column) | f.Digs(column):
            missed = Message("Another move would have turned over a card in column {column}.")
        case f.Empties(column) | f.NearlyEmpties(column):
            missed = Message("Another move would have helped to empty column {column}.")
        case f.Builds():
            return _("Another move would have joined more cards in suit.")
        case f.Unblocks(card) | f.OpensHome(card):
            return _("Another move would have uncovered the {card}.", card=card)
        case _:
            return _("Another move would have kept an empty column.")
    return missed(column=column + 1)


def praise(obstacle: f.Obstacle | None) -> str:
    """Say what a player did well, who has avoided this obstacle."""
    match obstacle:
        case f.Blocks(card, by):
            return _("You did not let the {by} block the {card}.", by=by, card=card)
        case f.TakesHome(home, card) | f.LeavesSuit(card, home):
            return _("You saw that the {home} was the place for the {card}.", home=home, card=card)
        case f.FillsGap():
            return _("You made good use of the empty column.")
        case f.SpendsHome(home):
            return _("You kept the {home} free.", home=home)
        case f.DealsTooSoon():
            return _("You did it without dealing a row.")
    return _("That is the way.")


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
        case f.SpendsHome():
            return _("The {by} could have waited, and left the {home} free.", **slots)
        case f.DealsTooSoon():
            return _("The {card} had to move before the next row.", **slots)
    return template(**{**slots, "card": Placed(*card)}, column=card.column + 1)
