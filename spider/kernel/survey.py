"""A first pass over the opened table, which finds how deep each card and each home lies.

The network's inputs for one column depend on all the others. `inputs.py` explains the words.
"""

from spider.kernel.cards import CARD_CODES, COLUMNS, KING, RANKS, SUITS, card_of
from spider.kernel.counters import flips_in
from spider.kernel.space import Space, pile_at
from spider.kernel.stores import IN_ORDER, OUT_OF_ORDER, Pile, base_of

NOWHERE = 5
"""The depth of a card that is not face up."""


def survey_table(space: Space) -> None:
    _forget(space)
    for column in range(COLUMNS):
        _survey_column(space, pile_at(space, space.opened.columns.piles[column]))


def balance_of(space: Space, rank: int) -> int:
    """Give a rank's balance, held between -3 and 3, plus 3."""
    return 3 + max(-3, min(3, space.survey.heads[rank] - space.survey.homes[rank + 1]))


def _forget(space: Space) -> None:
    survey = space.survey
    survey.runs = survey.face_down = survey.mixed = survey.disorder = 0
    survey.opening = survey.turning = survey.open_columns = 0
    for card in range(CARD_CODES):
        survey.home_depth[card] = survey.head_depth[card] = survey.card_depth[card] = NOWHERE
        survey.reach[card] = KING + 1
    for rank in range(RANKS):
        survey.rank_depth[rank] = survey.wanting_depth[rank] = NOWHERE
        survey.homes[rank] = survey.near_homes[rank] = 0
        survey.heads[rank] = survey.near_heads[rank] = 0
    for suit in range(SUITS):
        survey.in_suit[suit] = survey.links[suit] = 0


def _survey_column(space: Space, top: Pile) -> None:
    """Go through a column's runs from its end, and note how deep each card and home lies."""
    survey = space.survey
    hidden = top.hidden + flips_in(top.counters)
    run, mixed, disorder, is_taken = top, 0, 0, False
    while run.low > 0:
        depth = min(4, 2 + disorder // 2) if disorder > 0 else min(mixed, 1)
        base = base_of(run, pile_at(space, run.under))
        _survey_run(space, run, base, depth, is_taken)
        is_taken = base == IN_ORDER
        mixed, disorder = mixed + int(is_taken), disorder + int(base == OUT_OF_ORDER)
        run = pile_at(space, run.under)
    survey.face_down += hidden
    survey.mixed += mixed
    survey.disorder += disorder
    survey.open_columns += int(hidden == 0)


def _survey_run(space: Space, run: Pile, base: int, depth: int, is_taken: bool) -> None:
    """Note one run. `is_taken` says that another lies on it in order, so that it is no free
    home."""
    survey, high, low = space.survey, run.high, run.low
    survey.depths[survey.runs] = depth
    survey.runs += 1
    head, end = card_of(run.suit, high), card_of(run.suit, low)
    survey.head_depth[head] = min(survey.head_depth[head], depth)
    survey.home_depth[end] = min(survey.home_depth[end], depth)
    if not is_taken:
        survey.rank_depth[low] = min(survey.rank_depth[low], depth)
        survey.homes[low] += 1
        survey.near_homes[low] += int(depth == 0)
    if base != IN_ORDER:
        survey.wanting_depth[high] = min(survey.wanting_depth[high], depth)
        survey.heads[high] += 1
        survey.near_heads[high] += int(depth < 2)
    for card in range(end, head + 1):
        survey.card_depth[card] = min(survey.card_depth[card], depth)
        if low < survey.reach[card] + int(depth < survey.reach_depth[card]):
            survey.reach[card], survey.reach_depth[card] = low, depth
    survey.links[run.suit] += high - low
    survey.in_suit[run.suit] += high - low + 1
