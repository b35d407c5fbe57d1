"""Puzzles: their goals, their verdicts, and today's five."""

from spider.coach.corrections import Correction
from spider.coach.five import PER_DAY, Five
from spider.coach.puzzles import Goal, Puzzle
from spider.coach.tries import Outcome, Solved
from spider.engine.cards import Card
from spider.engine.moves import DEAL, Line
from spider.hint import facts
from spider.hint.principles import Principle
from spider.text import causes, hint, words
from spider.text.habits import CHECKS
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.passages import looking_back
from spider.text.questions import Wording

SHOW_ME = Message("Show me")
TRY_IT = Message("Try it yourself")
AGAIN = Message("Start again")
NEXT = Message("Next puzzle")
MORE = Message("One more")
DONE = Message("Done")
CLOSE = Message("Close")
TO_REVIEW = Message("Back to the review")
KEEP_GOING = Message("Keep going, or press Undo.")
RIGHT = Message("Right")
WRONG = Message("Not quite")
FACE_DOWN = Message("In a puzzle, the card that you uncover stays face down.")
NOT_IN_A_PUZZLE = Message("That is not part of a puzzle.")


def goal(wanted: Goal) -> str:
    if card := wanted.card:
        return _("Put the {card} on the {home}", card=card, home=Card(card.rank + 1, card.suit))
    if wanted.column is not None:
        return _("Turn over a card in the column with the fewest hidden")
    if wanted.flips:
        return ngettext(
            "Turn over {count:words} card", "Turn over {count:words} cards", wanted.flips
        )
    return _("Finish a run") if wanted.runs else _("Empty a column")


def idea(puzzle: Puzzle) -> str:
    return hint.said(filter(None, [puzzle.idea]))


def length(puzzle: Puzzle) -> str:
    first = _("Do it before you deal.") if puzzle.trap == DEAL and puzzle.goal.card else ""
    return paragraph([first, _in_moves(puzzle.solution)])


def task(it: Correction) -> tuple[str, str]:
    """Give the goal of one of the player's own mistakes, and a sentence to go with it."""
    if it.deep:
        return _("Find a better move"), hard_to_see(it)
    aim: str
    if not it.goal:
        aim = _("Get ready for the next row") if it.plan[-1] == DEAL else _("Find a better move")
    elif it.goal.card and not it.plan[1:]:
        # To name both cards would be to give the answer.
        aim = _("Build in suit")
    else:
        aim = goal(it.goal)
    keeps = it.cause and isinstance(it.cause.payoff, facts.KeepsGaps)
    moves = ngettext(
        "The best way takes {count:words} move.",
        "The best way takes {count:words} moves.",
        len(it.plan),
    )
    return aim, paragraph([moves, _("Keep an empty column.") if keeps else ""])


def hard_to_see(it: Correction) -> str:
    return ngettext(
        "This was hard to see: the expert’s better plan takes {count:words} move.",
        "This was hard to see: the expert’s better plan takes {count:words} moves.",
        len(it.plan),
    )


def _in_moves(line: Line) -> str:
    return ngettext(
        "It can be done in {count:words} move.", "It can be done in {count:words} moves.", len(line)
    )


def nudge(puzzle: Puzzle) -> str:
    """Point at the card that a puzzle turns on, without saying what to do with it."""
    match puzzle.idea:
        case facts.TakesHome(home) | facts.SpendsHome(home):
            said = _("Think which card needs the {home}.", home=home)
        case facts.Blocks(_card, by):
            said = _("Look at what the {card} would cover.", card=by)
        case facts.FillsGap(by, card) if card:
            said = _(
                "Think of the {card} before the {by} takes the empty column.", card=card, by=by
            )
        case facts.FillsGap(by):
            said = _("Think twice before the {card} takes the empty column.", card=by)
        case facts.DealsTooSoon(card):
            said = _("Look at the {card}.", card=card)
        case _:
            said = _("Keep your suits together.")
    return paragraph([length(puzzle), said])


def outcome(found: Outcome) -> str:
    if isinstance(found, Solved):
        if found.is_another_way:
            return _("You found another way, and it is about as good.")
        return looking_back([causes.praise(found.avoided)])
    wrong = _("It is too soon to deal.")
    if found.card:
        wrong = _("Moving the {card} there was the wrong turn.", card=found.card)
    if found.cause:
        reason = causes.in_hindsight(found.cause)
    elif found.chances:
        best, left = map(words.percent, found.chances)
        reason = _(
            "It leaves a win chance of {left}, where {best} was to be had.", left=left, best=best
        )
    else:
        reason = _("After that, the goal is out of reach.")
    return looking_back([wrong, reason])


def position_title(index: int, count: int) -> str:
    return " · ".join([_("{some} of {all}", some=index + 1, all=count), _("Your mistake")])


def showing_is_a_miss() -> Wording:
    text = _("That counts as a miss. You can still try it yourself afterwards.")
    return Wording(_("Show the answer?"), text, SHOW_ME(), _("Keep trying"))


def five_title(done: int, level: int | None) -> str:
    """Title a puzzle of today's five. One of the player's own mistakes has no level."""
    kind = _("Level {level}", level=level) if level else _("Your mistake")
    place = _("{some} of {all}", some=done + 1, all=PER_DAY) if done < PER_DAY else _("Extra")
    return f"{place} · {kind}"


def five_ending(five: Five, focus: Principle | None) -> tuple[str, str]:
    """Give the title of the day's ending, and its text."""
    said = [
        _("All five right.") if five.right == PER_DAY else _five_score(five),
        _("Five new ones come tomorrow."),
    ]
    check = _("For your next game: {check}", check=CHECKS[focus]()) if focus else ""
    return _("That’s today’s five"), "\n\n".join(filter(None, [paragraph(said), check]))


def _five_score(five: Five) -> str:
    return _("Done for today: {right} of {all} at the first try.", right=five.right, all=PER_DAY)


def five_in_brief(five: Five, due: int) -> str:
    if five.done >= PER_DAY:
        return _five_score(five)
    if five.done:
        return _("You have done {some} of {all}.", some=five.done, all=PER_DAY)
    if due:
        return ngettext("{count} mistake to retry", "{count} mistakes to retry", due)
    return _("Five quick puzzles")


def five_state(five: Five, due: int) -> str:
    state = _("Five quick puzzles, which grow harder as you solve them.")
    own = ngettext(
        "{count:Words} mistake from your own games is waiting.",
        "{count:Words} mistakes from your own games are waiting.",
        due,
    )
    level = _("You are at level {level}.", level=five.level)
    return paragraph([five_in_brief(five, due) if five.done else state, own if due else "", level])


def five_button(five: Five) -> str:
    return MORE() if five.done >= PER_DAY else _("Go on") if five.done else _("Start")


def comes_back(days: int | None) -> str:
    if days is None:
        return _("You have learned this one, and it will not come back.")
    if days == 1:
        return _("It comes back tomorrow.")
    return ngettext(
        "It comes back in {count:words} day.", "It comes back in {count:words} days.", days
    )
