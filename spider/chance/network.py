"""The network's weights, as they are shipped. `python -m training` writes them."""

from functools import cache
from zlib import crc32

from spider import data
from spider.kernel.inputs import LANES, OUTPUTS, PLACES, UNITS


def hash_of(layout: dict[str, tuple[int, ...]]) -> str:
    return f"{crc32(repr((layout, LANES, UNITS, OUTPUTS)).encode()):08x}"


LAYOUT_HASH = hash_of(PLACES)
"""The weights and their calibration carry this. With one input more or fewer they would still give
answers, and all of them wrong."""


def check_layout(name: str, made_for: str) -> None:
    if made_for != LAYOUT_HASH:
        raise ValueError(f"{name} was made for other inputs than the kernel has. Train it again.")


def as_file(network: bytes) -> bytes:
    """Give the file for the bytes of a `kernel.network.Network`, which begins with the layout's
    hash."""
    return LAYOUT_HASH.encode() + network


def from_file(content: bytes) -> bytes:
    check_layout("network.bin", content[: len(LAYOUT_HASH)].decode("latin-1"))
    return content[len(LAYOUT_HASH) :]


@cache
def shipped() -> bytes:
    return from_file(data.read("network.bin"))
