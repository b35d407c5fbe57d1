"""Positions, games and a stand-in for the page, for tests at every level."""

import json
import random
from base64 import b64encode
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from spider import DEAL, Game, Move, Table, solve
from spider.app.app import App
from spider.engine.layout import Layout
from spider.loft.loft import Loft
from spider.loft.records import Record
from spider.saves.loft import write_loft
from spider.saves.settings import DEFAULTS, POINTERS, write_settings
from spider.saves.sitting import Sitting, write_sitting

FIXTURES = Path(__file__).parent / "fixtures"
BACKUP = (FIXTURES / "backup-1.json").read_text()
suit_counts = st.sampled_from([1, 2, 4])
deal_numbers = st.integers(1, 999_999_999)
A_WINNER = write_loft(Loft(3, records={1: Record(1, 1), 2: Record(), 4: Record()}))
SEASONED = write_settings({**DEFAULTS, "pointers_seen": POINTERS, "speed": "off"})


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


@st.composite
def games(draw, most=120):
    game = Game(draw(suit_counts), draw(deal_numbers))
    return wander(game, draw(st.integers(0, most)), draw(st.integers(0, 1000)))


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


def nearly_won(suits=1, number=1, short=1):
    return played(suits, number, winning_line(suits, number)[:-short])


def dealt_to_death():
    """Five rows dealt at once, and then every move there is: lost, and provably so."""
    game = played(2, 3, [DEAL] * 5)
    while fresh := [m for m in game.table.moves() if game.table.shift(m) not in game.tables]:
        game.play(fresh[0])
    return game


def save_of(game, daily=None, game_id="saved"):
    return write_sitting(Sitting(game_id, game, daily))


def at(text):
    """An instant as the page gives it. Without an offset it is in UTC."""
    instant = datetime.fromisoformat(text)
    return int(instant.replace(tzinfo=instant.tzinfo or UTC).timestamp() * 1000)


class Tab:
    """Does what the page does for the app: carries storage, the clock and the work."""

    def __init__(self, storage=None, now="2026-06-15T12:00", **saves):
        self.storage = {} if storage is None else storage
        for key, save in saves.items():
            self.storage[key.replace("_", "-")] = (
                save if isinstance(save, str) else json.dumps(save)
            )
        self.app, self.now = App(random.Random(repr(self.storage)).randrange), now
        self.seen, self.view = {}, {}
        self.send("sync")

    def request(self, kind, played=None, **details):
        """One exchange whose writes are not stored yet."""
        keys = {*self.seen, *self.storage}
        stored = {k: self.storage.get(k) for k in keys if self.seen.get(k) != self.storage.get(k)}
        request = {"intent": {"type": kind, **details}, "stored": stored, "now": at(self.now)}
        self.seen = dict(self.storage)
        reply = json.loads(self.app.handle(json.dumps({**request, "played": played})))
        self.view.update(reply["view"])
        return reply

    def start(self, kind, **details):
        reply = self.request(kind, **details)
        self.storage.update(reply["writes"])
        self.seen.update(reply["writes"])
        return reply

    def send(self, kind, **details):
        """Also runs any search to its end, and gathers what the replies said."""
        reply = self.start(kind, **details)
        while reply["working"]:
            reply = {**reply, **self.start("work")}
        return reply

    def choose(self, choice):
        details = dict(choice["intent"])
        return self.send(details.pop("type"), **details)

    def agree(self, reply):
        return self.choose(reply["ask"]["choices"][0])

    def move_intent(self, move):
        return {**move._asdict(), "table": self.game["table"]["text"]}

    def play(self, *moves):
        for move in moves:
            reply = (
                self.send("deal") if move == DEAL else self.send("move", **self.move_intent(move))
            )
            assert "refusal" not in reply
        return reply

    def open_deal(self, suits, number):
        return self.send("number", suits=suits, text=str(number))

    def win(self):
        game = self.app.session.sitting.game
        return self.play(*winning_line(game.suits, game.number)[len(game.line) :])

    def import_file(self, content):
        content = content.encode() if isinstance(content, str) else content
        return self.send("import", base64=b64encode(content).decode())

    def reload(self):
        return Tab(self.storage, self.now)

    @property
    def game(self):
        return self.view["game"]

    @property
    def table(self):
        return Table.parse(self.game["table"]["text"])

    @property
    def loft(self):
        return self.send("loft")["loft"]
