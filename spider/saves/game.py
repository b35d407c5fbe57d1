"""A game as it is saved: the game, and what the app knows about it."""

from dataclasses import dataclass
from dataclasses import field as default
from datetime import date

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import MalformedError, RefusedError
from spider.engine.game import Game
from spider.loft.daily import day_of, past_day
from spider.loft.grades import Grade, as_grade
from spider.loft.record import GIVEN_UP, LAST_ORDER, LEFT, WON, Record
from spider.saves.fields import VERSION, Damage, Json, field, in_seconds, whole
from spider.saves.helped import Deal

ORDINARY, PRACTICE = "game", "practice"


def daily_slot(suits: int) -> str:
    return f"daily-{suits}"


SLOTS = (ORDINARY, *map(daily_slot, SUIT_COUNTS), PRACTICE)


@dataclass
class SavedGame:
    id: str
    game: Game
    daily: date | None = None
    played_ms: int = 0
    changed: int = 0
    """The game was last played at this time, in seconds. It is 0 if that is not known."""
    revision: int = 0
    """The revision counts the changes to the slot, so that of two copies the newer is known."""
    lost_tables: set[str] = default(default_factory=set)
    """The texts of tables that the solver has told the player cannot be won."""
    practice: bool = False
    grade: Grade | None = None
    late: bool = False
    """The game was dealt as the daily, but was begun or ended too late to mark its date."""
    order: int = 0
    """Its place among the games, as `Record.order` gives it."""
    age: int = 0
    """The days since a daily's date. They are not saved, as the clock may be wrong."""

    @classmethod
    def of(cls, record: Record) -> "SavedGame":
        daily = day_of(record.number) if record.daily else None
        figures = record.played_ms, record.ended
        return cls(
            record.id, record.replayed(), daily, *figures, grade=record.grade, order=record.order
        )

    @property
    def deal(self) -> Deal:
        return self.game.suits, self.game.number

    @property
    def on_time(self) -> bool:
        """Whether a win would mark the game's date on the calendar."""
        return self.daily is not None and not self.late and self.age <= 1

    @property
    def is_last_chance(self) -> bool:
        """Whether it can still mark its date, which no new try can."""
        return self.on_time and self.in_progress and self.age == 1

    def check_date(self, today: date) -> None:
        """Note whether a daily is late. It must have its first move on its date, and end by the
        next."""
        if self.daily:
            self.age = (today - self.daily).days
            if not self.game.moves:
                self.late = today != self.daily

    @property
    def slot(self) -> str:
        if self.practice:
            return PRACTICE
        return daily_slot(self.game.suits) if self.daily else ORDINARY

    @property
    def day(self) -> date | None:
        """The date whose daily deal it is, whether it was begun on that day or later."""
        return None if self.practice else self.daily or past_day(self.game.number, self.changed)

    @property
    def in_progress(self) -> bool:
        return bool(self.game.moves) and not self.game.over

    @property
    def rank(self) -> tuple[int, str, list[str]]:
        """A key to rank copies by. Two tabs may make the same revision at once, and must agree on
        one."""
        return self.revision, self.id, self.game.log

    @property
    def records(self) -> list[Record]:
        """The game's record as it stands now. Practice has none, and nor has an untouched game."""
        game = self.game
        outcome = WON if game.won else GIVEN_UP if game.given_up else LEFT
        deal = self.id, game.suits, game.number, self.on_time
        figures = game.stars, game.score, game.moves, self.played_ms, game.undos, game.hints
        notes: Json = {"grade": self.grade} if self.grade else {}
        if self.order > self.changed:
            notes["order"] = self.order
        record = Record(
            *deal, self.changed, outcome, *figures, game.restarted, " ".join(game.log), notes
        )
        return [record] if game.log and not self.practice else []

    def continues(self, other: "SavedGame") -> bool:
        """Whether this is the same game as another, and at least as far on."""
        return self.id == other.id and self.game.log[: len(other.game.log)] == other.game.log


def write_game(saved: SavedGame) -> Json:
    game = saved.game
    return {
        "version": VERSION,
        "id": saved.id,
        "revision": saved.revision,
        "suits": game.suits,
        "number": game.number,
        "daily": saved.daily is not None,
        "late": saved.late or (game.over and saved.age > 1),
        "practice": saved.practice,
        "grade": saved.grade,
        "restarted": game.restarted,
        "played_ms": saved.played_ms,
        "changed": saved.changed,
        "order": saved.order,
        "lost_tables": ",".join(sorted(saved.lost_tables)),
        "log": " ".join(game.log),
    }


def read_game(data: Json, slot: str | None = None) -> SavedGame:
    """Replay the log through the rules: a save that reads is a game that was really played."""
    suits, number = whole(data, "suits"), whole(data, "number")
    is_daily, restarted = field(data, "daily", bool), field(data, "restarted", bool)
    try:
        game = Game(suits, number, restarted=restarted)
        daily = day_of(number) if is_daily else None
    except ValueError as error:
        raise MalformedError(Damage.DEAL) from error
    for at, entry in enumerate(field(data, "log", str).split(), 1):
        try:
            game.repeat(entry)
        except RefusedError as error:
            raise MalformedError(Damage.ACTION, at=at) from error
    played_ms, changed, revision = (whole(data, n) for n in ("played_ms", "changed", "revision"))
    practice = field(data, "practice", bool) and not is_daily
    lost = set(filter(None, field(data, "lost_tables", str).split(",")))
    grade = as_grade(data.get("grade"))
    figures = played_ms, in_seconds(changed), revision
    late = data.get("late") is True
    saved = SavedGame(field(data, "id", str), game, daily, *figures, lost, practice, grade, late)
    order = data.get("order")
    saved.order = order if type(order) is int and 0 <= order < LAST_ORDER else saved.changed
    if slot not in (None, saved.slot):
        raise MalformedError(Damage.SLOT)
    return saved
