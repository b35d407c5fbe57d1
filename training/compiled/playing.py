"""A whole game of self-play, on the kernel's own moves.

It is recorded as *steps*: each table that the player chose, and each that new cards made of it. The
network also judges tables that other cards would have made, and the difference is the luck.
"""

from ctypes import c_float, c_int8
from math import exp
from typing import Annotated

from spider.kernel import moves
from spider.kernel.cards import (
    CARD_CODES,
    COLUMNS,
    DECK,
    KING,
    RUNS_TO_WIN,
    STOCK_ROWS,
    SUITS,
    card_of,
    rank_of,
    suit_of,
)
from spider.kernel.counters import flips_in
from spider.kernel.entries import search
from spider.kernel.features import list_inputs
from spider.kernel.inputs import CHOSEN, DEALING, FRESH, LOGIT
from spider.kernel.network import Network, logit_of
from spider.kernel.nodes import add_up, begin_at_table, open_node, write_table
from spider.kernel.piles import lay_card, mix
from spider.kernel.protocol import Solver, Table
from spider.kernel.space import ROOT, Space, pile_at
from spider.kernel.stores import Columns
from spider.kernel.structures import Bool, Fields, Int8, Int64, array, structure
from spider.kernel.terms import TERMS
from training.compiled.steering import WHOLE, Steering, count_slopes

Float = Annotated[float, c_float]

MOST_STEPS = 1024
"""Each line turns a card over, deals, or gains a link or a gap, so no game has nearly so many."""
OTHER_FLIPS, OTHER_ROWS = 6, 24
"""How many other outcomes are judged. A row decides more than a flip does."""
_NEVER = 1 << 30


@structure
class Step(Fields):
    table: Table
    moment: Int8
    chance: Float
    luck: Float
    """What the cards that made this table added to the win chance."""


@structure
class Match(Fields):
    network: Network
    lowest: Float
    highest: Float
    """The game is left unfinished once its win chance is outside these."""
    measures_luck: Bool
    result: Float
    """This is 1 or 0, or the last win chance of an unfinished game."""
    studied: Int64
    """One search in this many adds to `slopes`."""
    slopes: Annotated[list[list[list[float]]], array(c_float, 2, STOCK_ROWS + 1, TERMS)]
    """The slopes along the weights of the search, which lie as in `terms.Stages`."""
    count: Int64
    steps: Annotated[list[Step], array(Step, MOST_STEPS)]

    steering: Steering
    draws: Int64
    """The state of the generator of random numbers."""
    unseen: Annotated[list[int], c_int8 * DECK]
    before: Columns
    showing: Annotated[list[int], c_int8 * COLUMNS]
    """The new card of each column, or 0."""
    hidden: Solver


def play(space: Space, match: Match, _: int) -> bool:
    """Play on from the request's table, and say whether the game came to its end."""
    request, answer, chosen = space.request, space.answer, space.candidates[0]
    match.count, match.draws = 0, request.seed
    while match.count + 3 < MOST_STEPS:
        answer.stage = answer.count = answer.tables = space.shortlist.count = 0
        answer.deals = False
        while not search(space, match.network, _NEVER):
            pass
        if answer.count == 0 or chosen.clears:
            match.result = 1.0 if answer.count > 0 else 0.0
            return True
        if _random(match, match.studied) == 0:
            _study(space, match)
        _open_after(space, chosen.variation.length)
        match.result = chance_of(chosen.logit)
        _add_step(space, match, DEALING if answer.deals else CHOSEN, match.result, 0.0)
        if not match.lowest <= match.result <= match.highest:
            break
        _open_after(space, chosen.announced)
        if answer.deals:
            _show_cards(space, match, True)
        if flips_in(space.opened.counters) > 0:
            _show_cards(space, match, False)
        _write(space, request.table)
        if space.count.unseen_total + _cards_shown(request.table) == 0:
            match.result = 1.0
            return True
    return False


def chance_of(logit: int) -> float:
    return 1 / (1 + exp(-logit / LOGIT))


def _random(match: Match, size: int) -> int:
    match.draws = mix(match.draws + 1)
    return match.draws % size


