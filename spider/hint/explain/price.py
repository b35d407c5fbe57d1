"""The second press without a cause: what a move costs or why it is safe, and what can follow."""

from collections.abc import Iterator

from spider.engine.cards import KING
from spider.hint import facts
from spider.hint.effects import effects
from spider.hint.explain.payoffs import gains_of, is_weighty
from spider.hint.facts import Fact
from spider.hint.kinds import PRINCIPLES, Kind, kind_of
from spider.hint.principles import Principle
from spider.hint.trace import Trace
from spider.search.gains import Gains


def price(line: Trace, variation: Trace) -> Iterator[Fact]:
    """`variation` begins with the line, and goes on as far as the search saw."""
    if line.deals:
        yield _row(line)
        return
    yield from cost(line)
    known = list(gains_of(line))
    told = next(iter(known), None)
    # A column that the first move empties may be filled again before the line ends.
    done = [*known, *gains_of(Trace(line.start, line.line[:1]))]
    longest = max((len(run) for run in line.runs()), default=0)
    ahead = [
        each
        for each in gains_of(variation)
        if each not in done and is_weighty(each) and getattr(each, "length", KING) > longest
    ]
    if ahead:
        yield facts.Follows(ahead[0])
    elif isinstance(told, facts.TurnsOver) and line.start.columns[told.column].hidden <= 2:
        yield facts.Digs(told.column, line.start.columns[told.column].hidden)
    elif line.start.rows and not Gains.between(line.start, variation.end).flips:
        yield facts.BeforeRow()
    elif isinstance(told, facts.TurnsOver):
        yield facts.NewCard()


def cost(line: Trace) -> Iterator[Fact]:
    """To finish a run has no cost, and with one suit staying in suit goes without saying."""
    if line.hops[0].effect.gains.runs:
        return
    fact = _spent_last(line) or _of_the_move(line)
    if line.start.suits > 1 or not isinstance(fact, facts.StaysInSuit) or fact.leaves:
        yield fact


def principle(line: Trace) -> Principle:
    """Name the principle of a line by the mistake that it would be to leave it unplayed."""
    if line.deals and not (line.hops and line.start.gaps):
        return PRINCIPLES[Kind.EARLY_ROW]
    return PRINCIPLES[kind_of(None, next(gains_of(line), None), line, Trace(line.start))]


def _of_the_move(line: Trace) -> Fact:
    hop = line.hops[0]
    card, home, effect = hop.head, hop.home, hop.effect
    if home and effect.links_up:
        return facts.StaysInSuit(card, home, hop.uncovers if effect.splits else None)
    if onward := line.next_hop_of(hop):
        return facts.Waits(card, home, onward.home)
    same_cards = [each for each in effects(line.start) if each.move[::2] == effect.move[::2]]
    if home:
        return facts.MixesSuits(card, home, any(each.links_up for each in same_cards))
    homes = (Trace(line.start, (each.move,)).hops[0].home for each in same_cards)
    return facts.SpendsGap(card, next(filter(None, homes), None))


def _spent_last(line: Trace) -> Fact | None:
    if len(line.end.gaps) >= len(line.start.gaps):
        return None
    spending = [hop for hop in line.hops if not (hop.home or line.next_hop_of(hop))]
    is_sorted = spending and spending[0].effect.before.links > line.start.links
    return facts.SpendsGapLast(spending[0].head) if is_sorted else None


def _row(line: Trace) -> Fact:
    length, at = max((column.run, at) for at, column in enumerate(line.start.columns))
    run = facts.Builds(line.piles[at][-length], length) if length > 2 and not line.hops else None
    return facts.Row(line.start.rows - 1, run)
