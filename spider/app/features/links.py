"""Opening a link to a game or a position on the board."""

from spider.app.features.known_cards import may_look
from spider.app.features.review import open_review
from spider.app.features.set_up import open_set_up
from spider.app.protocol import intents
from spider.app.session import Session
from spider.engine.game import Game
from spider.engine.links import Played, write_link
from spider.engine.setup import SetUp
from spider.saves.game import SavedGame


def open_linked(session: Session, intent: intents.Looking, linked: Played | SetUp) -> None:
    """Raise `MalformedError`, and change nothing, if its moves cannot be played."""
    if isinstance(linked, SetUp):
        open_set_up(session, intent, linked, is_kept=False)
        return
    game = Game.of(linked)
    if may_look(session, intent, lambda its: (its.suits, its.number) == linked[:2], is_a_game=True):
        # No record has this id, so the review is kept nowhere and gives no drills.
        open_review(session, SavedGame(write_link(linked), game), origin="link")
