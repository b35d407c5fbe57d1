"""A check against the rules for every kind of fact. None of them uses the code that explains."""

from itertools import pairwise
from typing import NamedTuple

from spider import DEAL, Move, Table
from spider.engine.cards import Spot
from spider.hint import facts as f


class Played:
    """A line, played by the rules with a label on each card."""

    def __init__(self, table, line):
        self.tables, self.hops = [table], []
        self.piles = [
            [Spot(card, at, depth) for depth, card in enumerate(column.cards)]
            for at, column in enumerate(table.columns)
        ]
        for move in (move for move in line if move != DEAL):
            self.tables.append(self.end.shift(move))
            source, target = self.piles[move.source], self.piles[move.target]
            self.hops.append((source[-move.cards], target[-1] if target else None))
            target += source[-move.cards :]
            del source[-move.cards :], target[len(self.end.columns[move.target].cards) :]

    @property
    def end(self):
        return self.tables[-1]

    @property
    def flipped(self):
        return {at for at, column in enumerate(self.end.columns) if column.uncovered}

    def on_top_of(self, spot):
        return next((pile[pile.index(spot) + 1 :] for pile in self.piles if spot in pile), None)

    def can_lift(self, spot):
        cards = [each.card for each in (spot, *self.on_top_of(spot))]
        return all(over.links(under) for under, over in pairwise(cards))

    def homes_of(self, spot):
        return [home for head, home in self.hops if head == spot]


class Case(NamedTuple):
    table: Table
    line: tuple[Move, ...]
    """What the fact is about: the line at the first press, and the variation at the second."""
    other: tuple[Move, ...] = ()
    """The line that it is compared with."""
    earlier: tuple[Table, ...] = ()

    @property
    def mine(self):
        return Played(self.table, self.line)

    @property
    def theirs(self):
        return Played(self.table, self.other)

    @property
    def first(self):
        return Played(self.table, self.line[:1])

    @property
    def their_first(self):
        return Played(self.table, self.other[:1])

    @property
    def at_once(self):
        return Case(self.table, self.line[:1])

    @property
    def other_homes(self):
        """The other cards that the first move's cards could go on."""
        source, target, cards = self.line[0]
        columns = (
            self.table.columns[at] for at in self.table.takers(source, cards) if at != target
        )
        return [column.cards[-1] for column in columns if column.cards]


def holds(case, fact):
    spots = [each for each in vars(fact).values() if isinstance(each, Spot)]
    are_there = all(
        case.table.columns[each.column].cards[each.depth] == each.card for each in spots
    )
    return are_there and bool(CHECKS[type(fact)](case, fact))


def finishes(case, it):
    mine, theirs = case.mine.end, case.theirs.end
    return mine.cleared.count(it.suit) > theirs.cleared.count(it.suit) and it.wins == mine.won


def turns_over(case, it):
    mine, theirs = case.mine.flipped, case.theirs.flipped
    return it.column in mine - theirs and len(mine) > len(theirs)


def empties(case, it):
    mine, theirs = case.mine.end.gaps, case.theirs.end.gaps
    return it.column in set(mine) - {*theirs, *case.table.gaps} and len(mine) > len(theirs)


def builds(case, it):
    run = [each.card for each in (it.head, *case.mine.on_top_of(it.head))][: it.length]
    is_a_run = len(run) == it.length and all(over.links(under) for under, over in pairwise(run))
    return is_a_run and case.mine.end.links >= case.theirs.end.links


def digs(case, it):
    mine, hidden = case.mine.flipped, [column.hidden for column in case.table.columns]
    is_shortest = all(hidden[at] > it.hidden for at in case.theirs.flipped - mine)
    return it.column in mine and hidden[it.column] == it.hidden and is_shortest


def unblocks(case, it):
    still = case.theirs.on_top_of(it.card)[:1] == [it.by] and not it.by.card.fits(it.card.card)
    return still and (case.mine.on_top_of(it.card) or [])[:1] != [it.by]


def aims(case, it):
    if it.gain is None:
        return case.line[-1] == DEAL and case.table.gaps and not case.mine.end.gaps
    return holds(case, it.gain)


def frees(case, it):
    if case.first.on_top_of(it.card) is None:
        return False
    return case.first.can_lift(it.card) and case.first.hops[0][0] != it.card


def makes_place(case, it):
    is_free = case.first.on_top_of(it.home) == [] if it.home else case.first.end.gaps
    return is_free and case.first.can_lift(it.card) and (it.card, it.home) in case.mine.hops[1:]


def shifts(table):
    return [table.shift(move) for move in table.moves() if move != DEAL]


def nothing_found(case, it):
    """Two moves deep, with no table left out for having been seen before."""
    table, layer = case.table, [case.table]
    for _ in range(min(2, it.moves)):
        layer = [after for each in layer for after in shifts(each)]
        for after in layer:
            may_link = it.link_for_a_gap and len(after.gaps) > len(table.gaps)
            if any(c.uncovered for c in after.columns) or (after.links > table.links) > may_link:
                return False
    return bool(it.moves) == bool(shifts(table))


def puts_off(case, it):
    moves = [m for m in case.table.moves() if m.source == it.card.column and m != case.line[0]]
    return any(holds(Case(case.table, (move,)), it.gain) for move in moves)


def blocks(case, it):
    after = case.their_first
    is_blocked = it.by in after.on_top_of(it.card) and not after.can_lift(it.card)
    return (
        after.hops[0][0] == it.by
        and is_blocked
        and (not it.has_to_move or case.mine.homes_of(it.card))
    )


