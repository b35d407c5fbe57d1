"""All that a hint can say, as facts.

`spider/text/` has a sentence for each, and `tests/hint/checks.py` a check against the rules.
Columns count from 0, and each card is given by where it lies now.
"""

from dataclasses import dataclass
from threading import Lock
from typing import Self, dataclass_transform

from spider.engine.cards import Spot
from spider.engine.moves import Move
from spider.search.gains import Gains

_BECOMING = Lock()
"""Another thread must not use a kind that is only half a dataclass."""


@dataclass_transform(frozen_default=True)
class Fact:
    """Each kind of fact becomes a dataclass when it is first used. In Pyodide that takes 1 ms a
    kind, so to make them all at once would add a twentieth to the time that the game takes to
    start.
    """

    def __new__(cls, *_: object, **__: object) -> Self:
        with _BECOMING:
            if "__dataclass_fields__" not in vars(cls):
                dataclass(frozen=True)(cls)
        return super().__new__(cls)


# A payoff is something that a line achieves. When a payoff is a fact of its own, and not a field of
# another fact, it says that the better line achieves this and the worse line does not.


class Finishes(Fact):
    suit: str
    wins: bool


class TurnsOver(Fact):
    column: int


class Empties(Fact):
    column: int


class Builds(Fact):
    head: Spot
    length: int


class KeepsGaps(Fact):
    gaps: int


class Digs(Fact):
    """The line turns a card over in a column that is nearer to empty than the other line's."""

    column: int
    hidden: int


class Unblocks(Fact):
    card: Spot
    by: Spot


class NearlyEmpties(Fact):
    """The line leaves just one run in a column, so that one more move could empty it."""

    column: int


class OpensHome(Fact):
    """The line uncovers this card. The other line leaves no card of its rank free."""

    card: Spot


Gain = Finishes | TurnsOver | Empties | Builds
Payoff = Gain | KeepsGaps | NearlyEmpties | Digs | Unblocks | OpensHome


# The first press: the move, and what it is for.


class Go(Fact):
    card: Spot
    home: Spot | None
    target: int
    has_twin: bool
    """A like card in another column could make the same move."""


class Achieves(Fact):
    """The move achieves this by itself."""

    gain: Gain
    run: Builds | None
    """It makes this run as well."""


class Aims(Fact):
    """The rest of the line achieves this. With no gain, it fills the gaps for a row."""

    gain: Gain | None


class Tidies(Fact):
    """The table has no gap, and the line only gets it ready for a row."""


class Stage(Fact):
    """This stage of a long line ends when `card` is on `home`, or with no home in a gap."""

    number: int
    stages: int
    card: Spot
    home: Spot | None


class Frees(Fact):
    """The move uncovers a card, which the line goes on to move or to build on."""

    card: Spot


class MakesPlace(Fact):
    """Straight after the move, `card` can go on `home`, or with no home into the column just
    emptied. The line goes on to put it there."""

    card: Spot
    home: Spot | None


class NothingFound(Fact):
    """No line of up to this many moves flips or links. With no moves, no card can move at all."""

    moves: int
    link_for_a_gap: bool


class DealNow(Fact):
    pass


class Ended(Fact):
    won: bool


# At most one of these notes follows the first press.


class PutsOff(Fact):
    """The expert does not start with the direct progress that this card offers."""

    card: Spot
    gain: Gain


class UndoGives(Fact):
    """To undo the last move and then follow the hint gains this much."""

    gains: Gains
    column: int | None
    """The line turns a card over here."""


class Stronger(Fact):
    chance: float
    experts: float
    first_move: Move
    """The expert's line begins with this."""


# An obstacle is what a worse first move puts in the way of the better line.


class Blocks(Fact):
    card: Spot
    by: Spot
    has_to_move: bool
    """The better line moves the blocked card."""
    at_once: bool = False
    """That is its first move."""


class TakesHome(Fact):
    home: Spot
    card: Spot
    """The better line gives the home to this card."""
    by: Spot
    wanted_by: int
    """This many cards could go there now. It is 0 unless the better line begins with `card`."""


class FillsGap(Fact):
    by: Spot
    card: Spot | None
    """The better line needs the gap for this card, if for any."""
    sorts: bool
    """That card only waits there."""


class LeavesSuit(Fact):
    card: Spot
    own: Spot
    other: Spot


class SpendsHome(Fact):
    """The worse move covers a card that the better line leaves free."""

    home: Spot
    by: Spot
    is_scarce: bool
    """No other card of its rank is free now."""


class DealsTooSoon(Fact):
    card: Spot
    """The better line begins by moving this card."""


Obstacle = Blocks | TakesHome | FillsGap | LeavesSuit | SpendsHome | DealsTooSoon


# The second press when no rival has a cause against it: what the move costs, or why it is safe.


class StaysInSuit(Fact):
    card: Spot
    home: Spot
    leaves: Spot | None
    """The move splits a run, and leaves this twin of its home."""


class MixesSuits(Fact):
    card: Spot
    home: Spot
    has_own: bool
    """A home of the card's own suit is free too."""


class Waits(Fact):
    """The card moves on later in the line."""

    card: Spot
    home: Spot | None
    then: Spot | None


class SpendsGap(Fact):
    card: Spot
    spares: Spot | None
    """The card could have gone here instead."""


class SpendsGapLast(Fact):
    """The line builds in suit first, and only later leaves this card in a gap."""

    card: Spot


class Follows(Fact):
    """The variation goes on to achieve this, whichever cards show."""

    gain: Gain


class NewCard(Fact):
    """The line turns a card over, and nothing more is in sight."""


class BeforeRow(Fact):
    """The line turns nothing over, and has to come before the row."""


class Row(Fact):
    left: int
    """This many rows come after it."""
    run: Builds | None
    """The longest run that it will cover."""


class Equal(Fact):
    same_end: bool
    """Both lines end at the same table. Otherwise the hint cannot tell them apart."""


class RowIsEqual(Fact):
    """The line only tidies, and the hint can hardly tell it from dealing at once."""


class Unexplained(Fact):
    """The rival is judged to be worse, and no one card or column makes the difference."""

    is_close: bool


class WinChance(Fact):
    chance: float
