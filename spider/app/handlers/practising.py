"""Practice games, and the coach's screen."""

from collections.abc import Hashable
from typing import NamedTuple

from spider.app.activity import Playing, Reviewing
from spider.app.handlers.starting import begin, deal_at_random, new_id
from spider.app.protocol import intents
from spider.app.session import Session
from spider.coach.critic import Mistake, a_hint_would_show, criticise
from spider.coach.luck import luck
from spider.engine.game import Game
from spider.hint.estimate import estimating
from spider.saves.game import SavedGame
from spider.search.slices import Search


class Watched(NamedTuple):
    chance: float
    mistake: Mistake | None
    """The move that was just played, if it was one."""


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
        session.activity, session.events["dealt"] = Playing(quiet=True), False


def open_coach(session: Session, intent: intents.Coach) -> None:
    session.coach = intent if intent["suits"] else None


def subject(session: Session) -> Hashable:
    return "practice", session.saved.id, session.game.moves, session.game.undos


def watching(session: Session) -> Search[Watched]:
    game = session.game
    tables, line, at = list(game.tables), list(game.line), len(game.line) - 1
    just_played = line and game.log[-1] == str(line[-1]) and not game.was_shown(at)
    chance, mistake = (yield from estimating(tables[-1])), None
    if just_played:
        before = yield from estimating(tables[at])
        swing = yield from luck(tables[at], line[at], tables[-1], (before, chance))
        drop = before + swing - chance
        mistake = yield from criticise(tables[at], line[at:], at, before, drop)
    if mistake and (yield from a_hint_would_show(tables, line, at)):
        mistake = None
    return Watched(chance, mistake)


def watched(session: Session) -> Watched | None:
    seen: Watched | None = session.chores.result(subject(session))
    return seen
