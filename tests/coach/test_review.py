import re
from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from spider import DEAL, Game, IllegalError, Table, advise, chance, review
from spider.coach.account import Account, Decider
from spider.coach.corrections import Correction
from spider.coach.mistakes import spans
from spider.coach.review import Review
from spider.coach.tries import Failed, Retry, Solved
from spider.engine.moves import parse_line
from spider.hint.kinds import Kind
from spider.search.slices import finish
from spider.solver.findings import Findings
from spider.text import puzzles as puzzle_text
from spider.text.review import answer, ledger, mistake_title, question, reason
from spider.text.words import percent
from tests.hint.checks import Case, holds
from tests.support import HASTY, hasty_game, played, winning_line
from training.luck import luck
from training.players import ordinary_game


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
def greedy(suits=2, number=23):
    return judged(ordinary_game(suits, number))


GREEDY = pytest.mark.parametrize("deal", [(2, 23), (2, 21), (4, 22)], ids=str)


def test_the_last_win_of_a_game_that_was_won_is_its_end():
    line = winning_line(1, 1)
    assert review(played(1, 1, line)).last_win == len(line)


def test_a_mistake_that_finished_a_run_says_so():
    found = judged(ordinary_game(1, 1))
    asked = {each.at: question(each, found.chart, None) for each in found.marks}
    finishing = {at for at in asked if found.tables[at + 1].cleared != found.tables[at].cleared}
    assert {at for at in asked if "finished a run too soon" in asked[at]} == finishing != set()


def test_a_row_dealt_too_early_is_marked_and_the_figures_add_up():
    game = played(2, 7, [*winning_line(2, 7)[:2], DEAL])
    with pytest.raises(IllegalError, match="won or given up"):
        review(game)
    game.give_up()
    result = review(game)
    assert result.chances[0] + result.luck - result.errors == pytest.approx(result.chances[-1])
    assert result.chances == pytest.approx(tuple(map(chance, game.tables)), abs=0.1)
    assert result.last_win == 3
    [mistake] = [each for each in result.mistakes if each.at == 2]
    assert mistake.kind == Kind.EARLY_ROW
    assert "before you deal" in mistake.reason
    assert not mistake.deep and mistake.better == mistake.plan[: len(mistake.better)]
    assert result.takeaway.startswith("Before you deal")


@GREEDY
def test_the_chance_rises_only_when_a_card_shows_and_most_of_its_fall_is_on_marks(deal):
    found = greedy(*deal)
    chart = found.chart
    assert min(chart.losses) >= 0
    assert not any(
        swing for swing, shows in zip(chart.swings, found.reveals, strict=True) if not shows
    )
    assert sum(mark.cost for mark in found.marks) >= 0.6 * sum(chart.losses) > 0.2


@cache
def greedy_marks():
    return [mark for suits in (1, 2, 4) for n in range(21, 33) for mark in greedy(suits, n).marks]


@GREEDY
def test_a_lost_game_opens_on_its_worst_short_mistake_and_the_deep_ones_come_last(deal):
    marks = greedy(*deal).marks
    assert marks[0] == max((m for m in marks if m.is_plain), key=lambda m: m.before - m.after)
    assert marks == sorted(marks, key=lambda mark: mark.deep)


@pytest.mark.sweep
def test_every_mark_has_a_plan_that_can_be_played_and_nearly_all_a_cause_that_is_true():
    for mark in greedy_marks():
        it = mark.correction
        assert it.plan[0] != mark.played[0] and mark.deep == (len(it.plan) > 6)
        for fact in it.cause.facts if it.cause else ():
            assert holds(Case(it.table, it.variation, it.worse), fact), (fact, it)
        assert it.is_met_by(it.plan) or not it.goal
        assert len(it.without_detours().plan) == len(it.plan)
    short = [mark for mark in greedy_marks() if not mark.deep]
    kinds = Counter(mark.kind for mark in short)
    assert kinds[Kind.WEAKER_PLAN] < 0.1 * len(short) and max(kinds.values()) < 0.3 * len(short)


@pytest.mark.sweep
def test_a_retry_takes_its_own_plan_and_refuses_the_move_that_was_played():
    for mark in (mark for mark in greedy_marks() if not mark.deep):
        retry, plan = Retry(mark.correction, mark.cost), mark.correction.plan
        assert isinstance(finish(retry.judging(mark.played[:1])), Failed)
        outcomes = (finish(retry.judging(plan[: n + 1])) for n in range(len(plan)))
        assert isinstance(next(filter(None, outcomes)), Solved), mark.correction


