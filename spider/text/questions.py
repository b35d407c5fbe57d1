"""What the game asks before it does something that cannot be taken back."""

from typing import NamedTuple

from spider.engine.game import Game
from spider.loft.record import Record
from spider.saves.game import SavedGame
from spider.text import game as game_text
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph

SEE_RESULT = Message("See that result")
RESTART_THIS = Message("Restart this deal")
RESTART_PRICE = Message("The same cards, for two stars at most")


class Wording(NamedTuple):
    title: str
    text: str
    yes: str
    no: str


def with_streak(wording: Wording, days: int) -> Wording:
    """Add that the game which would be discarded can still save a streak, if it has any days."""
    if not days:
        return wording
    warning = ngettext(
        "Winning the game in progress would still save your {count}-day streak.",
        "Winning the game in progress would still save your {count}-day streak.",
        days,
    )
    return wording._replace(text=paragraph([wording.text, warning]))


def give_up(saved: SavedGame) -> Wording:
    text = _("It counts as played and not won. Afterwards you can review it for free.")
    if saved.practice:
        text = _("Practice is not counted. Afterwards you can review it.")
    return Wording(_("Give up this game?"), text, _("Give up"), _("Keep playing"))


def leave(saved: SavedGame) -> Wording:
    if saved.practice:
        text, yes = _("Your practice game will be discarded."), _("Discard it")
    else:
        text = ngettext(
            "Your {game} has {count:,} move in it, and will count as not won.",
            "Your {game} has {count:,} moves in it, and will count as not won.",
            saved.game.moves,
            game=game_text.long_name(saved),
        )
        yes = _("Discard and deal")
    return Wording(_("Discard the game in progress?"), text, yes, _("Keep it"))


def put_aside() -> Wording:
    text = _("Your daily deal is kept, and you can come back to it from the menu.")
    return Wording(_("Start a new game?"), text, _("New deal"), _("Keep playing"))


def restart(saved: SavedGame) -> Wording:
    said = [_("You get the same cards with a fresh score. A win then earns two stars at most.")]
    if saved.practice:
        said = [_("You get the same cards, from the start of the deal.")]
    elif saved.is_last_chance:
        said.append(_("Its day is over, so it would no longer count for your streak."))
    return Wording(_("Restart this deal?"), paragraph(said), _("Restart"), _("Keep playing"))


def won_already(won: Record, suits: int, *, resumes: bool) -> Wording:
    """Tell of a daily that is won, to a player who has asked for it at this suit count."""
    assert won.day
    text = _(
        "You won the daily of {day} at {suits} in {moves}, with {stars} and a score of {score}.",
        day=words.day(won.day),
        suits=words.suits_in_words(won.suits),
        moves=words.moves(won.moves),
        stars=words.stars_in_words(won.stars),
        score=won.score,
    )
    if resumes:
        yes = _("Go on with your new try")
    elif suits == won.suits:
        yes = _("Play it again")
    else:
        yes = _("Play it at {suits}", suits=words.suits_in_words(suits))
    return Wording(_("You have won this day"), text, yes, _("Close"))


def finish(game: Game, moves: int) -> Wording:
    text = ngettext(
        "Its {count} move brings you to {total}, too many for the second star.",
        "Its {count} moves bring you to {total}, too many for the second star.",
        moves,
        total=game.moves + moves,
    )
    return Wording(_("Finishing would cost a star"), text, _("Finish anyway"), _("Keep playing"))


def replace(mine: SavedGame, theirs: SavedGame) -> Wording:
    def name(saved: SavedGame) -> str:
        suits, moves = words.suits(saved.game.suits), words.moves(saved.game.moves)
        return _(
            "{game} ({suits}, {moves})", game=game_text.long_name(saved), suits=suits, moves=moves
        )

    text = _(
        "The file’s {theirs} would take the place of your {mine}.",
        theirs=name(theirs),
        mine=name(mine),
    )
    return Wording(_("Replace your game?"), text, _("Replace"), _("Keep mine"))