def takes_home(case, it):
    could_go = [m for m in case.table.moves() if m.target == case.other[0].target]
    is_taken = case.their_first.hops == [(it.by, it.home)] and (it.card, it.home) in case.mine.hops
    return is_taken and it.card != it.by and it.wanted_by in (0, len(could_go))


def fills_gap(case, it):
    if case.their_first.hops != [(it.by, None)]:
        return False
    if not it.card:
        return case.mine.homes_of(it.by)[-1:] != [None] or len(case.mine.end.gaps) > 0
    homes = case.mine.homes_of(it.card)
    return None in homes and (not it.sorts or len(homes) > 1)


def leaves_suit(case, it):
    is_own = it.card.card.links(it.own.card) and not it.card.card.links(it.other.card)
    return (
        is_own
        and case.their_first.hops == [(it.card, it.other)]
        and (it.card, it.own) in case.mine.hops
    )


def stays_in_suit(case, it):
    move = case.line[0]
    splits = move.cards < case.table.columns[move.source].run
    in_suit = case.first.hops == [(it.card, it.home)] and it.card.card.links(it.home.card)
    return in_suit and bool(it.leaves) == splits and (not splits or it.leaves.card == it.home.card)


def mixes_suits(case, it):
    has_own = any(it.card.card.links(home) for home in case.other_homes)
    mixes = case.first.hops == [(it.card, it.home)] and not it.card.card.links(it.home.card)
    return mixes and it.has_own == has_own


def waits(case, it):
    first, then, *_ = case.mine.homes_of(it.card)
    return case.first.hops[0][0] == it.card and (it.home, it.then) == (first, then)


def spends_gap(case, it):
    spared = it.spares.card in case.other_homes if it.spares else not case.other_homes
    return case.first.hops == [(it.card, None)] and spared


def spends_gap_last(case, it):
    mine = case.mine
    spent_at = [at for at, hop in enumerate(mine.hops) if hop == (it.card, None)]
    return any(mine.tables[at].links > case.table.links for at in spent_at)


def row(case, it):
    run = it.run and case.table.columns[it.run.head.column].run
    return it.left == case.table.rows - 1 and (not it.run or run == it.run.length)


def equal(case, it):
    return it.same_end == (sorted(case.mine.end.columns) == sorted(case.theirs.end.columns))


def nearly_empties(case, it):
    mine, theirs = (each.end.columns[it.column] for each in (case.mine, case.theirs))
    return not mine.hidden and 0 < mine.run == len(mine.cards) and mine != theirs


def free(line):
    return [pile[-1] for pile in line.piles if pile]


def opens_home(case, it):
    is_wanting = all(each.card.rank != it.card.card.rank for each in free(case.theirs))
    return it.card in free(case.mine) and it.card not in free(Played(case.table, ())) and is_wanting


def spends_home(case, it):
    like = [each for each in free(Played(case.table, ())) if each.card.rank == it.home.card.rank]
    is_spent = case.their_first.hops == [(it.by, it.home)] and it.home in free(case.mine)
    return is_spent and it.is_scarce == (like == [it.home])


def stage(case, it):
    """The stage's last move comes soon, and is not the end of the line."""
    return it.number < it.stages and (it.card, it.home) in case.mine.hops[:-1][1:6]


CHECKS = {
    f.Finishes: finishes,
    f.TurnsOver: turns_over,
    f.Empties: empties,
    f.Builds: builds,
    f.KeepsGaps: lambda case, it: it.gaps == len(case.mine.end.gaps) > len(case.theirs.end.gaps),
    f.NearlyEmpties: nearly_empties,
    f.OpensHome: opens_home,
    f.SpendsHome: spends_home,
    f.Stage: stage,
    f.Digs: digs,
    f.Unblocks: unblocks,
    f.Go: lambda case, it: (
        (case.first.hops, case.line[0].target) == ([(it.card, it.home)], it.target)
    ),
    f.Achieves: lambda case, it: all(holds(case.at_once, x) for x in (it.gain, it.run) if x),
    f.Aims: aims,
    f.Tidies: lambda case, _: not case.table.gaps and case.line[0] != DEAL == case.line[-1],
    f.Frees: frees,
    f.MakesPlace: makes_place,
    f.NothingFound: nothing_found,
    f.DealNow: lambda case, _: case.line == (DEAL,) and DEAL in case.table.moves(),
    f.Ended: lambda case, it: not case.line and it.won == case.table.won,
    f.PutsOff: puts_off,
    f.UndoGives: lambda case, it: (
        max(it.gains) > 0 and case.earlier[-1].hidden == case.table.hidden
    ),
    f.Stronger: lambda _, it: it.experts - it.chance >= 0.05,
    f.Blocks: blocks,
    f.TakesHome: takes_home,
    f.FillsGap: fills_gap,
    f.LeavesSuit: leaves_suit,
    f.DealsTooSoon: lambda case, it: case.other[0] == DEAL and case.first.hops[0][0] == it.card,
    f.StaysInSuit: stays_in_suit,
    f.MixesSuits: mixes_suits,
    f.Waits: waits,
    f.SpendsGap: spends_gap,
    f.SpendsGapLast: spends_gap_last,
    f.Follows: lambda case, it: holds(case._replace(other=()), it.gain),
    f.NewCard: lambda case, _: case.mine.flipped,
    f.BeforeRow: lambda case, _: case.table.rows and not case.mine.flipped,
    f.Row: row,
    f.Equal: equal,
    f.RowIsEqual: lambda case, _: case.other == (DEAL,) and not case.table.gaps,
    f.Unexplained: lambda case, _: case.mine.end != case.theirs.end,
    f.WinChance: lambda _, it: 0 <= it.chance <= 1,
}
