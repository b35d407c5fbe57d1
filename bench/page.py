"""Start and feel, in Chromium.

python -m bench.page               everything
python -m bench.page start leaks   some parts: start, languages, frames, leaks, long_history
"""

import sys

from bench import feel, history, start
from bench.common import playing
from tests.harness.player import Player


def starts(player: Player) -> None:
    browser = player.page.context.browser
    assert browser
    for name, link in (("Plain", None), ("Throttled to 9 Mbit/s, 60 ms", start.THROTTLED)):
        print(f"{name}:")
        start.compare(browser, link)


def languages(player: Player) -> None:
    assert player.page.context.browser
    print("A throttled first visit in each language:")
    start.compare_languages(player.page.context.browser)


PARTS = {
    "start": starts,
    "languages": languages,
    "frames": feel.frames,
    "leaks": feel.leaks,
    "long_history": history.long_history,
}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(__doc__)
    with playing() as player:
        for name in names:
            PARTS[name](player)


if __name__ == "__main__":
    main()
