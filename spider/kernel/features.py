"""What the network is told about the opened table. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, CARD_CODES, COLUMNS, KING, SUITS, card_of
from spider.kernel.counters import flips_in, gaps_in
from spider.kernel.space import RANKS, Pile, Space, pile_at

QUIET, FLIPPING, DEALING = range(3)
"""What happens next: a move, a card turns over, or a row is dealt."""
ON_FLOOR, ON_HIDDEN, IN_ORDER, OUT_OF_ORDER = range(4)
"""A run's base."""
NOWHERE = 5
"""The depth of a card that is not face up."""


def list_inputs(space: Space, dealing: bool) -> None:
    _forget(space)
    for column in range(COLUMNS):
        _survey_column(space, pile_at(space, space.opened.columns.piles[column]))
    # Only now is every home known.
    space.survey.runs = 0
    for column in range(COLUMNS):
        _find_homes(space, pile_at(space, space.opened.columns.piles[column]))
    _describe_suits(space)
    _describe_ranks(space)
    _describe_stage(space, dealing)


def _turn_on(space: Space, place: int) -> None:
    space.inputs.on[space.inputs.count] = place
    space.inputs.count += 1


def _forget(space: Space) -> None:
    survey = space.survey
    space.inputs.count = survey.runs = survey.face_down = survey.mixed = survey.disorder = 0
    for card in range(CARD_CODES):
        survey.home_depth[card] = survey.card_depth[card] = NOWHERE
        survey.reach[card] = KING + 1
    for rank in range(RANKS):
        survey.rank_depth[rank] = NOWHERE
        survey.homes[rank] = survey.near_homes[rank] = 0
        survey.heads[rank] = survey.near_heads[rank] = 0
    for suit in range(SUITS):
        survey.in_suit[suit] = 0


def _base_of(space: Space, run: Pile) -> int:
    below = pile_at(space, run.under).low
    if below > 0:
        return IN_ORDER if below == run.high + 1 else OUT_OF_ORDER
    return ON_HIDDEN if run.hidden > 0 else ON_FLOOR


