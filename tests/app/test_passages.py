"""Whole passages, as a greedy player reads them, checked against the table and against what is
shown beside them. `tests/hint/test_facts.py` checks one fact at a time."""

import re
from collections import defaultdict
from itertools import pairwise

import pytest

from spider import DEAL, Move
from spider.coach.lessons import LESSONS, PUZZLES, puzzle_of
from spider.coach.tries import judge_puzzle
from spider.search.slices import finish
from spider.text import puzzles as puzzle_text
from tests.support import A_WINNER, SEASONED, Tab, hasty_game, played, save_of, text_of
from training.players import ordinary_game

NUMBERS = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
PLACED = re.compile(r" \((column|higher|lower)| (in|from) column")


def tab_after(suits, number, moves):
    return Tab(game=save_of(played(suits, number, moves.split())), settings=SEASONED)


def spots_of(prose):
    named = (part for part in prose if isinstance(part, dict) and "spot" in part)
    return [(part["face"], *part["spot"].values()) for part in named]


def check_twins(prose, beside=()):
    """A card whose twin is named too is followed by where it lies."""
    places = defaultdict(set)
    for face, *place in (*spots_of(prose), *beside):
        places[face].add(tuple(place))
    for part, after in pairwise(prose):
        if isinstance(part, dict) and len(places[part["face"]]) > 1:
            assert PLACED.match(after), text_of(prose)


def check_first_press(tab):
    panel, said = tab.view["panel"], tab.said
    check_twins(panel["text"])
    assert not said.startswith("Or") and len(set(re.findall(f"run of ({NUMBERS})", said))) <= 1
    assert not ("builds in suit" in said and "run of" in said), said
    if not panel["move"] or (move := Move.parse(panel["move"]["text"])) == DEAL:
        return
    table, after, spots = tab.table, tab.table.shift(move), spots_of(panel["text"])
    if "can go on the" in said or "empties a column for the" in said:
        face, column, depth = spots[-2 if "can go on the" in said else -1]
        is_carried = column == move.source and depth >= len(after.columns[column].cards)
        lying = after.columns[move.target if is_carried else column]
        if not is_carried:
            assert depth >= len(lying.cards) - lying.run, said
        assert face in [str(after.head(each)) for each in after.moves() if each != DEAL], said
    if "could turn over a card, but" in said:
        assert not after.columns[move.source].uncovered, said
    if "could make a longer run, but" in said:
        runs = table.columns[move.source].run, after.columns[move.target].run
        assert after.links <= table.links or runs[1] <= max(runs[0], move.cards), said


def check_why(tab, chances):
    """`chances` gathers every figure that a first move has been shown with at this table."""
    first = tab.said
    tab.start("hint")
    options = tab.view["panel"]["options"]
    assert not ("That finishes a run" in first and "for another" in tab.said)
    for option in options[1:] or [None]:
        if option:
            tab.start("compare", rival=option["intent"]["rival"])
        panel, said = tab.view["panel"], tab.said
        check_twins(panel["text"])
        if not option:
            chances[panel["move"] and panel["move"]["text"]] |= {*re.findall(r"\d+%", said)}
            continue
        shown = []
        for of_rival in (False, True):
            tab.start("see-end", of_rival=of_rival)
            replay = tab.view["replay"]
            shown.append((text_of(replay["title"]).split()[-1], text_of(replay["caption"])))
        tab.start("close")
        (own, ending), (other, _) = shown
        assert own == options[0]["chance"]
        assert other == (own if option["chance"] in ("equal", "a bit less") else option["chance"])
        for length in re.findall(f"build a run of ({NUMBERS})", said):
            assert re.search(f"runs? of .*{length}", ending), (said, ending)
        chances[panel["rival"]["text"]].add(other)
    tab.start("hint")
    return options[0]["chance"] if options else None


def check_hint(tab):
    tab.send("hint")
    if not tab.view["panel"] or tab.view["panel"]["kind"] != "hint":
        return
    chances = defaultdict(set)
    check_first_press(tab)
    move, stronger = tab.view["panel"]["move"], re.search(r"(\d+%) to win, not (\d+%)", tab.said)
    own = check_why(tab, chances)
    if stronger:
        chances[move["text"]] |= {stronger[2], own or stronger[2]}
        tab.send("stronger")
        check_first_press(tab)
        # Two plans may begin alike, and then their chances are the plans'.
        if (experts := tab.view["panel"]["move"]["text"]) == move["text"]:
            del chances[experts]
        chances[experts] |= {stronger[1], check_why(tab, chances) or stronger[1]}
    assert all(len(figures) <= 1 for figures in chances.values()), (tab.table, chances)
    tab.start("close")


@pytest.mark.parametrize(("suits", "games"), [(1, 2), (2, 8), (4, 9)])
@pytest.mark.sweep
def test_every_hint_of_a_greedy_players_games(suits, games):
    for number in range(101, 101 + games):
        tab = Tab(settings={**SEASONED, "expert": number % 3 == 0})
        tab.open_deal(suits, number)
        for move in ordinary_game(suits, number).line:
            check_hint(tab)
            tab.play(move)


@pytest.mark.parametrize(
    "position",
    [
        (2, 111, "4>1x1 1>9x2 deal 10>9x1 10>3x1 10>9x1 deal"),
        (2, 107, "6>8x1 deal 3>8x1 3>7x1 5>9x1 8>4x1 1>7x1 5>7x1 6>1x1"),
        (4, 126, "8>1x1 3>8x1 3>8x1 deal 10>9x1 1>10x1 1>6x2"),
        (2, 141, ""),
    ],
    ids=lambda each: str(each[1]),
)
def test_hints_that_once_said_what_was_not_so(position):
    check_hint(tab_after(*position))


@pytest.mark.parametrize("suits", [1, 2])
def test_a_review_tells_the_move_that_was_played_from_a_better_one_with_like_cards(suits):
    for number in (14, 23):
        tab = Tab(game=save_of(ordinary_game(suits, number)), settings=SEASONED)
        tab.send("review")
        for mark in tab.app.session.activity.review.marks:
            tab.send("go-to", at=mark.at)
            asked = tab.view["replay"]["caption"]
            tab.send("reveal", at=mark.at)
            check_twins(tab.view["replay"]["caption"], beside=spots_of(asked))


def test_a_puzzles_verdict_never_names_two_like_cards_alike():
    for made in (puzzle_of(name, at) for name in LESSONS[1:] for at in range(PUZZLES)):
        said = puzzle_text.outcome(finish(judge_puzzle(made, [made.trap])))
        spots = {each for each in vars(made.idea).values() if isinstance(each, tuple)}
        for card in {spot.card for spot in spots}:
            if sum(spot.card == card for spot in spots) > 1:
                after = [b for a, b in pairwise(said.parts) if a == card]
                assert all(re.match(r" \(?(from column|higher|lower)", b) for b in after), said


def test_after_a_row_in_practice_the_warning_ends_on_the_chance_that_is_shown():
    tab = Tab(game=save_of(hasty_game()), settings=SEASONED, **A_WINNER)
    tab.agree(tab.send("give-up", review=True))
    tab.send("play-on", at=0)
    tab.play(DEAL)
    tab.idle()
    assert re.findall(r"\d+%", tab.said)[-1] == tab.game["chance"]
