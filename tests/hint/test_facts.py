"""Every fact that a hint states is checked against what happens when its moves are played."""

import re
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import pytest

from spider import DEAL, Game, Move, Table, advise
from spider.hint import facts
from spider.hint.explain.cause import cause_of
from spider.hint.trace import Trace
from spider.text.hint import SENTENCES, said
from spider.text.panel import ending
from tests.hint.checks import CHECKS, Case, holds
from tests.support import dealt_to_death, played, table
from training.players import ordinary_game

KINDS = set(facts.Fact.__subclasses__())
RARE = {
    facts.DealsTooSoon,
    facts.LeavesSuit,
    facts.Unblocks,
    facts.NearlyEmpties,
    facts.OpensHome,
    facts.RowIsEqual,
}
"""These are met in other tests below, or in the tests of the review."""
SLIP = "9>8x1 2>1x1 2>5x1 4>5x1 2>5x1 2>1x1 2>8x1 4>8x1 6>8x1 7>8x1 3>1x1 4>10x1 2>9x1 9>2x1"


@cache
def ordinary_hints():
    """Hints at 300 positions of games that a greedy player made."""
    games = [ordinary_game((1, 2, 4)[number % 3], number) for number in range(1, 31)]
    return [
        (game.tables[:at], advise(game.tables[at], game.tables[:at], expert=at % 4 == 0))
        for game in games
        for at in (len(game.line) * tenth // 10 for tenth in range(10))
    ]


def followed(game, expert=False):
    """Follow the hint to the end of the game."""
    hint = None
    while (hint := advise(game.table, game.tables[:-1], hint, expert=expert)).line:
        yield game.tables[:-1], hint
        game.play(hint.line[0])
    yield game.tables[:-1], hint


def checked(earlier, hint):
    """Give each kind of fact that a hint can show, once it has passed its check."""
    advice, step = hint.advice, hint.advice.step
    claims = [(Case(step.table, step.line, earlier=earlier), advice.reason)]
    for at, rival in enumerate(advice.rivals or [None]):
        against = Case(step.table, step.variation, rival.candidate.variation if rival else ())
        for fact in advice.idea(at).facts:
            # Without a cause, a payoff is only what can follow, and is compared with nothing.
            is_alone = isinstance(fact, facts.Payoff) and not (rival and rival.cause)
            claims.append((against._replace(other=()) if is_alone else against, [fact]))
    for case, stated in claims:
        assert re.fullmatch(r"[A-Z].*\.", said(stated)), said(stated)
        for fact in stated:
            assert holds(case, fact), (fact, case[:3])
            yield type(fact)


def test_every_kind_of_fact_has_a_sentence_and_a_check():
    assert set(SENTENCES) == KINDS == set(CHECKS)


@pytest.mark.sweep
def test_what_a_hint_says_is_what_happens_and_every_kind_is_met():
    hints = [*ordinary_hints(), *followed(dealt_to_death()), *followed(played(4, 14, SLIP.split()))]
    hints += [each for suits in (1, 2, 4) for each in followed(Game(suits, 3), expert=suits == 2)]
    met = {kind for each in hints for kind in checked(*each)}
    assert KINDS - met <= RARE


@pytest.mark.sweep
def test_it_is_short_and_names_a_cause_against_three_in_four_worse_rivals():
    hints = [hint for _, hint in ordinary_hints()]
    first, second = (
        [len(getattr(h, press).split()) for h in hints] for press in ("reason", "risk")
    )
    assert statistics.median(first) <= 25 and max(first) <= 42
    assert statistics.median(second) <= 35 and max(second) <= 55
    told = [h.advice.rivals[h.advice.telling_rival] for h in hints if h.rivals]
    worse = [rival for rival in told if not rival.equal]
    assert sum(bool(rival.cause) for rival in worse) >= 0.75 * len(worse) > 20


def among_aces(columns):
    aces = [f"0:A{suit}" for suit in "SHDCSHDC"]
    return table(" ".join([*columns.split(), *aces][:10]), rows=1)


def moves(text):
    return tuple(map(Move.parse, text.split()))


@pytest.mark.parametrize(
    ("columns", "better", "worse", "sentences"),
    [
        (
            "3:QS 3:JH 0:KS",
            "1>3x1 2>3x1",
            "2>1x1",
            "Move the Q♠ before the J♥ blocks it. "
            "This way you can turn over an extra card, in column 1.",
        ),
        (
            "4:QS 4:QH 0:QD 0:KS",
            "3>4x1",
            "1>4x1",
            "Three cards want the K♠. Give it to the Q♦ in column 3. "
            "This way you can empty column 3.",
        ),
        (
            "0:6S8H5S 0:9H 3:KD 0:",
            "1>4x1 1>2x1 4>1x1 3>4x1",
            "3>4x1",
            "Use the space to sort first. The K♦ would fill it too soon. "
            "This way column 1 is only one move from empty.",
        ),
        (
            "0:2C7H 0:8H 0:8S",
            "1>2x1",
            "1>3x1",
            "The 7♥ belongs on the 8♥. On the 8♠ it would be in the way. "
            "This way you can build a run of two from the 8♥.",
        ),
        (
            "0:9S5H 0:6S 0:9D8C 0:9H",
            "1>2x1",
            "3>4x1",
            "Leave the 8♣ where it is, or it blocks the 9♥.",
        ),
        (
            "0:9S5H 0:6S 0:5D4C",
            "1>2x1",
            "3>1x1",
            "Move the 5♥ before the 4♣ blocks it. This way you get the 5♥ off the 9♠.",
        ),
        (
            "2:7H 0:8H",
            "1>2x1",
            "deal",
            "Move the 7♥ before you deal, as a row covers every column. "
            "This way you can turn over an extra card, in column 1.",
        ),
    ],
)
def test_a_cause_names_the_card_that_decides(columns, better, worse, sentences):
    position = among_aces(columns)
    cause = cause_of(position, moves(better), moves(worse))
    assert said(cause.facts) == sentences
    assert all(holds(Case(position, moves(better), moves(worse)), fact) for fact in cause.facts)


def test_a_flip_that_the_other_move_leaves_open_is_no_cause():
    position = among_aces("3:7H 0:8H 0:2C4S 0:5S")
    assert cause_of(position, moves("1>2x1 3>4x1"), moves("3>4x1")) is None


def test_a_run_that_only_swaps_cards_for_their_twins_is_not_called_new():
    position = among_aces("0:5H4H3H 0:9S5H4H")
    assert "run" not in ending(Trace(position, moves("1>2x1")))
    assert "a new run of four" in ending(Trace(among_aces("0:5H4H3H 0:6H5H4H"), moves("1>2x1")))


def test_after_a_slip_it_says_to_undo():
    game = played(4, 14, SLIP.split())
    assert "If you undo" in advise(game.table, game.tables[:-1]).reason


def test_it_never_says_that_there_is_no_link_when_the_last_move_broke_one():
    position = table("0:9H8H 0:9S 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD 0:KC 0:KC", rows=1)
    hint = advise(position.shift(Move.parse("1>2x1")), [position])
    assert hint.reason.endswith("If you undo your last move, you can join more cards in suit.")
    assert "Nothing" not in hint.reason


@pytest.mark.parametrize(("suits", "number"), [(4, 11), (2, 5)])
@pytest.mark.sweep
def test_it_never_says_to_undo_its_own_advice_even_with_its_last_hint_forgotten(suits, number):
    for earlier, hint in followed(Game(suits, number)):
        assert "If you undo" not in hint.reason
        if not hint.advice.step.at:
            assert "If you undo" not in advise(hint.advice.step.table, earlier).reason


def test_the_expert_never_puts_off_what_it_says_there_is_none_of():
    hints = [hint.advice for _, hint in followed(Game(1, 12), expert=True)]
    assert any(each.has(facts.PutsOff) for each in hints)
    assert not any(each.has(facts.PutsOff) and each.has(facts.NothingFound) for each in hints)


def test_a_plan_that_only_tidies_is_set_against_dealing_at_once():
    hints = (hint for suits in (2, 4) for _, hint in followed(Game(suits, 3), expert=True))
    tidying = [hint for hint in hints if hint.advice.has(facts.Tidies) and not hint.advice.step.at]
    assert {tuple(rival.line for rival in hint.rivals) for hint in tidying} == {((DEAL,),)}
    met = {kind for hint in tidying for kind in checked((), hint)}
    assert {facts.RowIsEqual, facts.DealsTooSoon} <= met
    assert all(hint.rivals[0].chance <= hint.chance for hint in tidying)


def test_the_standard_hint_tells_of_a_stronger_plan():
    position = Table.parse(
        "suits=4 rows=3 cleared=- 5:6H5S4D3C2SAC9H 5:QCJS 4:8D7D9D8D 3:8S7SQHJCTC9C8C 4:8H3S"
        " 3:2DADTS 3:QHJHQSJH3H 4:2H5CAH 4:6C2S4C 1:5CTC"
    )
    standard, expert = advise(position), advise(position, expert=True)
    assert standard.line[0] != expert.line[0]
    assert (
        f"stronger plan: {expert.chance:.0%} to win, not {standard.chance:.0%}." in standard.reason
    )
    assert "stronger" not in expert.reason and DEAL not in expert.line


def test_threads_can_be_the_first_to_use_a_kind_of_fact_together(monkeypatch):
    class New(facts.Fact):
        column: int

    def half_done_for_a_while(**options):
        def making(kind):
            kind.__dataclass_fields__ = {}
            time.sleep(0.05)
            return dataclass(**options)(kind)

        return making

    monkeypatch.setattr(facts, "dataclass", half_done_for_a_while)
    with ThreadPoolExecutor(2) as pool:
        assert [each.column for each in pool.map(New, (1, 2))] == [1, 2]
