"""The effort of a line, which steers the search to the moves that belong together.

Most lines are a few pieces of work, such as digging out a column or sorting two runs through a gap.
Each makes the table worse before it makes it better. A search that priced all moves alike would
spend its tables on every way of mixing the pieces. So each move has an effort, which delays it.
Training writes the numbers, and some are negative.

The *work in hand* is the columns that a line has touched since its best table. A pile's *novelty*
is 0 if the search has not met it, 1 if only on worse tables, and 2 if on a better one. A table with
two stale piles is mostly a good one with an idle move.
"""

from spider.kernel import terms
from spider.kernel.cards import card_of
from spider.kernel.counters import cards_in, flips_in, gaps_in
from spider.kernel.evaluation import weight_of
from spider.kernel.inputs import pairs_hidden
from spider.kernel.nodes import meet_piles
from spider.kernel.piles import UNMET
from spider.kernel.space import Space, node_at, pile_at
from spider.kernel.stores import Node, Pile

FADING = 7
"""Each move takes one part in this many off the effort so far, or no line would ever be long."""

ON_ITS_SUIT, ON_ANOTHER, IN_A_GAP, FINISHING = range(4)
"""A move's landing."""
SPLIT_RUN, DESCENT, ODD_CARD, FLIP, GAP = range(5)
"""What a move leaves at the end of its column."""
_EVERY_SUIT = 0x0001_0001_0001_0001


def add_effort(space: Space, node: Node) -> None:
    """Fill in a new node's effort, and note its piles as met. Its parent must be the opened
    node."""
    last = node_at(space, node.parent)
    node.landing = _landing(space, node, last)
    node.novelty = 3 * _novelty(space, node, node.rest) + _novelty(space, node, node.landed)
    meet_piles(space, node)
    node.effort = last.effort - last.effort // FADING + effort_of_the_move(space, node)
    node.behind = max(0, last.behind + node.cost - last.cost)
    node.work = last.work | 1 << node.source | 1 << node.target if node.behind > 0 else 0


def effort_of_the_move(space: Space, node: Node) -> int:
    last, rest = node_at(space, node.parent), pile_at(space, node.rest)
    taken = pile_at(space, space.opened.columns.piles[node.source])
    onto = pile_at(space, space.opened.columns.piles[node.target])
    gaps, where = gaps_in(node.counters), node.landing % FINISHING
    head = taken.low + node.cards - 1
    ends = space.opened.end_cards & ~_bit(onto.suit, onto.low) | _bit(taken.suit, taken.low)
    heads = space.opened.head_cards
    home = _match(ends, rest.suit, rest.high + 1) if rest.low > 0 else 0
    taker = _match(heads & ~_bit(taken.suit, taken.high), rest.suit, max(0, rest.low - 1))
    rival = _match(heads & ~_bit(taken.suit, taken.high), onto.suit, max(0, onto.low - 1))
    follower = _match(heads, taken.suit, taken.low - 1)
    return (
        weight_of(space, terms.move(_leaving(rest, taken, head), node.landing, min(gaps, 3)))
        + weight_of(space, terms.novelty(node.novelty // 3, node.novelty % 3, node.landing))
        + weight_of(space, terms.left(pairs_hidden(rest.hidden), min(rest.breaks + 1, 5), where))
        + weight_of(space, terms.uncovers(home, taker, where, int(gaps > 0)))
        + weight_of(space, terms.covers(rival, follower, where))
        + weight_of(space, terms.depth(min(last.depth, 11)))
        + _of_its_place(space, node, last)
    )


def _of_its_place(space: Space, node: Node, last: Node) -> int:
    source, target = _role(node.source, last), _role(node.target, last)
    # Two moves that share no column can be played in either order, so the search need try only one.
    order = 0 if source + target > 0 else 1 + int(node.source < last.source)
    from_it, to_it = last.work >> node.source & 1, last.work >> node.target & 1
    return weight_of(
        space, terms.sequel(source, target, node.landing, last.landing % FINISHING)
    ) + weight_of(space, terms.work(int(last.work > 0), from_it, to_it, order))


def _role(column: int, last: Node) -> int:
    return int(column == last.source) + 2 * int(column == last.target)


def _landing(space: Space, node: Node, last: Node) -> int:
    if cards_in(node.counters) < cards_in(last.counters):
        return FINISHING
    landed = pile_at(space, node.landed)
    if landed.high - landed.low >= node.cards:
        return ON_ITS_SUIT
    return ON_ANOTHER if landed.breaks > 0 else IN_A_GAP


def _leaving(rest: Pile, taken: Pile, head: int) -> int:
    if rest.low == 0:
        return FLIP if flips_in(rest.counters) > 0 else GAP
    return SPLIT_RUN if head < taken.high else DESCENT if rest.low == head + 1 else ODD_CARD


def _novelty(space: Space, node: Node, pile: int) -> int:
    lowest_cost = pile_at(space, pile).lowest_cost
    return int(lowest_cost != UNMET) + int(node.cost >= lowest_cost)


def _bit(suit: int, rank: int) -> int:
    return 1 << card_of(suit, rank)


def _match(cards: int, suit: int, rank: int) -> int:
    """Give 2 if some cards include this one, 1 if only its rank, and otherwise 0."""
    return (cards >> card_of(suit, rank) & 1) + int(cards >> rank & _EVERY_SUIT != 0)
