"""The second press: what a move costs, or why it costs nothing, and the risk that it avoids."""

from spider import words
from spider.engine.cards import KING, SUIT_NAMES, Card, rank_name
from spider.hint import phrases
from spider.hint.effects import Effect, effects
from spider.hint.steps import Step


def price(step: Step) -> str:
    effect = step.effect
    if effect.after.won:
        return "It is safe: no card is left after it."
    costs = [_gap_spent(step), _suits_mixed(effect), _run_split(effect), _home_taken(effect)]
    if paid := [cost for cost in costs if cost]:
        return " ".join([f"It has a price: it {paid[0]}.", *(f"It also {c}." for c in paid[1:])])
    if effect.completes:
        return "It is safe: all thirteen cards leave the table, so it covers nothing."
    assert effect.onto
    if effect.before.suits > 1:
        return f"It is safe: the {effect.head.name} stays in suit, so the run still moves as one."
    return (
        f"It is safe: the run still moves as one, and no other run needs that {effect.onto.name}."
    )


def _gap_spent(step: Step) -> str:
    effect = step.effect
    if effect.onto:
        return ""
    gaps = len(effect.before.gaps)
    spent = "your last empty column" if gaps == 1 else f"one of your {words.number(gaps)} gaps"
    if len(step.effects[-1].after.gaps) >= gaps:
        return f"uses {spent}, though you have as many again by the end of this set-up"
    if effect.head.rank == KING:
        return f"uses {spent}, and a King fits on no other card, so it is likely to stay"
    return f"uses {spent}"


def _suits_mixed(effect: Effect) -> str:
    if not effect.onto or effect.joins:
        return ""
    suit = SUIT_NAMES[effect.head.suit]
    return f"mixes suits, so the {effect.onto.name} cannot move while a {suit} lies on it"


def _run_split(effect: Effect) -> str:
    if not effect.splits or not effect.uncovers:
        return ""
    return f"splits a run, parting the {effect.head.name} from the {effect.uncovers.name}"


def _home_taken(effect: Effect) -> str:
    """Another run that wanted the same card, and has no other like it afterwards."""
    if not effect.onto:
        return ""
    ends = [column.cards[-1] for column in effect.after.columns if column.cards]
    if any(card.rank == effect.onto.rank for card in ends):
        return ""
    for other in effects(effect.before):
        rival = other.move.target == effect.move.target and other.move.source != effect.move.source
        housed = other.uncovers and other.head.fits(other.uncovers)
        if rival and (other.lengthens or not housed):
            taken = f"{'takes away' if effect.completes else 'covers'} the only free"
            needy = f"the {other.head.name} in column {other.move.source + 1}"
            return f"{taken} {rank_name(effect.onto.rank)}, which {needy} could have used"
    return ""


def odds(effect: Effect) -> str:
    """What counting the unseen cards says about this move, or about putting it off."""
    if effect.after.won:
        return ""
    hidden = phrases.unseen(effect.before)
    if len(effect.flips) == 1 and not effect.after.gaps and hidden.total() > 1:
        ends = {column.cards[-1].rank for column in effect.after.columns if column.cards}
        fitting = sum(copies for card, copies in hidden.items() if card.rank + 1 in ends)
        some = phrases.share(fitting, effect.before)
        return f"As for the flip, {some} would have somewhere to go."
    if not effect.before.rows or effect.before.blocking_gaps:
        return ""
    last = effect.before.columns[effect.move.source].cards[-1]
    safe = hidden[Card(last.rank - 1, last.suit)]
    some = phrases.share(hidden.total() - safe, effect.before)
    return f"Dealing first would put it at risk: {some} would pin the {last.name}."
