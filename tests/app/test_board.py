"""The board: side lines, plans, links, and positions that are set up and followed."""

import json
import re

import pytest

from spider import DEAL, Game, Move, Table, advise, graded_deals, link
from spider.engine.links import Played, write_link
from spider.text.words import percent
from tests.app.steps import labels
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    before_a_long_line,
    played,
    save_of,
    text_of,
    wander,
    winning_line,
)
from training.players import ordinary_game

DAILY = 20260615


def board(tab):
    return tab.view["replay"]


def shown(tab):
    return Table.parse(board(tab)["table"]["text"])


def use(tab, label):
    offered = [*board(tab)["buttons"], *board(tab)["tools"]]
    return tab.choose(next(each for each in offered if each["label"].startswith(label)))


def reviewing(number=23):
    tab = Tab(game=save_of(ordinary_game(2, number)), settings=SEASONED)
    tab.send("review")
    return tab


def test_a_mistake_is_explored_and_the_review_goes_on_with_the_side_line_kept():
    tab = reviewing()
    at, asked, log = board(tab)["at"], board(tab)["caption"], list(tab.app.session.game.log)
    game = played(2, 23, tab.app.session.game.line[:at])
    assert board(tab)["plans"] is None
    for _ in range(3):
        game.play(move := advise(game.table, game.tables[:-1]).line[0])
        tab.play(move)
    assert (shown(tab), board(tab)["at"], board(tab)["onSideLine"]) == (game.table, at, True)
    assert board(tab)["plans"]["options"]
    use(tab, "Back to the game")
    assert board(tab)["caption"] == asked
    use(tab, "Next one")
    tab.send("go-to", at=at)
    use(tab, "Side line")
    tab.send("step", by=99)
    assert shown(tab) == game.table == Game.parse(board(tab)["link"]).table
    assert tab.app.session.game.log == log
    use(tab, "Play on")
    assert (tab.game["kind"], tab.table) == ("2 suits · Practice", game.table)


def test_three_plans_have_their_chances_and_a_cause_and_each_can_be_played():
    tab, causes = reviewing(), 0
    for at in range(0, 24, 3):
        tab.send("go-to", at=at)
        if not board(tab)["plans"] and "Best plans" in labels(tab, "replay"):
            use(tab, "Best plans")
        if not board(tab)["plans"]:
            continue
        options, here = board(tab)["plans"]["options"], shown(tab)
        hint = advise(here, tab.app.session.game.tables[:at], expert=True)
        assert len(options) == min(3, 1 + len(hint.rivals))
        assert options[0]["chance"] == percent(hint.chance)
        assert board(tab)["move"]["text"] == str(hint.line[0])
        causes += bool(board(tab)["plans"]["why"])
        assert "refusal" not in tab.choose(options[-1]) and shown(tab) != here
    assert causes > 3


def test_the_best_plan_is_kept_to_while_it_is_followed_and_others_are_a_press_away():
    game, _ = before_a_long_line()
    tab = Tab(settings=SEASONED)
    tab.send("link", query=link(game.table))
    tab.idle()
    first, second, *_ = advise(game.table, expert=True).line
    tab.play(first)
    tab.idle()
    assert board(tab)["move"]["text"] == str(second)
    assert text_of(board(tab)["plans"]["why"]).startswith("Step 2 of")
    tab.choose(board(tab)["plans"]["options"][-1])
    tab.idle()
    assert sum(bool(each["chance"]) for each in board(tab)["plans"]["options"]) > 1


def test_on_a_game_in_progress_the_board_shows_no_card_and_gives_no_advice():
    game = played(2, 7, winning_line(2, 7)[:3])
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.send("timeline")
    flip = next(m for m in game.table.moves() if game.table.shift(m).columns[m.source].uncovered)
    assert "would show you" in tab.send("deal")["refusal"]
    tab.play(flip)
    assert board(tab)["table"]["text"] == str(game.table.shift(flip))
    tab.send("plans")
    assert "refusal" in tab.send("hint") and board(tab)["plans"] is None
    tab.send("close")
    assert tab.app.session.game.log == game.log


def test_a_move_that_was_made_on_another_table_of_the_board_is_dropped_but_a_step_is_not():
    tab = reviewing()
    tab.send("go-to", at=0)
    seen = tab.scene
    tab.send("step", by=1)
    tab.send("step", by=1, scene=seen)
    assert board(tab)["at"] == 2
    assert "position changed" in tab.send("deal", scene=seen)["refusal"]


