"""Every game that counted. Histories merge by union, so no game is lost or counted twice."""

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter

from spider.loft.carried import Carried, counted_in, distinct, with_carried
from spider.loft.loft import Loft
from spider.loft.record import WON, Record

LOGS_KEPT = 200
_when = attrgetter("order", "id")


class History:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.carried: list[Carried] = []
        self.revision = 0
        """The revision counts the history's changes, for whatever is derived from it."""

    def add(self, records: Iterable[Record]) -> list[str]:
        """Merge records into the history, and return the ids of those that changed."""
        changed = []
        for record in records:
            known = self.records.get(record.id)
            merged = known.merge(record) if known else record
            if merged != known:
                self.records[record.id] = merged
                changed.append(record.id)
        if changed:
            self._forget_derived()
        return changed

    def annotate(self, game_id: str, notes: dict[str, object]) -> None:
        """Add notes to a record. They take the place of any that have the same names."""
        record = self.records[game_id]
        self.records[game_id] = record._replace(notes=record.notes | notes)
        self._forget_derived()

    def carry(self, loft: Carried) -> None:
        self.carried = with_carried(self.carried, loft)
        self._forget_derived()

    def forget_old_moves(self) -> list[str]:
        """Drop the logs of all but the latest games, and return the ids of the records that
        changed."""
        old = latest_first([each for each in self.records.values() if each.log])[LOGS_KEPT:]
        self.records.update({record.id: record._replace(log="") for record in old})
        return [record.id for record in old]

    @cached_property
    def loft(self) -> Loft:
        return self._loft_of(list(self.records.values()))

    @cached_property
    def latest(self) -> Record | None:
        return max(self.records.values(), key=_when, default=None)

    def loft_with(self, unfinished: Iterable[Record]) -> Loft:
        """Give the loft with some unfinished games, which count as played before they have a
        record."""
        new = [each for each in unfinished if each.id not in self.records]
        return Loft.sum_of([self.loft, Loft.of(new, counted_in(self.carried))])

    def around(self, record: Record) -> tuple[Loft, Loft]:
        """Give the loft just before a game ended, and just after."""
        order, others = record.order, self.records.values()
        before = self._loft_of([e for e in others if e.order <= order and e is not record])
        return before, Loft.sum_of([before, Loft.of([record], counted_in(self.carried))])

    def is_won(self, game_id: str) -> bool:
        record = self.records.get(game_id)
        carried = any(each.counted.get(game_id) for each in self.carried)
        return carried or bool(record and record.outcome == WON)

    def of_deal(self, suits: int, number: int) -> list[Record]:
        games = self.records.values()
        return latest_first([e for e in games if e.number == number and e.suits == suits])

    def _forget_derived(self) -> None:
        self.revision += 1
        vars(self).pop("loft", None)
        vars(self).pop("latest", None)

    def _loft_of(self, records: list[Record]) -> Loft:
        own = Loft.of(records, counted_in(self.carried))
        return Loft.sum_of([own, *distinct(self.carried)]) if self.carried else own


def latest_first(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=_when, reverse=True)
