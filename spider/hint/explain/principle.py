"""The principle at work in a line."""

from collections.abc import Container, Iterator

from spider.engine.cards import KING
from spider.engine.moves import Move
from spider.hint import facts
from spider.hint.effects import Effect, effects, effects_along
from spider.hint.facts import Reason
from spider.hint.plan import Step


def principle(step: Step, as_good: Container[Move]) -> Reason | None:
    """`as_good` are the other first moves that the hint calls equal."""
    return next(_reasons(step, as_good), None) if step.line else None


def _reasons(step: Step, as_good: Container[Move]) -> Iterator[Reason]:
    """The most particular first."""
    table, gains = step.table, step.gains
    if step.plan.ends_in_deal:
        yield facts.RowComesLast(table.rows)
    if step.at and step.following:
        yield from _on_the_way(step)
    if gains.runs:
        yield facts.ClearsThirteen()
    yield from _flip_order(step)
    yield from _sorting(step)
    yield from _king_to_a_gap(step.effect)
    if gains.gaps > 0:
        yield facts.OpensColumn(next(at for at in step.plan.end.gaps if at not in table.gaps))
    yield from _among_its_kind(step.effect, as_good)
    if gains.flips:
        yield from _towards_a_flip(step)
    if gains.links > 0:
        no_flip_ahead = step.chosen and not step.chosen.gains.flips
        if table.rows and no_flip_ahead:
            yield facts.TidiesBeforeRow(gains.links)
        yield facts.BuildsInSuit(gains.links)
    if step.effect.lengthens:
        yield facts.OneLongRun(step.effect.run)


def _on_the_way(step: Step) -> Iterator[Reason]:
    """The line's principle was given where it started, so its middle steps tell of their own."""
    effect, (source, target, _), links = step.effect, step.effect.move, step.gains.links
    if effect.gains.runs:
        return
    if effect.onto and effect.links_up and effect.splits:
        if effect.lengthens:
            yield facts.OneLongRun(effect.run)
        elif step.next_to_touch(source):
            yield facts.SwapsTwins(effect.onto)
    if effect.onto and step.moves_on:
        yield facts.ParksOnACard(effect.onto)
    if step.borrows_gap and links > 0:
        yield facts.SortsThroughGap(target, links)
    yield from _king_to_a_gap(effect)
    if effect.empties and step.next_to_touch(source):
        yield facts.ReusesGap(source)
    if effect.lengthens and links > 0:
        yield facts.BuildsInSuit(links)


def _towards_a_flip(step: Step) -> Iterator[Reason]:
    at = next(at for at, column in enumerate(step.plan.end.columns) if column.uncovered)
    column = step.table.columns[at]
    if step.following and step.gains.links > 1:
        yield facts.JoinsOnTheWay(step.gains.links)
    if (runs := len(column.cards) - column.links) > 1:
        yield facts.DigsOut(at, runs)
    yield facts.LastHidden(at) if column.hidden == 1 else facts.StillHidden(at, column.hidden - 1)


def _flip_order(step: Step) -> Iterator[Reason]:
    if step.at or not (chosen := step.chosen) or chosen.gains.flips < 2:
        return
    first, *later = effects_along(step.table, chosen.variation)
    source, target, _ = first.move
    for each in later:
        if target in each.move[:2]:
            # On its own suit the lower card would have come along, so the order would not matter.
            too_soon = each.move._replace(target=source) in step.table.moves()
            higher = first.journey.tail
            if (
                first.flips
                and each.flips
                and too_soon
                and each.onto == higher
                and not each.links_up
            ):
                yield facts.HigherFirst(higher, each.journey)
            break
    if any(rival.gains.flips < chosen.gains.flips for rival in step.plan.rivals):
        yield facts.SureFlips(chosen.gains.flips)


def _sorting(step: Step) -> Iterator[Reason]:
    if not step.at and (links := step.gains.links) > 0:
        for at, effect in enumerate(step.plan.effects):
            if step._replace(at=at).borrows_gap:
                yield facts.SortsThroughGap(effect.move.target, links)


def _king_to_a_gap(effect: Effect) -> Iterator[Reason]:
    left = effect.after.columns[effect.move.source]
    if effect.head.rank == KING and (freed := left.hidden + len(left.cards)):
        yield facts.KingToGap(effect.head, freed)


def _among_its_kind(effect: Effect, as_good: Container[Move]) -> Iterator[Reason]:
    """Why this place or this column, of those on offer."""
    table, source = effect.before, effect.move.source
    others = [each for each in effects(table) if each.move != effect.move and each.onto]
    for_same_cards = [
        e for e in others if (e.move.source, e.move.cards) == (source, effect.move.cards)
    ]
    # A home is named by its card, so it is not warned of if a twin of that card is called as good.
    equal_homes = {each.onto for each in for_same_cards if each.move in as_good}
    for other in for_same_cards:
        if effect.links_up and other.onto and not other.links_up and other.onto not in equal_homes:
            yield facts.PrefersOwnSuit(effect.head, other.onto)
    depths = {table.columns[at].hidden for each in others for at in each.flips if at != source}
    if source in effect.flips and depths and table.columns[source].hidden < min(depths):
        yield facts.ShortestColumn(source, table.columns[source].hidden)
