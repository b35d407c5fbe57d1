"""What ten thousand games in the history cost."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from bench.common import saves_of
from bench.feel import opening_of_a_win, timed_drags
from spider import Game
from spider.coach.accuracy import Losses
from spider.coach.progress import Summary
from spider.engine.cards import SUIT_COUNTS
from spider.hint.principles import Principle
from spider.loft.daily import daily_number
from spider.loft.history import LOGS_KEPT
from spider.loft.record import GIVEN_UP, WON, Record
from spider.saves.history import PAGES, page_of, write_records
from tests.harness.player import Player
from training.players import MIDDLING, ordinary_game

GAMES, DAILIES, STARTS = 10_000, 3650, 9
_STORED = "Object.entries(localStorage).flat().join('').length"
_READY = "performance.getEntriesByName('resume').map(each => each.startTime + each.duration)[0]"


def many_records() -> Iterator[Record]:
    """Make a history in which every game has been reviewed, and the latest have their moves."""
    chance, now = random.Random(1), int(time.time())
    costs = Counter({Principle.FLIP_ORDER: 14, Principle.SORT_THROUGH_A_GAP: 9})
    notes = Summary(2, Losses(70, 3150, 910), costs).note
    for back in range(GAMES):
        suits, is_daily = chance.choice(SUIT_COUNTS), back < DAILIES
        day = daily_number(date.today() - timedelta(days=back))
        number = day if is_daily else chance.randrange(1, 10**9)
        won, log = chance.random() < 0.6, ""
        if back < LOGS_KEPT:
            game = ordinary_game(suits, number, MIDDLING)
            won, log = game.won, " ".join(game.log)
        deal, outcome = (suits, number, is_daily), (WON, 2) if won else (GIVEN_UP, 0)
        ending = now - 9000 * back, *outcome, 1120, 180, 654_321
        yield Record(f"{chance.getrandbits(48):012x}", *deal, *ending, 3, 1, False, log, notes)


def long_history(player: Player) -> None:
    records = list(many_records())
    pages = {page: write_records(r for r in records if page_of(r.id) == page) for page in PAGES}
    cases = {"no games": {}, f"{GAMES:,} games": pages}
    starts, moves = ({name: list[float]() for name in cases} for _ in range(2))
    # In turn, so that a noisy spell falls on both.
    for turn in range(STARTS):
        for name, history in cases.items():
            game = Game(2, 7)
            player.open_saves({**saves_of(game, speed="off"), **history})
            player.reload()
            starts[name].append(player.page.evaluate(_READY))
            if turn % 3 == 0:
                player.press("Continue")
                moves[name] += timed_drags(player, game, opening_of_a_win(25))
    for label, times in (("Start", starts), ("A move", moves)):
        none, many = map(statistics.median, times.values())
        print(
            f"{label}: {none:.1f} ms with no games, {many:.1f} with {GAMES:,}: "
            f"{many / none:.2f} times"
        )
    print(f"Storage holds {player.page.evaluate(_STORED) / 1e6:.2f} million characters")

    player.reload()
    player.press("Settings")
    with player.page.expect_download() as download:
        player.press("Export")
    backup = download.value.path()
    player.open_saves({}).page.locator("#import-file").set_input_files(backup)
    player.page.locator("#toast").wait_for()
    said = player.page.locator("#toast").inner_text()
    print(f"The export is {backup.stat().st_size / 1e6:.2f} MB. {said}")