def _study(space: Space, match: Match) -> None:
    count_slopes(space, match.steering)
    slopes = match.slopes[int(space.answer.deals)][space.request.table.rows]
    for term in range(TERMS):
        slopes[term] += space.evaluation.counts[term] / WHOLE
        space.evaluation.counts[term] = 0


def _open_after(space: Space, length: int) -> None:
    """Open the table after this many moves of the chosen variation."""
    begin_at_table(space, length, False, False)
    index = ROOT
    for at in range(length):
        index = moves.play(space, index, space.candidates[0].variation.moves[at])
    open_node(space, index)


def _add_step(space: Space, match: Match, moment: int, chance: float, luck: float) -> None:
    step = match.steps[match.count]
    match.count += 1
    step.table, step.moment, step.chance, step.luck = space.request.table, moment, chance, luck
    _write(space, step.table)


def _write(space: Space, table: Table) -> None:
    """Write the opened table's cards. Each King that is neither shown nor unseen is a finished
    run."""
    write_table(space, table)
    for suit in range(min(SUITS, table.suits)):
        table.cleared[suit] = RUNS_TO_WIN // table.suits - space.count.unseen[card_of(suit, KING)]
    for at in range(_cards_shown(table)):
        table.cleared[suit_of(table.cards[at])] -= int(rank_of(table.cards[at]) == KING)


def _cards_shown(table: Table) -> int:
    shown = 0
    for column in range(COLUMNS):
        shown += table.shown[column]
    return shown


def _show_cards(space: Space, match: Match, dealing: bool) -> None:
    """Deal a row to the opened table, or turn its uncovered cards over."""
    match.before = space.opened.columns
    space.request.table.rows -= int(dealing)
    expected = _expected_chance(space, match, dealing) if match.measures_luck else 0.0
    for column in range(COLUMNS):
        pile, match.showing[column] = pile_at(space, match.before.piles[column]), 0
        if dealing:
            match.showing[column] = match.hidden.stock[space.request.table.rows][column]
        elif flips_in(pile.counters) > 0:
            match.showing[column] = match.hidden.down[column][pile.hidden]
    chance = _chance_with_cards(space, match)
    _add_step(space, match, FRESH, chance, chance - expected)


def _expected_chance(space: Space, match: Match, dealing: bool) -> float:
    """Give the mean win chance over some of the cards that could come."""
    unseen = 0
    for card in range(CARD_CODES):
        for _ in range(space.count.unseen[card]):
            match.unseen[unseen] = card
            unseen += 1
    others = OTHER_ROWS if dealing else OTHER_FLIPS
    needed = COLUMNS if dealing else flips_in(space.opened.counters)
    total, left = 0.0, 0
    for _ in range(others):
        # No card is drawn again until too few are left, which steadies the mean.
        left = left if left >= needed else unseen
        for column in range(COLUMNS):
            match.showing[column] = 0
            if dealing or flips_in(pile_at(space, match.before.piles[column]).counters) > 0:
                match.showing[column] = _draw(match, left)
                left -= 1
        total += _chance_with_cards(space, match)
        _count_unseen(space, match, 1)
    return total / others


def _draw(match: Match, left: int) -> int:
    """Draw one of the first `left` unseen cards, and put it behind the others."""
    at = _random(match, left)
    card = match.unseen[at]
    match.unseen[at], match.unseen[left - 1] = match.unseen[left - 1], card
    return card


def _chance_with_cards(space: Space, match: Match) -> float:
    """Open the table with the cards that are `showing`, and judge it."""
    for column in range(COLUMNS):
        pile, card = match.before.piles[column], match.showing[column]
        if card > 0:
            if flips_in(pile_at(space, pile).counters) > 0:
                pile = space.feet[column][pile_at(space, pile).hidden]
            pile = lay_card(space, pile, card)
        space.opened.columns.piles[column] = pile
    add_up(space)
    _count_unseen(space, match, -1)
    list_inputs(space, FRESH)
    return chance_of(logit_of(space, match.network))


def _count_unseen(space: Space, match: Match, change: int) -> None:
    for column in range(COLUMNS):
        card = match.showing[column]
        if card > 0:
            space.count.unseen[card] += change
            space.count.unseen_ranks[rank_of(card)] += change
            space.count.unseen_total += change
