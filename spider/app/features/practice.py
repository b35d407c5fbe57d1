"""Practice games, which show the win chance and warn straight after a mistake."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from spider.app.activity import Playing
from spider.app.drawing import button, panel
from spider.app.feature import Early, Feature, Handler, Scope
from spider.app.features.dealing import begin, deal_at_random, new_id
from spider.app.features.puzzling import Puzzling
from spider.app.features.review_screen import Reviewing
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.protocol import intents, views
from spider.app.session import Event, Session
from spider.coach.habits import lapses
from spider.coach.judge import FAR, Judge
from spider.coach.mistakes import Mistake
from spider.coach.review import Review
from spider.engine.game import Game
from spider.engine.moves import Move
from spider.engine.tree import line_of
from spider.saves.game import SavedGame
from spider.search.slices import Search
from spider.text import practice as text
from spider.text import solver as solver_text
from spider.text import words


class _Judged(NamedTuple):
    chance: float
    mistake: Mistake | None
    """This is the worst of the moves that had not been judged before, if it was a mistake."""


@dataclass
class _State:
    judge: Judge = field(default_factory=lambda: Judge(FAR))
    judged: list[Move] | None = None
    """The line of play when it was last judged, or when the game was opened."""


def practise(session: Session, intent: intents.Practise) -> None:
    deal_at_random(session, intent, intent["suits"], practice=True)


def play_on(session: Session, intent: intents.PlayOn) -> None:
    """Go on from a table of a review, or from where a try at one of its mistakes has got to."""
    if not (reviewing := session.activity.find(Reviewing)):
        return
    played, doing = reviewing.saved.game, session.activity
    game = Game(played.suits, played.number)
    for move in (
        *line_of(reviewing.path)[: intent["at"]],
        *(doing.moves if isinstance(doing, Puzzling) else ()),
    ):
        game.play(move)
    if begin(session, intent, SavedGame(new_id(session), game, practice=True)):
        # The cards are already on the screen, and the review has said what it had to of them.
        session.enter(Playing(quiet=True))
        session.events["dealt"] = False


def jobs(session: Session) -> Iterator[Wanted]:
    if session.is_playing and session.saved.practice:
        game, state = session.game, session.state(_State)
        if state.judged is None:
            state.judged = list(game.line)

        def make() -> Job[_Judged]:
            return Job(partial(_judging, session, game.copy()), needs_weights=True)

        yield Urgency.QUICK, session.jobs.get(_Judged, _subject(session), make)


def hear(session: Session, event: Event) -> None:
    if event is Event.GAME_CHANGED:
        state = session.state(_State)
        state.judge, state.judged = Judge(FAR), None


def draw(session: Session, view: views.View) -> None:
    if not view["game"]:
        return
    view["game"]["chance"] = None
    if session.saved.practice:
        job = session.jobs.find(_Judged, _subject(session)) if session.is_playing else None
        judged: _Judged | None = job and job.result
        chance = judged.chance if judged else 1 if session.game.won else None
        view["game"]["chance"] = text.live_chance(chance, failed=bool(job and job.error))
        if judged and (mistake := judged.mistake) and session.is_idle:
            undos = len(session.game.line) - mistake.at
            label = solver_text.go_back(undos) if undos > 1 else text.UNDO()
            back = button(label, {"type": "go-back", "at": mistake.at})
            view["panel"] = panel(
                "wrong", *text.warning(mistake, judged.chance, session.focus), [back]
            )


def _subject(session: Session) -> tuple[object, ...]:
    game = session.game
    return session.state(_State).judge, game.moves, game.undos, game.table


def _judging(session: Session, game: Game) -> Search[_Judged]:
    """Review every move since the last that was judged, so that a quick next move hides none."""
    state = session.state(_State)
    pairs = enumerate(zip(game.line, state.judged or (), strict=False))
    since = next((at for at, (one, other) in pairs if one != other), None)
    since = min(len(game.line), len(state.judged or ())) if since is None else since
    review = Review(game, state.judge, since)
    yield from review.judging()
    state.judged, chance = game.line, review.chart.chances[-1]
    # The habit that the player is working on is worth a word even for a slip.
    of_the_focus = lapses(review, session.focus) if session.focus else []
    if not (worst := next((m for m in review.mistakes if m.is_plain or m in of_the_focus), None)):
        return _Judged(chance, None)
    if session.is_idle:
        session.say(words.titled(*text.warning(worst, chance, session.focus)))
    return _Judged(chance, worst._replace(at=since + worst.at))


FEATURE = Feature(
    intents={
        "practise": Handler(practise, early=Early.DEAL),
        "play-on": Handler(play_on, Scope.SCENE),
    },
    jobs=jobs,
    draw=draw,
    hear=hear,
)
