"""Following each card along a line of moves.

A move names columns, so it means something else once another move has gone before it. A hop names
the cards, by where they lay at the start, and so can be compared between two lines.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from spider.engine.cards import Card, Spot
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.effects import Effect

Run = tuple[Spot, ...]


class Hop(NamedTuple):
    effect: Effect
    head: Spot
    home: Spot | None
    """A move into a gap has no home."""
    uncovers: Spot | None


class Trace:
    def __init__(self, table: Table, line: Iterable[Move] = ()) -> None:
        """Play a line, up to any row. A card that it uncovers stays face down."""
        self.start = self.end = table
        self.piles = [
            tuple(Spot(card, at, depth) for depth, card in enumerate(column.cards))
            for at, column in enumerate(table.columns)
        ]
        self.hops: list[Hop] = []
        self.deals = False
        """The line ends in a row."""
        for move in line:
            if move == DEAL:
                self.deals = True
                break
            self.play(move)

    def play(self, move: Move) -> None:
        effect, (source, target, cards) = Effect.of(self.end, move), move
        rest, moved = self.piles[source][:-cards], self.piles[source][-cards:]
        self.hops.append(Hop(effect, moved[0], _last(self.piles[target]), _last(rest)))
        self.end, self.piles[source] = effect.after, rest
        self.piles[target] = (self.piles[target] + moved)[: len(self.end.columns[target].cards)]

    @property
    def line(self) -> Line:
        return tuple(hop.effect.move for hop in self.hops)

    @property
    def free(self) -> set[Spot]:
        """The cards that nothing lies on at the end."""
        return {pile[-1] for pile in self.piles if pile}

    def move_for(self, hop: Hop) -> Move | None:
        """Find the move that takes the card of another line's hop to its home now, or else to one
        that is as good."""
        source, cards = self.column_of(hop.head), len(self.pile_from(hop.head))
        if source is None or not self.can_lift(hop.head):
            return None
        ends = {at: _last(self.piles[at]) for at in self.end.takers(source, cards)}
        as_good = [
            at
            for at, end in ends.items()
            if bool(end) == bool(hop.home)
            and (not (end and hop.effect.links_up) or hop.head.card.links(end.card))
        ]
        as_good.sort(key=lambda at: (ends[at] != hop.home, at != hop.effect.move.target))
        return Move(source, as_good[0], cards) if as_good else None

    def make(self, hops: Iterable[Hop]) -> bool:
        """Play some hops of another line, and say whether all were possible."""
        for hop in hops:
            if not (move := self.move_for(hop)):
                return False
            self.play(move)
        return True

    def column_of(self, spot: Spot) -> int | None:
        """Say where a card lies at the end. One that has left in a finished run lies nowhere."""
        return next((at for at, pile in enumerate(self.piles) if spot in pile), None)

    def pile_from(self, spot: Spot) -> Run:
        """Give a card and all that lies on it at the end."""
        return next((pile[pile.index(spot) :] for pile in self.piles if spot in pile), ())

    def can_lift(self, spot: Spot) -> bool:
        """Whether a card could be picked up at the end."""
        at = self.column_of(spot)
        return at is not None and len(self.pile_from(spot)) <= self.end.columns[at].run

    def next_hop_of(self, hop: Hop) -> Hop | None:
        """Find where the card that a hop moves is next moved off its new place."""
        later = self.hops[self.hops.index(hop) + 1 :]
        return next((each for each in later if each.head == hop.head), None)

    def pairs(self) -> Iterator[tuple[Spot, Spot]]:
        """List each card at the end with the one that lies on it."""
        return (pair for pile in self.piles for pair in pairwise(pile))

    def runs(self) -> Iterator[Run]:
        """List the runs at the end, buried ones too."""
        for pile in self.piles:
            heads = [0] + [
                at for at in range(1, len(pile)) if not pile[at].card.links(pile[at - 1].card)
            ]
            yield from (pile[head:end] for head, end in pairwise([*heads, len(pile)]) if pile)

    def run_counts(self) -> Counter[tuple[Card, int]]:
        """Count the runs at the end by their head and length, so that twins count as alike."""
        return Counter((run[0].card, len(run)) for run in self.runs())

    def new_runs(self) -> list[Run]:
        """List the runs at the end that the line has put together, the longest first."""
        built = (run for run in self.runs() if not all(were_together(*p) for p in pairwise(run)))
        return sorted(built, key=len, reverse=True)


def were_together(under: Spot, over: Spot) -> bool:
    """Whether one card lay on the other at the start."""
    return (over.column, over.depth) == (under.column, under.depth + 1)


def _last(pile: Run) -> Spot | None:
    return pile[-1] if pile else None
