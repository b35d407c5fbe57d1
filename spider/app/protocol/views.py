"""What the page shows. No view names a face-down card."""

from typing import Literal, NotRequired, TypedDict

from spider.app.protocol.intents import Intent
from spider.saves.settings import Settings


class Button(TypedDict):
    label: str
    intent: Intent
    price: NotRequired[str]
    note: NotRequired[str]
    """This is said under the label, where there is no price."""


class Spot(TypedDict):
    column: int
    depth: int
    """This many face-up cards lie under the card."""


class NamedCard(TypedDict):
    face: str
    spoken: str
    spot: NotRequired[Spot]
    """Where the card lies on the table that is shown, so that the page can mark it."""


Prose = list[str | NamedCard]
"""Text with its cards apart, as a phone would draw the suit signs as emoji."""


class Move(TypedDict):
    text: str
    source: int
    target: int
    cards: int


class Lift(TypedDict):
    label: str
    pickedUp: str
    targets: list[int]
    best: int | None


Seam = Literal["first", "run", "mixed", "broken"]


class Column(TypedDict):
    hidden: int
    cards: list[str]
    seams: list[Seam]
    """A seam says how a card lies on the one before it."""
    run: int
    label: str
    lifts: list[Lift]


class Table(TypedDict):
    text: str
    rows: int
    canDeal: bool
    cleared: str
    columns: list[Column]
    stockLabel: str
    foundationLabel: str


class Result(TypedDict):
    won: bool
    title: str
    deal: str
    stars: int
    starsLabel: str
    time: str
    nextStar: str
    news: list[str]
    share: str | None
    link: str


class Price(TypedDict):
    price: str
    spoken: str


class Count(TypedDict):
    rank: str
    unseen: int
    label: str


class Counter(TypedDict):
    counts: list[Count]
    wholeSuits: str
    """The suits with all thirteen ranks showing."""
    wholeSuitsLabel: str


class Game(TypedDict):
    id: str
    scene: str
    slot: str
    query: str
    name: str
    kind: str
    table: Table
    score: int
    moves: int
    playedMs: int
    running: bool
    canUndo: bool
    canRedo: bool
    hint: Price
    # Other features add these.
    canFinish: NotRequired[bool]
    counter: NotRequired[Counter | None]
    chance: NotRequired[str | None]
    """Only a practice game shows its win chance."""
    result: NotRequired[Result | None]


class Option(TypedDict):
    """A first move that the hint weighed."""

    label: Prose
    chance: str
    compared: bool
    intent: Intent | None
    """The move that was chosen has no intent."""


PanelKind = Literal["hint", "searching", "solver", "stuck", "pointer", "puzzle", "right", "wrong"]


class Panel(TypedDict):
    kind: PanelKind
    title: Prose
    tag: str
    text: Prose
    buttons: list[Button]
    move: Move | None
    rival: Move | None
    options: list[Option]
    progress: float | None


MarkKind = Literal["mistake", "slip", "hinted", "deep", "find", "last-win"]


class Mark(TypedDict):
    kind: MarkKind
    at: int
    label: str
    figure: str


class Figure(TypedDict):
    label: str
    value: str


class Review(TypedDict):
    focus: str
    """This says how the habit went that the player was working on."""
    answer: str
    deal: str
    chances: list[float]
    expertsCurve: list[int]
    kept: list[float]
    """Each move left this chance, before the luck of any card that it turned up."""
    rows: list[int]
    chartText: str
    ledger: list[Figure]
    marks: list[Mark]
    takeaway: Button | None


class Tick(TypedDict):
    kind: Literal["row", "run"]
    at: int


class ListedMove(TypedDict):
    node: int
    number: int
    label: Prose
    kind: Literal["move", "row", "side", "branch"]
    """A branch is the first move of another line than the one that is listed."""
    mark: MarkKind | None


class Plans(TypedDict):
    options: list[Option]
    why: Prose


class Draft(TypedDict):
    depth: int | None
    """The chosen card lies on this many face-up cards."""
    inserts: bool
    runEnds: list[str]
    rows: int
    finished: list[int]
    """The finished runs of each suit."""
    error: Prose


