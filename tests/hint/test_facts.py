"""Every fact that a hint states is checked against what happens when its moves are played."""

import re

from spider import Game, advise
from spider.hint import facts
from spider.text.hint import SENTENCES, said
from tests.hint.checks import CHECKS, Case
from tests.support import dealt_to_death, played, table, wander

KINDS = {*facts.Fact.__subclasses__(), *facts.Reason.__subclasses__()} - {facts.Reason}
SLIP = "9>8x1 2>1x1 2>5x1 4>5x1 2>5x1 2>1x1 2>8x1 4>8x1 6>8x1 7>8x1 3>1x1 4>10x1 2>9x1 9>2x1"


def facts_of(advice):
    differences = (fact for rival in advice.rivals for fact in rival.difference)
    return [*advice.reason, *filter(None, [advice.principle]), *advice.risk, *differences]


def checked_game(game, expert):
    """Follow the hint to the end, and yield each kind of fact once it has passed its check."""
    hint = None
    while True:
        followed, hint = hint, advise(game.table, game.tables[:-1], hint, expert=expert)
        assert not (followed and "Undo is worth a look" in hint.reason)
        assert expert or "the expert puts" not in hint.reason
        for fact in facts_of(hint.advice):
            assert CHECKS[type(fact)](Case(game, hint.advice), fact), (fact, game.table, hint.line)
            yield type(fact)
        for sentences in (hint.reason, hint.risk):
            assert re.fullmatch(r"[A-Z\d].*\.", sentences)
            assert not re.search(
                r"None|\bno (moves|joins|flips|columns)\b|  |\. [a-z]", sentences
            ), sentences
        if not hint.line:
            return
        game.play(hint.line[0])


def test_every_kind_of_fact_has_a_sentence_and_a_check():
    assert set(SENTENCES) == KINDS
    assert set(CHECKS) == KINDS


def test_what_a_hint_says_is_what_happens_and_every_kind_is_met():
    games = [played(4, 14, SLIP.split()), dealt_to_death()]
    games += [Game(suits, number) for number in (1, 2, 3) for suits in (1, 2, 4)]
    games += [wander(Game(suits, 50 + suits), 25, seed=suits) for suits in (1, 2, 4)]
    met = {kind for at, game in enumerate(games) for kind in checked_game(game, expert=at % 2)}
    assert KINDS - met == set()


def test_two_flips_or_two_gaps_at_once_share_a_sentence():
    emptying = table("0:KSQSJSTS9S8S7S6S5S4S3S 0:2SAS 0:KH")
    assert "to go. It empties columns 1 and 2." in advise(emptying).reason
    position = table("2:KSQSJSTS9S8S7S6S5S4S3S 3:2SAS")
    assert "to go. It turns over cards in columns 1 and 2." in advise(position).reason


def test_it_does_not_warn_of_a_pin_and_then_call_that_move_equal():
    met = 0
    for hint in (advise(Game(2, number).table) for number in range(1, 400)):
        step = hint.advice.step
        equals = [rival.candidate.first_move for rival in hint.advice.rivals if rival.equal]
        homes = [step.table.journey(m).onto for m in equals if m.source == hint.line[0].source]
        if homes and step.effect.links_up:
            met += 1
            warned = hint.advice.principle
            assert not (isinstance(warned, facts.PrefersOwnSuit) and warned.other in homes)
    assert met


def test_a_flip_comes_with_its_odds_and_a_join_with_the_risk_of_dealing_first():
    assert "52 of the 94 unseen cards would have a place" in advise(Game(2, 32).table).risk
    linking = table("0:2H5S 0:6S 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD 0:KC 0:KC", rows=1)
    assert "91 of the 93 unseen cards would pin the 5♠" in advise(linking).risk


def test_a_close_rival_is_not_called_equal_beside_a_button_that_says_a_bit_less():
    assert said([facts.Chances(0.16, 0.14)]).endswith("about 15%, and a bit more this way.")
    assert said([facts.Chances(0.15, 0.15)]).endswith("about 15%.")


def test_after_a_slip_it_mentions_undo():
    game = played(4, 14, SLIP.split())
    assert "Undo is worth a look" in advise(game.table, game.tables[:-1]).reason