def test_the_list_has_a_page_of_moves_every_row_the_marks_and_the_side_lines():
    game = played(4, 7, winning_line(4, 7))
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.start("review")
    tab.start("go-to", at=3)
    tab.start("deal")
    tab.start("go-to", at=0)
    moves = board(tab)["moves"]
    rows = [text_of(each["label"]) for each in moves if each["kind"] == "row"]
    assert rows == ["The start", *(f"Row {n}" for n in range(1, 6))] and len(moves) < 70
    [branch] = [each for each in moves if each["kind"] == "branch"]
    tab.start("go-to-node", node=branch["node"])
    assert shown(tab) == played(4, 7, [*game.line[:3], DEAL]).table
    tab = reviewing()
    assert {"number": board(tab)["at"] + 1, "mark": "mistake"}.items() <= next(
        each for each in board(tab)["moves"] if each["number"] == board(tab)["at"] + 1
    ).items()


def test_the_experts_game_is_watched_from_where_the_two_part_or_from_the_start():
    game = Game(2, 7)
    game.play(advise(game.table, expert=True).line[0])
    game.play(DEAL)
    game.give_up()
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.send("contest")
    tab.idle()
    fared = tab.view["contest"]["text"]
    tab.press("Watch the expert’s game", "contest")
    assert shown(tab) == game.tables[1] and board(tab)["move"]["text"] != "deal"
    tab.send("step", by=-99)
    assert text_of(board(tab)["title"]).startswith("The expert’s game, after move 0")
    tab.send("step", by=9999)
    assert text_of(board(tab)["caption"]) == fared


# Links


def test_a_friends_link_is_reviewed_earns_nothing_and_counts_as_help():
    tab, game = Tab(settings=SEASONED), ordinary_game(2, 23)
    assert tab.send("link", query=link(game) + ".")["screen"] == "table"
    assert board(tab)["review"]["marks"] == board(reviewing())["review"]["marks"]
    assert tab.send("close")["screen"] == "menu"
    profile = tab.reload().app.session.profile
    assert not (profile.history.records or profile.games or profile.schooling.drills)
    tab.open_deal(2, 23)
    assert not tab.app.session.game.unaided


def test_the_menus_field_takes_a_link_of_either_kind():
    tab = Tab(settings=SEASONED)
    tab.send("number", suits=1, text=f" https://example.org/{link(Game(4, 9).table)} ")
    assert shown(tab) == Game(4, 9).table
    tab.send("number", suits=1, text="https://example.org/?suits=2&deal=77")
    assert tab.table == Game(2, 77).table
    assert "cut short" in tab.send("number", suits=1, text="#game1-2-7")["numberError"]


@pytest.mark.parametrize(
    "query",
    [link(Game(2, 7))[:-1], write_link(Played(2, 7, (DEAL,) * 6)), "#game1" + "0" * 10**6],
    ids=["cut", "illegal", "oversized"],
)
def test_a_bad_link_changes_nothing(query):
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED)
    reply = tab.send("link", query=query)
    assert reply["refusal"].startswith("That link could not be opened")
    assert not (reply["writes"] or "ask" in reply or board(tab))


def with_a_card_changed(table):
    first, *others = table.columns
    spare = next(card for card in table.unseen if card != first.cards[-1])
    return table._replace(columns=(first._replace(cards=(*first.cards[:-1], spare)), *others))


@pytest.mark.parametrize(
    "disguise",
    [
        lambda game: game,
        lambda game: game.table,
        lambda game: game.tables[0],
        lambda game: wander(game.copy(), 30, seed=1).table,
        lambda game: with_a_card_changed(game.table),
        lambda game: game.table._replace(columns=game.table.columns[::-1]),
        lambda game: Table.parse(str(game.table).translate(str.maketrans("SH", "HS"))),
    ],
    ids=["game", "table", "opening", "further on", "a card changed", "mirrored", "suits swapped"],
)
def test_the_cards_of_a_game_in_progress_are_asked_about_and_cost_a_hint(disguise):
    game = played(2, 7, winning_line(2, 7)[:12])
    tab = Tab(game=save_of(game), settings=SEASONED, **A_WINNER)
    asked = tab.send("link", query=link(disguise(game)))
    assert "your game in progress" in asked["ask"][0]["text"] and not board(tab)
    assert tab.app.session.game.unaided
    tab.agree(asked)
    assert board(tab) and "Play on" not in labels(tab, "replay")
    assert tab.reload().game["score"] == game.score - 5 and not tab.app.session.game.unaided


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_so_are_those_of_todays_daily_but_no_others(suits):
    tab = Tab(settings=SEASONED)
    for number in range(1, 60):
        table = wander(Game(suits, number), number, seed=1).table
        assert "ask" not in tab.start("link", query=link(table))
    asked = tab.send("link", query=link(wander(Game(suits, DAILY), 25, seed=1).table))
    assert "a daily deal" in asked["ask"][0]["text"]
    tab.agree(asked)
    tab.send("daily", suits=suits)
    assert not tab.app.session.game.unaided