class Keypad(TypedDict):
    faces: list[str]
    """The cards that remain."""
    suits: int
    column: int
    draft: Draft | None
    """A card that has just shown is only named, and has no draft."""


ReplayKind = Literal["line", "win", "timeline", "review", "set-up", "keypad"]


class Replay(TypedDict):
    """What the board shows."""

    kind: ReplayKind
    scene: str
    table: Table
    title: Prose
    caption: Prose
    spoken: str
    move: Move | None
    rival: Move | None
    """In a review, this is the move that was played."""
    tag: str
    buttons: list[Button]
    tools: list[Button]
    """These are offered further down."""
    note: str
    at: int
    length: int
    """`at` and `length` are of the game's own line, which a side line leaves at `at`."""
    atEnd: bool
    onSideLine: bool
    plays: bool
    """The board steps on by itself when it opens."""
    node: int
    moves: list[ListedMove]
    ticks: list[Tick]
    link: str
    progress: float | None
    plans: Plans | None
    review: Review | None
    keypad: Keypad | None


class Saved(TypedDict):
    slot: str
    text: str
    resume: str


class Unreadable(TypedDict):
    key: str
    text: str


class Menu(TypedDict):
    unfinished: list[Saved]
    dailyWon: bool
    dailyState: str
    nextDailyMs: int
    streak: str
    stars: int
    played: bool
    unreadable: list[Unreadable]


class Rung(TypedDict):
    name: str
    wins: int
    needs: str


class Ladder(TypedDict):
    name: str
    standing: str
    won: int
    rungs: list[Rung]


class Day(TypedDict):
    label: str
    won: bool
    late: bool
    today: bool
    play: Intent | None


class Calendar(TypedDict):
    month: int
    title: str
    hasEarlier: bool
    hasLater: bool
    firstWeekday: int
    note: str
    days: list[Day]


class Unlock(TypedDict):
    kind: Literal["back", "table"]
    key: str
    name: str
    missing: str | None


class Loft(TypedDict):
    headline: str
    ladders: list[Ladder]
    stars: int
    starsNeeded: int
    nextUnlock: str
    streak: int
    bestStreak: int
    streakEnds: str
    calendar: Calendar
    unlocks: list[Unlock]


class Puzzle(TypedDict):
    start: str
    """The text of its first table, which tells one puzzle from another."""
    scene: str
    title: str
    table: Table
    open: bool
    canUndo: bool


class Lesson(TypedDict):
    key: str
    title: str
    state: str
    share: float
    picture: str
    """A few columns in the table's notation, which show what the lesson is about."""


Tried = Literal["right", "missed", "waiting"]


class Five(TypedDict):
    tried: list[Tried]
    """The day's score, a card for each puzzle. Those that were right come first."""
    brief: str
    state: str
    button: str


class Focus(TypedDict):
    name: str
    check: str
    picture: str
    buttons: list[Button]


class Coach(TypedDict):
    focus: Focus | None
    five: Five
    lessons: list[Lesson]


class PastGame(TypedDict):
    name: str
    outcome: str
    details: str
    review: Intent | None


class Accuracy(TypedDict):
    figure: int
    margin: str
    course: list[int]
    """The accuracy of each of the latest games, oldest first."""
    courseLabel: str
    ordinary: int


class Habit(TypedDict):
    name: str
    check: str
    cost: str
    buttons: list[Button]


class Statistics(TypedDict):
    share: str
    """The win percentage."""
    won: str
    accuracy: Accuracy | None
    trend: str
    habits: list[Habit]
    advice: list[Button]
    figures: list[Figure]
    unlisted: str
    games: list[PastGame]
    more: bool


class Contest(TypedDict):
    verdict: str
    text: str
    buttons: list[Button]
    progress: float | None


class Beside(TypedDict):
    """The parts of the view that a search changes while it runs."""

    panel: Panel | None
    replay: Replay | None
    contest: Contest | None


class Playable(Beside):
    """These parts of the view are enough for the page to start a game and play it."""

    menu: Menu
    settings: Settings
    game: Game | None
    puzzle: Puzzle | None


class View(Playable):
    loft: Loft
    coach: Coach
    statistics: Statistics | None
