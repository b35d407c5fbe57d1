"""The board: every look at a game is a walk over a tree of moves, on a copy of the table.

The player can step along the game's own line, play side lines from any table, and have the best
plans shown. Each kind of board says only what it tells of its own line. Nothing touches a game.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from spider.app.activity import Action, Activity, Searching
from spider.app.drawing import Told, button, replay_view
from spider.app.feature import Feature, Handler, Scope
from spider.app.features import move_list
from spider.app.features.plans import Planner
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.memo import Memo
from spider.app.moving import move_of
from spider.app.protocol import intents, views
from spider.app.scenes import on_a_board
from spider.app.session import DeclinedError, Session
from spider.engine.layout import Layout
from spider.engine.links import MOST_MOVES, Played, write_link
from spider.engine.moves import DEAL, Line, Move
from spider.engine.setup import SetUp
from spider.engine.table import Table
from spider.engine.tree import Node, Path, Tree, line_of
from spider.text import board as text
from spider.text import refusals
from spider.text import table as table_text
from spider.text.language import current


class _Narrated(NamedTuple):
    """A side line that the game has laid out, and has something to say about."""

    path: Path
    start: int
    tell: Callable[[int], Told]


class Board(Activity):
    kind: views.ReplayKind
    taken_up_by: str | None = None
    """The one intent that may act on the game meanwhile, as it plays the moves for real."""
    layout: Layout | None = None
    """Without the hidden cards, as for a game in progress, a side line turns none over and deals no
    row, and no plans are shown."""
    cards: Played | SetUp | None = None
    """A link to the board would name these."""

    def __init__(
        self, session: Session, tables: Sequence[Table], line: Line, back: Activity | None
    ) -> None:
        self.session, self.tree, self._back = session, Tree(tables, line), back
        self.path, self.at = self.tree.main, 0
        """The line that stepping follows, and how many of its moves have been played."""
        self.was_moved = self.shows_plans = False
        self.planner = Planner(session, self.tree)
        self._name = str(tables[-1])
        self._narrated: _Narrated | None = None
        self._moves, self._link = Memo[list[views.ListedMove]](), Memo[str]()

    @property
    def back(self) -> Activity | None:
        return self._back

    @property
    def scene(self) -> str:
        return on_a_board(f"{self.kind} {self._name}", self.table)

    @property
    def node(self) -> Node:
        return self.path[self.at]

    @property
    def table(self) -> Table:
        return self.node.table

    @property
    def upcoming(self) -> Move | None:
        return self.path[self.at + 1].move if self.at + 1 < len(self.path) else None

    @property
    def length(self) -> int:
        return len(self.tree.main) - 1

    @property
    def is_on_a_side_line(self) -> bool:
        return self.path is not self.tree.main

    @property
    def is_of_the_game(self) -> bool:
        return not (self.back and self.back.scene)

    # What differs between the kinds

    def told(self) -> Told:
        """Say what there is to say at this table of the game's own line."""
        raise NotImplementedError

    def ways_on(self) -> list[views.Button]:
        """List what can be done from any table of a side line."""
        return []

    def marks(self) -> Mapping[int, views.MarkKind]:
        """Give the moves that the list marks, by how many were played before them."""
        return {}

    def complete(self, shown: views.Replay) -> None:
        """Add to what every board shows."""

    # Moving about

    def go_to(self, at: int) -> None:
        """Go to a table of the game's own line."""
        self.show(self.tree.main, at)

    def go_to_node(self, node: Node) -> None:
        is_on_the_path = node.moves < len(self.path) and self.path[node.moves] is node
        stays = self.is_narrated and is_on_the_path
        self.show(self.path if stays else self.tree.path_through(node), node.moves)

    def step(self, by: int) -> None:
        self.go_to_node(self.path[max(0, min(self.at + by, len(self.path) - 1))])

    def show(self, path: Path, at: int) -> None:
        """Every change of place comes here."""
        at = max(0, min(at, len(path) - 1))
        self.was_moved |= path is not self.path or at != self.at
        self.path, self.at = path, at

    def play(self, move: Move) -> None:
        before = self.table
        self.go_to_node(self._child(self.node, move))
        self.session.say(table_text.played(before, move, self.table))
        self.session.events["sound"] = "deal" if move == DEAL else "move"

    def narrate(self, start: Node, line: Line, tell: Callable[[int], Told]) -> None:
        """Lay a line out from a table, and go there. `tell` takes how far it has come."""
        end = start
        for move in line:
            end = self._child(end, move)
        self._narrated = _Narrated(self.tree.path_to(end), start.moves, tell)
        self.show(self._narrated.path, start.moves)

    def _child(self, node: Node, move: Move) -> Node:
        if move in node.children:
            return self.tree.nodes[node.children[move]]
        if self.layout:
            return self.tree.add(node, move, self.layout.play(node.table, move))
        if move == DEAL:
            node.table.check_row()
            raise DeclinedError(refusals.ROW_IS_HIDDEN())
        return self.tree.add(node, move, node.table.shift(move))

    def take_over(self, intent_type: str) -> Action | None:
        actions: dict[str, Action] = {
            "move": lambda intent: self.play(move_of(intent, self.table)),
            "deal": lambda _: self.play(DEAL),
            "undo": lambda _: self.step(-1),
            "redo": lambda _: self.step(1),
        }
        if intent_type == "hint" and self.layout:
            return partial(show_plans, self.session)
        if intent_type in actions or (intent_type == self.taken_up_by and self.is_of_the_game):
            return actions.get(intent_type)
        raise DeclinedError(refusals.WATCHING())

    # Drawing

    @property
    def is_narrated(self) -> bool:
        return bool(self._narrated and self._narrated.path is self.path)

    @property
    def wants_plans(self) -> bool:
        if not self.layout or self.table.won:
            return False
        return self.shows_plans or (self.is_on_a_side_line and not self.is_narrated)

    def draw(self, view: views.View) -> None:
        told, fork = self._told(), self.tree.fork(self.node).moves
        best = self.planner.shown(self.node) if self.wants_plans else None
        shown: views.Replay = {
            **replay_view(self.kind, self.scene, self.table, best.over(told) if best else told),
            "at": fork,
            "length": self.length,
            "atEnd": not self.upcoming,
            "onSideLine": self.is_on_a_side_line,
            "plans": best and best.view,
            "node": self.node.id,
            "moves": self._listed(),
            "link": self._linked(),
        }
        if self.layout and shown["table"]["canDeal"]:
            shown["tools"].append(button(text.DEAL_A_ROW(), {"type": "deal"}))
        others = move_list.other_moves(self.tree, self.path, self.at)
        if tried := [each for each in others if not self.tree.is_main(each)]:
            latest = max(each.id for each in tried)
            shown["tools"].append(button(text.SIDE_LINE(), {"type": "go-to-node", "node": latest}))
        self.complete(shown)
        view["replay"] = shown

    def _told(self) -> Told:
        if not self.is_on_a_side_line:
            return self.told()
        fork = self.tree.fork(self.node).moves
        if self._narrated and self.is_narrated and self.at >= self._narrated.start:
            told = self._narrated.tell(self.at - self._narrated.start)
        else:
            note = text.BLIND() if not self.layout else text.WON() if self.table.won else ""
            told = Told(text.side_title(fork, self.at - fork), note, self.ways_on())
        back = button(text.TO_THE_GAME(), {"type": "go-to", "at": fork})
        return told._replace(buttons=[back, *told.buttons])

    def _listed(self) -> list[views.ListedMove]:
        if self.session.on_a_phone:
            return []
        page, marks = move_list.page_of(self.at), self.marks()
        subject = self.path[-1].id, len(self.tree.nodes), page, marks, current()
        return self._moves.get(subject, lambda: move_list.listed(self.tree, self.path, page, marks))

    def _linked(self) -> str:
        if not (cards := self.cards) or len(self.path) > MOST_MOVES:
            return ""
        return self._link.get(
            (cards, self.path[-1].id), lambda: write_link(cards._replace(line=line_of(self.path)))
        )


