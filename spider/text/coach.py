"""Puzzles, practice and progress."""

from datetime import date

from spider.coach.lessons import PUZZLES
from spider.coach.mistakes import Mistake
from spider.coach.progress import Progress, mistakes_in
from spider.coach.puzzles import Goal
from spider.coach.schooling import Schooling
from spider.coach.tries import Outcome, Solved
from spider.loft.loft import Statistics
from spider.loft.record import GIVEN_UP, WON, Record
from spider.text import causes, words
from spider.text.game import deal_title
from spider.text.lessons import TITLES
from spider.text.messages import Message, _, ngettext, paragraph, pgettext
from spider.text.review import KINDS

SHOW_ME = Message("Show me")
AGAIN = Message("Start again")
NEXT = Message("Next puzzle")
DONE = Message("Done")
TO_REVIEW = Message("Back to the review")
LEARN = Message("Learn by playing")
UNDO = Message("Undo it")
RETRY = Message("Try again")
DRILL = Message("Your mistake")
FIND_BETTER = Message("Find a better move")
WENT_WRONG = Message(
    "You went wrong here. Any plan that is about as good as the expert’s is right."
)
KEEP_GOING = Message("So far, so good. Keep going.")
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
        (goal.flips, str(goal.flips)),
        (goal.links, links),
        (goal.gaps, words.gaps(goal.gaps)),
    )
    return words.all_of(name for count, name in named if count) or _("nothing")


def outcome(found: Outcome) -> str:
    if isinstance(found, Solved):
        if found.is_another_way:
            return _("That is another way, and about as good.")
        return causes.in_general(found.idea) if found.idea else _("That is the way.")
    if found.obstacle:
        return causes.in_hindsight(found.obstacle)
    if found.card:
        return _("Moving the {card} there was the wrong turn.", card=found.card)
    return _("It is too soon to deal.")


def comes_back(days: int | None) -> str:
    if days is None:
        return _("You have learned this one, and it will not come back.")
    if days == 1:
        return _("It comes back tomorrow.")
    return ngettext(
        "It comes back in {count:words} day.", "It comes back in {count:words} days.", days
    )


def warning(mistake: Mistake) -> tuple[str, str]:
    obstacle = mistake.cause and mistake.cause.obstacle
    fall = _(
        "Your win chance fell from {before} to {after}.",
        before=words.percent(mistake.before),
        after=words.percent(mistake.after),
    )
    return KINDS[mistake.kind](), paragraph(
        [causes.in_hindsight(obstacle) if obstacle else "", fall]
    )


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


def costliest(found: Progress) -> str:
    kind = found.costliest
    return _("What costs you most: {kind}", kind=KINDS[kind]()) if kind else ""


def take_lesson(lesson: str) -> str:
    return _("Lesson: {lesson}", lesson=TITLES[lesson]())


def game_name(record: Record) -> str:
    return deal_title(record.number, record.grade, record.day, on_its_day=record.daily)


def game_outcome(record: Record) -> str:
    if record.outcome == WON:
        return _("Won {stars}", stars="★" * record.stars)
    return _("Given up") if record.outcome == GIVEN_UP else pgettext("abandoned", "Left")


def game_details(record: Record) -> str:
    mistakes = mistakes_in(record)
    details = [
        # Only the page knows the player's time zone as it was on that day, so it fills in the date.
        f"{{date {1000 * record.ended}}}" if record.ended else "",
        words.moves(record.moves),
        words.duration(record.played_ms),
        _("score {score}", score=record.score),
        "" if mistakes is None else words.mistakes(mistakes),
    ]
    return " · ".join(filter(None, details))
