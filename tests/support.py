"""Positions, games and a stand-in for the page, for tests at every level."""

import itertools
import json
import random
import re
from base64 import b64encode
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from spider import DEAL, Game, Move, Table, advise, solve
from spider.app.app import App
from spider.app.jobs import SLICE, State
from spider.app.registry import FEATURES
from spider.engine.layout import Layout
from spider.loft.record import WON, Record
from spider.saves.game import SavedGame, write_game
from spider.saves.history import page_of, write_records
from spider.saves.settings import POINTERS, settings_of, write_settings

FIXTURES = Path(__file__).parent / "fixtures"
BACKUP_1 = (FIXTURES / "backup-1.json").read_text()
SEASONED = write_settings(
    settings_of({"pointers_seen": POINTERS, "colours_offered": True, "speed": "off"}), 1
)
HASTY = 356
"""At two suits, a row that is dealt at once costs this deal more than most. It is a mistake, and
not only a slip, by a margin that should outlast a new network."""


def storage_1():
    """What a browser held for a player of format 1."""
    return json.loads((FIXTURES / "storage-1.json").read_text())


def a_win(game_id="won", suits=1, number=99, daily=False, ended=1, stars=3):
    return Record(
        game_id, suits, number, daily, ended, WON, stars, 1170, 130, 60_000, 0, 0, False, "", {}
    )


def history_of(records):
    """The saves that hold these records."""
    pages = {}
    for record in records:
        pages.setdefault(page_of(record.id), []).append(record)
    return {page: write_records(held) for page, held in pages.items()}


A_WINNER = history_of([a_win()])


def stored(saves):
    """Saves by name, as the keys and texts of storage."""
    return {f"2:{name}": json.dumps(save) for name, save in saves.items()}


def text_of(prose):
    return "".join(
        part if isinstance(part, str) else part["face"][0].replace("T", "10") + part["spoken"]
        for part in prose
    )


def table(columns, *, suits=4, rows=0, cleared="-", rest="0:"):
    """A table from its first columns; the others are all `rest`."""
    piles = columns.split()
    piles += [rest] * (10 - len(piles))
    return Table.parse(f"suits={suits} rows={rows} cleared={cleared} {' '.join(piles)}")


def cards(text):
    return table(f"0:{text}", suits=1 if set(text[1::2]) <= {"S"} else 4).columns[0].cards


def layout(down=(), stock=()):
    down = [*map(cards, down), *[()] * (10 - len(down))]
    return Layout(tuple(down), tuple(map(cards, stock)))


def game_at(position, hidden=None):
    game = Game(position.suits, 1)
    game.layout, game.tables = hidden or layout(), [position]
    return game


def wander(game, steps, seed):
    """Play legal moves at random, preferring those that turn a card over or join a suit."""
    chance = random.Random(seed)
    for _ in range(steps):
        now = game.table
        if not (moves := list(now.moves())):
            break
        shifts = {move: now.shift(move) for move in moves if move != DEAL}
        good = [
            move
            for move, after in shifts.items()
            if after.links > now.links or after.columns[move.source].uncovered
        ]
        game.play(chance.choice(good if good and chance.random() < 0.85 else moves))
    return game


@cache
def winning_line(suits, number):
    """Tests count on the details of a few wins, so those are kept, whatever the solver learns."""
    if kept := json.loads((FIXTURES / "wins.json").read_text()).get(f"{suits} {number}"):
        return tuple(map(Move.parse, kept.split()))
    return solve(Game(suits, number)).moves


def played(suits, number, moves):
    game = Game(suits, number)
    for move in moves:
        game.play(move)
    return game


def hasty_game():
    return played(2, HASTY, [DEAL])


def nearly_won(suits=1, number=1, short=1):
    return played(suits, number, winning_line(suits, number)[:-short])


def dealt_to_death():
    """Five rows dealt at once, and then every move there is: lost, and provably so."""
    game = played(2, 3, [DEAL] * 5)
    while fresh := [m for m in game.table.moves() if game.table.shift(m) not in game.tables]:
        game.play(fresh[0])
    return game


@cache
def _long_line():
    game = Game(2, 7)
    while len(line := advise(game.table, game.tables[:-1]).line) < 6 or DEAL in line:
        game = played(2, game.number, (*game.line, *line)) if line else Game(2, game.number + 1)
    return game, line


def before_a_long_line():
    game, line = _long_line()
    return game.copy(), line


def with_a_gap():
    return next(
        game for n in range(60, 200) if (game := played(4, 7, winning_line(4, 7)[:n])).table.gaps
    )


def save_of(game, daily=None, game_id="saved"):
    return write_game(SavedGame(game_id, game, daily, revision=1))


def at(text):
    """An instant as the page gives it. Without an offset it is in UTC."""
    instant = datetime.fromisoformat(text)
    return int(instant.replace(tzinfo=instant.tzinfo or UTC).timestamp() * 1000)


