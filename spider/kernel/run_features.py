"""What the network is told about each run. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, KING, card_of
from spider.kernel.inputs import FIRST_RANK, pairs_hidden
from spider.kernel.space import Space, pile_at, turn_on
from spider.kernel.stores import IN_ORDER, OUT_OF_ORDER, Pile, base_of
from spider.kernel.survey import balance_of


def describe_runs(space: Space, group: int, top: Pile) -> None:
    """List the inputs of one column's runs, from its end."""
    survey, run = space.survey, top
    descent = mixed = disorder = 0
    while run.low > 0:
        under = pile_at(space, run.under)
        base, depth = base_of(run, under), survey.depths[survey.runs]
        survey.runs += 1
        turn_on(space, group, inputs.position(min(disorder, 5), min(mixed, 3), base))
        _describe_head(space, group, run, base, depth, descent)
        _describe_tail(space, group, run, depth, descent > 0)
        if run.high > run.low:
            _describe_length(space, group, run, depth)
        if under.low > 0:
            step, fits = max(-3, min(3, under.low - run.high)), int(under.high + 1 == run.low)
            in_suit = int(under.suit == run.suit)
            turn_on(space, group, inputs.cover(3 + step, in_suit, fits, (depth + 1) // 2))
        descent = descent + 1 if base == IN_ORDER else 0
        mixed, disorder = mixed + int(base == IN_ORDER), disorder + int(base == OUT_OF_ORDER)
        run = under


def _describe_head(space: Space, group: int, run: Pile, base: int, depth: int, above: int) -> None:
    """Say where a run could go. `above` counts the runs that count down from it."""
    survey, high = space.survey, run.high
    home, in_suit = survey.rank_depth[high + 1], survey.home_depth[card_of(run.suit, high + 1)]
    turn_on(space, group, inputs.head(high - 1, base, depth))
    turn_on(space, group, inputs.homes(base, depth, home, in_suit))
    if base != IN_ORDER:
        turn_on(space, FIRST_RANK + high - 1, inputs.want(depth, base, pairs_hidden(run.hidden)))
        if depth < 2:
            turn_on(space, group, inputs.descent(min(above, 4), base, home))
        if high < KING:
            to_come = space.count.unseen_ranks[high + 1]
            turn_on(space, group, inputs.supply(depth, to_come, balance_of(space, high)))


def _describe_tail(space: Space, group: int, run: Pile, depth: int, is_taken: bool) -> None:
    """Say what could go on a run. `is_taken` says that another already lies on it in order."""
    survey, taker = space.survey, run.low - 1
    turn_on(space, group, inputs.tail(run.low - 1, depth))
    if run.low > ACE:
        wanting, in_suit = survey.wanting_depth[taker], survey.head_depth[card_of(run.suit, taker)]
        turn_on(space, group, inputs.takers(min(depth, 3), wanting, in_suit))
        if not is_taken:
            others = min(2, survey.near_homes[run.low] - int(depth == 0))
            to_come = space.count.unseen_ranks[taker] // 3
            turn_on(space, group, inputs.demand(depth, others, balance_of(space, taker), to_come))
            turn_on(space, FIRST_RANK + taker - 1, inputs.offer(depth, pairs_hidden(run.hidden)))


def _describe_length(space: Space, group: int, run: Pile, depth: int) -> None:
    survey, extra, rough_depth = space.survey, run.high - run.low - 1, (depth + 1) // 2
    difficulty = inputs.difficulty(space.request.table.suits)
    turn_on(space, group, inputs.length(difficulty, int(run.high == KING), rough_depth, extra))
    missing = survey.missing[run.suit]
    if missing < 4:
        is_piece = int(survey.reach[card_of(run.suit, run.high)] == run.low)
        turn_on(space, group, inputs.part(missing, rough_depth, min(3, extra // 2), is_piece))
