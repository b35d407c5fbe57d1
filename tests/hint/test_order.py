"""What the hint proposes."""

from hypothesis import given, settings

from spider import DEAL, Game, Move, Table, advise
from spider.hint.choice import choose
from spider.hint.effects import effects_along
from spider.hint.plan import Plan
from spider.hint.styles import STANDARD
from spider.search.slices import finish
from tests.strategies import games
from tests.support import table

BLOCKED = "0:KS 0:KS 0:KH 0:KH 0:KD 0:KD 0:KC 0:KC"


def line(position, earlier=()):
    return [str(move) for move in advise(position, earlier).line]


def among_kings(columns, **options):
    """The other columns are Kings, which neither move nor take anything here."""
    kings = BLOCKED.split()[: 10 - len(columns.split())]
    return table(f"{columns} {' '.join(kings)}", **options)


def test_completing_a_run_comes_before_a_flip():
    position = table("0:KCQCJCTC9C8C7C6C5C4C3C2C 0:9DAC 3:5H 0:6H")
    assert line(position)[0] == "2>1x1"
    assert advise(position).tag == "Completes a run"


def test_a_flip_comes_before_a_join():
    assert line(among_kings("3:5H 0:6S 0:2C9D 0:TD")) == ["1>2x1"]


def test_a_longer_run_is_made_even_by_splitting_one():
    hint = advise(among_kings("0:2H6S5S 0:9S8S7S6S", rows=1))
    assert (str(hint.line[0]), hint.tag) == ("1>2x1", "Makes a run of 5")
    assert "That joins your spades in a run of five." in hint.reason


def test_a_column_is_emptied_only_once_the_stock_is_used_up():
    assert line(among_kings("0:5H 0:6S")) == ["1>2x1"]
    assert line(among_kings("0:5H 0:6S", rows=1)) == ["deal"]


def test_a_set_up_is_counted_out_and_kept_to():
    position = among_kings("3:9H5S 0:6D 0:TC", rows=1)
    first = advise(position)
    assert (line(position), first.tag) == (["1>2x1", "1>3x1"], "Step 1 of 2")
    assert first.reason.startswith("This plan turns over a card in column 1.")
    second = advise(position.shift(first.line[0]), [position], first)
    assert (second.line, second.tag) == (first.line[1:], "Step 2 of 2")
    assert second.advice.step.plan is first.advice.step.plan


def test_gaps_are_filled_before_a_deal_by_splitting_a_run_if_need_be():
    position = among_kings("0:9S8S7S 0:", rows=2)
    *fills, last = advise(position).line
    assert last == DEAL
    assert [move[:2] for move in fills] == [(0, 1)]
    assert "fills every column" in advise(position).reason


def test_every_gap_is_filled_even_when_the_search_runs_out_first():
    position = table("0:KSQSJSTS9S8S7S6S5S4S3S2S", rows=1)
    *fills, last = finish(choose(position, (), STANDARD._replace(budget=100))).line
    assert (last, len(fills)) == (DEAL, 9)
    assert not effects_along(position, fills)[-1].after.gaps


def test_it_does_not_shuffle_between_equal_places():
    hint = advise(among_kings("1:6S5H 0:6C"))
    assert (hint.line, hint.tag) == ((), "Nothing helps")
    assert "within five moves" in hint.reason


def test_it_never_returns_to_an_earlier_table():
    joined = among_kings("0:6S5S 0:6H", rows=1)
    parted = joined.shift(Move(0, 1, 1))
    assert line(parted) == ["2>1x1"]
    assert line(parted, [joined]) == ["deal"]


def test_the_same_situation_gives_the_same_hint():
    one, other = (advise(Game(4, 9).table) for _ in range(2))
    assert (one.line, one.reason, one.risk) == (other.line, other.reason, other.risk)


@settings(max_examples=25)
@given(games())
def test_a_line_is_legal_new_and_ends_at_the_first_unseen_card(game):
    seen = set(game.tables)
    start = game.table
    for move in advise(start, game.tables[:-1]).line:
        assert (game.table.hidden, game.table.rows) == (start.hidden, start.rows)
        game.play(move)
        assert game.table not in seen
        seen.add(game.table)


def test_a_flip_that_filling_a_gap_allows_comes_before_the_deal():
    before = among_kings("0:7S6S 0: 3:6H", rows=2)
    fill = Move(0, 1, 1)
    after = before.shift(fill)
    assert Plan(before, (fill, DEAL), 0.5).step_at(after, [before]) is None
    assert advise(after, [before]).line == (Move(2, 0, 1),)


def test_the_expert_says_so_when_it_puts_off_a_flip_that_the_standard_hint_takes():
    game = Game(4, 777)
    hint = None
    while (
        "could turn over a card, but not yet"
        not in (hint := advise(game.table, game.tables[:-1], hint, expert=True)).reason
    ):
        game.play(hint.line[0])
    assert advise(game.table, game.tables[:-1]).line[0] != hint.line[0]


def test_the_expert_deals_rather_than_move_cards_from_one_twin_to_the_other():
    position = Table.parse(
        "suits=2 rows=4 cleared=- 3:6S5S4S 4:9H 5:KSQSJSTS9S8S5H4H 4:KHKS 3:9S 3:AS5H4H3H2HAH"
        " 3:JHTH9H4H 4:9S5H4S 2:JS 2:4SJS"
    )
    assert advise(position, expert=True).line == (DEAL,)
