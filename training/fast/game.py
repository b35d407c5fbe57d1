"""The rules, with the hidden cards."""

from spider.engine.cards import KING
from training.fast.space import foot_fingerprint, run_fingerprint
from training.fast.state import Box, Record, compiled

DEAL = -1


@compiled
def run_length(table: Record, column: int) -> int:
    cards, end = table.cards[column], table.height[column]
    length = min(1, end)
    while (
        end - length > table.hidden[column] and cards[end - length - 1] == cards[end - length] + 1
    ):
        length += 1
    return int(length)


@compiled
def is_won(table: Record) -> bool:
    return not (table.rows or table.height.any())


@compiled
def gaps_block(table: Record) -> bool:
    return bool(table.height.sum() >= 10 and not table.height.all())


@compiled
def _settle(table: Record, column: int) -> bool:
    """Clear a finished run and turn a card over. Say whether either happened."""
    finished = run_length(table, column) == KING
    if finished:
        table.height[column] -= KING
        table.cleared += 1 << 4 * (table.cards[column, table.height[column]] >> 4)
    flipped = 0 < table.height[column] == table.hidden[column]
    table.hidden[column] -= flipped
    return bool(finished or flipped)


@compiled
def _key(table: Record, exact: bool) -> int:
    key = 0
    for at in range(10):
        cards, end = table.cards[at], table.height[at]
        fingerprint, head = foot_fingerprint(at, table.hidden[at], exact), table.hidden[at] + 0
        for tail in range(head, end):
            if tail + 1 == end or cards[tail] != cards[tail + 1] + 1:
                suit, high, low = cards[head] >> 4, cards[head] & 15, cards[tail] & 15
                fingerprint, head = run_fingerprint(fingerprint, suit, high, low), tail + 1
        key += fingerprint
    return key


@compiled
def play(player: Record, source: int, target: int, count: int) -> None:
    """A legal move, or with `source` DEAL a row."""
    table, move = player.table, player.played[player.moves]
    move[0], move[1], move[2] = source, target, count
    player.moves += 1
    for exact in range(2):
        player.earlier[player.earlier_count, exact] = _key(table, exact == 1)
    player.earlier_count += 1
    if source == DEAL:
        for at in range(10):
            table.cards[at, table.height[at]] = table.stock[5 - table.rows, at]
            table.height[at] += 1
            _settle(table, at)
        table.rows -= 1
        player.earlier_count = 0
        return
    table.height[source] -= count
    for at in range(count):
        table.cards[target, table.height[target] + at] = table.cards[
            source, table.height[source] + at
        ]
    table.height[target] += count
    if _settle(table, source) | _settle(table, target):
        player.earlier_count = 0


@compiled
def lay_out(box: Box, suits: int, deck: Record) -> None:
    """`deck` is the 104 cards in dealing order."""
    player = box[0]
    table = player.table
    table.suits, table.rows, table.cleared = suits, 5, 0
    for at in range(54):
        table.cards[at % 10, at // 10] = deck[at]
        table.height[at % 10], table.hidden[at % 10] = at // 10 + 1, at // 10
    for at in range(50):
        table.stock[at // 10, at % 10] = deck[54 + at]
    player.moves = player.earlier_count = 0
