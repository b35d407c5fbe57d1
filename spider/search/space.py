"""The tables that can be reached from one table, made as a search asks for them."""

from collections.abc import Sequence
from enum import IntEnum

from spider.engine.cards import ACE, KING, SUITS, Card
from spider.engine.table import Table
from spider.search.evaluation import SHAPE, TOPS_CARRY, Evaluation
from spider.search.nodes import COST, DEPTH, Node
from spider.search.piles import GAPS, MARK, TOPS, Lift, Pile, pack_run
from spider.search.weights import Weights

_PRIME = 2**61 - 1
_SCRAMBLE = 0x1E3779B97F4A7C15


class Reach(IntEnum):
    """Which moves into a gap are tried."""

    WHOLE_RUNS = 0  # into the first gap
    TAILS = 1  # and any tail of a run, into the first gap
    EVERY_MOVE = 2


class Space:
    def __init__(
        self,
        table: Table,
        weights: Weights,
        down: Sequence[Sequence[Card]] | None = None,
        *,
        exact: bool = False,
    ) -> None:
        """Without `down`, a card that turns over stays unknown.

        Two tables that differ only in the order of their columns share a sign, unless `exact`.
        """
        self._evaluation = Evaluation(table, weights)
        self._price, self._breadth = sum(weights.move), weights.move[1]
        self._feet: list[list[Pile]] = []
        gap = self._evaluation.gap(1)
        for at, column in enumerate(table.columns):
            feet = [self._evaluation.gap(_mix(at + 1)) if exact else gap]
            for hidden in range(1, column.hidden + 1):
                mark = _mix(hidden << 8 | (at if exact or down else 0))
                foot = Pile.blank(hidden, mark)
                if down:
                    foot.under = self._put_card(feet[-1], down[at][hidden - 1])
                else:
                    foot.under = self._evaluation.unknown_face(hidden - 1, _mix(mark))
                feet.append(foot)
            self._feet.append(feet)
        self.root = self.node_of(table)

    def node_of(self, table: Table, depth: int = 0) -> Node:
        """For the first table, or one with the same stock and no more hidden cards."""
        piles = []
        for feet, column in zip(self._feet, table.columns, strict=True):
            pile = feet[column.hidden]
            for card in column.cards:
                pile = self._put_card(pile, card)
            piles.append(_uncovered(pile))
        sign, total = sum([pile.sign for pile in piles]), sum([pile.value for pile in piles])
        cost = depth * self._price - total - self._evaluation[sign + TOPS_CARRY & SHAPE]
        return cost, sign, total, depth, None, piles, 0, 0, 0, piles[0], piles[0]

    def rank(self, node: Node) -> int:
        """How a table that was found compares with others. Lower is better."""
        return node[COST] - node[DEPTH] * self._breadth

    def children(self, node: Node, seen: set[int], reach: Reach = Reach.WHOLE_RUNS) -> list[Node]:
        """The tables one move on whose signs are not in `seen`, which gains them."""
        _, sign, total, depth, _, before, source, target, _, rest, landed = node
        piles = list(before)
        piles[source], piles[target] = rest, landed
        depth += 1
        price, shapes = depth * self._price, self._evaluation
        found: list[Node] = []

        # The columns that end in each rank. Gaps go under 0, and nothing needs a 14.
        ends: list[tuple[int, ...]] = [()] * (KING + 2)
        for at, pile in enumerate(piles):
            if pile.low or pile.sign >> GAPS & 1:
                ends[pile.low] += (at,)
        every = reach is Reach.EVERY_MOVE
        gaps = ends[0] if every else ends[0][:1]

        for source, pile in enumerate(piles):
            if not pile.low:
                continue
            for needs, lift in pile.lifts or self._lifts(pile):
                targets = ends[needs]
                # A column that is one run gains nothing by changing places with a gap.
                if gaps and (reach if needs <= pile.high else every or pile.joints or pile.hidden):
                    targets += gaps
                if not targets:
                    continue
                cards, run, rest, sign_change = lift
                lifted = sign + sign_change
                for to in targets:
                    onto = piles[to]
                    landed, sign_change = onto.above.get(run) or self._put(onto, run)
                    key = lifted + sign_change
                    if key not in seen:
                        seen.add(key)
                        worth = total - pile.value - onto.value + rest.value + landed.value
                        cost = price - worth - shapes[key + TOPS_CARRY & SHAPE]
                        found.append(
                            (cost, key, worth, depth, node, piles, source, to, cards, rest, landed)
                        )
        return found

    def _lifts(self, pile: Pile) -> list[tuple[int, Lift]]:
        suit, high, low, under = pile.suit, pile.high, pile.low, pile.under
        for head in range(low, high + 1):
            rest = self._lay(under, suit, high, head + 1) if head < high else _uncovered(under)
            lift = head - low + 1, pack_run(suit, head, low), rest, rest.sign - pile.sign
            pile.lifts.append((head + 1, lift))
        return pile.lifts

    def _put_card(self, onto: Pile, card: Card) -> Pile:
        return self._lay(onto, SUITS.index(card.suit), card.rank, card.rank)

    def _lay(self, onto: Pile, suit: int, high: int, low: int) -> Pile:
        run = pack_run(suit, high, low)
        return (onto.above.get(run) or self._put(onto, run))[0]

    def _put(self, onto: Pile, run: int) -> tuple[Pile, int]:
        suit, high, low = run >> 8, run >> 4 & 15, run & 15
        if onto.low == high + 1 and onto.suit == suit:
            pile = self._lay(onto.under, suit, onto.high, low)
        elif high == KING and low == ACE:
            pile = _uncovered(onto)
        else:
            pile = Pile()
            pile.under, pile.suit, pile.high, pile.low = onto, suit, high, low
            pile.hidden, pile.joints = onto.hidden, onto.joints + 1
            pile.above, pile.lifts = {}, []
            self._evaluation.rate(pile)
            pile.mark = mark = _mix(onto.mark + run)
            pile.sign = pile.counts + (1 << TOPS + 4 * low) + (mark << MARK)
        landing = onto.above[run] = pile, pile.sign - onto.sign
        return landing


def _uncovered(pile: Pile) -> Pile:
    return pile if pile.low else pile.under


def _mix(value: int) -> int:
    return (value * _SCRAMBLE) ** 3 % _PRIME
