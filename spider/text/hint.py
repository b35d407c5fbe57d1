"""A sentence for each fact that a hint can state."""

from collections.abc import Callable, Iterable
from typing import Any

from spider.engine.cards import ACE
from spider.engine.moves import DEAL, Journey
from spider.hint import facts as f
from spider.hint.advice import Advice
from spider.text import english, words
from spider.text.english import SUIT_NAMES, card, count, number, run
from spider.text.principles import NAMES
from spider.text.words import chance, moved


def tag(advice: Advice) -> str:
    step = advice.step
    if not step.line:
        return "Won" if step.table.won else "Nothing helps"
    if step.line[0] == DEAL:
        return "Deal the last row" if step.table.rows == 1 else "Deal a row"
    if step.effect.gains.runs:
        return "Completes a run"
    if (length := len(step.plan.effects)) > 1:
        return f"Set-up, {step.at + 1} of {length}"
    if step.plan.ends_in_deal:
        return "Fills the gap"
    if step.gains.flips:
        return "Flips a card"
    return f"Makes a run of {step.effect.run}" if step.effect.links_up else "Empties a column"


def said(facts: Iterable[f.Fact]) -> str:
    return english.paragraph(SENTENCES[type(fact)](fact) for fact in facts)


def principle(advice: Advice) -> str:
    return NAMES[advice.principle.principle]() if advice.principle else ""


def second_press(advice: Advice, rival: int) -> str:
    """The principle, the difference from one rival, then the price. Its name is not included."""
    difference = advice.rivals[rival].difference if advice.rivals else ()
    compared = any(isinstance(fact, f.Chances) for fact in difference)
    risk = [fact for fact in advice.risk if not (compared and isinstance(fact, f.WinChance))]
    return said([*filter(None, [advice.principle]), *difference, *risk])


def why(advice: Advice, rival: int) -> str:
    """The whole second press."""
    told = second_press(advice, rival)
    return f"{principle(advice)}. {told}" if advice.principle else told


def rival_label(journey: Journey) -> str:
    return english.paragraph([f"{card(journey.head)} to {journey.move.target + 1}"])


def _go(fact: f.Go) -> str:
    (source, target, _), _, onto = journey = fact.journey
    if onto:
        return (
            f"Move {moved(journey)} from column {source + 1} onto the {card(onto)} in "
            f"column {target + 1}."
        )
    return f"Move {moved(journey)} from column {source + 1} into empty column {target + 1}."


def _completes(fact: f.Completes) -> str:
    if not fact.left:
        return "It completes the last run, and wins the game."
    return f"It completes a {run(fact.suit)} from King to Ace, with {number(fact.left)} to go."


def _columns(columns: tuple[int, ...]) -> str:
    numbers = words.all_of(str(at + 1) for at in columns)
    return f"columns {numbers}" if len(columns) > 1 else f"column {numbers}"


def _hidden_card(fact: f.Flips | f.FlipsAndLinks) -> str:
    cards = (
        ("a card", "the last hidden card")
        if len(fact.columns) == 1
        else ("cards", "the last hidden cards")
    )
    return f"{cards[fact.last]} in {_columns(fact.columns)}"


def _puts_off(fact: f.PutsOff) -> str:
    return {
        "runs": "{} could complete a run now, but the expert puts that off.",
        "flips": "{} could turn a card over now, but the expert puts that flip off.",
        "links": "{} could make a longer run now, but the expert puts that join off.",
    }[fact.measure].format(moved(fact.journey))


def _aim(fact: f.Aim) -> str:
    moves, gains, links = count(fact.moves, "move"), fact.gains, count(fact.gains.links, "join")
    column = None if fact.column is None else fact.column + 1
    if fact.begun:
        more = count(fact.moves, "more move")
        if column:
            return f"{more} reach the flip in column {column}."
        if gains.runs:
            return f"{more} finish {count(gains.runs, 'run')}."
        if gains.gaps > 0:
            return f"{more} empty {count(gains.gaps, 'column')}."
        return f"{more} make {links} in suit." if gains.links > 0 else f"{moves} to go."
    if gains.runs and column:
        return (
            f"These {moves} finish {count(gains.runs, 'run')} and turn over a card in "
            f"column {column}."
        )
    if gains.runs:
        return f"These {moves} finish {count(gains.runs, 'run')}."
    if column and gains.links > 0:
        return f"These {moves} make {links} in suit and turn over a card in column {column}."
    if column:
        return f"These {moves} turn over a card in column {column}."
    if gains.gaps > 0 and gains.links > 0:
        return f"These {moves} make {links} in suit and empty {count(gains.gaps, 'column')}."
    if gains.gaps > 0:
        return f"These {moves} empty {count(gains.gaps, 'column')}."
    return f"These {moves} make {links} in suit."


