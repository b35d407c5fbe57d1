"""A check against the rules for every kind of fact. None of them asks the search anything."""

from collections import Counter
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from spider import DEAL, Game
from spider.engine.cards import KING, Card
from spider.hint import facts as f
from spider.hint.advice import Advice


class Case(NamedTuple):
    game: Game
    advice: Advice

    @property
    def before(self):
        return self.game.table

    @property
    def move(self):
        return self.advice.line[0]

    @property
    def begun(self):
        return self.before != self.advice.step.plan.table

    @property
    def shifts(self):
        return [move for move in self.advice.line if move != DEAL]

    @property
    def along(self):
        """With the real hidden cards."""
        return self.game.layout.play_all(self.before, self.shifts)

    @property
    def after(self):
        return self.game.layout.play(self.before, self.move)

    @property
    def source(self):
        return self.before.columns[self.move.source]

    @property
    def target(self):
        return self.before.columns[self.move.target]

    @property
    def later(self):
        return [table.journey(move) for table, move in zip(self.along, self.shifts, strict=False)][
            1:
        ]

    @property
    def unseen(self):
        layout, table = self.game.layout, self.before
        cards = Counter(
            card for row in layout.stock[len(layout.stock) - table.rows :] for card in row
        )
        for column, down in zip(table.columns, layout.down, strict=True):
            cards.update(down[: column.hidden])
        return cards

    def end_of(self, variation):
        """Whatever shows, so with every uncovered card left face down."""
        table = self.before
        for move in variation:
            table = table.shift(move)
        return table

    def way_after(self, rival):
        [variation] = [
            r.candidate.variation
            for r in self.advice.rivals
            if r.candidate.first_move == rival.move
        ]
        assert self.before.journey(rival.move) == rival
        return variation

    def ends(self, rival):
        """Of the rival's way, and of the chosen one."""
        return self.end_of(self.way_after(rival)), self.end_of(self.advice.step.chosen.variation)

    def lead_over(self, rival, measure):
        theirs, mine = (measured(end, measure) for end in self.ends(rival))
        return mine - theirs


def measured(table, measure):
    links_up = sum(column.links for column in table.columns) + 12 * len(table.cleared)
    flips = sum(column.uncovered for column in table.columns) - table.hidden
    return {"runs": len(table.cleared), "flips": flips, "gaps": len(table.gaps), "links": links_up}[
        measure
    ]


def disorder(table):
    return sum(a.rank != b.rank + 1 for column in table.columns for a, b in pairwise(column.cards))


def homes(case, table):
    ends = [column for column in table.columns if column.cards]
    return sum(n for card, n in case.unseen.items() if any(column.takes(card) for column in ends))


def gained(case, measure):
    return measured(case.along[-1], measure) - measured(case.before, measure)


def gained_at_once(case, measure):
    return measured(case.after, measure) - measured(case.before, measure)


def flips(case, it):
    old, new = ([each.hidden for each in table.columns] for table in (case.before, case.after))
    turned = tuple(at for at in range(10) if new[at] < old[at])
    return it.columns == turned != () and it.last == (not any(new[at] for at in turned))


def links_up(case, it):
    suit = case.before.head(case.move).suit if case.before.suits > 1 else None
    run = case.after.columns[case.move.target].run
    return (it.length, it.suit) == (run, suit) and run > case.move.cards


def aim(case, it):
    end = case.along[-1]
    flipped = [at for at in range(10) if end.columns[at].hidden < case.before.columns[at].hidden]
    # A card that turns over lies alone, so it adds no link.
    true_gains = {measure: gained(case, measure) for measure in f.MEASURES}
    return (
        it.moves == len(case.shifts) > 1
        and it.gains._asdict() == true_gains
        and (it.column in flipped if flipped else it.column is None)
        and it.begun == case.begun
        and (it.begun or max(it.gains) > 0)
    )


def puts_off(case, it):
    after = case.before.shift(it.journey.move)
    longer = (
        after.columns[it.journey.move.target].run > case.before.columns[it.journey.move.source].run
    )
    gains = (
        longer
        if it.measure == "links"
        else measured(after, it.measure) > measured(case.before, it.measure)
    )
    return gains and it.journey.move != case.move and not case.begun


