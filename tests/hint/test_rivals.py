from hypothesis import given

from spider import DEAL, Game, Move, Table, advise, data
from spider.hint.advice import advising
from spider.hint.candidates import weighed
from spider.hint.choice import choose
from spider.hint.order import direct_moves
from spider.hint.styles import EXPERT, QUICK
from spider.kernel.protocol import TOO_CLOSE
from spider.search.gains import Gains
from spider.search.slices import finish
from spider.search.weights import blend
from tests.strategies import games
from tests.support import played, winning_line
from training.players import ordinary_game


def candidates(table, style=QUICK):
    return weighed(finish(choose(table, (), style._replace(weighs=True)))).candidates


def test_a_rival_gets_credit_for_the_flips_that_it_shares_with_the_chosen_line():
    table = Table.parse(
        "suits=2 rows=3 cleared=- 5:4STH 5:KHTHAS 5:9HJSTH 4:9S3H5S 4:4S8S5S 3:9H6H8H7H 4:2S3H"
        " 4:KSQSJSJSTS9S 4:4H8SAH 4:6SQHJH"
    )
    by_move = {each.first_move: each for each in candidates(table)}
    assert by_move[Move.parse("1>10x1")].gains.flips >= 2


def test_beside_the_experts_plan_a_move_that_was_called_equal_keeps_the_chance_that_it_had():
    kept = 0
    for table in ordinary_game(2, 103).tables[:60]:
        standard = finish(advising(table, ()))
        equals = {each.candidate.first_move for each in standard.rivals if each.equal}
        if equals:
            experts = finish(advising(table, (), standard.step.plan, expert=True))
            for rival in experts.rivals:
                if rival.candidate.first_move in equals and not rival.equal:
                    assert rival.candidate.chance == standard.step.plan.chance
                    kept += 1
    assert kept


@given(games())
def test_each_first_move_has_one_candidate_whose_gains_are_those_of_its_way(game):
    table = game.table
    found = candidates(table)
    assert len({each.first_move for each in found}) == len(found)
    for each in found:
        end = table
        for move in each.variation:
            end = end.shift(move)
        assert each.gains == Gains.between(table, end)
        assert each.first_move == each.line[0]
        assert each.line[-1] == DEAL or each.variation[: len(each.line)] == each.line


def test_where_the_game_is_won_a_rival_that_wins_too_is_as_sure():
    table = Table.parse(
        "suits=1 rows=0 cleared=SSSSSSS 0:KSQSJSTS9S 0:8S7S6S5S 0:4S3S2SAS 0: 0: 0: 0: 0: 0: 0:"
    )
    chosen, rival, *_ = candidates(table)
    assert (chosen.chance, rival.chance) == (1, 1)


def test_every_direct_move_is_weighed():
    table = Game(2, 7).table
    first_moves = {each.first_move for each in candidates(table, QUICK._replace(expert=False))}
    assert first_moves == set(direct_moves(table, ()))


def test_the_search_uses_the_weights_that_it_is_given():
    always = {name: [-each for each in row] for name, row in data.load("hint-2")["always"].items()}
    contrary = QUICK._replace(weights=blend({"always": always}))
    table = Game(2, 7).table
    assert candidates(table)[0].gains.flips > candidates(table, contrary)[0].gains.flips


@given(games(60))
def test_the_experts_choice_never_shows_a_lower_chance_than_a_rival(game):
    hint = advise(game.table, game.tables[:-1], expert=True)
    chances = [hint.chance, *(rival.chance for rival in hint.rivals)]
    assert chances == sorted(chances, reverse=True)


def test_a_rival_that_turns_out_better_is_played():
    hasty, changed = EXPERT._replace(budget=50, thrifty=False, tries_cards=False), 0
    for table in (played(4, 7, winning_line(4, 7)[:moves]).table for moves in range(0, 150, 5)):
        alone, weighing = (finish(choose(table, (), hasty._replace(weighs=w))) for w in (0, 1))
        if alone.line != weighing.line:
            changed += 1
            assert weighing.found[0].score >= alone.found[0].score + TOO_CLOSE
            assert alone.line in [rival.line for rival in weighed(weighing).rivals]
    assert changed
