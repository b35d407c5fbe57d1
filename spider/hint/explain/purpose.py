"""The first press: the move, and what it is for."""

from collections.abc import Iterable, Iterator, Sequence

from spider.engine.cards import RUNS_TO_WIN
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.effects import Effect
from spider.hint.facts import Fact
from spider.hint.order import direct_moves
from spider.hint.plan import Step


def purpose(step: Step) -> Iterator[Fact]:
    go, moves = facts.Go(step.effect.journey), 1 + len(step.following)
    if step.plan.ends_in_deal:
        yield facts.FillsGaps(moves, len(step.table.gaps), begun=step.at > 0)
        yield go
        yield from _opening(step)
    elif step.following:
        column = next(iter(step.following[-1].flips), None)
        yield facts.Aim(moves, step.gains, column, begun=step.at > 0)
        yield go
        yield from _opening(step)
    else:
        yield go
        yield from outcome(step.effect)
        yield from _flips_to_come(step)


def outcome(effect: Effect) -> Iterator[Fact]:
    flips = tuple(sorted(effect.flips))
    last = all(effect.after.columns[at].hidden == 1 for at in flips)
    if effect.gains.runs:
        yield facts.Completes(effect.head.suit, RUNS_TO_WIN - len(effect.after.cleared))
    elif effect.links_up and flips:
        yield facts.FlipsAndLinks(flips, last, _suit(effect), effect.run)
        return
    elif effect.lengthens and effect.splits:
        yield facts.Outgrows(effect.run, effect.before.columns[effect.move.source].run)
    elif effect.links_up:
        yield facts.Links(_suit(effect), effect.run)
    if flips:
        yield facts.Flips(flips, last)
    if effect.empties and not effect.after.won:
        yield facts.Empties(tuple(effect.empties))


def put_off(step: Step, earlier: Sequence[Table]) -> Iterator[Fact]:
    direct = direct_moves(step.table, earlier) if step.plan.expert and not step.at else []
    if direct and step.plan.effects and step.line[0] not in direct:
        options = (Effect.of(step.table, move) for move in direct)
        waiting = max(
            options, key=lambda each: (each.gains.runs, each.onto is not None, each.flips)
        )
        if waiting.gains.runs or waiting.flips:
            yield facts.PutsOff(waiting.journey, "runs" if waiting.gains.runs else "flips")
        elif waiting.lengthens:
            yield facts.PutsOff(waiting.journey, "links")


def _suit(effect: Effect) -> str | None:
    return effect.head.suit if effect.before.suits > 1 else None


def _flips_to_come(step: Step) -> Iterator[Fact]:
    now = len(step.effect.flips)
    if now and step.chosen and step.chosen.gains.flips > now:
        yield facts.MoreFlips(step.chosen.gains.flips - now)


def _opening(step: Step) -> Iterable[Fact]:
    effect = step.effect
    is_a_gain = effect.gains.runs or (effect.lengthens and not step.moves_on)
    return outcome(effect) if is_a_gain else [_use(step)]


def _use(step: Step) -> Fact:
    """What this move of a set-up makes possible, found from the later move that uses it."""
    effect, (source, target, _) = step.effect, step.effect.move
    if later := step.next_to_touch(source):
        if later.move.source == source:
            return facts.Frees(later.journey)
        if effect.uncovers:
            return facts.UncoversHome(effect.uncovers, later.journey)
        return facts.MakesRoom(later.journey)
    if (later := step.next_to_touch(target)) and later.move.target == target:
        return facts.WillTake(later.journey)
    if step.plan.ends_in_deal and not (effect.onto or step.moves_on):
        return facts.StaysForTheRow(begun=step.at > 0)
    return facts.Uncovers(effect.uncovers) if effect.uncovers else facts.Empties((source,))