def nothing_within(case, it):
    """Every line that puts only whole runs into gaps, as far as a test can afford."""
    start, seen, layer = case.before, set(case.game.tables), [case.before]
    for _ in range(min(it.moves, 3)):
        layer = {
            table.shift(move)
            for table in layer
            for move in table.moves()
            if move != DEAL
            and (
                table.columns[move.target].cards
                or (move.target, move.cards) == (table.gaps[0], table.columns[move.source].run)
            )
        } - seen
        seen |= layer
        for table in layer:
            excused = it.link_for_a_gap and len(table.gaps) > len(start.gaps)
            if measured(table, "flips") > -start.hidden or (
                table.links > start.links and not excused
            ):
                return False
    return it.moves <= 5 and it.suits == start.suits


def undo_flips(case, it):
    layer = {case.game.tables[-2]}
    for _ in range(min(it.moves, 4)):
        layer = {table.shift(move) for table in layer for move in table.moves() if move != DEAL}
    return it.moves > 4 or any(column.uncovered for table in layer for column in table.columns)


def buries(case, it):
    column = case.before.columns[it.column]
    continuing = sum(n for card, n in case.unseen.items() if card.links(column.cards[-1]))
    longest = it.length == column.run == max(each.run for each in case.before.columns) > 1
    return longest and (it.continuing, it.unseen) == (continuing, case.unseen.total())


def higher_first(case, it):
    too_soon = case.before.shift(it.lower.move._replace(target=case.move.source))
    both = case.end_of(case.advice.step.chosen.variation)
    columns = case.move.source, it.lower.move.source
    pinned = too_soon.columns[case.move.source].run == it.lower.move.cards
    return (
        case.source.cards[-1] == it.higher
        and pinned
        and all(both.columns[at].uncovered for at in columns)
    )


def sorts_through_gap(case, it):
    empty = "".join("-x"[not table.columns[it.column].empty] for table in case.along)
    return (
        "-x" in empty
        and "x-" in empty[empty.index("-x") :]
        and it.links == gained(case, "links") > 0
    )


def shortest_column(case, it):
    others = [
        move.source
        for move in case.before.moves()
        if move != DEAL
        and case.before.columns[move.target].cards
        and move.source != it.column
        and case.before.shift(move).columns[move.source].uncovered
    ]
    depths = [case.before.columns[at].hidden for at in others]
    return case.after.columns[it.column].hidden + 1 == it.hidden < min(depths)


def prefers_own_suit(case, it):
    ends = [column.cards[-1] for column in case.before.columns if column.cards]
    elsewhere = it.other in ends and it.head.fits(it.other) and not it.head.links(it.other)
    return (
        elsewhere
        and it.head == case.before.head(case.move)
        and it.head.links(case.target.cards[-1])
    )


def is_freed(case):
    return any(table.columns[case.move.target] == case.target for table in case.along[2:])


def flip_odds(case, it):
    blind = case.before.shift(case.move)
    one_flip_and_no_gap = case.after.hidden == case.before.hidden - 1 and not blind.gaps
    return one_flip_and_no_gap and (it.fitting, it.unseen) == (
        homes(case, blind),
        case.unseen.total(),
    )


def pin_odds(case, it):
    pinning = sum(n for card, n in case.unseen.items() if not card.links(it.card))
    return DEAL in case.before.moves() and (it.card, it.pinning, it.unseen) == (
        case.source.cards[-1],
        pinning,
        case.unseen.total(),
    )


def takes_home(case, it):
    taken = it.rival.move in case.before.moves() and it.rival.move.target == case.move.target
    whole = it.rival.move.cards == case.before.columns[it.rival.move.source].run
    blind = case.before.shift(case.move)
    elsewhere = any(column.cards and column.takes(it.rival.head) for column in blind.columns)
    return taken and whole and not elsewhere


def no_other_needs(case, it):
    """Any other run that fitted on the card has another like it, or lies on one already."""
    blind = case.before.shift(case.move)
    for move in case.before.moves():
        if move != DEAL and move.target == case.move.target and move.source != case.move.source:
            head, left = case.before.head(move), case.before.shift(move).columns[move.source]
            if not any(column.cards and column.takes(head) for column in (*blind.columns, left)):
                return is_freed(case)
    return case.target.cards[-1] == it.onto


