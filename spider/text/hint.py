"""A sentence for each fact that a hint can state."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from spider.engine.cards import Spot
from spider.engine.moves import DEAL, Move
from spider.hint import facts as f
from spider.hint.advice import Advice, Idea
from spider.hint.effects import Effect
from spider.hint.trace import Trace
from spider.text import causes, words
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.passages import Placed, passage, spots_in
from spider.text.principles import NAMES


def tag(advice: Advice) -> str:
    step = advice.step
    if not step.line:
        return _("Game won") if step.table.won else _("Nothing helps")
    if step.line[0] == DEAL:
        return _("Deal the last row") if step.table.rows == 1 else _("Deal a row")
    effect = Effect.of(step.table, step.line[0])
    if effect.gains.runs:
        return _("Completes a run")
    if (length := len(step.plan.effects)) > 1:
        return _("Step {number} of {all}", number=step.at + 1, all=length)
    if step.line[-1] == DEAL:
        return _("Fills the column") if step.table.gaps else _("Tidies up")
    if effect.flips:
        return _("Turns over a card")
    if effect.links_up:
        return _("Makes a run of {length}", length=effect.run)
    return _("Empties a column")


def said(facts: Iterable[f.Fact], beside: Iterable[Spot | None] = ()) -> str:
    return passage(sentences(facts), beside)


def sentences(facts: Iterable[f.Fact]) -> list[str]:
    return [SENTENCES[type(fact)](fact) for fact in facts]


def spoken(facts: Iterable[f.Fact]) -> str:
    """Word facts for a player who cannot see the arrow, and so needs to hear both columns."""
    return said(replace(fact, has_twin=True) if isinstance(fact, f.Go) else fact for fact in facts)


def title(idea: Idea) -> str:
    return NAMES[idea.principle]() if idea.principle else _("No move helps")


def why(idea: Idea) -> str:
    """Give the whole second press, with its title."""
    return words.titled(title(idea), said(idea.facts))


_BY_CARDS = Message("{card} on {home}")
_BY_COLUMNS = Message("{card} col. {source} to {target}")


def move_labels(advice: Advice) -> list[str]:
    """Name the chosen move and each rival by its cards or, if the panel also shows a twin of one,
    by its columns."""
    moves = [advice.line[0], *(rival.candidate.first_move for rival in advice.rivals)]
    hops = {move: hop for move in moves for hop in Trace(advice.step.table, (move,)).hops}
    shown = {spot for hop in hops.values() for spot in (hop.head, hop.home) if spot}
    shown.update(*(spots_in(said(advice.idea(at).facts)) for at in range(len(advice.rivals))))
    cards = [spot.card for spot in shown]

    def label(move: Move) -> str:
        if move not in hops:
            return _("Deal a row")
        head, home = hops[move].head, hops[move].home
        is_plain = home and cards.count(head.card) == cards.count(home.card) == 1
        ends = {"source": move.source + 1, "target": move.target + 1}
        wording = _BY_CARDS if is_plain else _BY_COLUMNS
        return wording(card=head.card, home=home and home.card, **ends)

    return [label(move) for move in moves]


def _go(it: f.Go) -> str:
    if it.home and it.has_twin:
        go = Message("Move the {card} from column {source} onto the {home} in column {target}.")
    elif it.home:
        go = Message("Move the {card} onto the {home} in column {target}.")
    elif it.has_twin:
        go = Message("Move the {card} from column {source} into empty column {target}.")
    else:
        go = Message("Move the {card} into empty column {target}.")
    card, home = Placed(*it.card) if it.has_twin else it.card, it.home and Placed(*it.home)
    return go(card=card, home=home, source=it.card.column + 1, target=it.target + 1)


def _achieves(it: f.Achieves) -> str:
    match it.gain:
        case f.Finishes(wins=True):
            return _("That wins the game.")
        case f.Finishes(suit):
            return _("That finishes a run of {suit}.", suit=words.SUITS[suit]())
        case f.TurnsOver() if it.run:
            return _(
                "That turns over a card and makes a run of {length:words}.", length=it.run.length
            )
        case f.TurnsOver(column):
            return _("That turns over a card in column {column}.", column=column + 1)
        case f.Empties() if it.run:
            return _(
                "That empties a column and makes a run of {length:words}.", length=it.run.length
            )
        case f.Empties(column):
            return _("That empties column {column}.", column=column + 1)
        case f.Builds(head, length):
            suit = words.SUITS[head.card.suit]()
            return _("That joins your {suit} in a run of {length:words}.", suit=suit, length=length)


def _aims(it: f.Aims) -> str:
    match it.gain:
        case None:
            return _("This plan fills every column, ready for a row.")
        case f.Finishes(wins=True):
            return _("This plan wins the game.")
        case f.Finishes(suit):
            return _("This plan finishes a run of {suit}.", suit=words.SUITS[suit]())
        case f.TurnsOver(column):
            return _("This plan turns over a card in column {column}.", column=column + 1)
        case f.Empties(column):
            return _("This plan empties column {column}.", column=column + 1)
        case f.Builds(head, length):
            suit = words.SUITS[head.card.suit]()
            return _(
                "This plan joins your {suit} in a run of {length:words}.", suit=suit, length=length
            )


def _stage(it: f.Stage) -> str:
    slots = {**vars(it), "all": it.stages}
    if it.home:
        return _("Stage {number} of {all} gets the {card} onto the {home}.", **slots)
    return _("Stage {number} of {all} gets the {card} into an empty column.", **slots)


def _makes_place(it: f.MakesPlace) -> str:
    if it.home:
        return _("Then the {card} can go on the {home}.", home=it.home, card=it.card)
    return _("That empties a column for the {card}.", card=it.card)


def _nothing_found(it: f.NothingFound) -> str:
    if not it.moves:
        return _("No card can move.")
    if it.link_for_a_gap:
        return ngettext(
            "Nothing within {count:words} move turns over a card.",
            "Nothing within {count:words} moves turns over a card.",
            it.moves,
        )
    return ngettext(
        "Nothing within {count:words} move turns over a card or builds in suit.",
        "Nothing within {count:words} moves turns over a card or builds in suit.",
        it.moves,
    )


def _puts_off(it: f.PutsOff) -> str:
    return {
        f.Finishes: Message("The {card} could finish a run, but that can wait."),
        f.TurnsOver: Message("The {card} could turn over a card, but not yet."),
        f.Empties: Message("The {card} could empty a column, but not yet."),
        f.Builds: Message("The {card} could make a longer run, but not yet."),
    }[type(it.gain)](card=it.card)


def _undo_gives(it: f.UndoGives) -> str:
    if it.gains.runs:
        return _("If you undo your last move, you can finish a run.")
    if it.column is not None:
        return _(
            "If you undo your last move, you can turn over a card in column {column}.",
            column=it.column + 1,
        )
    return _("If you undo your last move, you can join more cards in suit.")


def _follows(it: f.Follows) -> str:
    match it.gain:
        case f.Finishes(suit):
            return _("Later you can finish a run of {suit}.", suit=words.SUITS[suit]())
        case f.TurnsOver(column):
            return _("Later you can turn over a card in column {column}.", column=column + 1)
        case f.Empties(column):
            return _("Later you can empty column {column}.", column=column + 1)
        case f.Builds(_head, length):
            return _("Later you can build a run of {length:words}.", length=length)


def _stronger(it: f.Stronger) -> str:
    return _(
        "The expert has a stronger plan: {experts} to win, not {chance}.",
        experts=words.percent(it.experts),
        chance=words.percent(it.chance),
    )


def _stays_in_suit(it: f.StaysInSuit) -> str:
    if it.leaves:
        return _("Nothing is lost: the {card} leaves one {home} for another.", **vars(it))
    return _("This is safe: the {card} joins its own suit, so it blocks nothing.", **vars(it))


def _mixes_suits(it: f.MixesSuits) -> str:
    if it.has_own:
        return _(
            "The {card} will block the {home}, but that keeps a place in its own suit free.",
            **vars(it),
        )
    return _("The {card} will block the {home}, but it has no place in its own suit.", **vars(it))


def _waits(it: f.Waits) -> str:
    if it.then and not it.home:
        return _("You only borrow the empty column: the {card} moves on to the {then}.", **vars(it))
    if it.then:
        return _("The {card} only waits there, and moves on to the {then}.", **vars(it))
    return _("The {card} only waits there, and moves on to an empty column.", **vars(it))


def _spends_gap(it: f.SpendsGap) -> str:
    if it.spares:
        return _("The {card} takes an empty column, so that the {spares} stays free.", **vars(it))
    return _("This uses up an empty column, but the {card} has no other place.", **vars(it))


def _row(it: f.Row) -> str:
    last = _("This is the last row, and it covers every column.")
    said = [
        _("Deal only when nothing else helps, as a row covers every column.") if it.left else last
    ]
    if run := it.run:
        blocked = Message("The row may block your run of {length:words} from the {card}.")
        said.append(blocked(length=run.length, card=run.head))
    return paragraph(said)


def _win_chance(it: f.WinChance) -> str:
    if it.chance == 1:
        return _("The game is won this way.")
    if it.chance == 0:
        return _("The hint sees no way to win from here.")
    return _("With this plan your win chance is {chance}.", chance=words.percent(it.chance))


SENTENCES: dict[type[f.Fact], Callable[[Any], str]] = {
    **causes.SENTENCES,
    f.Go: _go,
    f.Achieves: _achieves,
    f.Aims: _aims,
    f.Tidies: lambda it: _("This plan tidies up before the row."),
    f.Stage: _stage,
    f.Frees: lambda it: _("That frees the {card}.", card=it.card),
    f.MakesPlace: _makes_place,
    f.NothingFound: _nothing_found,
    f.DealNow: lambda it: _("Deal a row from the stock."),
    f.Ended: lambda it: (
        _("Every run is complete.") if it.won else _("You can undo, restart or try a new deal.")
    ),
    f.PutsOff: _puts_off,
    f.UndoGives: _undo_gives,
    f.Stronger: _stronger,
    f.StaysInSuit: _stays_in_suit,
    f.MixesSuits: _mixes_suits,
    f.Waits: _waits,
    f.SpendsGap: _spends_gap,
    f.SpendsGapLast: lambda it: _(
        "Sort your cards first. Leave the {card} in an empty column only at the end.",
        **vars(it),
    ),
    f.Follows: _follows,
    f.NewCard: lambda it: _("Every card that you turn over gives you more moves to choose from."),
    f.BeforeRow: lambda it: _("Do it now, as the next row will cover every column."),
    f.Row: _row,
    f.Equal: lambda it: (
        _("The other move is equal, as both plans end in the same position.")
        if it.same_end
        else _("The other move is about as good.")
    ),
    f.RowIsEqual: lambda it: _("This plan helps only a little. To deal now is about as good."),
    f.Unexplained: lambda it: (
        _("The other move is close behind.")
        if it.is_close
        else _("No one card decides it, but this leaves the better position.")
    ),
    f.WinChance: _win_chance,
}