class Fetching(Searching):
    """The player waits for a line to be laid out on a board, which stays on the screen."""

    def __init__(self, board: Board, said: str, job: Job[Any], then: Callable[[Any], None]) -> None:
        def finished(result: object) -> Activity:
            then(result)
            return board

        super().__init__("board", job, finished)
        self._board, self._said = board, said

    @property
    def back(self) -> Activity:
        return self._board

    @property
    def scene(self) -> str:
        return self._board.scene

    def draw(self, view: views.View) -> None:
        self._board.draw(view)
        if shown := view["replay"]:
            shown["caption"], shown["plans"] = [self._said], None
            shown["buttons"] = [button(text.CANCEL(), {"type": "close"})]

    def take_over(self, intent_type: str) -> Action | None:
        self._board.session.enter(self._board)
        return self._board.take_over(intent_type)

    def after_job(self) -> Activity:
        return self._board if self.job.error else super().after_job()


def _board(session: Session) -> Board | None:
    """Give the board on the screen. To move about on it is to stop waiting for a line."""
    if isinstance(doing := session.activity, Fetching):
        session.enter(doing.back)
    return session.activity if isinstance(session.activity, Board) else None


def go_to(session: Session, intent: intents.GoTo) -> None:
    if board := _board(session):
        board.go_to(intent["at"])


def go_to_node(session: Session, intent: intents.GoToNode) -> None:
    if (board := _board(session)) and 0 <= intent["node"] < len(board.tree.nodes):
        board.go_to_node(board.tree.nodes[intent["node"]])


def step(session: Session, intent: intents.StepBy) -> None:
    if board := _board(session):
        board.step(intent["by"])


def show_plans(session: Session, _: intents.Plain) -> None:
    if board := _board(session):
        board.shows_plans, board.was_moved = not board.shows_plans, True


def other_plans(session: Session, _: intents.Plain) -> None:
    if board := _board(session):
        board.planner.weigh_afresh(board.node)


def jobs(session: Session) -> Iterator[Wanted]:
    if isinstance(board := session.activity, Board) and board.wants_plans:
        yield from ((Urgency.QUICK, job) for job in board.planner.jobs(board.node))


FEATURE = Feature(
    intents={
        "go-to": Handler(go_to, Scope.SCENE, repeats=True),
        "go-to-node": Handler(go_to_node, Scope.SCENE),
        "step": Handler(step, Scope.SCENE, repeats=True),
        "plans": Handler(show_plans, Scope.SCENE),
        "other-plans": Handler(other_plans, Scope.SCENE),
    },
    jobs=jobs,
)