def test_a_plan_takes_the_short_way_to_its_goal():
    table = Table.parse(
        "suits=2 rows=4 cleared=- 0:JH 4:TS9S 5:TH9SAS 5:TS9HKHQH 4:7H6S5H4H3S2SAH 4:2SAH4H3H"
        " 0:9HKHQH 3:6H5H4H9S 3:5H4STH 3:3S2S"
    )
    found = parse_line("1>4x1 3>10x1 3>9x1 3>4x1 10>1x3 8>4x1")
    correction = Correction(table, found, parse_line("2>1x2 8>9x1 6>8x1 10>6x2 5>6x1"))
    assert (len(correction.plan), len(correction.without_detours().plan)) == (4, 2)


def test_every_legal_first_move_at_every_mark_can_be_tried_and_a_wrong_one_is_told_why():
    with_rows = (
        "8>5x1 1>5x1 2>3x1 6>3x1 1>6x1 5>3x2 deal 3>4x1 7>2x1 10>4x1 5>6x1 8>10x1 9>5x1 deal 8>7x2 "
        "5>3x3 8>5x1 5>2x2 5>4x1 6>7x1 9>5x1 9>2x1 4>9x2 3>2x4 deal 1>2x1 deal 4>2x1 7>3x1"
    )
    with_no_cause = (
        "7>1x1 9>2x1 6>1x1 5>8x1 8>9x2 1>9x1 1>3x2 10>1x1 deal 3>10x1 3>9x3 3>5x1 3>7x1 3>9x1 "
        "4>7x1 4>3x1 4>7x1 4>10x1 2>5x1 1>4x1 deal 5>3x1 9>1x1"
    )
    games = played(1, 1, with_rows.split()), played(2, 21, with_no_cause.split())
    marks = [mark for each in (*map(judged, games), greedy(), greedy(4, 22)) for mark in each.marks]
    for mark in marks:
        retry = Retry(mark.correction, mark.cost)
        for move in mark.table.moves():
            if isinstance(outcome := finish(retry.judging([move])), Failed):
                _verdict, why = puzzle_text.outcome(outcome).split(". ", 1)
                assert why.endswith(".")


def test_a_retry_takes_the_solution_of_a_drill_that_an_older_hint_made():
    table = Table.parse(
        "suits=2 rows=2 cleared=- 2:6H3S2HAH 4:8S3S2SAS8H5S 4:KHQS8S7S6H5H4H3H 1:5H"
        " 0:QSJSTS9S8S7S6S 0:4H3S2SASQS6S7H6H5S 0:3H2HTS 0:QHJHTH9H8H7H6H5H4H3H2HAHJH9S 0:3S2SAS"
        " 3:KHQHJHTHQSJSTS9S8S7S6S5SJHTH7H"
    )
    solution = parse_line("1>3x2 6>5x1 4>6x1 3>10x6 8>7x1 3>7x2")
    retry = Retry(Correction(table, solution, ()))
    outcomes = [finish(retry.judging(solution[:n])) for n in range(1, 7)]
    assert isinstance(outcomes[-1], Solved)
    assert not any(isinstance(each, Failed) for each in outcomes)


def test_the_wrong_one_of_three_queens_is_shown_beside_the_right_one():
    table = Table.parse(
        "suits=2 rows=3 cleared=- 3:3H2SKSQSJS3S 5:5HTH9S8S7H4S 4:KSQSJSQH 1:4HTH 3:9H5S4S3S"
        " 4:QSJHTS9S8S7HQH 4:QHJH6H 4:9H7S 2:5H9SQH 3:9H2HASKH"
    )
    game = Game.from_cards(table, "".join(map(str, table.unseen.elements())))
    game.play("3>10x1")
    [mistake] = judged(game).mistakes
    assert str(mistake.correction.plan[0]) == "9>10x1"
    assert "The Q♥ in column 9 needs it" in reason(mistake)


def test_one_error_over_several_moves_is_one_mark_that_a_new_card_ends():
    losses = [0.04, 0, 0.03, 0, 0, 0, 0.06, 0.05, 0.01, 0.2]
    ends = [at == 6 for at in range(10)]
    assert list(spans(losses, ends)) == [range(3), range(6, 7), range(7, 9), range(9, 10)]
    assert list(spans([0.1, 0.01, 0.2], [False] * 3)) == [range(3)]


def test_a_mark_begins_at_the_move_that_erred_and_not_at_a_small_loss_before_it():
    assert list(spans([0.04, 0, 0.1], [False] * 3)) == [range(1), range(2, 3)]


