"""Whole games."""

import numpy as np

from spider.chance.network import LOGIT
from training.fast.choice import can_flip_or_finish, choose
from training.fast.game import DEAL, gaps_block, is_won, play
from training.fast.network import inputs_of, output_for
from training.fast.space import WHOLE_RUNS, expand, open_space
from training.fast.state import LONGEST_GAME, Box, Record, compiled, restyle

MOST_INPUTS = 320
SAMPLE = np.dtype(
    [
        ("inputs", np.int16, MOST_INPUTS),
        ("count", np.int16),
        ("output", np.int16),
        ("target", np.float32),
    ]
)
"""A table that a player chose, as the network sees it, and the win chance to learn for it."""


@compiled
def seed(value: int) -> None:
    """Compiled code has a random generator of its own, in each thread."""
    np.random.seed(value)


@compiled
def follow(player: Record) -> None:
    """Play the line that was chosen, as far as the hint would keep to it."""
    for move in player.line[: player.line_length]:
        if move[0] == DEAL and player.line_length > 1 and can_flip_or_finish(player):
            break
        play(player, move[0], move[1], move[2])


@compiled
def play_line(player: Record, network: Record) -> bool:
    """Choose a line and play it. False if the game is over."""
    if player.moves >= LONGEST_GAME or is_won(player.table):
        return False
    choose(player, network)
    follow(player)
    return bool(player.line_length)


@compiled
def play_out(box: Box, network: Record) -> bool:
    """Say whether the game is won."""
    while play_line(box[0], network):
        pass
    return is_won(box[0].table)


@compiled
def play_weakly(box: Box, network: Record, moves: int, slips: float) -> None:
    """About this many moves of a player who looks a move or two ahead, and slips that often."""
    player = box[0]
    own_style, stop = restyle(player, (10, 0, 1)), player.moves + moves
    while player.moves < stop:
        if np.random.random() < slips:
            if not _slip(player):
                break
        elif not play_line(player, network):
            break
    restyle(player, own_style)


@compiled
def _slip(player: Record) -> bool:
    """Any new move, or now and then a row dealt too early."""
    open_space(player, False, False, 0)
    expand(player, 0, WHOLE_RUNS)
    can_deal = player.table.rows > 0 and not gaps_block(player.table)
    if can_deal and (player.node_count == 1 or np.random.random() < 0.15):
        play(player, DEAL, DEAL, 0)
    elif player.node_count > 1:
        node = player.nodes[np.random.randint(1, player.node_count)]
        play(player, node.source, node.target, node.cards)
    else:
        return False
    return True


@compiled
def play_and_record(box: Box, network: Record, samples: Record, later: float) -> int:
    """Play the game out, and say how many of the samples it filled in. `later` is the lambda of
    TD: how much of a target comes from later in the game than the next choice."""
    player, count = box[0], 0
    while player.moves < LONGEST_GAME and count < len(samples) and not is_won(player.table):
        choose(player, network)
        if not player.line_length:
            break
        sample, inputs = samples[count], inputs_of(player, player.chosen, player.dealing)
        sample.count, sample.output = min(len(inputs), MOST_INPUTS), output_for(player.table)
        for at in range(sample.count):
            sample.inputs[at] = inputs[at]
        sample.target = 1 / (1 + np.exp(-player.logit / LOGIT))
        count += 1
        follow(player)

    target = 1.0 if is_won(player.table) else 0.0
    for at in range(count - 1, -1, -1):
        believed, samples[at].target = samples[at].target, target
        target = later * target + (1 - later) * believed
    return count


@compiled
def line_for(box: Box, network: Record) -> Record:
    player = box[0]
    choose(player, network)
    return player.line[: player.line_length].copy()


@compiled
def play_moves(box: Box, moves: Record) -> None:
    for move in moves:
        play(box[0], move[0], move[1], move[2])
