"""The player's choices."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict, cast

from spider import locale
from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL
from spider.loft.grades import GRADES, Grade
from spider.loft.unlocks import UNLOCKS
from spider.saves.fields import VERSION, Json, whole
from spider.saves.game import SLOTS

_OFF, _ON = (False, True), (True, False)
POINTERS = 3


class Settings(TypedDict):
    suits: int
    grade: Literal["random"] | Grade
    drawn: int
    """How far along the graded lists the next deal is drawn; 0 before the first."""
    slot: str
    back: str
    table: str
    language: str
    """The code of a language, or "device" to follow the browser."""
    english_letters: bool
    look: Literal["system", "light", "dark"]
    four_colours: bool
    colours_offered: bool
    large_indices: bool
    left_handed: bool
    one_tap: bool
    mixed_piles: bool
    counter: bool
    hide_clock: bool
    hide_score: bool
    dim_blocked: bool
    speed: Literal["normal", "slow", "fast", "off"]
    sounds: bool
    shortcuts: bool
    expert: bool
    pointers_seen: int


CHOICES: dict[str, Sequence[object]] = {
    # What each setting may be. The first is its default.
    "suits": SUIT_COUNTS,
    "grade": ("random", *GRADES),
    "drawn": range(LAST_DEAL),
    "slot": SLOTS,
    "back": tuple(unlock.key for unlock in UNLOCKS if unlock.kind == "back"),
    "table": tuple(unlock.key for unlock in UNLOCKS if unlock.kind == "table"),
    "language": ("device", *locale.NAMES),
    "english_letters": _OFF,
    "look": ("system", "light", "dark"),
    "four_colours": _OFF,
    "colours_offered": _OFF,
    "large_indices": _OFF,
    "left_handed": _OFF,
    "one_tap": _OFF,
    "mixed_piles": _OFF,
    "counter": _OFF,
    "hide_clock": _OFF,
    "hide_score": _OFF,
    "dim_blocked": _OFF,
    "speed": ("normal", "slow", "fast", "off"),
    "sounds": _OFF,
    "shortcuts": _ON,
    "expert": _OFF,
    "pointers_seen": range(POINTERS + 1),
}


def is_known(name: str, value: object) -> bool:
    # Python holds that True == 1, so the type is compared too.
    return name in CHOICES and type(value) is type(CHOICES[name][0]) and value in CHOICES[name]


def settings_of(chosen: Mapping[str, object]) -> Settings:
    """Give each setting that is missing, or has an unknown value, its default."""
    known = {name: value for name, value in chosen.items() if is_known(name, value)}
    return cast(Settings, {name: choices[0] for name, choices in CHOICES.items()} | known)


DEFAULTS = settings_of({})


def write_settings(chosen: Mapping[str, object], revision: int = 0) -> Json:
    return {"version": VERSION, "revision": revision, **DEFAULTS, **chosen}


def read_settings(data: Json) -> tuple[Json, int]:
    """Give the choices as they were written, perhaps by a later release, and their revision."""
    chosen = {name: data[name] for name in data if name not in ("version", "revision")}
    return chosen, whole(data, "revision")
