"""What the game asks before it does something that cannot be taken back."""

from datetime import date
from typing import NamedTuple

from spider.engine.game import Game
from spider.loft.record import Record
from spider.saves.game import SavedGame
from spider.text import game as game_text
from spider.text import words


class Wording(NamedTuple):
    title: str
    text: str
    yes: str
    no: str = "Keep playing"


SEE_RESULT = "See that result"
GIVE_UP = Wording(
    "Give up this game?",
    "It counts as played and not won. Afterwards you can review it for free.",
    "Give up",
)
GIVE_UP_PRACTICE = GIVE_UP._replace(text="Practice is not counted. Afterwards you can review it.")


def leave(saved: SavedGame) -> Wording:
    moves = words.tally(saved.game.moves, "move")
    text = f"Your {game_text.long_name(saved)} has {moves} in it, and will count as not won."
    if saved.practice:
        text = f"Your practice game has {moves} in it, and will be discarded."
    return Wording("Leave the game in progress?", text, "Discard and deal", "Keep it")


def restart(saved: SavedGame, today: date) -> Wording:
    said = ["You get the same cards with a fresh score. A win then earns two stars at most."]
    if saved.practice:
        said = ["You get the same cards, from the start of the deal."]
    elif saved.on_time and saved.daily != today:
        said.append("Its day is over, so it would no longer count for your streak.")
    return Wording("Restart this deal?", words.paragraph(said), "Restart")


def won_already(won: Record, suits: int, *, resumes: bool) -> Wording:
    """`suits` is the suit count that the player has asked for."""
    assert won.day
    text = (
        f"You won the daily of {words.day(won.day)} at {words.count(won.suits, 'suit')} in "
        f"{won.moves} moves, with {words.count(won.stars, 'star')} and a score of {won.score}."
    )
    again = "Play it again" if suits == won.suits else f"Play it at {words.count(suits, 'suit')}"
    yes = "Go on with your new try" if resumes else again
    return Wording("You have won this day", text, yes, "Close")


def finish(game: Game, moves: int) -> Wording:
    text = f"Its {moves} moves bring you to {game.moves + moves}, too many for the second star."
    return Wording("Finishing would cost a star", text, "Finish anyway")


def replace(mine: SavedGame, theirs: SavedGame) -> Wording:
    def name(saved: SavedGame) -> str:
        suits, moves = words.tally(saved.game.suits, "suit"), words.tally(saved.game.moves, "move")
        return f"{game_text.long_name(saved)} ({suits}, {moves})"

    text = f"The file’s {name(theirs)} would take the place of your {name(mine)}."
    return Wording("Replace your game?", text, "Replace", "Keep mine")