def _survey_column(space: Space, top: Pile) -> None:
    """Go through a column's runs from its end, and note how deep each card and home lies."""
    survey, table = space.survey, space.request.table
    hidden = top.hidden + flips_in(top.counters)
    run, mixed, disorder, is_taken = top, 0, 0, False
    while run.low > 0:
        depth = min(4, 2 + disorder // 2) if disorder > 0 else min(mixed, 1)
        base = _base_of(space, run)
        _survey_run(space, run, base, depth, is_taken)
        is_taken = base == IN_ORDER
        mixed, disorder = mixed + int(is_taken), disorder + int(base == OUT_OF_ORDER)
        run = pile_at(space, run.under)
    survey.face_down += hidden
    survey.mixed += mixed
    survey.disorder += disorder

    if top.low > 0:
        _turn_on(space, inputs.COLUMN + 30 * hidden + 5 * min(disorder, 5) + min(mixed, 4))
        pairs = min(2, (hidden + 1) // 2)
        _turn_on(space, inputs.PROSPECT + 12 * table.rows + 4 * pairs + min(disorder, 3))
    elif hidden > 0:
        _turn_on(space, inputs.FLIPPED + hidden)


def _survey_run(space: Space, run: Pile, base: int, depth: int, is_taken: bool) -> None:
    """`is_taken` says that another run lies on this one in order, so it is no free home."""
    survey, high, low = space.survey, run.high, run.low
    survey.depths[survey.runs] = depth
    survey.runs += 1
    _turn_on(space, inputs.HEAD + 20 * (high - 1) + 5 * base + depth)
    _turn_on(space, inputs.TAIL + 5 * (low - 1) + depth)
    if high > low:
        kind = 6 * (space.request.table.suits // 2) + 3 * int(high == KING) + (depth + 1) // 2
        _turn_on(space, inputs.LENGTH + 12 * kind + high - low - 1)

    end = card_of(run.suit, low)
    survey.home_depth[end] = min(survey.home_depth[end], depth)
    if not is_taken:
        survey.rank_depth[low] = min(survey.rank_depth[low], depth)
        survey.homes[low] += 1
        survey.near_homes[low] += int(depth == 0)
    if base != IN_ORDER:
        survey.heads[high] += 1
        survey.near_heads[high] += int(depth < 2)
    for card in range(end, card_of(run.suit, high) + 1):
        survey.card_depth[card] = min(survey.card_depth[card], depth)
        survey.reach[card] = min(survey.reach[card], low)
    survey.in_suit[run.suit] += high - low + 1


def _find_homes(space: Space, top: Pile) -> None:
    """Say where each of a column's runs could go, and so how hard it is to dig out."""
    survey = space.survey
    run, homeless, kings, descent = top, 0, 0, 0
    while run.low > 0:
        base, depth = _base_of(space, run), survey.depths[survey.runs]
        survey.runs += 1
        home = survey.rank_depth[run.high + 1]
        in_suit = survey.home_depth[card_of(run.suit, run.high + 1)]
        _turn_on(space, inputs.HOMES + 36 * (5 * base + depth) + 6 * home + in_suit)
        if base == IN_ORDER:
            descent += 1
        else:
            if depth < 2:
                _turn_on(space, inputs.DESCENT + 24 * min(descent, 4) + 6 * base + home)
            kings += int(run.high == KING)
            homeless += int(run.high < KING and home == NOWHERE)
        run = pile_at(space, run.under)
    if top.low > 0:
        _turn_on(space, inputs.DIGGING + 12 * top.hidden + 3 * min(homeless, 3) + min(kings, 2))


def _describe_suits(space: Space) -> None:
    """Say how near each suit is to a finished run."""
    survey, level, cards = space.survey, space.request.table.suits // 2, 0
    for suit in range(space.request.table.suits):
        missing, digging, left = 0, 0, survey.in_suit[suit]
        for card in range(card_of(suit, ACE), card_of(suit, KING) + 1):
            left += space.count.unseen[card]
            if survey.card_depth[card] == NOWHERE:
                missing += 1
            else:
                digging += survey.card_depth[card]
        cards += left
        if left > 0:
            work = min((digging + 2) // 3, 9)
            _turn_on(space, inputs.SUIT + 70 * level + 10 * min(missing, 6) + work)
            pieces, rank = 0, KING
            while rank > 0:
                pieces, rank = pieces + 1, min(rank, survey.reach[card_of(suit, rank)]) - 1
            _turn_on(space, inputs.PIECES + 13 * int(missing == 0) + pieces - 1)
    _turn_on(space, inputs.RUNS_LEFT + 9 * level + cards // KING)


def _describe_ranks(space: Space) -> None:
    """Set the cards that want a home against the homes that are showing or may yet come."""
    survey, unseen = space.survey, space.count.unseen_ranks
    moving = taking = 0
    for rank in range(ACE, KING + 1):
        _turn_on(space, inputs.UNSEEN + 9 * (rank - 1) + unseen[rank])
        taking += unseen[rank] * int(survey.near_heads[rank - 1] > 0)
        if rank < KING:
            heads, homes = survey.heads[rank], survey.homes[rank + 1]
            near_heads, near = min(survey.near_heads[rank], 2), min(survey.near_homes[rank + 1], 2)
            moving += unseen[rank] * int(near > 0)
            _turn_on(space, inputs.BALANCE + 7 * (rank - 1) + 3 + max(-3, min(3, heads - homes)))
            to_come = (unseen[rank + 1] + 1) // 2
            _turn_on(space, inputs.WANTING + 16 * to_come + 4 * min(heads, 3) + min(homes, 3))
            _turn_on(space, inputs.OFFERING + 9 * ((unseen[rank] + 1) // 2) + 3 * near + near_heads)
    flips, total = min(flips_in(space.opened.counters), 2), max(1, space.count.unseen_total)
    _turn_on(space, inputs.FLIP_MOVES + 11 * flips + 10 * moving // total)
    _turn_on(space, inputs.FLIP_TAKES + 11 * flips + 10 * taking // total)


def _describe_stage(space: Space, dealing: bool) -> None:
    survey, table, counters = space.survey, space.request.table, space.opened.counters
    flips = min(flips_in(counters), 2)
    upcoming = DEALING if dealing else FLIPPING if flips > 0 else QUIET
    _turn_on(space, inputs.STAGE + 18 * (table.suits // 2) + 3 * table.rows + upcoming)
    _turn_on(space, inputs.GAPS + 15 * table.rows + 3 * min(gaps_in(counters), 4) + flips)
    _turn_on(space, inputs.HIDDEN + min((survey.face_down + 1) // 2, 22))
    _turn_on(space, inputs.MIXED + min(survey.mixed, 24))
    _turn_on(space, inputs.DISORDER + min(survey.disorder, 30))
