"""What this browser has already dealt with. It is no part of a backup."""

from dataclasses import dataclass
from dataclasses import field as default

from spider.saves.fields import VERSION, Json, field, whole


@dataclass
class Ledger:
    taken_in: set[str] = default(default_factory=set)
    """The keys of older formats that have been migrated."""
    put_away: dict[str, int] = default(default_factory=dict)
    """The checksums of unreadable keys that the player no longer wants to be told of."""

    def write(self) -> Json:
        return {"version": VERSION, "taken_in": sorted(self.taken_in), "put_away": self.put_away}

    def merge(self, data: Json) -> None:
        put_away = field(data, "put_away", dict)
        self.put_away |= {key: whole(put_away, key) for key in put_away}
        self.taken_in.update(map(str, field({"taken_in": [], **data}, "taken_in", list)))
