"""What the page asks for."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from spider.loft.grades import Grade


class Plain(TypedDict):
    type: Literal[
        "deal",
        "undo",
        "redo",
        "hint",
        "stronger",
        "watch-line",
        "play-line",
        "timeline",
        "solver",
        "take-back",
        "contest",
        "five",
        "takeaway",
        "plans",
        "other-plans",
        "experts-game",
        "solve-board",
        "new-position",
        "edit-position",
        "erase",
        "show-solution",
        "start-again",
        "leave-puzzle",
        "close",
        "work",
        "tick",
        "sync",
    ]


class Confirmed(TypedDict):
    sure: NotRequired[str]
    """The answer to a question sets this to the stamp of the game that it was asked about."""


class OnThisGame(Confirmed):
    type: Literal["restart", "finish"]


class GiveUp(Confirmed):
    type: Literal["give-up"]
    slot: NotRequired[str]
    review: NotRequired[bool]


class NewDeal(Confirmed):
    type: Literal["new"]
    suits: NotRequired[int]
    grade: NotRequired[Grade]
    """The menu's choice becomes this grade."""
    aside: NotRequired[bool]
    """The player knows that the daily on the table is put aside for it."""


class Opening(Confirmed):
    """A new deal that the page has laid out already."""

    type: Literal["opening"]
    suits: int
    number: int
    grade: Grade | None
    drawn: int


class Named(Confirmed):
    """The player asks for particular cards."""

    review: NotRequired[bool]
    """The game that they replace is given up, and reviewed before they are played."""


class Daily(Named):
    type: Literal["daily"]
    suits: NotRequired[int]
    number: NotRequired[int]
    """The number is given only for a past day."""
    again: NotRequired[bool]
    """The player has seen that it is won."""


class AskedAboutHelp(TypedDict):
    agreed: NotRequired[bool]
    """The player knows that to open these cards on the board counts as help."""


class TypedNumber(Named, AskedAboutHelp):
    type: Literal["number"]
    suits: int
    text: str


class Link(Named, AskedAboutHelp):
    type: Literal["link"]
    query: str


class Resume(TypedDict):
    type: Literal["resume"]
    slot: str
    shown: NotRequired[bool]
    """The page has gone to the table already, and the player may since have gone elsewhere."""


class MoveCards(TypedDict):
    type: Literal["move"]
    source: int
    cards: int
    target: int | None
    """With no target, the run goes to its best place."""


class Compare(TypedDict):
    type: Literal["compare"]
    rival: int


class SeeEnd(TypedDict):
    type: Literal["see-end"]
    of_rival: bool


class AskSolver(TypedDict):
    type: Literal["can-win", "show-me", "guide-me"]
    longer: NotRequired[bool]


class GoBack(TypedDict):
    type: Literal["go-back"]
    at: int


class Review(TypedDict):
    type: Literal["review"]
    id: NotRequired[str]
    """The id names a game in the history. Without it, the game on the table is reviewed."""


class GoTo(TypedDict):
    type: Literal["go-to", "reveal", "watch-better", "retry"]
    at: int


class PlayOn(Confirmed):
    type: Literal["play-on"]
    at: int


class Practise(Confirmed):
    type: Literal["practise"]
    suits: int


class Lesson(TypedDict):
    type: Literal["lesson"]
    lesson: NotRequired[str]
    """Without one, it is the rules."""
    index: NotRequired[int]


class Statistics(TypedDict):
    type: Literal["statistics"]
    suits: int | None
    """The screen shows the figures of this suit count. None closes the screen."""
    games: int


class Positions(TypedDict):
    """Open the player's own mistakes of one habit. An empty habit stands for the deep ones."""

    type: Literal["positions"]
    suits: int
    habit: str
    index: int


class Focus(TypedDict):
    type: Literal["focus"]
    habit: str


class GoToNode(TypedDict):
    type: Literal["go-to-node"]
    node: int


class Agreeing(AskedAboutHelp):
    type: Literal["set-up", "draft-done", "discard-draft"]
    anyway: NotRequired[bool]
    """The player knows that cards are missing, or will be lost."""


class Paste(AskedAboutHelp):
    type: Literal["paste"]
    text: str


class NameCard(TypedDict):
    type: Literal["name-card"]
    face: str
    run: bool
    """The card ends a run that goes on from the column's last card."""


class Pick(TypedDict):
    type: Literal["pick"]
    column: int
    depth: int | None


class Reshape(TypedDict):
    type: Literal["reshape"]
    part: Literal["next", "inserts", "suits", "rows", "hidden", "S", "H", "D", "C"]
    """The first goes on by so many columns, and a suit stands for its finished runs."""
    value: int


class KeepSetUp(TypedDict):
    type: Literal["keep-set-up"]
    link: str
    asks: NotRequired[bool]
    """The player has yet to hear that it would replace another."""


class StepBy(TypedDict):
    type: Literal["step"]
    by: int


class Choose(TypedDict):
    type: Literal["choose"]
    name: str
    value: str | int | bool
    also: NotRequired[dict[str, int | bool]]
    """The same press makes these choices too."""


class Month(TypedDict):
    type: Literal["month"]
    month: int | None
    """Months count from January of year 0. None stands for this month."""


class Export(TypedDict):
    type: Literal["export"]
    share: NotRequired[bool]
    """The file is for the device's share sheet."""


class Import(TypedDict):
    type: Literal["import"]
    base64: str


class Replace(Confirmed):
    type: Literal["replace"]
    slot: str


class Carry(TypedDict):
    """The answer to how the carried totals of an imported file are to be counted."""

    type: Literal["carry"]
    loft: int
    reading: int


class OnUnreadable(TypedDict):
    type: Literal["download-unreadable", "put-away"]
    key: str


Dealing = NewDeal | Opening | Daily | TypedNumber | Link | Practise | PlayOn
Looking = TypedNumber | Link | Agreeing | Paste
Intent = (
    Plain
    | OnThisGame
    | GiveUp
    | Dealing
    | Resume
    | MoveCards
    | Compare
    | SeeEnd
    | AskSolver
    | GoBack
    | Review
    | GoTo
    | GoToNode
    | StepBy
    | Agreeing
    | Paste
    | NameCard
    | Pick
    | Reshape
    | KeepSetUp
    | Lesson
    | Statistics
    | Positions
    | Focus
    | Choose
    | Month
    | Export
    | Import
    | Replace
    | Carry
    | OnUnreadable
)


class Played(TypedDict):
    id: str
    ms: int


class Speech(TypedDict):
    code: str
    catalogue: str
    """The language's compressed `.mo` file, in base64."""


class Request(TypedDict):
    intent: Intent
    scene: str
    """What the table showed when the player asked: the `scene` of its game, puzzle or replay."""
    now: int
    utcOffset: NotRequired[int]
    """How many minutes the player's clock is ahead of UTC."""
    phone: NotRequired[bool]
    """The screen is so small that its cards are."""
    language: NotRequired[Speech]
    """Replies are in this language from now on."""
    played: Played | None
    """This is the time that was spent at the table since the last request."""
    stored: Mapping[str, str | None]
    """These are the keys of storage that changed since the last request."""
    copies: NotRequired[Mapping[str, str]]
    """What the mirror, or the page's memory, has that storage has not. Each is sent once."""
