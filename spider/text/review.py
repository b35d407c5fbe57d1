"""The review: its answer, its figures and its marks."""

from spider.coach.critic import Mistake
from spider.coach.figures import Blame, Figures
from spider.coach.kinds import PRINCIPLES, Kind
from spider.coach.review import Find, Review
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.search.gains import Gains
from spider.solver.findings import LastWin
from spider.text import english, words
from spider.text import table as table_text
from spider.text.english import count, count_in_figures
from spider.text.messages import Message, ngettext
from spider.text.principles import NAMES
from spider.text.words import chance

KINDS = {
    Kind.EARLY_ROW: Message("Row dealt too early"),
    Kind.MISSED_RUN: Message("Missed run"),
    Kind.KING_IN_GAP: Message("Gap lost to a King"),
    Kind.GAP_WASTED: Message("Gap wasted"),
    Kind.FLIP_ORDER: Message("Flips in the wrong order"),
    Kind.MISSED_FLIP: Message("Missed flip"),
    Kind.MISSED_GAP: Message("Missed gap"),
    Kind.MISSED_SORT: Message("Missed chance to sort"),
    Kind.SUITS_MIXED: Message("Suits mixed for nothing"),
    Kind.MISSED_JOIN: Message("Missed join"),
}
LOADING = Message("The coach is still loading…")
WORKING = Message("Was it you or the cards? Working it out…")
SOLVING = Message("The solver is looking for the last win…")
BETTER = Message("Better")
FOUND = Message("Your find")
LOST_IT = Message("This lost")
WATCH_BETTER = Message("Watch better")
TRY_AGAIN = Message("Try again")
PLAY_ON = Message("Play on")
NO_MOVES = Message("The moves of that game are no longer kept.")
SLIP = 0.03
"""An unmarked move that gave up this much says so."""


def points(share: float) -> str:
    """Name points of win chance in full, as the score has points too."""
    count = round(100 * share)
    return ngettext("{count} point of win chance", "{count} points of win chance", count)


def answer(figures: Figures) -> str:
    mistakes, marked = count(figures.mistakes, "mistake"), count_in_figures(figures.marked, "point")
    luck = count_in_figures(abs(figures.luck), "point")
    start, end = chance(figures.start / 100), chance(figures.end / 100)
    return {
        Blame.PLAYER: f"Mostly you: {mistakes} that could be seen cost {marked} of win chance.",
        Blame.CARDS: f"Mostly the cards: the flips and rows took {luck} of your win chance.",
        Blame.BOTH: (
            f"Some of each: the cards took {luck} of win chance, and {mistakes} cost {marked}."
        ),
        Blame.CARDS_AND_SLIPS: (
            f"Some of each: the cards took {luck} of win chance, and your moves cost some too."
        ),
        Blame.SLIPS: "More you than the cards, but mostly in moves that were no clear mistake.",
        Blame.HINT: "Not you: the chance slipped away in moves that the hint chose.",
        Blame.HARD_DEAL: f"Mostly the deal: its win chance was {start} from the start.",
        Blame.UNCLEAR: "Neither your play nor the cards stand out as the cause.",
        Blame.STOPPED_EARLY: (
            f"You stopped with a win chance of {end}, although {mistakes} had cost {marked}."
            if figures.mistakes
            else f"Neither, yet: you stopped with a win chance of {end}."
        ),
        Blame.WON_CLEANLY: "Well played: you won, and no mistake could be seen.",
        Blame.WON_DESPITE_MISTAKES: f"You won, although {mistakes} cost {marked} on the way.",
    }[figures.blame]


def breakdown(figures: Figures, *, hinted: bool) -> list[tuple[str, str, str]]:
    """Each row's key, label and figure."""
    mistakes = count_in_figures(figures.mistakes, "mistake") if figures.mistakes else "Mistakes"
    rows = [
        ("start", "Start", f"{figures.start}%"),
        ("luck", "Cards", _signed(figures.luck)),
        ("marked", mistakes, _signed(-figures.marked)),
        ("hinted", "Hint’s moves", _signed(-figures.hinted)),
        ("rest", "Other moves", _signed(-figures.rest)),
        ("end", "End", f"{figures.end}%"),
    ]
    return [row for row in rows if hinted or row[0] != "hinted"]


