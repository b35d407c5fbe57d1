"""The review: its answer, its chart and its marks."""

from spider.coach.account import Account, Decider
from spider.coach.finds import Find
from spider.coach.mistakes import SLIP, Mistake
from spider.coach.review import Chart, Review
from spider.engine.cards import Spot
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.purpose import told
from spider.hint.kinds import Kind
from spider.hint.trace import Trace
from spider.solver.findings import LastWin
from spider.text import hint, puzzles, words
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.passages import Placed, looking_back, passage
from spider.text.words import in_points, percent, percentage

KINDS = {
    Kind.EARLY_ROW: Message("Row dealt too early"),
    Kind.MISSED_RUN: Message("Missed chance to finish a run"),
    Kind.KING_IN_GAP: Message("Empty column lost to a King"),
    Kind.KING_LEFT: Message("King left in the way"),
    Kind.FEWER_FLIPS: Message("Fewer cards turned over"),
    Kind.HOME_SPENT: Message("Free card covered too soon"),
    Kind.LESS_UNCOVERED: Message("Useful card left covered"),
    Kind.GAP_WASTED: Message("Empty column spent too soon"),
    Kind.FLIP_ORDER: Message("Moves in the wrong order"),
    Kind.MISSED_FLIP: Message("Missed chance to turn over a card"),
    Kind.MISSED_GAP: Message("Missed chance to empty a column"),
    Kind.MISSED_SORT: Message("Missed chance to sort"),
    Kind.SUITS_MIXED: Message("Suits mixed for nothing"),
    Kind.MISSED_JOIN: Message("Missed chance to build in suit"),
    Kind.WRONG_HOME: Message("Place given to the wrong card"),
    Kind.WRONG_COLUMN: Message("Dug in the wrong column"),
    Kind.POOR_FILLING: Message("Empty column filled poorly"),
    Kind.WEAKER_PLAN: Message("A weaker plan"),
}
_TURNING_POINT = {
    Decider.MISTAKES: (
        Message(
            "It was in your hands: move {number} took your win chance from {before} to {after}."
        ),
        Message(
            "It was in your hands: moves {first}–{last} "
            "took your win chance from {before} to {after}."
        ),
    ),
    Decider.BOTH: (
        Message(
            "The cards were unkind, and move {number} "
            "took your win chance from {before} to {after}."
        ),
        Message(
            "The cards were unkind, and moves {first}–{last} "
            "took your win chance from {before} to {after}."
        ),
    ),
}
DEEP = Message("Hard to see")
LOADING = Message("The coach is still loading…")
WORKING = Message("Was it you or the cards? Working it out…")
RETRY = Message("Retry")
SOLVING = Message("The solver is looking for the last chance to win…")
BETTER = Message("Better")
FOUND = Message("Your find")
PLAYED = Message("You played")
HINTED = Message("The hint showed")
WATCH_BETTER = Message("Watch")
TRY_AGAIN = Message("Try again")
SHOW_ME = Message("Show me")
PLAY_ON = Message("Play on")
NEXT = Message("Next one")
NO_MOVES = Message("The moves of that game are no longer kept.")
KEPT_MOVES = Message("You used Undo, so this judges the moves that you kept.")
ABOUT = Message("Your win chance is how often an expert would go on to win from there.")


def answer(review: Review, account: Account) -> str:
    match account.decider:
        case Decider.WON if any(each.is_plain for each in review.mistakes):
            return _("You won. Well played!")
        case Decider.WON:
            return _("You won, and with no mistake. Well played!")
        case Decider.STOPPED_EARLY:
            return _("You stopped with a win chance of {chance}.", chance=percent(account.end))
        case Decider.HARD_DEAL:
            return _(
                "A hard deal: your win chance began at only {chance}.",
                chance=percent(account.start),
            )
        case Decider.HINT:
            return _("Mostly the moves that the hint showed: the expert had better.")
        case Decider.DEEP:
            return _("You played soundly. What slipped away was hard to see.")
        case Decider.CARDS:
            return _bad_luck(review)
    worst = review.mistakes[0]
    fall = {"before": percent(worst.before), "after": percent(worst.after)}
    return _naming(worst, _TURNING_POINT[account.decider], **fall)


