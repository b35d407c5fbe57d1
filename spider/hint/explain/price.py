"""What a move costs, or why it costs nothing, and the risk that it avoids."""

from collections.abc import Iterator

from spider.engine.cards import Card
from spider.hint import facts
from spider.hint.effects import Effect, effects
from spider.hint.facts import Fact
from spider.hint.plan import Step


def price(step: Step) -> Iterator[Fact]:
    yield from list(_costs(step)) or [_safety(step.effect)]
    # Here the move's own price would suggest that the line keeps its gaps.
    seems_free = step.borrows_gap or (step.effect.onto and not step.at)
    if seems_free and step.gains.gaps < 0 and not step.plan.ends_in_deal:
        yield facts.EndsWithFewerGaps(len(step.plan.end.gaps), len(step.table.gaps))


def _safety(effect: Effect) -> Fact:
    if effect.gains.runs or not effect.onto:
        return facts.CoversNothing()
    one_suit = effect.before.suits == 1
    return facts.NoOtherNeeds(effect.onto) if one_suit else facts.StaysInSuit(effect.head)


def _costs(step: Step) -> Iterator[Fact]:
    effect = step.effect
    if step.borrows_gap:
        yield facts.BorrowsGap()
    elif not effect.onto:
        yield facts.SpendsGap(len(effect.before.gaps), regained=step.gains.gaps >= 0)
    elif not effect.links_up:
        yield facts.MixesSuits(effect.onto, effect.head.suit, undone=step.moves_on)
    if effect.splits and effect.uncovers and not effect.links_up:
        yield facts.SplitsRun(effect.head, effect.uncovers)
    if effect.onto and not effect.gains.runs and not step.moves_on:
        yield from _home_taken(effect, effect.onto)


def _home_taken(effect: Effect, onto: Card) -> Iterator[Fact]:
    if any(column.cards[-1].rank == onto.rank for column in effect.after.columns if column.cards):
        return
    for other in effects(effect.before):
        rival = other.move.target == effect.move.target and other.move.source != effect.move.source
        housed = other.uncovers and other.head.fits(other.uncovers)
        if rival and not other.splits and (other.lengthens or not housed):
            yield facts.TakesHome(other.journey)
            return


def odds(step: Step) -> Iterator[Fact]:
    """What counting the unseen cards says about this move, or about putting it off."""
    effect, table, unseen = step.effect, step.table, step.table.unseen
    if len(effect.flips) == 1 and not effect.after.gaps and unseen.total() > 1:
        yield facts.FlipOdds(effect.after.unseen_with_a_home, unseen.total())
    elif table.rows and not table.blocking_gaps and not (step.gains.flips or step.at):
        last = effect.journey.tail
        pinning = unseen.total() - unseen[Card(last.rank - 1, last.suit)]
        yield facts.PinOdds(last, pinning, unseen.total())
