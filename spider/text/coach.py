"""Puzzles, practice and progress."""

from datetime import date

from spider.coach.critic import Mistake
from spider.coach.kinds import Kind
from spider.coach.lessons import PUZZLES
from spider.coach.progress import Progress, figures_of
from spider.coach.puzzles import Goal
from spider.coach.schooling import Schooling
from spider.coach.tries import DealtTooSoon, FallsShort, Outcome, Solved, Taken
from spider.loft.loft import Statistics
from spider.loft.record import GIVEN_UP, WON, Record
from spider.search.gains import Gains
from spider.text import words
from spider.text.game import deal_title
from spider.text.lessons import TITLES
from spider.text.messages import Message, _, ngettext, paragraph, pgettext
from spider.text.review import KINDS, gained, points

SHOW_ME = Message("Show me")
AGAIN = Message("Start again")
NEXT = Message("Next puzzle")
DONE = Message("Done")
TO_REVIEW = Message("Back to the review")
LEARN = Message("Learn by playing")
UNDO = Message("Undo it")
RETRY = Message("Try again")
DRILL = Message("Your mistake")
RIGHT = Message("Right")
WRONG = Message("Not quite")
LESSON_DONE = Message("Lesson finished")
IN_PLAY = Message(
    "These cards are in a game in progress, so they cannot be practised or reviewed yet."
)
NOT_IN_A_PUZZLE = Message("That is not part of a puzzle.")
NO_DRILL = Message("No mistake is waiting to be tried today.")


def lesson_title(lesson: str, index: int) -> str:
    return _("{lesson}, {number} of {all}", lesson=TITLES[lesson](), number=index + 1, all=PUZZLES)


def goal(wanted: Goal) -> str:
    return _("Goal: {gains}", gains=_gains(wanted))


def _gains(goal: Goal) -> str:
    links = ngettext("{count:words} new join", "{count:words} new joins", goal.links)
    named = (
        (goal.runs, words.finished_runs(goal.runs)),
        (goal.flips, words.flips(goal.flips)),
        (goal.links, links),
        (goal.gaps, words.gaps(goal.gaps)),
    )
    return words.all_of(name for count, name in named if count) or _("nothing")


def retry(cost: float | None) -> str:
    return paragraph(
        [
            _("Your move here cost about {points}.", points=points(cost))
            if cost
            else _("You went wrong here in a game."),
            _("Find a better line: any that is about as good is right."),
            _("Flipped cards stay face down."),
        ]
    )


def spoken_verdict(*, right: bool) -> str:
    return _("Right.") if right else _("Not quite.")


def outcome(found: Outcome, wanted: Goal) -> str:
    goal = _gains(wanted)
    if isinstance(found, Solved):
        if found.by_the_goal:
            return _("That is {goal}.", goal=goal)
        return _("That is another way, and about as good.")
    if isinstance(found, DealtTooSoon):
        return _("A row would cover every column, and cost you {goal}.", goal=goal)
    if isinstance(found, FallsShort):
        if max(found.missed) <= 0:
            return _("That gains as much, but the hint rates the table clearly lower.")
        return _(
            "That move costs {gains}: the best line found from here gains that much less.",
            gains=gained(found.missed),
        )
    if any(found.best):
        best = _gains(found.best)
        cost = _("Now the most that you can have is {best}, not {goal}.", best=best, goal=goal)
    else:
        cost = _("That puts {goal} out of reach.", goal=goal)
    return paragraph([_taken(found.taken) if found.taken else "", cost])


def _taken(taken: Taken) -> str:
    cards = {"card": taken.by, "home": taken.home, "other": taken.meant_for}
    if taken.home:
        return _("The {card} has covered the {home}, where the {other} could go.", **cards)
    return _("The {card} has filled the gap, where the {other} could go.", **cards)


def so_far(gains: Gains) -> str:
    return _("So far: {gains}. Keep going, or press Undo.", gains=gained(gains) or _("no gain"))


def comes_back(days: int | None) -> str:
    if days is None:
        return _("You have learned this one, and it will not come back.")
    if days == 1:
        return _("It comes back tomorrow.")
    return ngettext(
        "It comes back in {count:words} day.", "It comes back in {count:words} days.", days
    )


