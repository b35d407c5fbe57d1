"""The player's choices."""

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import MalformedError
from spider.loft.unlocks import UNLOCKS
from spider.saves.fields import VERSION, Json, versioned
from spider.saves.sitting import SLOTS

_OFF, _ON = (False, True), (True, False)
POINTERS = 3

CHOICES: dict[str, tuple[object, ...]] = {
    # What each setting may be. The first is its default.
    "suits": SUIT_COUNTS,
    "slot": SLOTS,
    "back": tuple(unlock.key for unlock in UNLOCKS if unlock.kind == "back"),
    "table": tuple(unlock.key for unlock in UNLOCKS if unlock.kind == "table"),
    "four_colours": _OFF,
    "large_indices": _OFF,
    "left_handed": _OFF,
    "one_tap": _OFF,
    "hide_clock": _OFF,
    "speed": ("normal", "slow", "fast", "off"),
    "sounds": _OFF,
    "shortcuts": _ON,
    "pointers_seen": tuple(range(POINTERS + 1)),
}
DEFAULTS: Json = {name: choices[0] for name, choices in CHOICES.items()}


def check_setting(name: str, value: object) -> None:
    choices = CHOICES.get(name, ())
    # Python holds that True == 1, so the type is compared too.
    if value not in choices or type(value) is not type(choices[0]):
        raise MalformedError(f"its setting “{name}” has an unknown value")


def write_settings(settings: Json) -> Json:
    return {"version": VERSION, **settings}


def read_settings(data: object) -> Json:
    data = versioned(data)
    settings = {name: data.get(name, default) for name, default in DEFAULTS.items()}
    for name, value in settings.items():
        check_setting(name, value)
    return settings