def _naming(mistake: Mistake, wordings: tuple[Message, Message], **slots: object) -> str:
    """A mark's fall is that of all its moves, so a sentence that gives it names them all."""
    one, several = wordings
    first, last = mistake.at + 1, mistake.at + len(mistake.played)
    return one(number=first, **slots) if first == last else several(first=first, last=last, **slots)


def _bad_luck(review: Review) -> str:
    chart = review.chart
    at = chart.swings.index(min(chart.swings))
    fall = {"before": percent(chart.kept[at]), "after": percent(chart.chances[at + 1])}
    if review.line[at] == DEAL:
        return _("Mostly the cards: one row took your win chance from {before} to {after}.", **fall)
    return _("Mostly the cards: one of them took your win chance from {before} to {after}.", **fall)


def ledger(account: Account) -> dict[str, str]:
    """Give the parts of the win chance by their labels, rounded so that they add up."""
    start, end = in_points(account.start), in_points(account.end)
    losses = {
        _("Mistakes and slips"): round(100 * account.own),
        DEEP(): round(100 * account.deep),
        _("The hint’s moves"): round(100 * account.hinted),
    }
    return {
        _("Win chance at the start"): percentage(start),
        _("The cards"): percentage(end - start + sum(losses.values()), signed=True),
        **{label: percentage(-loss) for label, loss in losses.items() if loss},
        _("At the end"): percentage(end),
    }


def chart(review: Review, drawn: Chart) -> str:
    """Give the chart in words, for a screen reader."""
    chances = [percent(each) for each in drawn.chances]
    rows = (at + 1 for at, move in enumerate(review.line[: len(drawn.kept)]) if move == DEAL)
    said = [_("The win chance starts at {chance}.", chance=each) for each in chances[:1]]
    for at in rows:
        said.append(
            _("After the row at move {number} it is {chance}.", number=at, chance=chances[at])
        )
    if len(chances) == len(review.tables):
        said.append(_("It ends at {chance}.", chance=chances[-1]))
    return paragraph(said)


def caption(review: Review, drawn: Chart, at: int) -> str:
    """Say what the last move and its cards did to the win chance."""
    if at >= len(drawn.chances):
        return ""
    now = _("Your win chance is {chance}.", chance=percent(drawn.chances[at]))
    if not at:
        return paragraph([_("These are the cards as they were dealt."), now])
    kept, chance = drawn.kept[at - 1], drawn.chances[at]
    change = {"before": percent(kept), "after": percent(chance)}
    if chance - kept >= SLIP:
        now = _("Good luck took your win chance from {before} to {after}.", **change)
    elif kept - chance >= SLIP:
        now = _("Bad luck took your win chance from {before} to {after}.", **change)
    moved = _move(review.tables[at - 1], review.line[at - 1], review.hinted[at - 1])
    return looking_back([moved, now])


def _move(table: Table, move: Move, by_hint: bool) -> str:
    if move == DEAL:
        return _("The hint had you deal a row.") if by_hint else _("You dealt a row.")
    card, home = _cards_of(table, move)
    if by_hint:
        return _("The hint had you move the {card}.", card=card)
    if home:
        return _("You moved the {card} onto the {home}.", card=card, home=home)
    return _("You moved the {card} into an empty column.", card=card)


def _cards_of(table: Table, move: Move) -> list[Spot | None]:
    return [spot for hop in Trace(table, (move,)).hops for spot in (hop.head, hop.home)]


def fall(mistake: Mistake) -> str:
    return _(
        "from {before} to {after}", before=percent(mistake.before), after=percent(mistake.after)
    )


