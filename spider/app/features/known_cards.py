"""To look at the cards of a game in progress, or of a daily, on the board is help on that deal. The
player is asked first."""

from collections.abc import Callable
from datetime import timedelta

from spider.app.drawing import button
from spider.app.protocol import intents
from spider.app.questions import offer
from spider.app.session import Session
from spider.engine.cards import SUIT_COUNTS
from spider.engine.game import Game
from spider.loft.daily import daily_number
from spider.text import board as text

DAYS = 7
"""Anyone can deal a coming daily by its number, so this many are looked at from today on."""


def may_look(
    session: Session,
    intent: intents.Looking,
    has_its_cards: Callable[[Game], bool],
    *,
    is_a_game: bool = False,
) -> bool:
    """Count the help if the player has agreed, or else ask. Say whether the board may open.

    A link or a whole game is asked about every time, as it may show more than the player has seen.
    """
    profile, is_a_link = session.profile, is_a_game or intent["type"] in ("link", "number")
    playing = [
        s for s in session.counting if (is_a_link or not s.game.hints) and has_its_cards(s.game)
    ]
    numbers = (daily_number(session.today + timedelta(days)) for days in range(DAYS))
    deals = {(suits, number) for number in numbers for suits in SUIT_COUNTS} - profile.helped
    dailies = [deal for deal in deals if has_its_cards(Game(*deal))]
    paid = profile.history.loft.wins > 0
    if (playing or dailies) and not intent.get("agreed"):
        wording, agreed = text.counts_as_help(in_progress=bool(playing), paid=paid), intent.copy()
        agreed["agreed"] = True
        offer(session, wording, button(wording.yes, agreed))
        return False
    for saved in playing:
        saved.game.take_hint(paid=paid)
        session.keep(saved)
    profile.note_help(dailies)
    return True
