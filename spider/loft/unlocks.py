"""Card backs and tables, and what each takes."""

from typing import Literal, NamedTuple

from spider.loft import ladders
from spider.loft.loft import Loft


class Unlock(NamedTuple):
    kind: Literal["back", "table"]
    name: str
    needs: int = 0
    of: Literal["stars", "streak", "ladders"] = "stars"

    @property
    def key(self) -> str:
        return self.name.lower()

    def held(self, loft: Loft) -> bool:
        # The best streak, not the current one: an unlock is never taken away.
        have = {
            "stars": loft.stars,
            "streak": loft.dailies.best_streak,
            "ladders": ladders.topped(loft),
        }
        return have[self.of] >= self.needs


UNLOCKS = (
    Unlock("back", "Silk"),
    Unlock("back", "Moth", 3),
    Unlock("back", "Dewdrop", 8),
    Unlock("back", "Ivy", 16),
    Unlock("back", "Ember", 7, "streak"),
    Unlock("back", "Crown", 3, "ladders"),
    Unlock("table", "Rafters"),
    Unlock("table", "Baize", 6),
    Unlock("table", "Floorboards", 12),
    Unlock("table", "Skylight", 24),
    Unlock("table", "Aurora", 30, "streak"),
)


def held(loft: Loft) -> list[Unlock]:
    return [unlock for unlock in UNLOCKS if unlock.held(loft)]


def next_by_stars(loft: Loft) -> Unlock | None:
    waiting = (unlock for unlock in UNLOCKS if unlock.of == "stars" and not unlock.held(loft))
    return min(waiting, key=lambda unlock: unlock.needs, default=None)
