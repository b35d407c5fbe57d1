"""Setting up fast players from Python."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from spider import data
from spider.chance.judge import TRUST
from spider.engine.cards import SUITS, Card
from spider.engine.deals import shuffle
from spider.engine.game import Game
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.styles import Style
from spider.search.weights import shares
from training.fast.game import lay_out
from training.fast.play import line_for, play_moves
from training.fast.state import NETWORK, PLAYER, WEIGHTS, Box, Record
from training.tuning import Floats, to_array

TRAINING_DEALS = range(10_000_000, 1_000_000_000)
"""The benchmarks stay below these."""

_SHARES = np.array(
    [
        [list(shares(rows, dealing=dealing).values()) for dealing in (False, True)]
        for rows in range(6)
    ]
)


def new_player(style: Style, trust: int = TRUST, noise: int = 0) -> Box:
    player = np.zeros(1, PLAYER)
    player["budget"], player["shortlist"], player["expert"], player["extra"], _ = style
    player["trust"], player["noise"] = trust, noise
    return player


def set_weights(player: Box, weights: Floats) -> None:
    blended = _SHARES @ weights.round().astype(int) // 100
    player["weights"] = blended.astype(np.int32).view(WEIGHTS)[..., 0]


def shipped_player(suits: int, style: Style) -> Box:
    player = new_player(style)
    set_weights(player, to_array(data.load(f"hint-{suits}")))
    return player


@cache
def shipped_network() -> Record:
    return np.frombuffer(bytearray(data.read("network.bin")), NETWORK)[0]


def deal(player: Box, suits: int, number: int) -> None:
    lay_out(player, suits, np.array(_codes(shuffle(suits, number))))


def show(player: Box, table: Table) -> None:
    """Put the player at a table, to choose a line there. It has no hidden cards to play on to."""
    own = player["table"][0]
    for at, (hidden, cards) in enumerate(table.columns):
        own["hidden"][at], own["height"][at] = hidden, hidden + len(cards)
        own["cards"][at, hidden : hidden + len(cards)] = _codes(cards)
    own["suits"], own["rows"] = table.suits, table.rows
    own["cleared"] = sum(1 << 4 * SUITS.index(suit) for suit in table.cleared)
    player["moves"] = player["earlier_count"] = 0


def take_over(player: Box, game: Game) -> None:
    """Put the player at a game's table, with its hidden cards."""
    table, (down, stock), own = game.table, game.layout, player["table"][0]
    show(player, table)
    for at, (hidden, _) in enumerate(table.columns):
        own["cards"][at, :hidden] = _codes(down[at][:hidden])
    for left in range(1, table.rows + 1):
        own["stock"][-left] = _codes(stock[-left])


def play(player: Box, line: Line) -> None:
    play_moves(player, np.array(line, np.int8).reshape(-1, 3))


def chosen_line(player: Box) -> Line:
    return _line(line_for(player, shipped_network()))


def played_line(player: Box) -> Line:
    return _line(player["played"][0, : player["moves"][0]])


def chosen_way(player: Box) -> Line:
    """The line that was just chosen, and the moves after its flip. It leaves out a row."""
    nodes, way = player["nodes"][0], []
    node = nodes[player["chosen"][0]]
    while node["parent"] >= 0:
        way.append(Move(*(int(node[name]) for name in Move._fields)))
        node = nodes[node["parent"]]
    return tuple(reversed(way))


def _line(moves: Record) -> Line:
    return tuple(DEAL if move[0] == DEAL.source else Move(*move) for move in moves.tolist())


def _codes(cards: Iterable[Card]) -> list[int]:
    return [16 * SUITS.index(card.suit) + card.rank for card in cards]
