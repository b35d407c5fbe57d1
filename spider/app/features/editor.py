"""Setting up a position, or correcting one, a card at a time or from pasted text."""

from spider.app.activity import Action, Activity, Playing
from spider.app.drawing import Told, button, prose, replay_view
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.links import open_linked
from spider.app.features.set_up import Following, Naming, open_set_up
from spider.app.protocol import intents, views
from spider.app.questions import offer
from spider.app.session import DeclinedError, Session
from spider.engine.cards import DECK_SIZE, SUITS
from spider.engine.draft import Draft, read_draft
from spider.engine.errors import MalformedError
from spider.engine.notation import read_cards
from spider.engine.pasting import read_pasted
from spider.engine.setup import SetUp
from spider.text import board as text
from spider.text import refusals
from spider.text import table as table_text


class _Editing(Activity):
    def __init__(self, session: Session, draft: Draft, corrects: Following | None = None) -> None:
        self.session, self.draft, self.corrects = session, draft, corrects
        self.error = ""
        """This stays beside the pasted text that it is about."""

    @property
    def back(self) -> Activity | None:
        return self.corrects

    @property
    def scene(self) -> str:
        # Cards may be typed faster than they are answered.
        return "editing"

    @property
    def total(self) -> int:
        return self.draft.table.total

    def change(self, draft: Draft) -> None:
        self.draft, self.error = draft, ""
        self.session.say(table_text.column_label(draft.column, draft.table.columns[draft.column]))
        if not self.corrects:
            profile = self.session.profile
            profile.keep_set_up(profile.set_up.link, str(draft.table))

    def take_over(self, intent_type: str) -> Action:
        if intent_type != "undo":
            raise DeclinedError(text.FINISH_FIRST())
        return lambda _: self.change(self.draft.erased())

    def close(self) -> Activity:
        """A new position's draft is saved, so it is there when the player comes back."""
        if not self.corrects:
            self.session.events["screen"] = "menu"
        return self.corrects or Playing(quiet=True)

    def draw(self, view: views.View) -> None:
        draft, table = self.draft, self.draft.table
        buttons = [button(text.DONE(), {"type": "draft-done"})]
        if not self.corrects:
            buttons.append(button(text.DISCARD(), {"type": "discard-draft"}))
        told = Told(text.editing_title(draft), text.editing_note(draft, self.total), buttons)
        # With the stock, the page would need more than its 104 cards.
        columns = table._replace(rows=0, cleared="")
        view["replay"] = shown = replay_view("keypad", self.scene, columns, told, playable=False)
        shown["keypad"] = {
            "faces": sorted(map(str, draft.spare)),
            "suits": table.suits,
            "column": draft.column,
            "draft": {
                "depth": draft.depth,
                "inserts": draft.inserts,
                "runEnds": [str(card) for card in draft.run_ends],
                "rows": table.rows,
                "finished": [table.cleared.count(suit) for suit in SUITS[: table.suits]],
                "error": prose(self.error),
            },
        }


def set_up(session: Session, intent: intents.Agreeing) -> None:
    """Open what the player was last doing: a draft, a position, or else a fresh start."""
    kept = session.profile.set_up
    if not kept.draft and (position := kept.set_up):
        open_set_up(session, intent, position, is_kept=True)
    else:
        _begin(session, read_draft(kept.draft) if kept.draft else None)


def new_position(session: Session, _: intents.Plain) -> None:
    _begin(session, None)


def _begin(session: Session, draft: Draft | None) -> None:
    session.enter(_Editing(session, draft or Draft.fresh(session.profile.settings["suits"])))
    session.events["screen"] = "table"


def edit_position(session: Session, _: intents.Plain) -> None:
    if isinstance(board := session.activity, Following):
        session.enter(_Editing(session, Draft(board.table), corrects=board))


