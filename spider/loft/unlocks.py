"""Card backs and tables, and what each takes."""

from typing import Literal, NamedTuple

from spider.loft import ladders
from spider.loft.loft import Loft


class Unlock(NamedTuple):
    kind: Literal["back", "table"]
    key: str
    needs: int = 0
    of: Literal["stars", "streak", "ladders"] = "stars"

    def held(self, loft: Loft) -> bool:
        # The best streak, not the current one: an unlock is never taken away.
        have = {
            "stars": loft.stars,
            "streak": loft.dailies.best_streak,
            "ladders": ladders.topped(loft),
        }
        return have[self.of] >= self.needs


UNLOCKS = (
    Unlock("back", "silk"),
    Unlock("back", "moth", 3),
    Unlock("back", "dewdrop", 8),
    Unlock("back", "ivy", 16),
    Unlock("back", "ember", 7, "streak"),
    Unlock("back", "crown", 3, "ladders"),
    Unlock("table", "baize"),
    Unlock("table", "rafters"),
    Unlock("table", "claret", 6),
    Unlock("table", "floorboards", 12),
    Unlock("table", "skylight", 24),
    Unlock("table", "aurora", 30, "streak"),
)


def held(loft: Loft) -> list[Unlock]:
    return [unlock for unlock in UNLOCKS if unlock.held(loft)]


def next_by_stars(loft: Loft) -> Unlock | None:
    waiting = (unlock for unlock in UNLOCKS if unlock.of == "stars" and not unlock.held(loft))
    return min(waiting, key=lambda unlock: unlock.needs, default=None)
