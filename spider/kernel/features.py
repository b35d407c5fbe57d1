"""What the network is told about the opened table. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, COLUMNS, KING, SUITS, card_of
from spider.kernel.column_features import describe_column
from spider.kernel.counters import cards_in, flips_in, gaps_in
from spider.kernel.inputs import FIRST_COLUMN, FIRST_RANK, FIRST_SUIT, STAGE, WHOLE_TABLE
from spider.kernel.space import Space, pile_at, turn_on
from spider.kernel.survey import NOWHERE, survey_table

_FEW_MISSING = 4
"""A suit that lacks more ranks than this is too far from a finished run for its pieces to
matter."""


def list_inputs(space: Space, moment: int) -> None:
    """Fill in `space.inputs`. Each part uses what those before it have added to the survey."""
    survey_table(space)
    space.inputs.count = space.survey.runs = 0
    _describe_stage(space, moment)
    for suit in range(SUITS):
        _describe_suit(space, suit)
    for column in range(COLUMNS):
        top = pile_at(space, space.opened.columns.piles[column])
        describe_column(space, FIRST_COLUMN + column, top)
    _describe_unseen(space)
    _describe_totals(space)


def _describe_stage(space: Space, moment: int) -> None:
    table, counters = space.request.table, space.opened.counters
    gaps, flips = min(gaps_in(counters), 4), min(flips_in(counters), 2)
    turn_on(space, STAGE, inputs.stage(inputs.difficulty(table.suits), table.rows, moment))
    turn_on(space, STAGE, inputs.gaps(table.rows, gaps, flips))


def _describe_suit(space: Space, suit: int) -> None:
    """Say how near a suit is to a finished run, unless it has no cards left."""
    survey, suits, group = space.survey, space.request.table.suits, FIRST_SUIT + suit
    missing, digging, left = 0, 0, survey.in_suit[suit]
    for card in range(card_of(suit, ACE), card_of(suit, KING) + 1):
        left += space.count.unseen[card]
        if survey.card_depth[card] == NOWHERE:
            missing += 1
        else:
            digging += survey.card_depth[card]
    survey.missing[suit] = missing
    if left > 0:
        difficulty, work = inputs.difficulty(suits), min((digging + 2) // 3, 9)
        turn_on(space, group, inputs.suit(difficulty, min(missing, 6), work))
        turn_on(space, group, inputs.links(difficulty, min(12, survey.links[suit] * suits // 8)))
        _describe_pieces(space, suit, missing)


def _describe_pieces(space: Space, suit: int, missing: int) -> None:
    survey, group = space.survey, FIRST_SUIT + suit
    pieces, rank = 0, KING
    while rank > 0:
        card = card_of(suit, rank)
        low = min(rank, survey.reach[card])
        if missing <= _FEW_MISSING and survey.card_depth[card] == NOWHERE:
            copies = min(3, space.count.unseen[card])
            turn_on(space, group, inputs.hole(space.request.table.rows, copies - 1))
        elif missing <= _FEW_MISSING:
            length = min(2, (rank - low) // 2)
            turn_on(space, group, inputs.piece(survey.reach_depth[card], min(3, missing), length))
        pieces, rank = pieces + 1, low - 1
    turn_on(space, group, inputs.pieces(int(missing == 0), pieces - 1))


def _describe_unseen(space: Space) -> None:
    """Say which cards may yet come, and what share of them would be of use."""
    survey, unseen = space.survey, space.count.unseen_ranks
    moving = taking = opening = turning = 0
    for rank in range(ACE, KING + 1):
        turn_on(space, FIRST_RANK + rank - 1, inputs.unseen(rank - 1, unseen[rank]))
        turn_on(space, FIRST_RANK + rank - 1, inputs.coming(unseen[rank], unseen[rank + 1]))
        moving += unseen[rank] * int(survey.near_homes[rank + 1] > 0)
        taking += unseen[rank] * int(survey.near_heads[rank - 1] > 0)
        opening += unseen[rank] * (survey.opening >> rank & 1)
        turning += unseen[rank] * (survey.turning >> rank & 1)
    flips, total = min(flips_in(space.opened.counters), 2), max(1, space.count.unseen_total)
    turn_on(space, WHOLE_TABLE, inputs.flip_moves(flips, 10 * moving // total))
    turn_on(space, WHOLE_TABLE, inputs.flip_takes(flips, 10 * taking // total))
    turn_on(space, WHOLE_TABLE, inputs.flip_opens(flips, min(7, 13 * opening // total)))
    turn_on(space, WHOLE_TABLE, inputs.flip_turns(flips, min(7, 13 * turning // total)))


def _describe_totals(space: Space) -> None:
    survey, table = space.survey, space.request.table
    runs_left = (cards_in(space.opened.counters) + COLUMNS * table.rows) // KING
    turn_on(space, WHOLE_TABLE, inputs.runs_left(inputs.difficulty(table.suits), runs_left))
    turn_on(space, WHOLE_TABLE, inputs.open_columns(survey.open_columns))
    turn_on(space, WHOLE_TABLE, inputs.hidden(min((survey.face_down + 1) // 2, 22)))
    turn_on(space, WHOLE_TABLE, inputs.mixed(min(survey.mixed, 24)))
    turn_on(space, WHOLE_TABLE, inputs.disorder(min(survey.disorder, 30)))
