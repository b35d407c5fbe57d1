import random
from itertools import islice

import pytest

from spider import DEAL, Game, Move, Table, review, solve
from spider.engine.cards import Card
from spider.engine.layout import Layout
from spider.engine.table import Column
from spider.search.slices import finish
from spider.solver.findings import Findings
from spider.solver.verdict import Solver, proof
from tests.support import dealt_to_death, game_at, played, table, wander, winning_line


def endgame(seed):
    """Two or three runs to finish, with or without a row to come."""
    chance = random.Random(seed)
    rows, runs = seed % 2, 2 + (seed % 3 == 0)
    cards = [Card(rank, suit) for suit in "SHDC"[:runs] for rank in range(13, 0, -1)]
    chance.shuffle(cards)
    stock, cards = cards[: 10 * rows], cards[10 * rows :]
    piles = [cards[at::10] for at in range(10)]
    hidden = [chance.randrange(len(pile)) for pile in piles]
    columns = tuple(Column(n, tuple(pile[n:])) for n, pile in zip(hidden, piles, strict=True))
    cleared = "SHDC" + "SHDC"[runs:]
    layout = Layout(tuple(map(tuple, piles)), (tuple(stock),) * rows)
    return game_at(Table(4, rows, cleared, columns), layout)


def played_out(seed):
    """A real deal, with the stock dealt out early and then a little play at random."""
    return wander(played(1 + seed % 2, seed + 1, [DEAL] * (4 if seed % 3 else 5)), 12, seed)


def plainly_winnable(game, limit=1200):
    """Every legal move, by the rules alone. None if there are too many tables to try."""
    seen, waiting = {game.table}, [game.table]
    while waiting:
        table = waiting.pop()
        if table.won:
            return True
        if len(seen) > limit:
            return None
        fresh = {game.layout.play(table, move) for move in table.moves()} - seen
        seen |= fresh
        waiting += sorted(fresh, key=lambda each: (each.links - each.hidden - 3 * each.rows, each))
    return False


def test_verdicts_agree_with_a_plain_exhaustive_search():
    agreed = []
    for game in (*map(endgame, range(40)), *map(played_out, range(40))):
        if (winnable := plainly_winnable(game)) is not None:
            verdict = solve(game)
            assert (verdict.moves is not None, verdict.lost) == (winnable, not winnable)
            # A beam may have found the win first.
            proved = finish(proof(game.layout, game.table, 100_000).running())
            assert (bool(proved.found), proved.complete) == (winnable, not winnable)
            assert (
                not winnable or game.layout.play_all(game.table, proved.found[0].variation)[-1].won
            )
            agreed.append(winnable)
    assert agreed.count(True) >= 5
    assert agreed.count(False) >= 5


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_its_line_wins_and_the_game_is_untouched(suits):
    game = Game(suits, 7)
    moves = solve(game).moves
    assert game.log == []
    assert played(suits, 7, moves).won


def test_running_out_of_budget_proves_nothing():
    assert solve(Game(4, 1), budget=500) == (None, False)
    game = Game(4, 1)
    answer = finish(proof(game.layout, game.table, 500).running())
    assert (answer.found, answer.complete) == ([], False)


def test_a_dead_game_is_proved_lost():
    assert solve(dealt_to_death()) == (None, True)


def test_a_won_game_needs_no_moves():
    assert solve(played(1, 1, winning_line(1, 1))).moves == ()


def test_looking_longer_goes_on_from_where_it_stopped():
    game = Game(2, 7)
    whole, parts = Solver(game.layout, game.table), Solver(game.layout, game.table)
    expected = finish(whole.search(10**6))
    while (verdict := finish(parts.search(3000))).moves is None:
        pass
    assert (verdict, parts.tables) == (expected, whole.tables)


def test_a_win_is_reused_while_it_is_followed():
    game = Game(1, 1)
    findings = Findings(game.layout)
    line = finish(findings.solve(game.table, 10**6)).moves
    for move in line[:10]:
        game.play(move)
    assert list(findings.solve(game.table, 10**6)) == []
    assert findings.known(game.table).moves == line[10:]


def test_the_way_back_stops_at_a_win_whose_next_table_has_none():
    game = dealt_to_death()
    findings = Findings(game.layout)
    last = finish(findings.last_win(game.tables))
    assert findings.known(game.tables[last.at]).moves
    assert solve(game_at(game.tables[last.at + 1], game.layout), 70_000).moves is None


def test_a_short_table_is_won_by_clearing_it():
    game = Game.from_cards(table("0:KSQSJSTS9S8S7S 0:6S5S4S3S2SAS", suits=1), "")
    assert solve(game).moves == (Move.parse("2>1x6"),)
    game.give_up()
    assert review(game).last_win == 0


def test_a_budget_that_is_no_number_is_named():
    with pytest.raises(TypeError, match="expected int or float, not str"):
        solve(Game(1, 1), "9")


def test_a_search_whose_beams_find_no_move_still_ends():
    columns = "0:KSQSJSTS9S8S 0:KHQHJHTH9H8H 0:KDQDJDTD9D8D"
    game = Game.from_cards(table(columns), "")
    search = Solver(game.layout, game.table).search(6_000_000)
    assert len(list(islice(search, 2000))) < 2000
