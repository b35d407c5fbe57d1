""" "Beat the hint": the expert plays the same cards, and the player is told how it fared."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from spider.app.drawing import button
from spider.app.feature import Feature, Handler, Scope
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.contest import Contest, ExpertsGame, experts_game_of, note_of
from spider.saves.game import SavedGame
from spider.search.slices import Search
from spider.text import contest as text
from spider.text.messages import paragraph


class _Work(NamedTuple):
    contest: Contest
    job: Job[None]


@dataclass
class _State:
    asked_for: str | None = None
    """The id of the game that the player has asked about. A daily needs no asking."""
    work: Memo[_Work] = field(default_factory=Memo)


def ask_for(session: Session, _: intents.Plain) -> None:
    state = session.state(_State)
    if session.game.over:
        state.asked_for = session.saved.id
        if _work_on(session, session.saved).job.out_of_memory:
            state.work = Memo()


def jobs(session: Session) -> Iterator[Wanted]:
    saved = session.activity.reviewed or session.current
    if saved and _is_asked(session, saved) and not _stored(session, saved):
        yield Urgency.WATCHED, _work_on(session, saved).job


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
        return {**view, "verdict": verdict, "text": text.fared(experts.showing)}
    if not _is_asked(session, saved) or _work_on(session, saved).job.out_of_memory:
        return {**view, "buttons": [button(text.ASK(), {"type": "contest"})]}
    if not session.has_weights:
        # Any press makes the page try again for weights that it failed to fetch.
        again = button(text.TRY_AGAIN(), {"type": "contest"})
        return {**view, "text": text.LOADING(), "buttons": [again]}
    progress = round(_work_on(session, saved).contest.progress, 2)
    return {**view, "text": text.PLAYING(), "progress": progress}


def _is_asked(session: Session, saved: SavedGame) -> bool:
    return saved.game.over and (bool(saved.day) or saved.id == session.state(_State).asked_for)


def _work_on(session: Session, saved: SavedGame) -> _Work:
    def playing(contest: Contest) -> Search[None]:
        session.profile.annotate(saved.id, note_of((yield from contest.playing())))

    def begin() -> _Work:
        contest = Contest(*saved.deal)
        return _Work(contest, Job(playing(contest), needs_weights=True))

    return session.state(_State).work.get(saved.id, begin)


def _experts_game(session: Session, saved: SavedGame) -> ExpertsGame | None:
    # A practice game has no record to keep the result in.
    stored = _stored(session, saved)
    return stored or (
        _work_on(session, saved).contest.result if _is_asked(session, saved) else None
    )


def _stored(session: Session, saved: SavedGame) -> ExpertsGame | None:
    record = session.profile.history.records.get(saved.id)
    return experts_game_of(record) if record else None


FEATURE = Feature(intents={"contest": Handler(ask_for, Scope.SCENE)}, jobs=jobs, draw=draw)