def _fills_gaps(fact: f.FillsGaps) -> str:
    if fact.begun:
        return f"{count(fact.moves, 'move')} to go before the row."
    if fact.moves == 1:
        return "So it is time for a row, once the gap is filled."
    if fact.gaps == 1:
        return f"These {number(fact.moves)} moves get ready for a row, and fill the gap."
    return (
        f"These {number(fact.moves)} moves get ready for a row, "
        f"and fill the {number(fact.gaps)} gaps."
    )


def _nothing_within(fact: f.NothingWithin) -> str:
    moves = count(fact.moves, "move")
    if fact.link_for_a_gap:
        return f"No flip was found within {moves}, and no join that leaves the columns full."
    if fact.suits == 1:
        return f"No flip and no new join was found within {moves}."
    return f"No flip and no new join in suit was found within {moves}."


def _buries(fact: f.Buries) -> str:
    your_run = f"your run of {number(fact.length)} in column {fact.column + 1}"
    if not fact.continuing:
        return f"The row will bury {your_run}, as no unseen card continues it."
    return (
        f"The row may bury {your_run}. "
        f"Of the {fact.unseen} unseen cards, {fact.continuing} would continue it."
    )


def _undo_flips(fact: f.UndoFlips) -> str:
    if fact.moves == 1:
        return "Undo is worth a look: before your last move, a card could be turned over."
    return f"Undo is worth a look: before your last move, {number(fact.moves)} moves led to a flip."


def _spends_gap(fact: f.SpendsGap) -> str:
    if fact.regained:
        return "The hinted move fills an empty column, but you end the line with no fewer."
    if fact.gaps == 1:
        return "The hinted move costs your last empty column."
    return f"The hinted move costs one of your {number(fact.gaps)} empty columns."


def _ends_with_fewer_gaps(fact: f.EndsWithFewerGaps) -> str:
    if fact.left:
        return f"The line leaves you {number(fact.left)} of your {number(fact.gaps)} empty columns."
    return "The line leaves you no empty column."


def _uncovers(fact: f.Uncovers) -> str:
    use = "" if fact.card.rank == ACE else f", as a place for {words.a_rank(fact.card.rank - 1)}"
    return f"That uncovers the {card(fact.card)}{use}."


def _mixes_suits(fact: f.MixesSuits) -> str:
    if fact.undone:
        return (
            "The hinted move mixes suits only for a moment: "
            f"the {card(fact.onto)} is freed again in this line."
        )
    return (
        "The hinted move mixes suits, "
        f"so the {card(fact.onto)} cannot move while a {SUIT_NAMES[fact.suit]} lies on it."
    )


def _flip_odds(fact: f.FlipOdds) -> str:
    if not fact.fitting:
        return "The new card will have nowhere to go at first."
    if fact.fitting == fact.unseen:
        return "Whatever the new card is, it will have somewhere to go."
    return (
        "As for the flip, "
        f"{fact.fitting} of the {fact.unseen} unseen cards would have a place to go."
    )


def _pin_odds(fact: f.PinOdds) -> str:
    if fact.pinning == fact.unseen:
        return f"Deal first, and the row is sure to pin the {card(fact.card)}."
    return (
        "Deal first, "
        f"and {fact.pinning} of the {fact.unseen} unseen cards would pin the {card(fact.card)}."
    )


def _win_chance(fact: f.WinChance) -> str:
    if fact.chance == 1:
        return "The game is won this way."
    if fact.chance == 0:
        return "The hint sees no way to win from here."
    return f"The win chance is {chance(fact.chance)}."


