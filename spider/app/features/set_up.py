"""Following a game that is played elsewhere, from a position that was set up. The player names each
card as it shows, and the board gives the best plans."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from spider.app.activity import Action, Activity, Playing
from spider.app.drawing import Told, button, replay_view
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.board import Board, Fetching
from spider.app.features.known_cards import may_look
from spider.app.jobs import Job
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.questions import offer
from spider.app.session import DeclinedError, Event, Session
from spider.engine.cards import Card
from spider.engine.errors import MalformedError, Typo
from spider.engine.game import Game
from spider.engine.links import MOST_MOVES, write_link
from spider.engine.moves import DEAL, Move
from spider.engine.setup import SetUp, unknown_places, without_unknown
from spider.engine.table import Table
from spider.engine.tree import line_of
from spider.loft.likeness import is_of_the_deal
from spider.saves.setup import KeptSetUp
from spider.solver.answers import NoWinExists, NoWinFound
from spider.solver.findings import FULL_BUDGET, Findings
from spider.solver.verdict import Verdict
from spider.text import board as text
from spider.text import solver as solver_text
from spider.text import table as table_text
from spider.text import timeline as timeline_text


@dataclass
class _State:
    looked: Memo[None] = field(default_factory=Memo)


class Following(Board):
    kind = "set-up"

    def __init__(self, session: Session, set_up: SetUp, *, is_kept: bool) -> None:
        """One that came in a link is not kept until the player says so."""
        super().__init__(session, set_up.tables(), set_up.line, back=None)
        self.is_kept, self.at = is_kept, self.length
        self._know(set_up)

    @property
    def wants_plans(self) -> bool:
        return not (self.table.won or self.is_narrated)

    def play(self, move: Move) -> None:
        if self.at >= MOST_MOVES:
            raise MalformedError(Typo.TOO_MANY_MOVES, most=MOST_MOVES)
        if unknown_places(self.set_up.layout.play(self.table, move)):
            self.session.enter(Naming(self, move))
        else:
            self.go_on(self.set_up, move)

    def go_on(self, set_up: SetUp, move: Move) -> None:
        """The real game has gone this way, so a new move becomes the game's own line."""
        self.layout = set_up.layout
        super().play(move)
        if not self.tree.is_main(self.node):
            self.tree.main = self.tree.path_to(self.node)
        self.go_to(self.at)
        self._know(set_up._replace(line=line_of(self.tree.main)))

    def _know(self, set_up: SetUp) -> None:
        self.set_up = self.cards = set_up
        self.layout = set_up.layout
        self.link, profile = write_link(set_up), self.session.profile
        if self.is_kept:
            profile.keep_set_up(self.link, profile.set_up.draft)

    def corrected(self, table: Table) -> SetUp | None:
        """Give the same game with the cards that now lie differently, if its moves still hold."""
        now, line = self.table, line_of(self.path)
        if _shape(table) != _shape(now):
            return None
        cards = {
            (at, depth): card
            for at, (old, new) in enumerate(zip(now.columns, table.columns, strict=True))
            for depth, card in enumerate(new.cards)
            if card != old.cards[depth]
        }
        opening, unseen, _ = self.set_up.with_cards(line[: self.at], cards)
        try:
            mended = SetUp.of(Table.parse(str(opening)), unseen, line[: self.at])
        except MalformedError:
            return None
        return mended if mended.tables()[-1] == table else None

    def told(self) -> Told:
        said = text.WON() if self.table.won else ""
        return Told(timeline_text.title(self.at, self.length), said, [])

    def complete(self, shown: views.Replay) -> None:
        if not self.is_on_a_side_line:
            # A row is part of following a game, so its button is not left further down.
            dealing = [each for each in shown["tools"] if each["intent"]["type"] == "deal"]
            shown["buttons"], shown["tools"] = dealing, shown["tools"][len(dealing) :]
            shown["buttons"].append(button(text.CORRECT(), {"type": "edit-position"}))
        if self.set_up.is_known and not self.table.won:
            shown["tools"].append(button(solver_text.CAN_WIN(), {"type": "solve-board"}))
        if not self.is_kept:
            keeping = intents.KeepSetUp(type="keep-set-up", link=self.link, asks=True)
            shown["buttons"].append(button(text.KEEP(), keeping))
        shown["note"] = " · ".join(
            [shown["table"]["stockLabel"], shown["table"]["foundationLabel"]]
        )
        shown["tools"].append(button(text.NEW_POSITION(), {"type": "new-position"}))

    def close(self) -> Activity:
        self.session.events["screen"] = "menu"
        return Playing(quiet=True)