@pytest.mark.parametrize("in_another_tab", [False, True])
def test_cards_that_were_on_the_board_first_earn_no_third_star_either(in_another_tab):
    tab = set_up(Game(2, 7).table)
    playing = tab.reload() if in_another_tab else tab
    playing.open_deal(2, 7)
    assert not playing.app.session.game.unaided
    tab.send("sync")
    assert not board(tab)
    tab.agree(tab.send("set-up"))
    (tab := tab.reload()).send("set-up")
    assert board(tab) and tab.app.session.game.hints == 1


# Setting up


def name(tab, card, run=False):
    return tab.send("name-card", face=str(card), run=run)


def enter(tab, table):
    """Enter a table with each run by its ends, and count the presses that a finger would make."""
    presses = 0
    for at, (hidden, cards) in enumerate(table.columns):
        tab.send("pick", column=at, depth=None)
        tab.send("reshape", part="hidden", value=hidden)
        for depth, card in enumerate(cards):
            is_in_a_run = depth and card.links(cards[depth - 1])
            if not (is_in_a_run and cards[depth + 1 :] and cards[depth + 1].links(card)):
                assert "refusal" not in name(tab, card, run=bool(is_in_a_run))
                presses += 2
    tab.send("reshape", part="rows", value=table.rows)
    for suit in set(table.cleared):
        tab.send("reshape", part=suit, value=table.cleared.count(suit))
    return presses + 20


def set_up(opening):
    tab = Tab(settings={**SEASONED, "suits": opening.suits})
    tab.send("set-up")
    for column in opening.columns:
        name(tab, column.cards[0])
    use(tab, "Done")
    return tab


def follow(tab, game, move):
    """Play a move in a real game and on the board, and name the cards that it shows."""
    before = game.table
    game.play(move)
    tab.play(move)
    while keypad := board(tab)["keypad"]:
        at = keypad["column"]
        is_dealt = move == DEAL and "dealt" in text_of(board(tab)["title"])
        name(
            tab,
            game.layout.stock[-before.rows][at] if is_dealt else game.table.columns[at].cards[-1],
        )


def test_a_whole_game_is_followed_by_the_boards_plans_across_reloads():
    game = Game(2, graded_deals(2, "easy")[0])
    tab = set_up(game.table)
    while not game.won:
        tab.idle()
        follow(tab, game, Move.parse(board(tab)["move"]["text"]))
        assert shown(tab) == game.table
        if game.moves % 50 == 0:
            (tab := tab.reload()).send("set-up")
    assert text_of(board(tab)["caption"]) == "That wins the game."
    assert (
        game.moves < 330 and tab.loft["stars"] == 0 and not tab.app.session.profile.history.records
    )
    assert Game.parse(board(tab)["link"]).won


def test_a_late_table_is_entered_by_the_ends_of_its_runs_and_its_draft_survives_a_reload():
    table = next(t for t in played(2, 7, winning_line(2, 7)).tables if t.cleared and t.hidden)
    tab = Tab(settings={**SEASONED, "suits": 2})
    tab.send("set-up")
    assert enter(tab, table) < 110
    (tab := tab.reload()).send("set-up")
    use(tab, "Done")
    assert shown(tab) == table


def test_only_cards_that_remain_are_offered_and_a_refusal_loses_nothing():
    tab = Tab(settings={**SEASONED, "suits": 4})
    tab.send("set-up")
    name(tab, "KS")
    name(tab, "KS")
    assert "KS" not in board(tab)["keypad"]["faces"]
    assert "K♠ comes up more often" in name(tab, "KS")["refusal"]
    assert "Column 3 ends in a face-down card" in use(tab, "Done")["refusal"]
    tab.send("paste", text="ks ks ks 2d 3d 4d 5d 6d 7d 8d")
    assert "K♠" in text_of(board(tab)["keypad"]["draft"]["error"])
    assert [each["cards"] for each in board(tab)["table"]["columns"][:3]] == [["KS"], ["KS"], []]


