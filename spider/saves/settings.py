"""The player's choices."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict, cast

from spider import locale
from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL
from spider.engine.errors import MalformedError
from spider.loft.grades import GRADES, Grade
from spider.loft.unlocks import UNLOCKS
from spider.saves.fields import VERSION, Damage, Json, whole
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


def settings_of(chosen: Mapping[str, object]) -> Settings:
    """Check some settings, and give each that is missing its default."""
    settings = {name: chosen.get(name, choices[0]) for name, choices in CHOICES.items()}
    for name, value in settings.items():
        # Python holds that True == 1, so the type is compared too.
        if type(value) is not type(CHOICES[name][0]) or value not in CHOICES[name]:
            raise MalformedError(Damage.SETTING, name=name)
    return cast(Settings, settings)


DEFAULTS = settings_of({})


def write_settings(settings: Settings, revision: int = 0) -> Json:
    return {"version": VERSION, "revision": revision, **settings}


def read_settings(data: Json) -> tuple[Settings, int]:
    return settings_of(data), whole(data, "revision")