def digs_deeper(case, it):
    ends = case.ends(it.rival)
    dug = [[column.hidden for column in end.columns if column.uncovered] for end in ends]
    return dug == [[it.hidden], [it.instead_of]] and it.hidden > it.instead_of


def same_table(case, it):
    ends = case.ends(it.rival)
    return sorted(ends[0].columns) == sorted(ends[1].columns)


def too_close(case, it):
    [chance] = [
        r.candidate.chance for r in case.advice.rivals if r.candidate.first_move == it.rival.move
    ]
    return abs(case.advice.step.plan.chance - chance) < 0.015


CHECKS = {
    f.Go: lambda case, it: it.journey == case.before.journey(case.move) and case.after,
    f.Completes: lambda case, it: (
        Counter(case.after.cleared) - Counter(case.before.cleared) == {it.suit: 1}
        and it.left == 8 - len(case.after.cleared)
    ),
    f.Flips: flips,
    f.FlipsAndLinks: lambda case, it: flips(case, it) and links_up(case, it),
    f.Links: links_up,
    f.Outgrows: lambda case, it: (
        case.after.columns[case.move.target].run
        == it.length
        > it.before
        == case.source.run
        > case.move.cards
    ),
    f.Empties: lambda case, it: (
        set(it.columns) == set(case.after.gaps) - set(case.before.gaps) != set()
    ),
    f.MoreFlips: lambda case, it: (
        measured(case.end_of(case.advice.step.chosen.variation[case.advice.step.at :]), "flips")
        + case.after.hidden
        == it.flips
        > 0
    ),
    f.PutsOff: puts_off,
    f.Aim: aim,
    f.FillsGaps: lambda case, it: (
        (it.moves, it.gaps, it.begun) == (len(case.shifts), len(case.before.gaps), case.begun)
        and DEAL in case.along[-1].moves()
    ),
    f.UncoversHome: lambda case, it: (
        case.after.columns[case.move.source].cards[-1] == it.card == it.later.onto
        and it.later in case.later
    ),
    f.MakesRoom: lambda case, it: (
        it.later.move.target == case.move.source in case.after.gaps and it.later in case.later
    ),
    f.Frees: lambda case, it: (
        it.later in case.later and case.after.columns[case.move.source].cards[-1] == it.later.tail
    ),
    f.WillTake: lambda case, it: it.later in case.later and it.later.onto == case.source.cards[-1],
    f.Uncovers: lambda case, it: all(
        table.columns[case.move.source].cards[-1] == it.card for table in case.along[1:]
    ),
    f.StaysForTheRow: lambda case, it: (
        case.move.target in case.before.blocking_gaps and it.begun == case.begun
    ),
    f.NoCardCanMove: lambda case, _: set(case.before.moves()) <= {DEAL},
    f.NothingWithin: nothing_within,
    f.DealNow: lambda case, it: (
        case.move == DEAL in case.before.moves() and it.gaps_filled == case.begun
    ),
    f.Buries: buries,
    f.UndoFlips: undo_flips,
    f.Blocked: lambda case, it: it.rows == case.before.rows and DEAL not in case.before.moves(),
    f.Won: lambda case, _: case.game.won,
    f.ClearsThirteen: lambda case, _: gained(case, "runs") > 0,
    f.HigherFirst: higher_first,
    f.SureFlips: lambda case, it: (
        measured(case.end_of(case.advice.step.chosen.variation), "flips") + case.before.hidden
        == it.flips
        > max(1, min(rival.candidate.gains.flips for rival in case.advice.rivals))
    ),
    f.SortsThroughGap: sorts_through_gap,
    f.ParksOnACard: lambda case, it: it.onto == case.target.cards[-1] and is_freed(case),
    f.ReusesGap: lambda case, it: (
        it.column == case.move.source in case.after.gaps
        and any(move.target == it.column for move in case.shifts[1:])
    ),
    f.KingToGap: lambda case, it: (
        case.target.empty
        and it.king == case.before.head(case.move) == Card(KING, it.king.suit)
        and it.freed == case.source.hidden + len(case.source.cards) - case.move.cards > 0
    ),
    f.OpensColumn: lambda case, it: it.column in case.along[-1].gaps and gained(case, "gaps") > 0,
    f.ShortestColumn: shortest_column,
    f.PrefersOwnSuit: prefers_own_suit,
    f.TidiesBeforeRow: lambda case, it: case.before.rows and it.links == gained(case, "links") > 0,
    f.RowComesLast: lambda case, it: case.advice.line[-1] == DEAL and it.rows == case.before.rows,
    f.BuildsInSuit: lambda case, it: it.links == gained(case, "links") > 0,
    f.OneLongRun: lambda case, it: (
        case.after.columns[case.move.target].run
        == it.length
        > max(case.source.run, case.target.run)
    ),
    f.SwapsTwins: lambda case, it: (
        case.target.cards[-1] == it.card == case.after.columns[case.move.source].cards[-1]
        and case.after.links == case.before.links
        and any(case.move.source in move[:2] for move in case.shifts[1:])
    ),
    f.JoinsOnTheWay: lambda case, it: gained(case, "flips") and it.links == gained(case, "links"),
    f.DigsOut: lambda case, it: (
        case.along[-1].columns[it.column].hidden < case.before.columns[it.column].hidden
        and it.runs
        == 1 + sum(not b.links(a) for a, b in pairwise(case.before.columns[it.column].cards))
    ),
    f.LastHidden: lambda case, it: (
        (case.before.columns[it.column].hidden, case.along[-1].columns[it.column].hidden) == (1, 0)
    ),
    f.StillHidden: lambda case, it: (
        case.before.columns[it.column].hidden - 1
        == case.along[-1].columns[it.column].hidden
        == it.hidden
        > 0
    ),
    f.SpendsGap: lambda case, it: (
        case.target.empty
        and not is_freed(case)
        and (it.gaps, it.regained) == (len(case.before.gaps), gained(case, "gaps") >= 0)
    ),
    f.BorrowsGap: lambda case, _: case.target.empty and is_freed(case),
    f.EndsWithFewerGaps: lambda case, it: (
        len(case.along[-1].gaps) == it.left < it.gaps == len(case.before.gaps)
    ),
    f.MixesSuits: lambda case, it: (
        it.onto == case.target.cards[-1]
        and it.onto.suit != it.suit == case.source.cards[-1].suit
        and it.undone == is_freed(case)
    ),
    f.SplitsRun: lambda case, it: (
        case.source.cards[-case.move.cards - 1 :][:2] == (it.parted_from, it.head)
        and it.head.links(it.parted_from)
        and gained_at_once(case, "links") < 0
    ),
    f.TakesHome: takes_home,
    f.StaysInSuit: lambda case, it: (
        case.before.suits > 1
        and it.head == case.before.head(case.move)
        and it.head.links(case.target.cards[-1])
    ),
    f.NoOtherNeeds: no_other_needs,
    f.CoversNothing: lambda case, _: len(case.after.cleared) > len(case.before.cleared),
    f.FlipOdds: flip_odds,
    f.PinOdds: pin_odds,
    f.WinChance: lambda case, it: (
        (it.chance == 0) == (not case.advice.line and not case.game.won) and 0 <= it.chance <= 1
    ),
    f.SameTable: same_table,
    f.TooClose: too_close,
    f.FallsShort: lambda case, it: case.lead_over(it.rival, it.measure) == it.by > 0,
    f.GainsMore: lambda case, it: -case.lead_over(it.rival, it.measure) == it.by > 0,
    f.DigsDeeper: digs_deeper,
    f.MoreDisorder: lambda case, it: sub(*map(disorder, case.ends(it.rival))) == it.by > 0,
    f.FewerHomes: lambda case, it: (
        [homes(case, end) for end in case.ends(it.rival)] == [it.fitting, it.instead_of]
        and it.fitting < it.instead_of
    ),
    f.ShorterRun: lambda case, it: (
        [max(c.run for c in end.columns) for end in case.ends(it.rival)]
        == [it.longest, it.instead_of]
        and it.longest < it.instead_of
    ),
    f.JudgedWorse: lambda case, it: all(case.lead_over(it.rival, m) <= 0 for m in f.MEASURES),
    f.Chances: lambda case, it: case.advice.step.plan.chance == it.chosen >= it.rival,
}
