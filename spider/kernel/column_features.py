"""What the network is told about one column. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, KING, card_of
from spider.kernel.counters import flips_in, gaps_in
from spider.kernel.space import Pile, Space, pile_at, turn_on
from spider.kernel.survey import IN_ORDER, NOWHERE, balance_of, base_of


def describe_column(space: Space, top: Pile) -> None:
    """List one column's inputs. The columns must be taken in the order in which they were
    surveyed."""
    if top.low > 0:
        _describe_runs(space, top)
        _describe_digging(space, top)
        _describe_shape(space, top)
    elif flips_in(top.counters) > 0:
        turn_on(space, inputs.FLIPPED + top.hidden + 1)


def _describe_runs(space: Space, top: Pile) -> None:
    survey, run, descent = space.survey, top, 0
    while run.low > 0:
        base, depth = base_of(space, run), survey.depths[survey.runs]
        survey.runs += 1
        _describe_cards(space, run, base, depth)

        # Where it could go.
        home = survey.rank_depth[run.high + 1]
        in_suit = survey.home_depth[card_of(run.suit, run.high + 1)]
        turn_on(space, inputs.HOMES + 36 * (5 * base + depth) + 6 * home + in_suit)
        if base != IN_ORDER and depth < 2:
            turn_on(space, inputs.DESCENT + 24 * min(descent, 4) + 6 * base + home)
        if base != IN_ORDER and run.high < KING:
            to_come = (space.count.unseen_ranks[run.high + 1] + 1) // 2
            turn_on(space, inputs.SUPPLY + 35 * depth + 7 * to_come + balance_of(space, run.high))

        # What could go on it, unless a run already lies on it in order.
        if descent == 0 and run.low > ACE:
            others = min(2, survey.near_homes[run.low] - int(depth == 0))
            turn_on(space, inputs.DEMAND + 21 * depth + 7 * others + balance_of(space, run.low - 1))
        descent = descent + 1 if base == IN_ORDER else 0
        run = pile_at(space, run.under)


def _describe_cards(space: Space, run: Pile, base: int, depth: int) -> None:
    turn_on(space, inputs.HEAD + 20 * (run.high - 1) + 5 * base + depth)
    turn_on(space, inputs.TAIL + 5 * (run.low - 1) + depth)
    if run.high > run.low:
        extra, rough_depth = run.high - run.low - 1, (depth + 1) // 2
        kind = 6 * (space.request.table.suits // 2) + 3 * int(run.high == KING) + rough_depth
        turn_on(space, inputs.LENGTH + 12 * kind + extra)
        missing = space.survey.missing[run.suit]
        if missing < 4:
            turn_on(space, inputs.PART + 12 * missing + 4 * rough_depth + min(3, extra // 2))


def _describe_digging(space: Space, top: Pile) -> None:
    """Say how hard the column is to dig out, and note a card that would be enough for that."""
    survey, run = space.survey, top
    homeless = kings = stuck = needed = descent = longest = 0
    while run.low > 0:
        if base_of(space, run) == IN_ORDER:
            descent += 1
        else:
            home = survey.rank_depth[run.high + 1]
            kings += int(run.high == KING)
            homeless += int(run.high < KING and home == NOWHERE)
            if home > 0:
                stuck, needed = stuck + 1, run.high + 1
            longest, descent = max(longest, descent), 0
        run = pile_at(space, run.under)
    turn_on(space, inputs.DIGGING + 12 * top.hidden + 3 * min(homeless, 3) + min(kings, 2))
    burden = 5 * _pairs_hidden(top) + min(top.disorder, 4)
    turn_on(space, inputs.CLEARING + 12 * burden + 3 * min(stuck, 3) + min(longest, 2))
    if stuck == 1 and longest <= gaps_in(space.opened.counters) + 1:
        if top.hidden == 0:
            survey.opening |= 1 << needed
        else:
            survey.turning |= 1 << needed


def _describe_shape(space: Space, top: Pile) -> None:
    count, rows, mixed = space.count, space.request.table.rows, top.breaks - top.disorder
    turn_on(space, inputs.COLUMN + 30 * top.hidden + 5 * min(top.disorder, 5) + min(mixed, 4))
    turn_on(space, inputs.PROSPECT + 12 * rows + 4 * _pairs_hidden(top) + min(top.disorder, 3))
    if top.low > ACE:
        in_suit = count.unseen[card_of(top.suit, top.low - 1)]
        turn_on(space, inputs.END + 3 * count.unseen_ranks[top.low - 1] + min(2, in_suit))


def _pairs_hidden(top: Pile) -> int:
    return min(2, (top.hidden + 1) // 2)
