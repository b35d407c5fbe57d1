"""Puzzles, practice and progress."""

from datetime import date

from spider.coach.critic import Mistake
from spider.coach.lessons import PUZZLES
from spider.coach.progress import Progress, figures_of
from spider.coach.puzzles import Goal
from spider.coach.schooling import Schooling
from spider.coach.tries import DealtTooSoon, FallsShort, Outcome, Solved, Taken
from spider.loft.loft import Tally
from spider.loft.record import GIVEN_UP, WON, Record
from spider.search.gains import Gains
from spider.text import words
from spider.text.game import deal_title
from spider.text.lessons import TITLES
from spider.text.review import KINDS, gained, points
from spider.text.words import card, count, tally

SHOW_ME, AGAIN, NEXT, DONE = "Show me", "Start again", "Next puzzle", "Done"
TO_REVIEW, LEARN, UNDO = "Back to the review", "Learn by playing", "Undo it"
RETRY, DRILL = "Try again", "Your mistake"
RIGHT, WRONG, LESSON_DONE = "Right", "Not quite", "Lesson finished"
IN_PLAY = "These cards are in a game in progress, so they cannot be practised or reviewed yet."
NOT_IN_A_PUZZLE = "That is not part of a puzzle."
NO_DRILL = "No mistake is waiting to be tried today."


def lesson_title(lesson: str, index: int) -> str:
    return f"{TITLES[lesson]}, {index + 1} of {PUZZLES}"


def goal(wanted: Goal) -> str:
    return f"Goal: {_parts(wanted)}"


def _parts(goal: Goal) -> str:
    nouns = (
        (goal.runs, "finished run"),
        (goal.flips, "flip"),
        (goal.links, "new join"),
        (goal.gaps, "empty column"),
    )
    return words.listing([count(value, noun) for value, noun in nouns if value] or ["nothing"])


def retry(cost: float | None) -> str:
    lost = (
        f"Your move here cost about {points(cost)}." if cost else "You went wrong here in a game."
    )
    return (
        f"{lost} Find a better line: any that is about as good is right. "
        "Flipped cards stay face down."
    )


def outcome(found: Outcome, wanted: Goal) -> str:
    if isinstance(found, Solved):
        return (
            f"That is {_parts(wanted)}."
            if found.by_the_goal
            else "That is another way, and about as good."
        )
    if isinstance(found, DealtTooSoon):
        return f"A row would cover every column, and cost you {_parts(wanted)}."
    if isinstance(found, FallsShort):
        if max(found.missed) <= 0:
            return "That gains as much, but the hint rates the table clearly lower."
        return (
            f"That move costs {gained(found.missed)}: "
            "the best line found from here gains that much less."
        )
    cost = (
        f"Now the most that you can have is {_parts(found.best)}, not {_parts(wanted)}."
        if any(found.best)
        else f"That puts {_parts(wanted)} out of reach."
    )
    return words.paragraph([_taken(found.taken) if found.taken else "", cost])


def _taken(taken: Taken) -> str:
    by, meant_for = card(taken.by), card(taken.meant_for)
    if taken.home:
        return f"The {by} has covered the {card(taken.home)}, where the {meant_for} could go."
    return f"The {by} has filled the gap, where the {meant_for} could go."


def so_far(gains: Gains) -> str:
    return f"So far: {gained(gains) or 'no gain'}. Keep going, or press Undo."


def comes_back(days: int | None) -> str:
    if days is None:
        return "You have learned this one, and it will not come back."
    return (
        "It comes back tomorrow." if days == 1 else f"It comes back in {words.number(days)} days."
    )


def warning(mistake: Mistake) -> tuple[str, str]:
    said = (
        f"A better line was in sight, worth {gained(mistake.missed)} more. "
        f"That cost about {points(mistake.cost)}."
    )
    return KINDS[mistake.kind], said


def live_chance(share: float | None) -> str:
    return "…" if share is None else words.short_chance(share)


def lesson_state(solved: int) -> str:
    return "Finished" if solved >= PUZZLES else f"{solved} of {PUZZLES}"


def drills(schooling: Schooling, today: date) -> str:
    if due := len(schooling.due(today)):
        said = f"You have {count(due, 'mistake')} from your own games to try again today."
    elif waiting := schooling.waiting:
        day = date.fromordinal(waiting[0][0])
        said = f"None is due today. The next comes back on {words.day(day)}."
    else:
        return (
            "The worst mistakes that a review finds come back here as puzzles, from the next day."
        )
    full = "The list is full, so new mistakes join it only as you learn these."
    return words.paragraph([said, full * (not schooling.room)])


def won_of(won: int, played: int) -> str:
    return f"{won} of {played}" if played else "–"


def share_won(record: Tally) -> str:
    if not record.played:
        return "No games yet at this suit count."
    return (
        f"You have won {record.won:,} of {tally(record.played, 'game')}: "
        f"{record.won / record.played:.0%}."
    )


def trend(found: Progress) -> str:
    lost = found.lost
    if not lost:
        return "Once a game has been reviewed, this shows what your mistakes cost."
    if len(lost) < 6:
        return (
            f"Mistakes cost you {tally(round(sum(lost) / len(lost)), 'point')} of "
            "win chance a game."
        )
    half = len(lost) // 2
    before, now = (round(sum(part) / half) for part in (lost[:half], lost[-half:]))
    return (
        f"Mistakes cost you {tally(now, 'point')} a game in your last {half}, "
        f"and {before} in earlier ones."
    )


def lost_label(lost: list[int]) -> str:
    return f"Points lost to mistakes in each game, oldest first: {', '.join(map(str, lost))}"


def commonest(found: Progress) -> str:
    return f"Your commonest mistake: {KINDS[found.commonest].lower()}." if found.commonest else ""


def take_lesson(lesson: str) -> str:
    return f"Lesson: {TITLES[lesson]}"


def game_name(record: Record) -> str:
    return deal_title(record.number, record.grade, record.day, on_its_day=record.daily)


def game_outcome(record: Record) -> str:
    return {WON: f"Won {'★' * record.stars}", GIVEN_UP: "Given up"}.get(record.outcome, "Left")


def game_details(record: Record) -> str:
    # Only the page knows the player's time zone as it was on that day, so it fills in the date.
    day = [f"{{date {1000 * record.ended}}}"] if record.ended else []
    figures = [
        tally(record.moves, "move"),
        words.duration(record.played_ms),
        f"score {record.score}",
    ]
    reviewed = figures_of(record)
    return " · ".join(
        [*day, *figures, *([tally(reviewed[0].mistakes, "mistake")] if reviewed else [])]
    )
