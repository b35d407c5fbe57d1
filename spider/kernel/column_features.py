"""What the network is told about one column. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, KING, card_of
from spider.kernel.counters import flips_in, gaps_in
from spider.kernel.space import Space, pile_at, turn_on
from spider.kernel.stores import IN_ORDER, Pile, base_of
from spider.kernel.survey import NOWHERE, balance_of


def describe_column(space: Space, top: Pile) -> None:
    """List one column's inputs. The columns must be taken in the order in which they were
    surveyed."""
    if top.low > 0:
        _describe_runs(space, top)
        _describe_digging(space, top)
        _describe_shape(space, top)
    elif flips_in(top.counters) > 0:
        turn_on(space, inputs.flipped(top.hidden + 1))


def _describe_runs(space: Space, top: Pile) -> None:
    survey, run, descent = space.survey, top, 0
    while run.low > 0:
        base, depth = base_of(run, pile_at(space, run.under)), survey.depths[survey.runs]
        survey.runs += 1
        _describe_cards(space, run, base, depth)

        # Where it could go.
        home = survey.rank_depth[run.high + 1]
        in_suit = survey.home_depth[card_of(run.suit, run.high + 1)]
        turn_on(space, inputs.homes(base, depth, home, in_suit))
        if base != IN_ORDER and depth < 2:
            turn_on(space, inputs.descent(min(descent, 4), base, home))
        if base != IN_ORDER and run.high < KING:
            to_come = (space.count.unseen_ranks[run.high + 1] + 1) // 2
            turn_on(space, inputs.supply(depth, to_come, balance_of(space, run.high)))

        # What could go on it, unless a run already lies on it in order.
        if descent == 0 and run.low > ACE:
            others = min(2, survey.near_homes[run.low] - int(depth == 0))
            turn_on(space, inputs.demand(depth, others, balance_of(space, run.low - 1)))
        descent = descent + 1 if base == IN_ORDER else 0
        run = pile_at(space, run.under)


def _describe_cards(space: Space, run: Pile, base: int, depth: int) -> None:
    turn_on(space, inputs.head(run.high - 1, base, depth))
    turn_on(space, inputs.tail(run.low - 1, depth))
    if run.high > run.low:
        extra, rough_depth = run.high - run.low - 1, (depth + 1) // 2
        difficulty = inputs.difficulty(space.request.table.suits)
        turn_on(space, inputs.length(difficulty, int(run.high == KING), rough_depth, extra))
        missing = space.survey.missing[run.suit]
        if missing < 4:
            turn_on(space, inputs.part(missing, rough_depth, min(3, extra // 2)))


def _describe_digging(space: Space, top: Pile) -> None:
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
    turn_on(space, inputs.digging(top.hidden, min(homeless, 3), min(kings, 2)))
    disorder = min(top.disorder, 4)
    turn_on(space, inputs.clearing(_pairs_hidden(top), disorder, min(stuck, 3), min(longest, 2)))
    if stuck == 1 and longest <= gaps_in(space.opened.counters) + 1:
        if top.hidden == 0:
            survey.opening |= 1 << needed
        else:
            survey.turning |= 1 << needed


def _describe_shape(space: Space, top: Pile) -> None:
    count, rows, mixed = space.count, space.request.table.rows, top.breaks - top.disorder
    turn_on(space, inputs.column(top.hidden, min(top.disorder, 5), min(mixed, 4)))
    turn_on(space, inputs.prospect(rows, _pairs_hidden(top), min(top.disorder, 3)))
    if top.low > ACE:
        in_suit = count.unseen[card_of(top.suit, top.low - 1)]
        turn_on(space, inputs.end(count.unseen_ranks[top.low - 1], min(2, in_suit)))


def _pairs_hidden(top: Pile) -> int:
    return min(2, (top.hidden + 1) // 2)
