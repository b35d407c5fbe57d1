"""What the network is told about the opened table. `inputs.py` says what each input means."""

from spider.kernel import inputs
from spider.kernel.cards import ACE, COLUMNS, KING, SUITS, card_of
from spider.kernel.column_features import describe_column
from spider.kernel.counters import cards_in, flips_in, gaps_in
from spider.kernel.space import Space, pile_at, turn_on
from spider.kernel.survey import NOWHERE, balance_of, survey_table

QUIET, FLIPPING, DEALING = range(3)
"""What happens next: a move, a card turns over, or a row is dealt."""


def list_inputs(space: Space, dealing: bool) -> None:
    """Fill in `space.inputs`. Each group uses what those before it have added to the survey."""
    survey_table(space)
    ends = space.inputs.ends
    space.inputs.count = space.survey.runs = 0
    _describe_stage(space, dealing)
    ends[0] = space.inputs.count
    for suit in range(SUITS):
        _describe_suit(space, suit)
        ends[1 + suit] = space.inputs.count
    for column in range(COLUMNS):
        describe_column(space, pile_at(space, space.opened.columns.piles[column]))
        ends[1 + SUITS + column] = space.inputs.count
    _describe_ranks(space)
    _describe_totals(space)
    ends[1 + SUITS + COLUMNS] = space.inputs.count


def _describe_stage(space: Space, dealing: bool) -> None:
    table, counters = space.request.table, space.opened.counters
    flips = min(flips_in(counters), 2)
    upcoming = DEALING if dealing else FLIPPING if flips > 0 else QUIET
    turn_on(space, inputs.stage(inputs.difficulty(table.suits), table.rows, upcoming))
    turn_on(space, inputs.gaps(table.rows, min(gaps_in(counters), 4), flips))


def _describe_suit(space: Space, suit: int) -> None:
    """Say how near a suit is to a finished run, unless it has no cards left."""
    survey = space.survey
    missing, digging, left = 0, 0, survey.in_suit[suit]
    for card in range(card_of(suit, ACE), card_of(suit, KING) + 1):
        left += space.count.unseen[card]
        if survey.card_depth[card] == NOWHERE:
            missing += 1
        else:
            digging += survey.card_depth[card]
    survey.missing[suit] = missing
    if left > 0:
        difficulty, work = inputs.difficulty(space.request.table.suits), min((digging + 2) // 3, 9)
        turn_on(space, inputs.suit(difficulty, min(missing, 6), work))
        pieces, rank = 0, KING
        while rank > 0:
            pieces, rank = pieces + 1, min(rank, survey.reach[card_of(suit, rank)]) - 1
        turn_on(space, inputs.pieces(int(missing == 0), pieces - 1))


def _describe_ranks(space: Space) -> None:
    """Set the cards that want a home against the homes that are showing or may yet come."""
    survey, unseen = space.survey, space.count.unseen_ranks
    moving = taking = opening = turning = 0
    for rank in range(ACE, KING + 1):
        turn_on(space, inputs.unseen(rank - 1, unseen[rank]))
        taking += unseen[rank] * int(survey.near_heads[rank - 1] > 0)
        opening += unseen[rank] * (survey.opening >> rank & 1)
        turning += unseen[rank] * (survey.turning >> rank & 1)
        if rank < KING:
            heads, homes = survey.heads[rank], survey.homes[rank + 1]
            near_heads, near = min(survey.near_heads[rank], 2), min(survey.near_homes[rank + 1], 2)
            moving += unseen[rank] * int(near > 0)
            turn_on(space, inputs.balance(rank - 1, balance_of(space, rank)))
            to_come = (unseen[rank + 1] + 1) // 2
            turn_on(space, inputs.wanting(to_come, min(heads, 3), min(homes, 3)))
            turn_on(space, inputs.offering((unseen[rank] + 1) // 2, near, near_heads))
    flips, total = min(flips_in(space.opened.counters), 2), max(1, space.count.unseen_total)
    turn_on(space, inputs.flip_moves(flips, 10 * moving // total))
    turn_on(space, inputs.flip_takes(flips, 10 * taking // total))
    turn_on(space, inputs.flip_opens(flips, min(7, 13 * opening // total)))
    turn_on(space, inputs.flip_turns(flips, min(7, 13 * turning // total)))


def _describe_totals(space: Space) -> None:
    survey, table = space.survey, space.request.table
    runs_left = (cards_in(space.opened.counters) + COLUMNS * table.rows) // KING
    turn_on(space, inputs.runs_left(inputs.difficulty(table.suits), runs_left))
    turn_on(space, inputs.open_columns(survey.open_columns))
    turn_on(space, inputs.hidden(min((survey.face_down + 1) // 2, 22)))
    turn_on(space, inputs.mixed(min(survey.mixed, 24)))
    turn_on(space, inputs.disorder(min(survey.disorder, 30)))