def name_card(session: Session, intent: intents.NameCard) -> None:
    doing, [card] = session.activity, read_cards(intent["face"])
    if isinstance(doing, Naming):
        doing.name(card)
    elif isinstance(doing, _Editing):
        draft, is_a_run = doing.draft, intent["run"] and card in doing.draft.run_ends
        doing.change(draft.with_run_to(card) if is_a_run else draft.with_card(card))


def erase(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Naming):
        doing.erase()
    elif isinstance(doing, _Editing):
        doing.change(doing.draft.erased())


def reshape(session: Session, intent: intents.Reshape) -> None:
    if not isinstance(doing := session.activity, _Editing):
        return
    draft, value = doing.draft, intent["value"]
    match intent["part"]:
        case "next":
            draft = draft.at(draft.column + value)
        case "inserts":
            draft = draft._replace(inserts=bool(value) and draft.depth is not None)
        case "suits":
            draft = draft.with_suits(value)
        case "rows":
            draft = draft.with_rows(value)
        case "hidden":
            draft = draft.with_hidden(value)
        case suit:
            draft = draft.with_finished(suit, value)
    doing.change(draft)


def pick(session: Session, intent: intents.Pick) -> None:
    """A second press on the chosen card goes to the end of its column."""
    if isinstance(doing := session.activity, _Editing):
        there = doing.draft.at(intent["column"], intent["depth"])
        doing.change(there.at(there.column) if there[1:3] == doing.draft[1:3] else there)


def done(session: Session, intent: intents.Agreeing) -> None:
    if not isinstance(doing := session.activity, _Editing):
        return
    if doing.total > DECK_SIZE:
        raise DeclinedError(text.editing_note(doing.draft, doing.total))
    table, board = doing.draft.finished(), doing.corrects
    if doing.total < DECK_SIZE and not intent.get("anyway"):
        wording = text.cards_are_missing(doing.total)
        offer(session, wording, button(wording.yes, {**intent, "anyway": True}))
        return
    if board and table == board.table:
        session.enter(board)
        return
    mended = board and board.corrected(table)
    is_kept = not board or board.is_kept
    if open_set_up(session, intent, mended or SetUp.of(table), is_kept=is_kept):
        if not board:
            _forget_draft(session)
        elif board.at and not mended:
            session.events["notice"] = text.STARTS_AFRESH()


def paste(session: Session, intent: intents.Paste) -> None:
    if not isinstance(doing := session.activity, _Editing):
        return
    try:
        pasted = read_pasted(intent["text"], doing.draft.table.suits)
        if not isinstance(pasted, SetUp):
            open_linked(session, intent, pasted)
        elif pasted.line or (pasted.unseen and pasted.is_known):
            if open_set_up(session, intent, pasted, is_kept=True):
                _forget_draft(session)
        else:
            doing.change(Draft(pasted.opening))
            done(session, {"type": "draft-done"})
    except MalformedError as error:
        doing.error = refusals.refusal(error)
        session.say(doing.error)


def discard(session: Session, intent: intents.Agreeing) -> None:
    if not isinstance(doing := session.activity, _Editing):
        return
    if any(column.cards for column in doing.draft.table.columns) and not intent.get("anyway"):
        wording = text.discard_draft()
        offer(session, wording, button(wording.yes, {**intent, "anyway": True}))
        return
    _forget_draft(session)
    session.enter(doing.close())
    if session.profile.set_up.link:
        set_up(session, {"type": "set-up"})


def _forget_draft(session: Session) -> None:
    session.profile.keep_set_up(session.profile.set_up.link)


FEATURE = Feature(
    intents={
        "set-up": Handler(set_up),
        "new-position": Handler(new_position, Scope.SCENE),
        "edit-position": Handler(edit_position, Scope.SCENE),
        "name-card": Handler(name_card, Scope.SCENE),
        "erase": Handler(erase, Scope.SCENE),
        "reshape": Handler(reshape, Scope.SCENE),
        "pick": Handler(pick, Scope.SCENE),
        "draft-done": Handler(done, Scope.SCENE),
        "discard-draft": Handler(discard, Scope.SCENE),
        "paste": Handler(paste, Scope.SCENE),
    }
)
