from functools import cache
from itertools import pairwise

import pytest

from spider import DEAL, Game, IllegalError, advise, chance, review
from spider.coach.figures import Blame, Figures
from spider.coach.kinds import Kind
from spider.coach.luck import luck
from spider.coach.review import Review
from spider.hint.effects import effects_along
from spider.search.gains import Gains
from spider.search.slices import finish
from spider.solver.findings import Findings
from tests.support import played, wander, winning_line


def judged(game):
    found = Review(game)
    finish(found.judging())
    return found


def by_the_hint(suits, number, moves, expert=False):
    game, hint = Game(suits, number), None
    while (
        len(game.line) < moves
        and (hint := advise(game.table, game.tables[:-1], hint, expert=expert)).line
    ):
        game.play(hint.line[0])
    return game


@cache
def careless():
    return judged(wander(Game(2, 7), 60, seed=5))


def test_a_row_dealt_too_early_is_marked_and_is_most_of_what_the_moves_gave_up():
    game = played(2, 7, [*winning_line(2, 7)[:2], DEAL])
    with pytest.raises(IllegalError, match="won or given up"):
        review(game)
    game.give_up()
    result = review(game)
    assert result.chances == tuple(map(chance, game.tables))
    steps = zip(pairwise(game.tables), game.line, pairwise(result.chances), strict=True)
    swings = [finish(luck(one, move, other, chances)) for (one, other), move, chances in steps]
    assert result.luck == pytest.approx(sum(swings))
    assert result.last_win == 3
    [mistake] = [each for each in result.mistakes if each.at == 2]
    assert (mistake.kind, mistake.reason[:16]) == (Kind.EARLY_ROW, "You dealt a row.")
    assert result.errors == pytest.approx(mistake.cost, abs=0.06)


def test_every_mark_has_a_short_legal_better_way_that_gains_what_it_says():
    found = careless()
    costs = [mistake.cost for mistake in found.mistakes]
    assert costs == sorted(costs, reverse=True) != []
    for mistake in found.mistakes:
        start = found.tables[mistake.at]
        gains = Gains.between(start, effects_along(start, mistake.variation)[-1].after)
        assert len(mistake.variation) <= 6
        assert mistake.better[0] != found.line[mistake.at]
        assert gains.flips >= mistake.missed.flips and gains.runs >= mistake.missed.runs


def test_a_review_that_is_interrupted_comes_to_the_same():
    found, slices = Review(careless().game), 1
    while not found.judged:
        for _ in zip(range(slices := 2 * slices), found.judging(), strict=False):
            pass
    assert (found.chances, found.mistakes) == (careless().chances, careless().mistakes)


@pytest.mark.parametrize(
    ("suits", "number", "expert"), [(2, 3, False), (4, 2, False), (2, 6, True)]
)
def test_a_move_that_a_hint_would_show_is_never_marked(suits, number, expert):
    assert judged(by_the_hint(suits, number, 50, expert)).mistakes == []


def test_a_move_that_a_hint_did_show_is_never_marked_however_poor():
    game = Game(2, 7)
    game.take_hint([DEAL], paid=False)
    game.play(DEAL)
    found = judged(game)
    assert (found.mistakes, found.hinted_cost) == ([], found.errors)
    assert judged(played(2, 7, [DEAL])).mistakes


def test_a_set_up_that_looks_poor_by_itself_is_no_mistake_but_a_find():
    found = judged(by_the_hint(2, 7, 50))
    assert found.finds
    for find in found.finds:
        assert find.line == tuple(found.line[find.at : find.at + len(find.line)])
        assert 3 <= len(find.line) <= 12


def test_luck_averages_to_nothing_over_the_cards_that_could_have_come():
    game = Game(2, 7)
    before, move = game.table, next(iter(game.table.moves()))
    at, depth = move.source, before.columns[move.source].hidden - 1
    swings = []
    for card, copies in before.unseen.items():
        down = [list(pile) for pile in game.layout.down]
        down[at][depth] = card
        after = game.layout._replace(down=down).play(before, move)
        swings += [finish(luck(before, move, after, (0.5, chance(after))))] * copies
    assert max(swings) > 0.01
    # Not exactly, as one card stands for each of the other ranks.
    assert sum(swings) / len(swings) == pytest.approx(0, abs=0.001)


@pytest.mark.parametrize(
    ("figures", "blame"),
    [
        ((70, -10, 55, 0, 0), Blame.PLAYER),
        ((70, -60, 4, 0, 0), Blame.CARDS),
        ((70, -35, 30, 0, 0), Blame.BOTH),
        ((78, -32, 0, 0, 7), Blame.CARDS_AND_SLIPS),
        ((70, 5, 0, 70, 0), Blame.HINT),
        ((70, 0, 5, 0, 0), Blame.SLIPS),
        ((78, 12, 14, 0, 76), Blame.STOPPED_EARLY),
        ((70, -3, 0, 0, 65), Blame.STOPPED_EARLY),
        ((15, -8, 0, 0, 0), Blame.HARD_DEAL),
        ((22, -9, 5, 0, 0), Blame.UNCLEAR),
        ((70, 40, 12, 0, 100), Blame.WON_DESPITE_MISTAKES),
        ((70, 30, 0, 0, 100), Blame.WON_CLEANLY),
    ],
)
def test_the_answer(figures, blame):
    assert Figures(*figures, mistakes=figures[2] > 0).blame == blame


def test_a_sure_game_that_was_given_up_is_not_called_a_win():
    game = played(1, 1, winning_line(1, 1)[:-8])
    game.give_up()
    assert Figures.of(judged(game)).blame == Blame.STOPPED_EARLY


def test_a_quick_look_that_fails_is_not_taken_for_a_loss(monkeypatch):
    monkeypatch.setattr("spider.solver.findings.QUICK_BUDGET", {2: 100})
    game = played(2, 7, winning_line(2, 7)[:30])
    assert finish(Findings(game.layout).last_win(game.tables)).at == 30
