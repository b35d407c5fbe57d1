"""The loft as it is saved."""

from datetime import date

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import MalformedError
from spider.loft.daily import WonDays
from spider.loft.loft import Loft
from spider.loft.records import Record
from spider.saves.fields import VERSION, Json, field, versioned, whole, whole_or_none

_LOWEST_SCORE = -(2**31)  # Undo is unlimited, so a score can fall below zero.


def write_loft(loft: Loft) -> Json:
    return {
        "version": VERSION,
        "stars": loft.stars,
        "records": {str(suits): record._asdict() for suits, record in loft.records.items()},
        "days": [day.isoformat() for day in loft.dailies.days],
        "counted": loft.counted,
    }


def read_loft(data: object) -> Loft:
    data = versioned(data)
    days, records = field(data, "days", list), field(data, "records", dict)
    try:
        dailies = WonDays(map(date.fromisoformat, days))
    except (TypeError, ValueError) as error:
        raise MalformedError("one of its “days” is not a date") from error
    counted = field(data, "counted", dict)
    return Loft(
        whole(data, "stars"),
        dailies,
        {suits: _read_record(field(records, str(suits), dict)) for suits in SUIT_COUNTS},
        {game_id: field(counted, game_id, bool) for game_id in counted},
    )


def _read_record(data: Json) -> Record:
    won = whole(data, "won")
    return Record(
        whole(data, "played", least=won),
        won,
        whole_or_none(data, "best_score", least=_LOWEST_SCORE),
        whole_or_none(data, "fewest_moves"),
        whole_or_none(data, "best_time_ms"),
    )
