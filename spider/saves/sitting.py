"""A game as it is saved: the game, and what the app knows about it."""

from dataclasses import dataclass
from datetime import date

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import IllegalError, MalformedError
from spider.engine.game import Game
from spider.loft.daily import day_of
from spider.loft.loft import Loft
from spider.saves.fields import VERSION, Json, field, versioned, whole, whole_or_none

ORDINARY = "game"


def daily_slot(suits: int) -> str:
    return f"daily-{suits}"


SLOTS = (ORDINARY, *map(daily_slot, SUIT_COUNTS))


@dataclass
class Sitting:
    id: str
    game: Game
    daily: date | None = None
    played_ms: int = 0
    hint_from: int | None = None
    """How far into the line of play the latest hinted line began, so a reload can keep to it."""

    @property
    def slot(self) -> str:
        return daily_slot(self.game.suits) if self.daily else ORDINARY

    @property
    def in_progress(self) -> bool:
        return bool(self.game.moves) and not self.game.over

    def credit(self, loft: Loft) -> Loft:
        return loft.credit(self.id, self.game, self.daily, self.played_ms)


def write_sitting(sitting: Sitting) -> Json:
    game = sitting.game
    return {
        "version": VERSION,
        "id": sitting.id,
        "suits": game.suits,
        "number": game.number,
        "daily": sitting.daily is not None,
        "restarted": game.restarted,
        "played_ms": sitting.played_ms,
        "hint_from": sitting.hint_from,
        "log": " ".join(game.log),
    }


def read_sitting(data: object, slot: str) -> Sitting:
    """Replay the log through the rules: a save that reads is a game that was really played."""
    data = versioned(data)
    suits, number = whole(data, "suits"), whole(data, "number")
    is_daily, restarted = field(data, "daily", bool), field(data, "restarted", bool)
    try:
        game = Game(suits, number, restarted=restarted)
        daily = day_of(number) if is_daily else None
    except ValueError as error:
        raise MalformedError("it names a deal that does not exist") from error
    for at, entry in enumerate(field(data, "log", str).split(), 1):
        try:
            game.repeat(entry)
        except (IllegalError, MalformedError) as error:
            raise MalformedError(f"action {at} of its game cannot be played") from error
    played_ms, hint_from = whole(data, "played_ms"), whole_or_none(data, "hint_from")
    sitting = Sitting(field(data, "id", str), game, daily, played_ms, hint_from)
    if sitting.slot != slot:
        raise MalformedError("it holds another kind of game than its name says")
    return sitting