def _rival(journey: Journey) -> str:
    return f"{moved(journey)} from column {journey.move.source + 1} to {journey.move.target + 1}"


_NOUNS = {"runs": "finished run", "flips": "flip", "gaps": "empty column", "links": "join"}


def _chances(fact: f.Chances) -> str:
    chosen, rival = chance(fact.chosen), chance(fact.rival)
    if words.are_alike(fact.chosen, fact.rival):
        lead = ", and a bit more this way" if fact.chosen > fact.rival else ""
        return f"Either way the win chance is {chosen}{lead}."
    return f"The win chance is {chosen} this way, and {rival} that way."


SENTENCES: dict[type[f.Fact], Callable[[Any], str]] = {
    f.Go: _go,
    f.Completes: _completes,
    f.Flips: lambda it: f"It turns over {_hidden_card(it)}.",
    f.FlipsAndLinks: lambda it: (
        f"It turns over {_hidden_card(it)}, and your {run(it.suit)} grows to {number(it.length)}."
    ),
    f.Links: lambda it: f"Your {run(it.suit)} grows to {number(it.length)}.",
    f.Outgrows: lambda it: (
        f"It breaks up a run of {number(it.before)} to make one of {number(it.length)}."
    ),
    f.Empties: lambda it: f"It empties {_columns(it.columns)}.",
    f.MoreFlips: lambda it: f"Whatever shows, you can go on to turn over {number(it.flips)} more.",
    f.PutsOff: _puts_off,
    f.Aim: _aim,
    f.FillsGaps: _fills_gaps,
    f.UncoversHome: lambda it: (
        f"That uncovers the {card(it.card)}, which will take {moved(it.later)}."
    ),
    f.MakesRoom: lambda it: (
        f"That empties column {it.later.move.target + 1}, to make room for {moved(it.later)}."
    ),
    f.Frees: lambda it: f"That frees {moved(it.later)}.",
    f.WillTake: lambda it: f"There it can take {moved(it.later)}.",
    f.Uncovers: _uncovers,
    f.StaysForTheRow: lambda it: (
        "It stays there." if it.begun else "The stock cannot deal until that gap is filled."
    ),
    f.NoCardCanMove: lambda _: "No card can move.",
    f.NothingWithin: _nothing_within,
    f.DealNow: lambda it: (
        "Every column has a card now, so deal from the stock."
        if it.gaps_filled
        else "Deal from the stock."
    ),
    f.Buries: _buries,
    f.UndoFlips: _undo_flips,
    f.Blocked: lambda it: (
        "Every way to fill the gaps repeats a table, so undo, restart or try a new deal."
        if it.rows
        else "The stock is used up, so undo, restart or try a new deal."
    ),
    f.Won: lambda _: "Every run is complete.",
    f.ClearsThirteen: lambda _: "Thirteen cards leave the table, which makes room for the rest.",
    f.HigherFirst: lambda it: (
        f"Move the {card(it.higher)} before {moved(it.lower)} covers it, and both flips stay open."
    ),
    f.SureFlips: lambda it: f"This order is sure of {count(it.flips, 'flip')}, whatever shows.",
    f.SortsThroughGap: lambda it: (
        f"Column {it.column + 1} holds cards for a while and is emptied again, on the way to "
        f"{count(it.links, 'join')} in suit."
    ),
    f.ParksOnACard: lambda it: (
        f"A free card can do the work of a gap, and here the {card(it.onto)} does."
    ),
    f.ReusesGap: lambda it: (
        f"Empty a column whenever you can: this line goes on to use column {it.column + 1}."
    ),
    f.KingToGap: lambda it: (
        "A King moves only into a gap, so spend one with care. "
        f"The {card(it.king)} is worth it: it is blocking {count(it.freed, 'card')}."
    ),
    f.OpensColumn: lambda it: (
        f"Column {it.column + 1} ends up empty, and a gap can hold any run while you sort."
    ),
    f.ShortestColumn: lambda it: (
        f"Of the flips on offer, column {it.column + 1} is nearest to being dug out, with "
        f"{count(it.hidden, 'hidden card')}."
    ),
    f.PrefersOwnSuit: lambda it: (
        f"The {card(it.head)} would fit on the {card(it.other)} too, but would pin it."
    ),
    f.TidiesBeforeRow: lambda it: (
        f"Make {count(it.links, 'join')} while you can: the next row covers every column."
    ),
    f.RowComesLast: lambda it: (
        "This is the last row, so no later one can break a deadlock."
        if it.rows == 1
        else f"A row covers every column, and this one leaves {count(it.rows - 1, 'row')} to come."
    ),
    f.BuildsInSuit: lambda it: (
        f"Cards joined in suit move as one, and this way makes {count(it.links, 'more join')}."
    ),
    f.OneLongRun: lambda it: (
        f"A run of {number(it.length)} is nearer to leaving the table than the runs that make it."
    ),
    f.SwapsTwins: lambda it: (
        f"Swapping one {card(it.card)} for another loses no join, and frees the one that you need."
    ),
    f.JoinsOnTheWay: lambda it: (
        f"On the way to the flip there are {count(it.links, 'join')} to make, while the "
        "cards for them are at hand."
    ),
    f.DigsOut: lambda it: (
        f"{number(it.runs)} runs lie on the hidden card in column {it.column + 1}, and this line "
        "finds a place for each."
    ),
    f.LastHidden: lambda it: (
        f"With its last hidden card turned, column {it.column + 1} has only that card left to move."
    ),
    f.StillHidden: lambda it: (
        f"The flip in column {it.column + 1} brings a new card into play, and leaves "
        f"{number(it.hidden)} hidden there."
    ),
    f.SpendsGap: _spends_gap,
    f.BorrowsGap: lambda _: "The hinted move only borrows the empty column.",
    f.EndsWithFewerGaps: _ends_with_fewer_gaps,
    f.MixesSuits: _mixes_suits,
    f.SplitsRun: lambda it: (
        f"Moving the {card(it.head)} parts it from the {card(it.parted_from)} that it lies on."
    ),
    f.TakesHome: lambda it: (
        f"The {card(it.rival.head)} in column {it.rival.move.source + 1} wanted the "
        f"{card(it.rival.onto)} too, and no other {words.rank(it.rival.onto.rank)} is free."
    ),
    f.StaysInSuit: lambda it: (
        f"The hinted move is safe: the {card(it.head)} stays in suit, so the run moves as one."
    ),
    f.NoOtherNeeds: lambda it: (
        f"The hinted move is safe: no other run loses its place on the {card(it.onto)}."
    ),
    f.CoversNothing: lambda _: "The hinted move covers nothing, as the whole run leaves.",
    f.FlipOdds: _flip_odds,
    f.PinOdds: _pin_odds,
    f.WinChance: _win_chance,
    f.SameTable: lambda it: (
        f"Starting with {_rival(it.rival)} is equal: later moves lead to the same table."
    ),
    f.TooClose: lambda it: (
        f"Starting with {_rival(it.rival)} is equal, as far as the hint can tell."
    ),
    f.FallsShort: lambda it: (
        f"If you start with {_rival(it.rival)}, the best line found has "
        f"{count(it.by, _NOUNS[it.measure])} fewer."
    ),
    f.GainsMore: lambda it: (
        f"That line does have {count(it.by, _NOUNS[it.measure])} more, which is not enough."
    ),
    f.DigsDeeper: lambda it: (
        f"If you start with {_rival(it.rival)}, you dig in a column with "
        f"{count(it.hidden, 'hidden card')}, not {number(it.instead_of)}."
    ),
    f.MoreDisorder: lambda it: (
        f"If you start with {_rival(it.rival)}, "
        f"the best line found leaves {count(it.by, 'more card')} "
        "out of order."
    ),
    f.FewerHomes: lambda it: (
        f"If you start with {_rival(it.rival)}, "
        f"the columns end up with a place for {it.fitting} of the "
        f"unseen cards, not {it.instead_of}."
    ),
    f.ShorterRun: lambda it: (
        f"If you start with {_rival(it.rival)}, "
        f"your longest free run ends up as {number(it.longest)}, "
        f"not {number(it.instead_of)}."
    ),
    f.JudgedWorse: lambda it: (
        f"If you start with {_rival(it.rival)}, you gain as much, but the hint rates that table "
        "lower."
    ),
    f.Chances: _chances,
}
