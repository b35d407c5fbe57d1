""" "Beat the expert": the expert plays the same cards, and the player is told how it fared."""

from collections.abc import Iterator
from dataclasses import dataclass

from spider.app.drawing import Told, button
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.board import Fetching
from spider.app.features.review import open_review
from spider.app.features.review_screen import Reviewing
from spider.app.jobs import Job, State, Urgency, Wanted
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.contest import Contest, ExpertsGame, experts_game_of, note_of
from spider.saves.game import SavedGame
from spider.search.slices import Search
from spider.text import board as board_text
from spider.text import contest as text
from spider.text import panel as panel_text
from spider.text import refusals
from spider.text import table as table_text
from spider.text.messages import paragraph


class _Playing(Job[None]):
    """The expert plays a game's cards, and the result is noted in its record."""

    def __init__(self, session: Session, saved: SavedGame) -> None:
        self.contest = Contest(*saved.deal)

        def playing() -> Search[None]:
            session.profile.annotate(saved.id, note_of((yield from self.contest.playing())))

        super().__init__(playing, needs_weights=True)


@dataclass
class _State:
    asked_for: str | None = None
    """The id of the game that the player has asked about. A daily needs no asking."""


def ask_for(session: Session, _: intents.Plain) -> None:
    if session.game.over:
        session.state(_State).asked_for = session.saved.id


def watch(session: Session, _: intents.Plain) -> None:
    """Lay the expert's game out as a side line of the review, and go to where the two part."""
    if not isinstance(session.activity, Reviewing) and session.game.over:
        open_review(session, session.saved)
    if not isinstance(board := session.activity, Reviewing):
        return
    contest = Contest(*board.saved.deal)

    def then(experts: ExpertsGame) -> None:
        line = tuple(contest.game.line)
        # Only the result is stored, and it may be that of an earlier release's expert.
        if (stored := _stored(session, board.saved)) and stored != experts:
            session.events["notice"] = text.HAS_CHANGED()

        def told(at: int) -> Told:
            move, title = board.upcoming, board_text.experts_title(at, len(line))
            said = table_text.upcoming(board.table, move) if move else text.fared(experts.showing)
            return Told(title, said, board.ways_on(), panel_text.NEXT(), move)

        board.narrate(board.tree.main[0], line, told)
        board.step(board.tree.fork(board.path[-1]).moves)

    session.enter(Fetching(board, text.PLAYING(), Job(contest.playing, needs_weights=True), then))


def jobs(session: Session) -> Iterator[Wanted]:
    saved = session.activity.reviewed or session.current
    if saved and _is_asked(session, saved) and not _stored(session, saved):
        yield (
            Urgency.WATCHED,
            session.jobs.get(_Playing, saved.id, lambda: _Playing(session, saved)),
        )


def draw(session: Session, view: views.View) -> None:
    saved = session.activity.reviewed or session.current
    if not (saved and saved.game.over):
        return
    experts = _experts_game(session, saved)
    if experts and (shown := view["replay"]) and shown["review"]:
        shown["review"]["expertsCurve"] = experts.curve
        shown["note"] = paragraph([shown["note"], text.curve(experts.showing)])
    if session.current and saved.id == session.saved.id:
        view["contest"] = _verdict(session, saved, experts)
        result = view["game"] and view["game"].get("result")
        if experts and result and result["share"]:
            result["share"] += "\n" + text.shared(saved.game, experts.showing)


def _verdict(session: Session, saved: SavedGame, experts: ExpertsGame | None) -> views.Contest:
    view: views.Contest = {"verdict": "", "text": "", "buttons": [], "progress": None}
    if experts:
        verdict = text.verdict(saved.game, experts.showing)
        watching = [button(board_text.EXPERTS_GAME(), {"type": "experts-game"})]
        return {
            **view,
            "verdict": verdict,
            "text": text.fared(experts.showing),
            "buttons": watching,
        }
    if not (job := session.jobs.find(_Playing, saved.id)):
        # A game with no run finished can beat nobody.
        asking = [button(text.ASK(), {"type": "contest"})] if saved.game.table.cleared else []
        return {**view, "buttons": asking}
    if session.jobs.state(job) is State.RUNNING:
        return {**view, "text": text.PLAYING(), "progress": round(job.contest.progress, 2)}
    # Any press retries a job that failed, and a download too.
    again = button(text.TRY_AGAIN(), {"type": "contest"})
    said = refusals.failure(job.error) if job.error else text.LOADING()
    return {**view, "text": said, "buttons": [again]}


def _is_asked(session: Session, saved: SavedGame) -> bool:
    return saved.game.over and (bool(saved.day) or saved.id == session.state(_State).asked_for)


def _experts_game(session: Session, saved: SavedGame) -> ExpertsGame | None:
    # A practice game has no record to keep the result in.
    job = session.jobs.find(_Playing, saved.id)
    return _stored(session, saved) or (job.contest.result if job else None)


def _stored(session: Session, saved: SavedGame) -> ExpertsGame | None:
    record = session.profile.history.records.get(saved.id)
    return experts_game_of(record) if record else None


FEATURE = Feature(
    intents={"contest": Handler(ask_for, Scope.SCENE), "experts-game": Handler(watch, Scope.SCENE)},
    jobs=jobs,
    draw=draw,
)