def warning(mistake: Mistake) -> tuple[str, str]:
    said = _(
        "A better line was in sight, worth {gains} more. That cost about {points}.",
        gains=gained(mistake.missed),
        points=points(mistake.cost),
    )
    return KINDS[mistake.kind](), said


def live_chance(share: float | None) -> str:
    return "…" if share is None else words.short_chance(share)


def lesson_state(solved: int) -> str:
    return _("Finished") if solved >= PUZZLES else _("{some} of {all}", some=solved, all=PUZZLES)


def drills(schooling: Schooling, today: date) -> str:
    if due := len(schooling.due(today)):
        said = ngettext(
            "You have {count:words} mistake from your own games to try again today.",
            "You have {count:words} mistakes from your own games to try again today.",
            due,
        )
    elif waiting := schooling.waiting:
        day = words.day(date.fromordinal(waiting[0][0]))
        said = _("None is due today. The next comes back on {day}.", day=day)
    else:
        return _(
            "The worst mistakes that a review finds come back here as puzzles, from the next day."
        )
    full = _("The list is full, so new mistakes join it only as you learn these.")
    return paragraph([said, "" if schooling.room else full])


def won_of(won: int, played: int) -> str:
    return _("{some} of {all}", some=won, all=played) if played else "–"


def share_won(record: Statistics) -> str:
    if not record.played:
        return _("No games yet at this suit count.")
    return ngettext(
        "You have won {won:,} of {count:,} game: {share:.0%}.",
        "You have won {won:,} of {count:,} games: {share:.0%}.",
        record.played,
        won=record.won,
        share=record.won / record.played,
    )


def trend(found: Progress) -> str:
    lost = found.lost
    if not lost:
        return _("Once a game has been reviewed, this shows what your mistakes cost.")
    if len(lost) < 6:
        return ngettext(
            "Mistakes cost you {count:,} point of win chance a game.",
            "Mistakes cost you {count:,} points of win chance a game.",
            round(sum(lost) / len(lost)),
        )
    half = len(lost) // 2
    before, now = (round(sum(part) / half) for part in (lost[:half], lost[-half:]))
    return ngettext(
        "Mistakes cost you {count} point a game in your last {half}, and {old} in earlier ones.",
        "Mistakes cost you {count} points a game in your last {half}, and {old} in earlier ones.",
        now,
        half=half,
        old=before,
    )


def lost_label(lost: list[int]) -> str:
    points = ", ".join(map(str, lost))
    return _("Points lost to mistakes in each game, oldest first: {points}", points=points)


def commonest(found: Progress) -> str:
    return _COMMONEST[found.commonest]() if found.commonest else ""


_COMMONEST = {
    Kind.EARLY_ROW: Message("Your commonest mistake: row dealt too early."),
    Kind.MISSED_RUN: Message("Your commonest mistake: missed run."),
    Kind.KING_IN_GAP: Message("Your commonest mistake: gap lost to a King."),
    Kind.GAP_WASTED: Message("Your commonest mistake: gap wasted."),
    Kind.FLIP_ORDER: Message("Your commonest mistake: flips in the wrong order."),
    Kind.MISSED_FLIP: Message("Your commonest mistake: missed flip."),
    Kind.MISSED_GAP: Message("Your commonest mistake: missed gap."),
    Kind.MISSED_SORT: Message("Your commonest mistake: missed chance to sort."),
    Kind.SUITS_MIXED: Message("Your commonest mistake: suits mixed for nothing."),
    Kind.MISSED_JOIN: Message("Your commonest mistake: missed join."),
}


def take_lesson(lesson: str) -> str:
    return _("Lesson: {lesson}", lesson=TITLES[lesson]())


def game_name(record: Record) -> str:
    return deal_title(record.number, record.grade, record.day, on_its_day=record.daily)


def game_outcome(record: Record) -> str:
    if record.outcome == WON:
        return _("Won {stars}", stars="★" * record.stars)
    return _("Given up") if record.outcome == GIVEN_UP else pgettext("abandoned", "Left")


def game_details(record: Record) -> str:
    reviewed = figures_of(record)
    details = [
        # Only the page knows the player's time zone as it was on that day, so it fills in the date.
        f"{{date {1000 * record.ended}}}" if record.ended else "",
        words.moves(record.moves),
        words.duration(record.played_ms),
        _("score {score}", score=record.score),
        words.mistakes(reviewed[0].mistakes) if reviewed else "",
    ]
    return " · ".join(filter(None, details))
