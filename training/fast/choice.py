"""Choosing a line."""

import numpy as np

from spider.chance.judge import MARGIN
from spider.chance.network import LOGIT
from spider.hint.styles import FILLING_SHARE
from spider.hint.sweep import SWEEP_MOVES, SWEEP_TABLES
from training.fast.best_first import best_first
from training.fast.game import DEAL, gaps_block, run_length
from training.fast.network import inputs_of, logit_of, output_for
from training.fast.space import (
    EVERY_MOVE,
    TAILS,
    WHOLE_RUNS,
    cards,
    expand,
    flips,
    gaps,
    links,
    open_space,
    see,
)
from training.fast.state import MOST_NODES, Record, compiled

ANY, PROGRESS, FILLED = range(3)


@compiled
def choose(player: Record, network: Record) -> None:
    """Fill in `player.line`. It is empty when nothing helps."""
    player.line_length, player.dealing = 0, False
    direct = [0] * 0 if player.expert else _direct_moves(player)
    open_space(player, False, False, player.budget + player.extra)
    expand(player, 0, WHOLE_RUNS, len(direct) == 0)
    if direct:
        _keep_only(player, direct)
    best_first(player, player.budget, WHOLE_RUNS, player.extra)
    if _judge(player, network, ANY if direct else PROGRESS) or _sweep(player, network):
        _announce(player)
    elif player.table.rows:
        _deal(player, network)


@compiled
def can_flip_or_finish(player: Record) -> bool:
    open_space(player, False, True, 0)
    expand(player, 0, WHOLE_RUNS, False)
    before = cards(player.nodes[0].counters)
    for index in range(1, player.node_count):
        if flips(player.nodes[index].counters) or cards(player.nodes[index].counters) < before:
            return True
    return False


@compiled
def _move_of(node: Record) -> int:
    return int(node.source << 8 | node.target << 4 | node.cards)


@compiled
def _direct_moves(player: Record) -> list[int]:
    table, root = player.table, player.nodes[0]
    open_space(player, False, True, 0)
    expand(player, 0, WHOLE_RUNS)
    completing, flipping, joining, emptying = [0] * 0, [0] * 0, [0] * 0, [0] * 0
    must_flip = must_join = False
    for index in range(1, player.node_count):
        node = player.nodes[index]
        move, end = _move_of(node), table.height[node.target]
        opens = gaps(node.counters) > gaps(root.counters)
        head = table.cards[node.source, table.height[node.source] - node.cards]
        if cards(node.counters) < cards(root.counters):
            completing.append(move)
        if flips(node.counters):
            flipping.append(move)
            must_flip |= end > 0
        joins = end > 0 and table.cards[node.target, end - 1] == head + 1
        if joins and node.cards + run_length(table, node.target) > run_length(table, node.source):
            joining.append(move)
            must_join |= not (table.rows and opens)
        if opens:
            emptying.append(move)
    if completing:
        return completing
    if must_flip:
        return flipping
    if must_join:
        return joining + flipping
    return emptying + flipping if len(emptying) and not table.rows else [0] * 0


@compiled
def _keep_only(player: Record, moves: list[int]) -> None:
    made, player.node_count = player.node_count, 1
    for index in range(1, made):
        if _move_of(player.nodes[index]) in moves:
            see(player, player.nodes[index].key)
            player.nodes[player.node_count] = player.nodes[index]
            player.node_count += 1


@compiled
def _is_progress(start: int, counters: int, rows: int) -> bool:
    if flips(counters) or cards(counters) < cards(start):
        return True
    if gaps(counters) > gaps(start):
        return not rows and links(counters) >= links(start)
    return links(counters) > links(start)


@compiled
def _qualifies(player: Record, index: int, aim: int) -> bool:
    counters = player.nodes[index].counters
    if aim == FILLED:
        return not (gaps(counters) or flips(counters))
    return aim == ANY or _is_progress(player.nodes[0].counters, counters, player.table.rows)


