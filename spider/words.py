"""Small pieces of English that the game's sentences share."""

from collections.abc import Iterable

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def number(value: int) -> str:
    return _NUMBERS[value] if value < len(_NUMBERS) else f"{value:,}"


def count(value: int, noun: str) -> str:
    """In prose: one card, three cards."""
    return f"{number(value)} {noun}{'s' * (value != 1)}"


def tally(value: int, noun: str) -> str:
    """In figures: 1 move, 3 moves."""
    return f"{value:,} {noun}{'s' * (value != 1)}"


def listing(items: Iterable[str], last: str = "and") -> str:
    *first, final = items
    return f"{', '.join(first)} {last} {final}" if first else final


def columns(places: Iterable[int]) -> str:
    numbers = [str(at + 1) for at in places]
    return f"column{'s' * (len(numbers) != 1)} {listing(numbers)}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
