"""What the network is told about one column. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, KING, RANKS, card_of
from spider.kernel.counters import flips_in, gaps_in
from spider.kernel.inputs import pairs_hidden
from spider.kernel.run_features import describe_runs
from spider.kernel.space import Space, pile_at, turn_on
from spider.kernel.stores import IN_ORDER, Pile, base_of
from spider.kernel.survey import NOWHERE


def describe_column(space: Space, group: int, top: Pile) -> None:
    """List one column's inputs. The columns must be taken in the order in which they were
    surveyed."""
    if top.low > 0:
        describe_runs(space, group, top)
        _describe_digging(space, group, top)
        _describe_unloading(space, group, top)
        _describe_shape(space, group, top)
    elif flips_in(top.counters) > 0:
        turn_on(space, group, inputs.flipped(top.hidden + 1))


def _describe_digging(space: Space, group: int, top: Pile) -> None:
    """Say how hard the column is to dig out, and note a card that would be enough for that."""
    survey, run = space.survey, top
    homeless = kings = stuck = needed = descent = longest = 0
    while run.low > 0:
        if base_of(run, pile_at(space, run.under)) == IN_ORDER:
            descent += 1
        else:
            home = survey.rank_depth[run.high + 1]
            kings += int(run.high == KING)
            homeless += int(run.high < KING and home == NOWHERE)
            if home > 0:
                stuck, needed = stuck + 1, run.high + 1
            longest, descent = max(longest, descent), 0
        run = pile_at(space, run.under)
    turn_on(space, group, inputs.digging(top.hidden, min(homeless, 3), min(kings, 2)))
    disorder = min(top.disorder, 4)
    turn_on(
        space,
        group,
        inputs.clearing(pairs_hidden(top.hidden), disorder, min(stuck, 3), min(longest, 2)),
    )
    if stuck == 1 and longest <= gaps_in(space.opened.counters) + 1:
        if top.hidden == 0:
            survey.opening |= 1 << needed
        else:
            survey.turning |= 1 << needed


def _describe_unloading(space: Space, group: int, top: Pile) -> None:
    """Take the column apart from its end, a descent at a time, and say which of them find no home.
    Each uses a home up, and its own end becomes one."""
    homes, run, end = space.survey.homes_left, top, top.low
    for rank in range(RANKS):
        homes[rank] = space.survey.near_homes[rank]
    homes[end] -= 1
    stuck = moved = 0
    while run.low > 0:
        under = pile_at(space, run.under)
        if base_of(run, under) != IN_ORDER:
            if homes[run.high + 1] > 0:
                homes[run.high + 1] -= 1
                moved += int(stuck == 0)
            else:
                if stuck < 3:
                    to_come = space.count.unseen_ranks[run.high + 1]
                    turn_on(space, group, inputs.sticking(stuck, pairs_hidden(top.hidden), to_come))
                stuck += 1
            homes[end] += 1
            end = under.low
        run = under
    turn_on(space, group, inputs.unloading(top.hidden, min(stuck, 4), min(moved, 3)))


def _describe_shape(space: Space, group: int, top: Pile) -> None:
    count, rows, mixed = space.count, space.request.table.rows, top.breaks - top.disorder
    turn_on(space, group, inputs.column(top.hidden, min(top.disorder, 5), min(mixed, 4)))
    turn_on(space, group, inputs.prospect(rows, pairs_hidden(top.hidden), min(top.disorder, 3)))
    if top.low > ACE:
        in_suit = count.unseen[card_of(top.suit, top.low - 1)]
        turn_on(space, group, inputs.end(count.unseen_ranks[top.low - 1], min(2, in_suit)))