def test_any_card_can_be_changed_taken_out_or_put_in():
    tab = Tab(settings={**SEASONED, "suits": 2})
    tab.send("set-up")
    tab.send("pick", column=0, depth=None)
    for face in ("KS", "2H", "9S"):
        name(tab, face)
    tab.send("pick", column=0, depth=1)
    name(tab, "3H")
    tab.send("pick", column=0, depth=1)
    tab.send("reshape", part="inserts", value=1)
    name(tab, "4H")
    tab.send("pick", column=0, depth=0)
    tab.send("erase")
    assert board(tab)["table"]["columns"][0]["cards"] == ["4H", "3H", "9S"]


def test_a_table_that_lacks_cards_is_asked_about_and_gets_no_chance():
    tab = Tab(settings=SEASONED)
    tab.send("set-up")
    text = "suits=1 rows=0 cleared=- 0:KS 0:QS 0:JS 0:TS 0:9S 0:8S 0:7S 0:6S 0:5S 0:4S"
    asked = tab.send("paste", text=text)
    assert "add up to 10." in asked["ask"][0]["text"]
    tab.agree(asked)
    tab.idle()
    assert board(tab)["plans"]["options"] and not re.search(r"\d%", json.dumps(board(tab)))


def test_a_card_that_was_named_wrongly_is_corrected_ten_moves_later():
    game, line = Game(2, 7), winning_line(2, 7)
    tab = set_up(game.table)
    flipped = next(
        at
        for at, move in enumerate(line)
        if played(2, 7, line[: at + 1]).table.hidden < played(2, 7, line[:at]).table.hidden
        and all(later != DEAL and move.source not in later[:2] for later in line[at + 1 : at + 11])
    )
    for move in line[:flipped]:
        follow(tab, game, move)
    game.play(move := line[flipped])
    tab.play(move)
    right = game.table.columns[move.source].cards[0]
    name(tab, max(set(board(tab)["keypad"]["faces"]) - {str(right)}))
    for later in line[flipped + 1 : flipped + 11]:
        follow(tab, game, later)
    assert shown(tab) != game.table
    use(tab, "Correct a card")
    tab.send("pick", column=move.source, depth=0)
    name(tab, right)
    use(tab, "Done")
    (tab := tab.reload()).send("set-up")
    assert (shown(tab), board(tab)["at"]) == (game.table, flipped + 11)
    tab.send("go-to", at=flipped + 1)
    assert shown(tab) == game.tables[flipped + 1]


def test_a_row_can_be_named_again_or_called_off():
    tab = set_up(Game(2, 7).table)
    use(tab, "Deal a row")
    name(tab, "AS")
    use(tab, "Back")
    assert board(tab)["keypad"]["column"] == 0
    assert "which card" in tab.send("deal")["refusal"]
    use(tab, "Back")
    assert (shown(tab), board(tab)["keypad"]) == (Game(2, 7).table, None)


def test_the_solver_works_where_every_hidden_card_is_known():
    game = Game(2, 7)
    assert not any("win" in each["label"] for each in board(set_up(game.table))["tools"])
    piles = (*(pile[:-1] for pile in game.layout.down), *game.layout.stock)
    unseen = "".join(str(card) for pile in piles for card in pile)
    tab = Tab(settings=SEASONED)
    tab.send("set-up")
    tab.send("paste", text=f"{game.table} unseen={unseen}")
    use(tab, "Can I still win?")
    tab.send("step", by=999)
    assert shown(tab).won


def test_a_position_goes_into_the_backup_and_replaces_another_only_if_the_player_says_so():
    backup, fresh, other = set_up(Game(2, 7).table).export(), Tab(), set_up(Game(2, 8).table)
    assert "ask" not in fresh.import_file(backup)
    other.send("close")
    asked = other.import_file(backup)
    for tab, number in ((fresh, 7), (other.reload(), 8)):
        tab.send("set-up")
        assert shown(tab) == Game(2, number).table
    other.agree(asked)
    other.send("set-up")
    assert shown(other) == Game(2, 7).table


def test_a_link_to_a_position_leaves_the_players_own_alone_until_it_is_kept():
    tab = set_up(Game(2, 7).table)
    tab.send("link", query=link(Game(4, 9).table))
    follow(tab, game := Game(4, 9), DEAL)
    (other := tab.reload()).send("set-up")
    assert shown(other) == Game(2, 7).table
    tab.agree(use(tab, "Save this"))
    assert "another tab" in other.send("sync")["notice"]
    other.send("set-up")
    assert shown(other) == game.table


def test_a_game_that_is_pasted_into_the_editor_is_asked_about_as_its_link_would_be():
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED)
    tab.send("hint")
    tab.send("set-up")
    assert "ask" in tab.send("paste", text=link(played(2, 7, winning_line(2, 7)[:30])))
