"""Carried totals, as they are saved."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import MalformedError
from spider.loft.carried import Carried
from spider.loft.daily import WonDays
from spider.loft.loft import Loft, Statistics
from spider.saves.fields import VERSION, Damage, Json, field, surviving, whole, whole_or_none

_LOWEST_SCORE = -(2**31)  # Undo is unlimited, so a score can fall below zero.


def write_carried(lofts: Iterable[Carried]) -> Json:
    entries = [
        {
            "stars": loft.stars,
            "records": {str(suits): stats._asdict() for suits, stats in loft.statistics.items()},
            "days": [day.isoformat() for day in loft.dailies.days],
            "counted": counted,
        }
        for loft, counted in lofts
    ]
    return {"version": VERSION, "carried": entries}


def read_carried(data: Json) -> list[Carried]:
    return [
        _read_entry(field({"carried": each}, "carried", dict))
        for each in field(data, "carried", list)
    ]


def _read_entry(data: Json) -> Carried:
    days, statistics = field(data, "days", list), field(data, "records", dict)
    try:
        dailies = WonDays(map(date.fromisoformat, days))
    except (TypeError, ValueError) as error:
        raise MalformedError(Damage.DATE) from error
    counted = field(data, "counted", dict)
    by_suits = {
        suits: _read_statistics(field(statistics, str(suits), dict)) for suits in SUIT_COUNTS
    }
    return Carried(
        Loft(whole(data, "stars"), dailies, by_suits),
        {game_id: field(counted, game_id, bool) for game_id in counted},
    )


def salvage_carried(text: str) -> list[Carried]:
    first, *others = re.split(r'(?=\{\s*"stars")', text)
    return [each for each in map(_salvage, others or [first]) if each.loft != Loft()]


def _salvage(text: str) -> Carried:
    """Read every figure of a damaged entry that is still whole. The others count as nothing."""
    stars, statistics, days = 0, dict(Loft().statistics), []
    with suppress(MalformedError):
        stars = whole({"stars": next(surviving(text, r'"stars":\s*'), 0)}, "stars")
    for suits in SUIT_COUNTS:
        for stats in surviving(text, rf'"{suits}":\s*(?=\{{)'):
            with suppress(MalformedError):
                statistics[suits] = _read_statistics(stats)
    for day in re.findall(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            days.append(date.fromisoformat(day))
    counted = {id_: won == "true" for id_, won in re.findall(r'"(\w+)":\s*(true|false)', text)}
    return Carried(Loft(stars, WonDays(days), statistics), counted)


def _read_statistics(data: Json) -> Statistics:
    won = whole(data, "won")
    return Statistics(
        whole(data, "played", least=won),
        won,
        whole_or_none(data, "best_score", least=_LOWEST_SCORE),
        whole_or_none(data, "fewest_moves"),
        whole_or_none(data, "best_time_ms"),
    )
