"""The second press: the other moves, and why they lost."""

from collections.abc import Collection

from spider import words
from spider.engine.cards import SUIT_NAMES
from spider.engine.table import Table
from spider.hint import phrases
from spider.hint.effects import Effect, effects
from spider.hint.steps import Step

_NAMED = 2
Verdict = tuple[str, str]
"""What a rival would do, and why it lost."""


def rivals(step: Step) -> list[str]:
    chosen = step.effect
    if chosen.after.won:
        return []
    others = [each for each in effects(chosen.before) if each.move != chosen.move]
    verdicts = [
        _other_place(step, rival) if _same_cards(rival, chosen) else _other_cards(step, rival)
        for rival in _worth_naming(others, step.earlier, chosen)
    ]
    return _without_repeats(verdicts) or [_nothing_to_name(others, "other move")]


def passed_over(table: Table, earlier: Collection[Table]) -> list[str]:
    """The moves that the hint turned down, when it proposes none."""
    legal = effects(table)
    verdicts = [_gainless(rival) for rival in _worth_naming(legal, earlier)]
    return _without_repeats(verdicts) or [_nothing_to_name(legal, "move")]


def _without_repeats(verdicts: list[Verdict]) -> list[str]:
    """One rival for each reason: a second that loses the same way teaches nothing."""
    by_reason: dict[str, str] = {}
    for claim, why in verdicts:
        by_reason.setdefault(why, words.sentence(f"{claim} {why}"))
    return list(by_reason.values())[:_NAMED]


def _gainless(rival: Effect) -> Verdict:
    return f"moving {phrases.journey(rival)}", _idle_cost(rival)


def _idle_cost(rival: Effect) -> str:
    if rival.gains_a_gap:
        refill = ", which the deal needs filled again" if rival.before.rows else ""
        return f"would empty {words.columns(rival.empties)}{refill}"
    if rival.lengthens:
        return f"would make a run of {words.number(rival.run)}, but turn nothing over"
    return f"would {'mix suits' if rival.onto else 'use up a gap'} and turn nothing over"


def _worth_naming(
    others: list[Effect], earlier: Collection[Table], chosen: Effect | None = None
) -> list[Effect]:
    def appeal(rival: Effect) -> tuple[bool, bool, bool, bool, int]:
        same = chosen is not None and _same_cards(rival, chosen)
        return rival.completes, same, bool(rival.flips), rival.onto is not None, rival.run

    fresh = [each for each in others if not _idle(each, chosen) and each.after not in earlier]
    best_by_cards: dict[int, Effect] = {}
    for rival in sorted(fresh, key=appeal, reverse=True):
        best_by_cards.setdefault(rival.move.source, rival)
    return list(best_by_cards.values())


def _idle(effect: Effect, chosen: Effect | None) -> bool:
    """It splits a run, spends a gap for nothing, or shifts cards between equal places."""
    if chosen and _same_cards(effect, chosen):
        return not effect.onto and (chosen.joins or not chosen.onto)
    if effect.lengthens:
        return False
    if not effect.onto:
        return effect.splits or bool(effect.empties)
    return effect.uncovers is not None and effect.head.fits(effect.uncovers)


def _nothing_to_name(others: list[Effect], noun: str) -> str:
    if not others:
        return f"There is no {noun} on the table."
    subject = f"The only {noun}" if len(others) == 1 else f"Every {noun}"
    return f"{subject} would just shuffle cards about, or take you back where you have been."


def _same_cards(one: Effect, other: Effect) -> bool:
    return (one.move.source, one.move.cards) == (other.move.source, other.move.cards)


def _other_place(step: Step, rival: Effect) -> Verdict:
    chosen = step.effect
    if not rival.onto:
        why = "a gap is worth more kept free"
    elif chosen.joins and not rival.joins:
        why = f"that card would be stuck under a {SUIT_NAMES[chosen.head.suit]}"
    elif rival.joins and rival.run < chosen.run:
        why = f"that makes a run of only {words.number(rival.run)}"
    elif _used_later(step, rival.move.target):
        why = "that column is needed for a later move"
    elif rival.joins <= chosen.joins and _hidden_under(rival) > _hidden_under(chosen):
        why = "that column has more hidden cards to dig out"
    else:
        why = _lookahead(step)
    way = "onto" if rival.onto else "into"
    return f"{phrases.moved(rival)} could also go {way} {phrases.place(rival)}, but", why


def _hidden_under(effect: Effect) -> int:
    return effect.before.columns[effect.move.target].hidden if effect.onto else 10


def _used_later(step: Step, column: int) -> bool:
    return any(column in move[:2] for move in step.plan.moves[step.at + 1 :])


def _other_cards(step: Step, rival: Effect) -> Verdict:
    chosen, gain = step.effect, _gain(rival)
    if not gain:
        return _gainless(rival)
    apart = not {*rival.move[:2]} & {*chosen.move[:2]}
    if _comes_later(step, rival):
        why = f"the {rival.head.name} gets its turn later in this line"
    elif apart and not any(_used_later(step, column) for column in rival.move[:2]):
        why = "it can wait: it is still there after this move"
    elif chosen.completes and not rival.completes:
        why = "finish no run"
    elif chosen.flips and not (rival.flips or rival.completes):
        why = "turn nothing over"
    elif chosen.onto and not rival.onto:
        why = "use up a gap"
    elif chosen.joins and rival.onto and not rival.joins:
        why = "mix suits"
    elif _can_follow(rival, chosen):
        why = f"it can still follow {phrases.moved(chosen)} to its new place"
    else:
        why = _lookahead(step)
    return f"moving {phrases.journey(rival)} would {gain}, but", why


def _can_follow(rival: Effect, chosen: Effect) -> bool:
    follows = rival.move.target == chosen.move.source and rival.move.source != chosen.move.target
    return follows and not chosen.completes


def _comes_later(step: Step, rival: Effect) -> bool:
    later = zip(step.plan.moves[step.at + 1 :], step.plan.tables[step.at + 1 :], strict=True)
    return any(
        move.source == rival.move.source and table.head(move) == rival.head for move, table in later
    )


def _gain(rival: Effect) -> str:
    if rival.completes:
        return "complete a run"
    if rival.flips:
        return "flip a card"
    if rival.lengthens:
        return f"make a run of {words.number(rival.run)}"
    return f"empty {words.columns(rival.empties)}" if rival.gains_a_gap else ""


def _lookahead(step: Step) -> str:
    """What the search saw further along this way."""
    after, ahead = step.effect.after, step.plan.outlook
    gains = []
    if ahead:
        runs, flips = ahead.runs - len(after.cleared), ahead.flips - len(step.effect.flips)
        gaps, links = ahead.gaps - len(after.gaps), ahead.links - after.links - runs
        more = "more " * bool(step.effect.flips)
        gains += [f"finish {words.count(runs, 'run')}"] * (runs > 0)
        gains += [f"flip {words.count(flips, f'{more}card')}"] * (flips > 0)
        gains += [f"empty {words.count(gaps, 'column')}"] * (gaps > 0)
        gains += [f"make {words.count(links, 'more join')}"] * (links > 0)
    if gains:
        return f"this way looks better: it goes on to {words.listing(gains[:2])}"
    return f"this way leaves the better table{' for the row to land on' * step.ends_in_deal}"
