"""The review: its answer, its chart and its marks."""

from spider.coach.blame import Account, Blame
from spider.coach.finds import Find
from spider.coach.kinds import Kind
from spider.coach.mistakes import SLIP, Mistake
from spider.coach.review import Chart, Review
from spider.engine.cards import Spot
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.purpose import purpose
from spider.hint.trace import Trace
from spider.solver.findings import LastWin
from spider.text import causes, hint
from spider.text.messages import Message, _, ngettext, paragraph
from spider.text.passages import Placed, looking_back, passage
from spider.text.words import percent

KINDS = {
    Kind.EARLY_ROW: Message("Row dealt too early"),
    Kind.MISSED_RUN: Message("Missed chance to finish a run"),
    Kind.KING_IN_GAP: Message("Empty column lost to a King"),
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
SHARES = {
    Blame.PLAYER: Message("Your moves"),
    Blame.HINT: Message("The hint’s moves"),
    Blame.CARDS: Message("The cards"),
}
_BLAMED = {
    Blame.WON: (
        Message("You won, but move {number} took you from {before} to {after}."),
        Message("You won, but moves {first}–{last} took you from {before} to {after}."),
    ),
    Blame.PLAYER: (
        Message("Mostly you: move {number} took you from {before} to {after}."),
        Message("Mostly you: moves {first}–{last} took you from {before} to {after}."),
    ),
    Blame.BOTH: (
        Message("Partly the cards, but move {number} took you from {before} to {after}."),
        Message("Partly the cards, but moves {first}–{last} took you from {before} to {after}."),
    ),
}
LOADING = Message("The coach is still loading…")
WORKING = Message("Was it you or the cards? Working it out…")
RETRY = Message("Retry")
SOLVING = Message("The solver is looking for the last chance to win…")
BETTER = Message("Better")
BEST_MOVE = Message("Best move")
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
ABOUT = Message("Your win chance is how often the expert hint would go on to win from there.")


def answer(review: Review, account: Account) -> str:
    blame, mistakes = account.blame, [each for each in review.mistakes if not each.is_slip]
    if blame is Blame.WON and not mistakes:
        return _("Well played: you won with no mistake.")
    if blame is Blame.STOPPED_EARLY:
        return _("You stopped with a win chance of {chance}.", chance=percent(account.end))
    if blame is Blame.HARD_DEAL:
        return _("A hard deal: it began at only {chance}.", chance=percent(account.start))
    if blame is Blame.HINT:
        return _("Mostly the moves that the hint showed: the expert had better.")
    if blame is Blame.CARDS:
        return _bad_luck(review)
    if not review.mistakes:
        return _("Mostly you, but in many small ways.")
    worst = review.mistakes[0]
    fall = {"before": percent(worst.before), "after": percent(worst.after)}
    return _naming(worst, _BLAMED[blame], **fall)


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
        return _("Mostly the cards: one row took you from {before} to {after}.", **fall)
    return _("Mostly the cards: one of them took you from {before} to {after}.", **fall)


def share(blame: Blame, part: float) -> str:
    return _("{who}: {share}", who=SHARES[blame](), share=percent(part))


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
        now = _("Good luck took you from {before} to {after}.", **change)
    elif kept - chance >= SLIP:
        now = _("Bad luck took you from {before} to {after}.", **change)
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
    elif mistake.is_slip:
        label = (
            Message("Move {number}, a slip: {kind}"),
            Message("Moves {first}–{last}, a slip: {kind}"),
        )
    else:
        label = Message("Move {number}: {kind}"), Message("Moves {first}–{last}: {kind}")
    return _naming(mistake, label, kind=KINDS[mistake.kind]())


def mistake_title(mistake: Mistake) -> str:
    title = Message("Move {number}: {fall}"), Message("Moves {first}–{last}: {fall}")
    return _naming(mistake, title, fall=fall(mistake))


def question(mistake: Mistake, drawn: Chart, last: LastWin | None) -> str:
    """Ask the player to find the better move, and say if luck then hid the fall on the chart."""
    was_made_up = drawn.swings[mistake.at + len(mistake.played) - 1] >= mistake.cost / 2
    return passage(
        [
            _move(mistake.table, mistake.played[0], mistake.by_hint),
            _("After that, no win existed.")
            if last and last.proved and last.at == mistake.at
            else "",
            _("Lucky cards then made up for it.") if was_made_up else "",
            _("Can you find a better move?"),
        ],
        beside=_cards_of(mistake.table, mistake.mattered),
    )


def reason(mistake: Mistake) -> str:
    """Give a mistake's cause or, if none can be named, what the better line is for."""
    cause, played = mistake.cause, _cards_of(mistake.table, mistake.played[0])
    if cause and cause.obstacle:
        first = Trace(mistake.table, (mistake.mattered,)).hops[:1]
        unnamed = [hop.head for hop in first if hop.head not in vars(cause.obstacle).values()]
        start = (
            _(
                "Start with the {card} in column {column}.",
                card=Placed(*card),
                column=card.column + 1,
            )
            for card in unnamed
        )
        return passage([*causes.sentences(cause), *start], beside=played)
    trace = Trace(mistake.table, mistake.variation)
    go = next(each for each in purpose(trace) if isinstance(each, facts.Go | facts.DealNow))
    told = [go, *cause.facts] if cause else purpose(Trace(mistake.table, mistake.better))
    return hint.said(told, beside=played)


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