@compiled
def _judge(player: Record, network: Record, aim: int) -> bool:
    """Choose among the tables found that meet the aim, if there are any."""
    best, count = -(1 << 40), 0
    for index in range(1, player.node_count):
        merit = player.nodes[index].merit
        if merit >= best - MARGIN and _qualifies(player, index, aim):
            best = max(best, merit)
            player.heap[count] = index - merit * MOST_NODES
            count += 1
    if not count:
        return False
    entries = player.heap[:count]
    entries = np.sort(entries[entries < (MARGIN + 1 - best) * MOST_NODES])
    alike = np.zeros(1 << 8, np.int16)
    judged, top = 0, -(1 << 40)
    for entry in entries:
        index = entry & MOST_NODES - 1
        node = player.nodes[index]
        kind = node.counters & 255
        if 2 * alike[kind] >= player.shortlist:
            continue
        alike[kind] += 1
        inputs = inputs_of(player, index, player.dealing)
        logit = logit_of(network, inputs, output_for(player.table))
        score = node.merit + logit * player.trust // LOGIT
        if player.noise:
            score += np.random.randint(player.noise)
        if score > top:
            top, player.chosen, player.logit = score, index, logit
        judged += 1
        if judged == player.shortlist:
            break
    return True


@compiled
def _sweep(player: Record, network: Record) -> bool:
    open_space(player, False, True, 20 * SWEEP_TABLES)
    index = 0
    for _ in range(SWEEP_MOVES):
        if player.node_count >= SWEEP_TABLES:
            break
        layer_end = player.node_count
        while index < layer_end:
            first = player.node_count
            expand(player, index, WHOLE_RUNS)
            index += 1
            for child in range(first, player.node_count):
                if _qualifies(player, child, PROGRESS):
                    _choose(player, network, child)
                    return True
    return False


@compiled
def _choose(player: Record, network: Record, index: int) -> None:
    inputs = inputs_of(player, index, player.dealing)
    player.chosen, player.logit = index, logit_of(network, inputs, output_for(player.table))


@compiled
def _write_line(player: Record, index: int) -> None:
    player.line_length = player.nodes[index].depth
    while index:
        node = player.nodes[index]
        move = player.line[node.depth - 1]
        move[0], move[1], move[2] = node.source, node.target, node.cards
        index = node.parent


@compiled
def _announce(player: Record) -> None:
    path, index = [0] * 0, player.chosen
    while index:
        path.append(index)
        index = player.nodes[index].parent
    end, reached = path[-1], player.nodes[0].counters
    for index in path[::-1]:
        counters = player.nodes[index].counters
        if _is_progress(reached, counters, player.table.rows) or links(counters) > links(reached):
            end, reached = index, counters
        if flips(counters):
            break
    _write_line(player, end)


@compiled
def _deal(player: Record, network: Record) -> None:
    player.dealing = True
    budget = player.budget // FILLING_SHARE
    open_space(player, True, False, budget)
    player.chosen = 0
    if gaps_block(player.table):
        expand(player, 0, TAILS)
        best_first(player, budget, TAILS, 0)
        if not _judge(player, network, FILLED) and not _fill_plainly(player):
            return
    _choose(player, network, player.chosen)
    _write_line(player, player.chosen)
    player.line[player.line_length, 0] = DEAL
    player.line_length += 1


@compiled
def _fill_plainly(player: Record) -> bool:
    open_space(player, True, True, 10_000)
    player.chosen = 0
    while gaps(player.nodes[player.chosen].counters):
        empty = gaps(player.nodes[player.chosen].counters)
        first, best = player.node_count, 0
        expand(player, player.chosen, EVERY_MOVE)
        for index in range(first, player.node_count):
            node = player.nodes[index]
            fills = gaps(node.counters) < empty and not flips(node.counters)
            if fills and (not best or node.merit > player.nodes[best].merit):
                best = index
        if not best:
            return False
        player.chosen = best
    return True
