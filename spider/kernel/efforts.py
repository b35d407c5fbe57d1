"""The effort of a line, which steers the search to the moves that belong together.

Most lines are a few pieces of work, such as digging out a column or sorting two runs through a gap.
Each makes the table worse before it makes it better. A search that priced all moves alike would
spend its tables on every way of mixing the pieces. `protocol.Efforts` lists what counts.
"""

from spider.kernel.counters import flips_in, gaps_in, links_in
from spider.kernel.nodes import meet_piles
from spider.kernel.piles import UNMET
from spider.kernel.protocol import Efforts
from spider.kernel.space import Space, node_at, pile_at
from spider.kernel.stores import Node, Pile

FADING = 7
"""Each move takes one part in this many off the effort so far, or no line would ever be long."""


def add_effort(space: Space, node: Node) -> None:
    """Fill in a new node's effort, and note its piles as met."""
    last, efforts = node_at(space, node.parent), space.request.efforts
    rest, landed = pile_at(space, node.rest), pile_at(space, node.landed)
    node.effort = (
        last.effort
        - last.effort // FADING
        + _of_the_move(efforts, node, last, rest, landed)
        + _of_its_place(efforts, node, last)
        + _of_meeting_its_piles(space, node, rest, landed)
    )
    node.behind = max(0, last.behind + node.cost - last.cost)
    node.work = last.work | 1 << node.source | 1 << node.target if node.behind > 0 else 0


def _of_the_move(efforts: Efforts, node: Node, last: Node, rest: Pile, landed: Pile) -> int:
    links, emptied = links_in(node.counters) - links_in(last.counters), gaps_in(rest.counters)
    return (
        efforts.any_move
        + efforts.flipping * flips_in(rest.counters)
        + efforts.linking * int(links > 0)
        + efforts.splitting * int(links < 0)
        + efforts.emptying * emptied
        + efforts.into_a_gap * int(gaps_in(node.counters) - emptied < gaps_in(last.counters))
        + efforts.leaving_no_gap * int(gaps_in(node.counters) == 0)
        + efforts.out_of_a_descent * int(rest.low == landed.high + 1)
        + efforts.onto_another_suit * int(landed.descent > 0)
        + efforts.each_run_left_behind * min(rest.breaks + 1, 6)
    )


def _of_its_place(efforts: Efforts, node: Node, last: Node) -> int:
    columns = 1 << node.source | 1 << node.target
    apart = int(last.cards == 0 or (1 << last.source | 1 << last.target) & columns == 0)
    interrupts = apart * int(last.work > 0)
    return (
        efforts.digging_on * int(node.source == last.source)
        + efforts.onto_the_uncovered * int(node.target == last.source)
        + efforts.stacking * int(node.target == last.target)
        + efforts.within_the_work * (last.work >> node.source & 1)
        + efforts.interrupting * interrupts
        + efforts.beside_the_work * interrupts * int(last.work & columns == 0)
        + efforts.leftwards * apart * int(node.source < last.source)
    )


def _of_meeting_its_piles(space: Space, node: Node, rest: Pile, landed: Pile) -> int:
    efforts = space.request.efforts
    # These are read first, as meeting the piles changes their lowest costs.
    new_piles = int(rest.lowest_cost == UNMET) + int(landed.lowest_cost == UNMET)
    is_stale = node.cost >= rest.lowest_cost
    return (
        efforts.each_new_pile * new_piles
        + efforts.stale_source * int(is_stale)
        + efforts.nothing_new * int(meet_piles(space, node))
    )
