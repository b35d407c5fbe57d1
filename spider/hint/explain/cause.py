"""Why one line is better than another. Hints, reviews and puzzles all explain themselves by this.

The worse line's first move is played, and then the better line is tried after it, card by card. The
first hop that has become impossible names the *obstacle*. What the better line achieves and the
worse does not is the *payoff*.

Say that the better line puts a Queen on a King and then a Jack on the Queen, and turns over two
cards. The worse line starts with the Jack, which is of another suit. Now the Queen cannot be
lifted, so the obstacle is `Blocks(queen, by=jack)`, and the payoff is the card under her.
"""

from typing import NamedTuple

from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.payoffs import gains_of, payoffs
from spider.hint.facts import Fact, Obstacle, Payoff
from spider.hint.kinds import Kind, kind_of
from spider.hint.trace import Hop, Trace


class Cause(NamedTuple):
    """A cause has an obstacle, a payoff or both."""

    obstacle: Obstacle | None
    payoff: Payoff | None
    kind: Kind

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(filter(None, (self.obstacle, self.payoff)))


def cause_of(table: Table, better: Line, worse: Line) -> Cause | None:
    """Name what makes the difference between two lines that begin with different moves."""
    good, bad = Trace(table, better), Trace(table, worse)
    obstacle, payoff = _difference(good, bad)
    kind = kind_of(obstacle, payoff, good, bad)
    return Cause(obstacle, payoff, kind) if obstacle or payoff else None


def _difference(good: Trace, bad: Trace) -> tuple[Obstacle | None, Payoff | None]:
    if not bad.hops:
        too_soon = facts.DealsTooSoon(good.hops[0].head) if good.hops else None
        return too_soon, next(gains_of(good), None)
    tried, first = Trace(good.start, bad.line[:1]), bad.hops[0]
    stopped_at = _follow(tried, good)
    obstacle = _in_the_way(tried, good, stopped_at) if stopped_at else _harm(tried, good)
    # What the better line would still achieve after the worse move is no reason against that.
    still_lost = {type(each) for each in payoffs(good, tried)}
    is_lost = (each for each in payoffs(good, bad) if type(each) in still_lost)
    payoff = next(is_lost, None)
    if (
        isinstance(obstacle, facts.TakesHome)
        and obstacle.card.card == first.head.card
        and not payoff
    ):
        # To prefer one twin to the other is no reason by itself.
        obstacle = None
    return obstacle or (None if payoff else _spent_home(good, first)), payoff


def _spent_home(good: Trace, first: Hop) -> facts.SpendsHome | None:
    """Say which free card the worse move covers, if the better line has no need to."""
    if not first.home or first.home not in good.free:
        return None
    ranks = [spot.card.rank for spot in Trace(good.start).free]
    return facts.SpendsHome(first.home, first.head, ranks.count(first.home.card.rank) == 1)


def followed(table: Table, better: Line, move: Move) -> Trace:
    """Play another move first, and then as much of the better line as is still possible."""
    _follow(tried := Trace(table, (move,)), Trace(table, better))
    return tried


def _follow(tried: Trace, good: Trace) -> Hop | None:
    """Play as much of the better line as is still possible, and give the first hop that is not.

    The card that the worse move placed stays there, in place of its first hop in the better line.
    """
    placed = next((hop for hop in good.hops if hop.head == tried.hops[0].head), None)
    stopped_at = None
    for hop in good.hops:
        is_done = not tried.pile_from(hop.head) or (
            hop.home and (hop.home, hop.head) in tried.pairs()
        )
        if hop is placed or is_done:
            continue
        if move := tried.move_for(hop):
            tried.play(move)
        elif not stopped_at:
            stopped_at = hop
    return stopped_at


def _in_the_way(tried: Trace, good: Trace, hop: Hop) -> Obstacle | None:
    """Say how the worse move stops this hop, if it does so directly."""
    first, at_once = tried.hops[0], hop is good.hops[0]
    if not first.home:
        sorts = good.next_hop_of(hop) is not None
        return None if hop.home else facts.FillsGap(first.head, hop.head, sorts)
    if hop.home == first.home:
        wanting = sum(move.target == first.effect.move.target for move in good.start.moves())
        return facts.TakesHome(first.home, hop.head, first.head, wanting if at_once else 0)
    if first.home in Trace(good.start).pile_from(hop.head) and not first.effect.links_up:
        return facts.Blocks(hop.head, first.head, True, at_once)
    return _harm(tried, good)


def _harm(tried: Trace, good: Trace) -> Obstacle | None:
    """Say what the worse move spoils by itself, when it stops nothing."""
    first = tried.hops[0]
    if not first.home:
        is_spent = len(tried.end.gaps) < len(good.end.gaps)
        return facts.FillsGap(first.head, None, sorts=False) if is_spent else None
    if first.effect.links_up or (first.home, first.head) in good.pairs():
        return None
    own = next((hop for hop in good.hops if hop.head == first.head), None)
    if own and own.home and own.effect.links_up:
        return facts.LeavesSuit(first.head, own.home, first.home)
    stays = not own and (first.home, first.head) in tried.pairs()
    return facts.Blocks(first.home, first.head, has_to_move=False) if stays else None
