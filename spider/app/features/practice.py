"""Practice games, which show the win chance and warn straight after a mistake."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spider.app.activity import Playing
from spider.app.drawing import button, panel
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.dealing import begin, deal_at_random, new_id
from spider.app.features.review_screen import Reviewing
from spider.app.jobs import Job, Urgency
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.critic import Mistake, a_hint_would_show, criticise
from spider.coach.luck import luck
from spider.engine.game import Game
from spider.hint.estimate import estimating
from spider.saves.game import SavedGame
from spider.search.slices import Search
from spider.text import coach as coach_text


class _Judged(NamedTuple):
    chance: float
    mistake: Mistake | None
    """The move that was just played, if it was one."""


@dataclass
class _State:
    job: Memo[Job[_Judged]] = field(default_factory=Memo)


def practise(session: Session, intent: intents.Practise) -> None:
    deal_at_random(session, intent, intent["suits"], practice=True)


def play_on(session: Session, intent: intents.PlayOn) -> None:
    if not isinstance(doing := session.activity, Reviewing):
        return
    played = doing.saved.game
    game = Game(played.suits, played.number)
    for move in played.line[: intent["at"]]:
        game.play(move)
    if begin(session, intent, SavedGame(new_id(session), game, practice=True)):
        # The cards are already on the screen, and the review has said what it had to of them.
        session.enter(Playing(quiet=True))
        session.events["dealt"] = False


def jobs(session: Session) -> Iterator[Job[Any]]:
    if session.is_playing and session.saved.practice:
        yield _job(session)


def draw(session: Session, view: views.View) -> None:
    if not view["game"]:
        return
    view["game"]["chance"] = None
    if session.saved.practice:
        judged = _job(session).result if session.is_playing else None
        chance = judged.chance if judged else 1 if session.game.won else None
        view["game"]["chance"] = coach_text.live_chance(chance)
        if judged and judged.mistake and session.is_idle:
            undo = button(coach_text.UNDO(), {"type": "undo"})
            view["panel"] = panel("wrong", *coach_text.warning(judged.mistake), [undo])


def _job(session: Session) -> Job[_Judged]:
    game = session.game
    return session.state(_State).job.get(
        (session.saved.id, game.moves, game.undos, game.table),
        lambda: Job(_judging(game.copy()), Urgency.QUICK, needs_weights=True),
    )


def _judging(game: Game) -> Search[_Judged]:
    tables, line, at = game.tables, game.line, len(game.line) - 1
    just_played = line and game.log[-1] == str(line[-1]) and not game.was_shown(at)
    chance, mistake = (yield from estimating(tables[-1])), None
    if just_played:
        before = yield from estimating(tables[at])
        swing = yield from luck(tables[at], line[at], tables[-1], (before, chance))
        drop = before + swing - chance
        mistake = yield from criticise(tables[at], line[at:], at, before, drop)
    if mistake and (yield from a_hint_would_show(tables, line, at)):
        mistake = None
    return _Judged(chance, mistake)


FEATURE = Feature(
    intents={"practise": Handler(practise), "play-on": Handler(play_on, Scope.SCENE)},
    jobs=jobs,
    draw=draw,
)
