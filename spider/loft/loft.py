"""The loft: every win, star and daily. Nothing in it ever goes down."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from spider.engine.cards import SUIT_COUNTS
from spider.engine.game import Game
from spider.loft.daily import WonDays
from spider.loft.records import Record

# Enough to cover a stored game that is older than the one in memory, as when storage is full.
_RECENT_GAMES = 20


class Loft(NamedTuple):
    stars: int = 0
    dailies: WonDays = WonDays()
    records: Mapping[int, Record] = dict.fromkeys(SUIT_COUNTS, Record())
    counted: Mapping[str, bool] = {}
    """The latest games that the records include, by id, and whether as a win."""

    @property
    def wins(self) -> int:
        return sum(record.won for record in self.records.values())

    def credit(self, game_id: str, game: Game, daily: date | None, time_ms: int) -> "Loft":
        """With this game counted. Doing it again changes nothing, so it is safe at any time."""
        is_new = game_id not in self.counted and bool(game.moves or game.over)
        is_new_win = game.won and not self.counted.get(game_id)
        if not (is_new or is_new_win):
            return self
        record = self.records[game.suits]
        record = record._replace(played=record.played + is_new)
        if is_new_win:
            record = record.with_win(game.score, game.moves, time_ms)
        return Loft(
            self.stars + game.stars,
            self.dailies.plus(daily) if daily and game.won else self.dailies,
            {**self.records, game.suits: record},
            {**self.counted, game_id: game.won},
        )

    def forget_all_but(self, game_ids: Collection[str]) -> "Loft":
        """Drop the ids of old games that are no longer saved anywhere."""
        kept = {*game_ids, *list(self.counted)[-_RECENT_GAMES:]}
        return self._replace(counted={id_: won for id_, won in self.counted.items() if id_ in kept})

    def merge(self, other: "Loft") -> "Loft":
        return Loft(
            max(self.stars, other.stars),
            self.dailies.plus(*other.dailies.days),
            {suits: mine.merge(other.records[suits]) for suits, mine in self.records.items()},
            {
                id_: self.counted.get(id_, False) or won
                for id_, won in {**self.counted, **other.counted}.items()
            },
        )
