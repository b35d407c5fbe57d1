"""All that a hint can say, as facts.

`spider/text/hint.py` has a sentence for each, and `tests/hint/checks.py` a check against the rules.
"It" is the move that the hint shows now. Columns count from 0.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal, Self, dataclass_transform

from spider.engine.cards import Card
from spider.engine.moves import Journey
from spider.hint.principles import Principle
from spider.search.gains import Gains

Measure = Literal["runs", "flips", "gaps", "links"]
MEASURES: tuple[Measure, ...] = ("runs", "flips", "gaps", "links")
"""The fields of `Gains`, weightiest first."""


@dataclass_transform(frozen_default=True)
class Fact:
    def __new__(cls, *_: object, **__: object) -> Self:
        # Each kind becomes a dataclass when it is first used: all at once, they slow the start.
        if "__dataclass_fields__" not in vars(cls):
            dataclass(frozen=True)(cls)
        return super().__new__(cls)


# The move


class Go(Fact):
    journey: Journey


class Completes(Fact):
    suit: str
    left: int
    """Runs to finish after it."""


class Flips(Fact):
    columns: tuple[int, ...]
    """Two, if it also finishes a run."""
    last: bool
    """No card is left hidden there."""


class FlipsAndLinks(Fact):
    columns: tuple[int, ...]
    last: bool
    suit: str | None
    """None in a game of one suit, here and below."""
    length: int


class Links(Fact):
    suit: str | None
    length: int


class Outgrows(Fact):
    """It splits a run to make a longer one."""

    length: int
    before: int


class Empties(Fact):
    columns: tuple[int, ...]


class MoreFlips(Fact):
    flips: int


class PutsOff(Fact):
    """Direct progress that the expert does not start with."""

    journey: Journey
    measure: Measure


# A set-up


class Aim(Fact):
    """What the rest of a line achieves."""

    moves: int
    gains: Gains
    column: int | None
    """Where it turns a card over."""
    begun: bool


class FillsGaps(Fact):
    moves: int
    gaps: int
    begun: bool


class UncoversHome(Fact):
    card: Card
    later: Journey


class MakesRoom(Fact):
    later: Journey


class Frees(Fact):
    later: Journey


class WillTake(Fact):
    later: Journey


class Uncovers(Fact):
    """No later move of the line uses the card."""

    card: Card


class StaysForTheRow(Fact):
    """It fills a gap for good."""

    begun: bool


# The stock, and the end


class NoCardCanMove(Fact):
    pass


class NothingWithin(Fact):
    moves: int
    suits: int
    link_for_a_gap: bool


class DealNow(Fact):
    gaps_filled: bool


class Buries(Fact):
    column: int
    length: int
    continuing: int
    """Unseen cards that would continue the run in suit."""
    unseen: int


class UndoFlips(Fact):
    """From the table just left, a line of this many moves turns a card over."""

    moves: int


class Blocked(Fact):
    rows: int


class Won(Fact):
    pass


# The principle at work


class Reason(Fact):
    principle: ClassVar[Principle]


class ClearsThirteen(Reason):
    principle = Principle.FINISH_A_RUN


class HigherFirst(Reason):
    principle = Principle.FLIP_ORDER
    higher: Card
    lower: Journey


class SureFlips(Reason):
    principle = Principle.FLIP_ORDER
    flips: int


class SortsThroughGap(Reason):
    principle = Principle.SORT_THROUGH_A_GAP
    column: int
    links: int


class ParksOnACard(Reason):
    principle = Principle.SORT_THROUGH_A_GAP
    onto: Card


class ReusesGap(Reason):
    principle = Principle.MAKE_A_GAP
    column: int


class KingToGap(Reason):
    principle = Principle.KINGS
    king: Card
    freed: int
    """Cards that lay under it."""


class OpensColumn(Reason):
    principle = Principle.MAKE_A_GAP
    column: int


class ShortestColumn(Reason):
    principle = Principle.MAKE_A_GAP
    column: int
    hidden: int


class PrefersOwnSuit(Reason):
    principle = Principle.IN_SUIT
    head: Card
    other: Card


class TidiesBeforeRow(Reason):
    principle = Principle.BEFORE_A_ROW
    links: int


class RowComesLast(Reason):
    principle = Principle.BEFORE_A_ROW
    rows: int


class BuildsInSuit(Reason):
    principle = Principle.IN_SUIT
    links: int


class OneLongRun(Reason):
    principle = Principle.IN_SUIT
    length: int


class SwapsTwins(Reason):
    """It splits a run, and joins the tail to a card like the one that it left."""

    principle = Principle.IN_SUIT
    card: Card


class JoinsOnTheWay(Reason):
    principle = Principle.IN_SUIT
    links: int


class DigsOut(Reason):
    principle = Principle.FLIP_FIRST
    column: int
    runs: int
    """Those that lie on its hidden card."""


class LastHidden(Reason):
    principle = Principle.MAKE_A_GAP
    column: int


class StillHidden(Reason):
    principle = Principle.FLIP_FIRST
    column: int
    hidden: int
    """Under the card that turns over."""


# What it costs, and the risk that it avoids


class SpendsGap(Fact):
    gaps: int
    regained: bool
    """The line empties another column."""


class BorrowsGap(Fact):
    pass


class EndsWithFewerGaps(Fact):
    left: int
    gaps: int


class MixesSuits(Fact):
    onto: Card
    suit: str
    undone: bool
    """The cards move on later in the line."""


class SplitsRun(Fact):
    head: Card
    parted_from: Card


class TakesHome(Fact):
    """Another run wanted the card that it covers, and no other like it is free."""

    rival: Journey


class StaysInSuit(Fact):
    head: Card


class NoOtherNeeds(Fact):
    onto: Card


class CoversNothing(Fact):
    pass


class FlipOdds(Fact):
    fitting: int
    unseen: int


class PinOdds(Fact):
    card: Card
    pinning: int
    unseen: int


class WinChance(Fact):
    chance: float


# A rival, by the best way found after it


class SameTable(Fact):
    rival: Journey


class TooClose(Fact):
    rival: Journey


class FallsShort(Fact):
    rival: Journey
    measure: Measure
    by: int


class GainsMore(Fact):
    rival: Journey
    measure: Measure
    by: int


class DigsDeeper(Fact):
    rival: Journey
    hidden: int
    instead_of: int


class MoreDisorder(Fact):
    rival: Journey
    by: int
    """Cards that lie on one that they do not fit."""


class FewerHomes(Fact):
    """Unseen cards that would fit on the end of a column."""

    rival: Journey
    fitting: int
    instead_of: int


class ShorterRun(Fact):
    rival: Journey
    longest: int
    instead_of: int


class JudgedWorse(Fact):
    """It gains as much, and only the evaluation tells them apart."""

    rival: Journey


class Chances(Fact):
    chosen: float
    rival: float
