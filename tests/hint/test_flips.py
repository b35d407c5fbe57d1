from functools import cache, reduce
from statistics import fmean

from spider import Game, Table, chance
from spider.coach.following import follow, next_choice
from spider.hint.candidates import weighed
from spider.hint.choice import with_cards_tried
from spider.hint.styles import EXPERT, SHORT_PLAN
from spider.search.slices import finish

BLIND = EXPERT._replace(budget=10_000, shortlist=80, tries_cards=False)


@cache
def changed():
    """Each choice that trying the cards alters in a few games, before and after."""
    pairs = []
    for game in (Game(4, number) for number in range(1, 13)):
        while blind := finish(next_choice(game, BLIND)):
            pairs.append((blind, finish(with_cards_tried(blind, EXPERT))))
            follow(game, blind)
    return [(blind, tried) for blind, tried in pairs if blind.line != tried.line]


def chance_after(choice):
    """The mean over every card that the line could turn over."""
    end = reduce(Table.shift, choice.line, choice.table)
    [at] = (at for at, column in enumerate(end.columns) if column.uncovered)
    return fmean([chance(end.turn_over(at, card)) for card in end.unseen], end.unseen.values())


def test_the_line_that_takes_over_mostly_leaves_more_for_the_card_that_turns():
    gains = [chance_after(tried) - chance_after(blind) for blind, tried in changed()[:40]]
    assert len(gains) == 40
    assert sum(gain > 0 for gain in gains) >= 26


def test_the_line_that_gives_way_becomes_a_rival_and_the_chance_stays():
    for blind, tried in changed():
        assert tried.chance == blind.chance
        [old] = (each for each in weighed(tried).rivals if each.line == blind.line)
        assert old.behind >= 0
        assert len(tried.found) == len(blind.found)


def test_a_short_plan_never_gives_way_to_a_long_one():
    for blind, tried in changed():
        assert len(tried.line) <= max(SHORT_PLAN, len(blind.line))
