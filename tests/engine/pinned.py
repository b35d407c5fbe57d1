"""Deals that players may have shared. These values never change."""

from zlib import crc32


def fingerprint(layout):
    return crc32(
        "".join(str(card) for pile in (*layout.down, *layout.stock) for card in pile).encode()
    )


PINNED = {
    (1, 1): (
        "suits=1 rows=5 cleared=- 5:AS 5:4S 5:5S 5:3S 4:3S 4:3S 4:5S 4:2S 4:5S 4:8S",
        2319643588,
    ),
    (2, 1234): (
        "suits=2 rows=5 cleared=- 5:7H 5:KS 5:JS 5:3S 4:KS 4:AH 4:6H 4:2H 4:8S 4:AH",
        892300052,
    ),
    (4, 20261231): (
        "suits=4 rows=5 cleared=- 5:7H 5:5D 5:4S 5:9C 4:AD 4:6H 4:7C 4:4D 4:9D 4:JD",
        2569226291,
    ),
    (4, 999999999): (
        "suits=4 rows=5 cleared=- 5:QH 5:AS 5:3S 5:JD 4:5D 4:AD 4:JC 4:9D 4:QD 4:QC",
        2693888745,
    ),
}