def test_a_mark_names_all_the_moves_that_its_fall_is_of():
    reviews = (greedy(2, number) for number in range(21, 27))
    marks = [(found, mark) for found in reviews for mark in found.marks]
    assert {len(mark.played) > 1 for _, mark in marks} == {False, True}
    for found, mark in marks:
        moves, _, fall = mistake_title(mark).partition(": win chance ")
        first, last = (int(re.findall(r"\d+", moves)[at]) - 1 for at in (0, -1))
        before, after = found.chart.chances[first], found.chart.kept[last]
        assert fall == f"from {percent(before)} to {percent(after)}"


def test_a_review_that_is_interrupted_comes_to_the_same():
    found, slices = Review(greedy().game), 1
    while not found.judged:
        for _ in zip(range(slices := 2 * slices), found.judging(), strict=False):
            pass
    assert (found.chart, found.marks) == (greedy().chart, greedy().marks)


@pytest.mark.parametrize(("suits", "number"), [(1, 3), (2, 6), (4, 2)])
def test_the_experts_own_moves_lose_nothing(suits, number):
    found = judged(by_the_hint(suits, number, 90, expert=True))
    # The judge searches less than the expert, so the two differ a little.
    assert (found.marks, max(found.chart.losses)) == ([], pytest.approx(0, abs=0.005))


def test_a_move_that_a_hint_showed_is_named_as_the_hints():
    game = Game(2, HASTY)
    game.take_hint([DEAL], paid=False)
    game.play(DEAL)
    found = judged(game)
    assert (found.mistakes, [mark.by_hint for mark in found.marks]) == ([], [True])
    assert Account.of(found).own == 0 < Account.of(found).hinted
    assert judged(hasty_game()).mistakes


def test_a_set_up_that_looks_poor_by_itself_is_no_mistake_but_a_find():
    found = judged(by_the_hint(2, 7, 80, expert=True))
    assert found.finds
    for find in found.finds:
        assert find.line == tuple(found.line[find.at : find.at + len(find.line)])


@pytest.mark.parametrize("suits", [2, 4])
def test_what_a_row_dealt_at_once_costs_is_not_put_down_to_luck(suits):
    charts = [judged(played(suits, number, [DEAL])).chart for number in range(1, 61)]
    assert fmean(chart.losses[0] for chart in charts) > 0.09
    assert fmean(chart.swings[0] for chart in charts) == pytest.approx(0, abs=0.05)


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
    ("start", "luck", "own", "deep", "hinted", "decider"),
    [
        (70, -10, 60, 0, 0, Decider.MISTAKES),
        (70, -5, 20, 45, 0, Decider.MISTAKES),
        (70, -5, 5, 60, 0, Decider.DEEP),
        (70, -62, 8, 0, 0, Decider.CARDS),
        (70, -35, 35, 0, 0, Decider.BOTH),
        (70, 5, 0, 0, 75, Decider.HINT),
        (78, 12, 14, 0, 0, Decider.STOPPED_EARLY),
        (15, -8, 7, 0, 0, Decider.HARD_DEAL),
    ],
)
def test_the_answer(start, luck, own, deep, hinted, decider):
    figures = start, luck, own, deep, hinted, start + luck - own - deep - hinted
    assert Account(*(each / 100 for each in figures), won=False).decider == decider


def test_the_figures_add_up_as_shown_and_the_answer_agrees_with_them():
    for found in (greedy(suits, number) for suits in (1, 2, 4) for number in range(21, 33)):
        account = Account.of(found)
        shown = {k: int(v.replace("−", "-").strip("%<>")) for k, v in ledger(account).items()}
        *parts, end = shown.values()
        assert sum(parts) == end
        said = answer(found, account)
        assert ("cards" in said) <= (shown["The cards"] < 0)
        assert found.game.won == said.startswith("You won") and not (found.game.won and "%" in said)


def test_a_sure_game_that_was_given_up_is_not_called_a_win():
    game = played(1, 1, winning_line(1, 1)[:-8])
    game.give_up()
    assert Account.of(judged(game)).decider == Decider.STOPPED_EARLY


def test_a_quick_look_that_fails_is_not_taken_for_a_loss(monkeypatch):
    monkeypatch.setattr("spider.solver.findings.QUICK_BUDGET", {2: 100})
    game = played(2, 7, winning_line(2, 7)[:30])
    assert finish(Findings(game.layout).last_win(game.tables)).at == 30