class Naming(Activity):
    """A move has shown new cards, and waits until the player has said which they are."""

    def __init__(self, board: Following, move: Move) -> None:
        self._board, self._move = board, move
        self._set_ups = [board.set_up]
        """The last is what is known now, and each before it lacks one more card."""

    @property
    def back(self) -> Activity:
        return self._board

    @property
    def scene(self) -> str:
        return f"naming {self._move} {self._board.table}"

    @property
    def _table(self) -> Table:
        return self._set_ups[-1].layout.play(self._board.table, self._move)

    def name(self, card: Card) -> None:
        board, known = self._board, self._set_ups[-1]
        if not known.unnamed[card]:
            raise MalformedError(Typo.TOO_MANY_COPIES, copy=card, suits=board.table.suits)
        line = (*line_of(board.path[: board.at + 1]), self._move)
        self._set_ups.append(known.with_cards(line, {unknown_places(self._table)[0]: card}))
        if not unknown_places(self._table):
            board.go_on(self._set_ups[-1], self._move)
            board.session.enter(board)

    def erase(self) -> None:
        if len(self._set_ups) == 1:
            self._board.session.enter(self._board)
        self._set_ups = self._set_ups[:-1] or self._set_ups

    def take_over(self, intent_type: str) -> Action:
        if intent_type != "undo":
            raise DeclinedError(text.NAME_IT_FIRST())
        return lambda _: self.erase()

    def draw(self, view: views.View) -> None:
        column, _depth = unknown_places(table := self._table)[0]
        asked = text.which_card(column, is_a_row=self._move == DEAL)
        told = Told(asked, "", [button(text.BACK(), {"type": "erase"})])
        shown = replay_view("keypad", self.scene, without_unknown(table), told, playable=False)
        view["replay"] = shown
        shown["keypad"] = {
            "faces": sorted(map(str, self._set_ups[-1].unnamed)),
            "suits": table.suits,
            "column": column,
            "draft": None,
        }


def open_set_up(session: Session, intent: intents.Looking, set_up: SetUp, *, is_kept: bool) -> bool:
    """Open a position on the board, or else ask the player first. Say whether it is open."""
    if not may_look(session, intent, _is_of(set_up)):
        return False
    session.enter(Following(session, set_up, is_kept=is_kept))
    session.events["screen"] = "table"
    return True


def keep(session: Session, intent: intents.KeepSetUp) -> None:
    profile, board = session.profile, session.activity
    if intent.get("asks") and profile.set_up.link not in ("", intent["link"]):
        wording = text.replace_set_up()
        offer(session, wording, button(wording.yes, {**intent, "asks": False}))
    elif KeptSetUp(link=intent["link"]).set_up:
        profile.keep_set_up(intent["link"], profile.set_up.draft)
        session.events["notice"] = text.KEPT()
        if isinstance(board, Following):
            board.is_kept = True


def solve(session: Session, _: intents.Plain) -> None:
    if not (isinstance(board := session.activity, Following) and board.set_up.is_known):
        return
    start = board.node

    def told(at: int) -> Told:
        move = board.upcoming
        said = table_text.upcoming(board.table, move) if move else solver_text.WIN_END()
        return Told(solver_text.show_title(at), said, [], text.BEST(), move)

    def then(verdict: Verdict) -> None:
        if verdict.moves:
            board.narrate(start, verdict.moves, told)
        else:
            answer = NoWinExists() if verdict.lost else NoWinFound()
            session.events["notice"] = solver_text.spoken_answer(answer)

    search = partial(Findings(board.set_up.layout).solve, start.table, FULL_BUDGET)
    session.enter(Fetching(board, solver_text.LOOKING(), Job(search), then))


def hear(session: Session, event: Event) -> None:
    if event not in (Event.SAVES_READ, Event.GAME_CHANGED):
        return
    board, profile = session.activity.find(Following), session.profile
    if board and board.is_kept and profile.set_up.link != board.link:
        session.enter(board.close())
        session.events["notice"] = text.MOVED_ON()
    # The cards that are on the board may be dealt afterwards, here or in another tab.
    unaided = [saved for saved in session.counting if not saved.game.hints]
    subject = [saved.id for saved in unaided], board or profile.set_up.link

    def look_for_its_cards() -> None:
        set_up = unaided and (board.set_up if board else profile.set_up.set_up)
        if not set_up:
            return
        has_its_cards = _is_of(set_up)
        if dealt := [saved.deal for saved in unaided if has_its_cards(saved.game)]:
            profile.note_help(dealt)
            if board:
                session.enter(board.close())
                session.events["notice"] = text.IN_PLAY()

    session.state(_State).looked.get(subject, look_for_its_cards)


def _is_of(set_up: SetUp) -> Callable[[Game], bool]:
    """Give a test of whether a game has the cards of a set-up, as it began or as it stands."""
    tables = {set_up.opening, set_up.tables()[-1]}
    return lambda game: any(is_of_the_deal(table, game) for table in tables)


def _shape(table: Table) -> tuple[object, ...]:
    return *table[:3], [(column.hidden, len(column.cards)) for column in table.columns]


FEATURE = Feature(
    intents={"keep-set-up": Handler(keep), "solve-board": Handler(solve, Scope.SCENE)}, hear=hear
)