def _signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def notes(review: Review) -> str:
    return english.paragraph(
        [
            _lesson(review.mistakes[0]) if review.mistakes else "",
            "Figures are points of win chance: how often the expert hint would win from there.",
            "“Hint’s moves” are those that a hint would show. What they gave up against the "
            "expert is no error of yours."
            if review.hinted
            else "",
            "“Other moves” holds those with no clearly better line in sight, and the estimate’s "
            "own error. Step through the game to see the larger ones.",
            "You used Undo, so this judges the line that you kept." if review.game.undos else "",
        ]
    )


def _lesson(mistake: Mistake) -> str:
    name = NAMES[PRINCIPLES[mistake.kind]]()
    return f"For move {mistake.at + 1}, the coach has a lesson: “{name}”."


def chart(review: Review) -> str:
    """The chart's text equivalent."""
    chances = review.chances
    rows = [at + 1 for at, move in enumerate(review.line) if move == DEAL and at + 1 < len(chances)]
    said = [f"The win chance starts at {chance(chances[0])}."] if chances else []
    said += [f"After the row at move {at} it is {chance(chances[at])}." for at in rows]
    if len(chances) == len(review.tables):
        said.append(f"It ends at {chance(chances[-1])}.")
    return english.paragraph(said)


def title(at: int, length: int) -> str:
    return f"After move {at} of {length}" if at else "At the start"


def caption(review: Review, at: int) -> str:
    said = ["The cards as they were dealt."]
    if at:
        before, move = review.tables[at - 1], review.line[at - 1]
        said = [
            "You dealt a row." if move == DEAL else f"You moved {table_text.action(before, move)}."
        ]
    if 0 < at <= len(review.swings) and round(100 * abs(swing := review.swings[at - 1])):
        said.append(
            f"The cards gave {points(swing)}." if swing > 0 else f"The cards took {points(-swing)}."
        )
    is_explained = at - 1 in review.hinted or review.mistake_at(at - 1)
    if 0 < at <= len(review.swings) and not is_explained and review.drop(at - 1) >= SLIP:
        said.append(
            f"The move seems to have cost {points(review.drop(at - 1))}, but is no clear mistake."
        )
    if at < len(review.chances):
        said.append(f"The win chance is {chance(review.chances[at])}.")
    return english.paragraph(said)


def gained(gains: Gains) -> str:
    """Name the two weightiest of some gains."""
    named = (
        (gains.runs, words.finished_runs),
        (gains.flips, words.flips),
        (gains.gaps, words.gaps),
        (gains.links, lambda n: ngettext("{count:words} join", "{count:words} joins", n)),
    )
    return words.all_of([name(count) for count, name in named if count > 0][:2])


def mistake_reason(table: Table, played: Move, mistake: Mistake) -> str:
    better = table_text.action(table, mistake.better[0])
    said = [
        "You dealt a row." if played == DEAL else f"You moved {table_text.action(table, played)}."
    ]
    if len(mistake.variation) == 1:
        said.append(f"Moving {better} was worth {gained(mistake.missed)} more.")
    else:
        moves = count(len(mistake.variation), "move")
        said.append(
            f"A line of {moves}, starting with {better}, was worth {gained(mistake.missed)} more."
        )
    return english.paragraph([*said, f"That cost about {points(mistake.cost)}."])


def mistake_label(mistake: Mistake) -> str:
    return f"Move {mistake.at + 1}: {KINDS[mistake.kind]()}"


def cost(mistake: Mistake) -> str:
    return _signed(-round(100 * mistake.cost))


def find_label(find: Find) -> str:
    return f"Move {find.at + 1}: Good find"


def find_reason(find: Find) -> str:
    return (
        f"You found a set-up of {count(len(find.line), 'move')} here, worth {gained(find.gains)}."
    )


def last_win_label(review: Review, last: LastWin) -> str:
    assert last.at is not None
    if last.at == len(review.line):
        return "It could still be won"
    if last.proved:
        return f"Move {last.at + 1} lost the game"
    return f"Last win found after move {last.at}" if last.at else "Last win found at the start"


def last_win_reason(review: Review, last: LastWin) -> str:
    if last.at is None:
        return (
            "This deal cannot be won." if last.proved else "The solver found no win for this deal."
        )
    if last.at == len(review.line):
        return "The solver, which sees every card, found a win from where you stopped."
    move = table_text.action(review.tables[last.at], review.line[last.at])
    seen = any(mistake.at == last.at for mistake in review.mistakes)
    return english.paragraph(
        [
            "The solver, which sees every card, found a win from here.",
            f"After {move}, no win exists."
            if last.proved
            else f"After {move} it found none, though one may exist.",
            "Nothing in sight marked that move as a mistake." if last.proved and not seen else "",
        ]
    )