def mistake_label(mistake: Mistake) -> str:
    if mistake.by_hint:
        label = Message("Move {number}: the hint’s"), Message("Moves {first}–{last}: the hint’s")
    elif mistake.is_slip and not mistake.deep:
        label = (
            Message("Move {number}, a slip: {kind}"),
            Message("Moves {first}–{last}, a slip: {kind}"),
        )
    else:
        label = Message("Move {number}: {kind}"), Message("Moves {first}–{last}: {kind}")
    return _naming(mistake, label, kind=DEEP() if mistake.deep else KINDS[mistake.kind]())


def mistake_title(mistake: Mistake) -> str:
    title = (
        Message("Move {number}: win chance {fall}"),
        Message("Moves {first}–{last}: win chance {fall}"),
    )
    return _naming(mistake, title, fall=fall(mistake))


def question(mistake: Mistake, drawn: Chart, last: LastWin | None) -> str:
    """Set the player the better plan's goal, and say if luck then hid the fall on the chart."""
    was_made_up = drawn.swings[mistake.at + len(mistake.played) - 1] >= mistake.cost / 2
    lost_here = last and last.proved and last.at == mistake.at
    played, better = (
        Trace(mistake.table, line[:1]).end for line in (mistake.played, mistake.correction.plan)
    )
    said = [
        _move(mistake.table, mistake.played[0], mistake.by_hint),
        _("That finished a run too soon.") if len(played.cleared) > len(better.cleared) else "",
        _("As the hidden cards really lay, no win existed after that.") if lost_here else "",
        _("Lucky cards then made up for it.") if was_made_up else "",
    ]
    if mistake.deep:
        said.append(puzzles.hard_to_see(mistake.correction))
    else:
        said += [_("Can you do better?"), words.titled(*puzzles.task(mistake.correction))]
    return passage(said, beside=_cards_of(mistake.table, mistake.correction.plan[0]))


def reason(mistake: Mistake) -> str:
    """Give a mistake's cause and the first move of its plan or, with no cause, what that is for."""
    it, played = mistake.correction, _cards_of(mistake.table, mistake.played[0])
    if it.cause and it.cause.obstacle:
        heads = (hop.head for hop in Trace(it.table, it.plan[:1]).hops)
        start = (
            _(
                "Start with the {card} in column {column}.",
                card=Placed(*card),
                column=card.column + 1,
            )
            for card in heads
            if card != getattr(it.cause.obstacle, "card", None)
        )
        return passage([*hint.sentences(it.cause.facts), *start], beside=played)
    said = told(it.table, it.plan)
    go = next(each for each in said if isinstance(each, facts.Go | facts.DealNow))
    return hint.said([go, *it.cause.facts] if it.cause else said, beside=played)


def find_label(find: Find) -> str:
    return _("Move {number}: Good find", number=find.at + 1)


def find_reason(find: Find) -> str:
    found = ngettext(
        "You found a plan of {count:words} move here.",
        "You found a plan of {count:words} moves here.",
        len(find.line),
    )
    return paragraph([found, hint.said([facts.Achieves(find.gain, None)])])


def last_win_label(review: Review, at: int, *, proved: bool) -> str:
    if at == len(review.line):
        return _("It could still be won")
    if proved:
        return _("Move {number} lost the game", number=at + 1)
    return _("Winnable at least up to move {number}", number=at + 1)


def last_win_reason(review: Review, last: LastWin) -> str:
    if last.at is None:
        lost = _("This deal cannot be won.")
        return lost if last.proved else _("The solver found no win for this deal.")
    if last.at == len(review.line):
        return _("The solver, which sees every card, found a win from where you stopped.")
    return paragraph(
        [
            _("The solver, which sees every card, found a win from here."),
            _("After your next move, no win exists.")
            if last.proved
            else _("Later positions may have one too."),
        ]
    )