class Tab:
    """Does what the page does for the app: carries storage, the clock and the work."""

    def __init__(
        self, storage=None, now="2026-06-15T12:00", copies=None, phone=False, language=None, **saves
    ):
        self.storage = {} if storage is None else storage
        self.storage.update(stored(saves))
        # Each look at this clock finds the same time gone, so slices are alike on every machine.
        self.steps_per_slice, seconds = 10, itertools.count()
        clock = itertools.accumulate(SLICE / (self.steps_per_slice + 0.5) for _ in seconds).__next__
        entropy = random.Random(repr((self.storage, now))).randrange
        self.app, self.now = App(FEATURES, entropy, clock), now
        self.seen, self.view, self.copies = {}, {}, copies or {}
        self.phone, self.utc_offset, self.language = phone, 0, language
        self.send("sync")

    def request(self, kind, played=None, scene=None, **details):
        """One exchange whose writes are not stored yet."""
        keys = {*self.seen, *self.storage}
        changed = {k: self.storage.get(k) for k in keys if self.seen.get(k) != self.storage.get(k)}
        request = {"intent": {"type": kind, **details}, "stored": changed, "now": at(self.now)}
        request["copies"], self.copies = self.copies, {}
        request |= {"scene": scene or self.scene, "utcOffset": self.utc_offset}
        request |= {"language": self.language} if self.language and not self.view else {}
        self.seen = dict(self.storage)
        reply = json.loads(
            self.app.handle(json.dumps({**request, "played": played, "phone": self.phone}))
        )
        self.view.update(reply["view"] or {})
        if "refusal" in reply:
            reply["refusal"] = text_of(reply["refusal"])
        return reply

    def start(self, kind, **details):
        reply = self.request(kind, **details)
        self.storage.update(reply["writes"])
        self.seen.update(reply["writes"])
        return reply

    def send(self, kind, **details):
        """Also runs any search that shows to its end, and gathers what the replies said."""
        reply = self.start(kind, **details)
        while reply["working"] and self.is_waited_for():
            reply = {**reply, **self.start("work")}
        return reply

    def idle(self):
        """Let every background job be done."""
        while self.start("work")["working"]:
            pass

    def is_waited_for(self):
        session = self.app.session
        running = session.jobs.that_are(State.RUNNING, self.app.jobs())
        is_quick = any(not job.needs_weights for _, job in running)
        return is_quick or session.activity.job or session.activity.reviewed

    def choose(self, choice):
        details = dict(choice["intent"])
        return self.send(details.pop("type"), **details)

    def agree(self, reply):
        return self.choose(reply["ask"][0]["choices"][0])

    def play(self, *moves):
        for move in moves:
            reply = self.send("deal") if move == DEAL else self.send("move", **move._asdict())
            assert "refusal" not in reply
        return reply

    def open_deal(self, suits, number):
        return self.send("number", suits=suits, text=str(number))

    def win(self):
        game = self.app.session.game
        return self.play(*winning_line(game.suits, game.number)[len(game.line) :])

    def import_file(self, content):
        content = content.encode() if isinstance(content, str) else content
        return self.send("import", base64=b64encode(content).decode())

    def reload(self):
        return Tab(self.storage, self.now, phone=self.phone, language=self.language)

    @property
    def scene(self):
        shown = self.view.get("replay") or self.view.get("puzzle") or self.view.get("game")
        return shown["scene"] if shown else ""

    @property
    def game(self):
        return self.view["game"]

    @property
    def table(self):
        return Table.parse(self.game["table"]["text"])

    @property
    def loft(self):
        return self.view["loft"]

    @property
    def said(self):
        return text_of(self.view["panel"]["text"])

    @property
    def won(self):
        """The games won, for each suit count."""
        return [self._won_of_played(suits)[0] for suits in (1, 2, 4)]

    @property
    def played(self):
        return [self._won_of_played(suits)[1] for suits in (1, 2, 4)]

    def _won_of_played(self, suits):
        shown = self.statistics(suits)
        won, ended = map(int, re.findall(r"\d+", shown["won"].replace(",", "")) or "00")
        return won, ended + [game["outcome"] for game in shown["games"]].count("In progress")

    def statistics(self, suits=2):
        shown = self.start("statistics", suits=suits, games=20)["view"]["statistics"]
        self.start("statistics", suits=None, games=0)
        return shown

    def figures(self, suits):
        return {each["label"]: each["value"] for each in self.statistics(suits)["figures"]}

    @property
    def coach(self):
        return self.view["coach"]

    @property
    def title(self):
        return text_of(self.view["panel"]["title"])

    def press(self, label, part="panel"):
        return self.choose(
            next(b for b in self.view[part]["buttons"] if b["label"].startswith(label))
        )

    def export(self):
        return self.send("export")["file"]["text"]


def tab_at(position, settings=SEASONED, language=None):
    tab = Tab(settings=settings, language=language)
    unseen = list(position.unseen.elements())[: position.hidden + 10 * position.rows]
    game = game_at(position, Layout.under(position, unseen))
    tab.app.session.profile.games["game"] = SavedGame("set up", game)
    tab.send("sync")
    return tab
