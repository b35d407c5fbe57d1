import json
import re

from spider import DEAL, Game, Move
from tests.support import SEASONED, Tab, nearly_won, played, save_of, tab_at, table, winning_line


def test_the_view_names_no_card_that_is_face_down():
    tab = Tab()
    reply = tab.open_deal(4, 1)
    # The lessons' pictures are the same in every game.
    del reply["view"]["coach"]["lessons"]
    named = set(re.findall(r"(?<![A-Za-z])[2-9ATJQK][SHDC](?![a-z])", json.dumps(reply["view"])))
    assert named == {str(column.cards[-1]) for column in Game(4, 1).table.columns}


def test_the_view_lists_exactly_the_legal_landing_places():
    tab = Tab(game=save_of(played(2, 7, winning_line(2, 7)[:60])))
    listed = {
        Move(source, target, cards)
        for source, column in enumerate(tab.game["table"]["columns"])
        for cards, lift in enumerate(column["lifts"], 1)
        for target in lift["targets"]
    }
    assert listed == set(tab.table.moves()) - {DEAL}


def test_a_move_without_a_target_goes_to_the_best_place_or_says_why_not():
    tab = tab_at(table("0:7S 0:8H 0:8S 0:2C 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD"))
    refusal = tab.send("move", source=3, cards=1, target=None)["refusal"]
    assert refusal == "The 2♣ has nowhere to go: it needs a 3 or an empty column."
    assert (
        "7 of spades from column 1 to column 3"
        in tab.send("move", source=0, cards=1, target=None)["say"]
    )


def test_the_stock_refuses_and_marks_the_gaps():
    reply = tab_at(table("5:7S 0: 5:8S 0: 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD", rows=1)).send("deal")
    assert (reply["refusal"], reply["gaps"]) == (
        "Fill the 2 empty columns before you deal.",
        [1, 3],
    )


def test_with_no_legal_action_it_says_so_and_offers_ways_out():
    tab = tab_at(table("0:2S 0:2H 0:KC 0:KC 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD"))
    panel = tab.view["panel"]
    assert tab.title == "No move is left"
    assert {"undo", "restart", "give-up", "new"} == {b["intent"]["type"] for b in panel["buttons"]}
    tab.send("close")
    assert tab.view["panel"] is None


def test_time_counts_only_while_a_game_is_in_progress():
    tab = Tab(game=save_of(Game(1, 1)))
    tab.send("deal", played={"id": "saved", "ms": 9000})
    tab.send("sync", played={"id": "saved", "ms": 1500})
    tab.send("sync", played={"id": "another", "ms": 700})
    assert tab.reload().game["playedMs"] == 1500


def test_the_result_says_what_the_next_star_would_have_taken():
    game = Game(1, 1)
    for entry in ["deal", "undo"] * 60:
        game.repeat(entry)
    tab = Tab(game=save_of(game))
    tab.win()
    result, moves = tab.game["result"], tab.game["moves"]
    assert result["stars"] == 1
    assert f"under 150 moves, {moves - 149} fewer than yours" in result["nextStar"]
    assert result["news"] == ["You earn the title Thread, for 1 win at one suit"]
    assert tab.reload().game["result"] == result


def test_pointers_are_shown_once():
    tab = Tab(game=save_of(Game(1, 1)))
    titles = []
    while panel := tab.view["panel"]:
        titles.append(tab.title)
        assert "star" not in tab.said
        tab.press("Got it" if panel["buttons"][0]["label"] == "Got it" else "No, thanks")
    assert titles == ["Play as on Windows?", "Move a card", "Out of ideas?"]
    assert tab.reload().view["panel"] is None and not tab.view["settings"]["one_tap"]


def test_the_first_deal_offers_to_play_as_on_windows_in_one_press_and_outlasts_a_few_moves():
    tab = Tab(game=save_of(Game(4, 7)), phone=True)
    tab.play(*winning_line(4, 7)[:3])
    tab.press("Yes, please")
    settings = (tab := tab.reload()).view["settings"]
    assert settings["one_tap"] and settings["sounds"]
    tab.send("close")
    assert tab.view["panel"] is None


def test_a_move_sounds_as_what_it_did():
    tab, heard = Tab(game=save_of(Game(1, 1)), settings=SEASONED), set()
    for move in winning_line(1, 1):
        before, sound = tab.table, tab.play(move)["sound"]
        heard.add(sound)
        if sound in ("move", "flip"):
            assert (tab.table.hidden < before.hidden) == (sound == "flip")
    assert heard == {"move", "flip", "deal", "run", "win"}


def test_with_only_a_shuttle_left_it_says_so_and_offers_the_same_ways_out():
    tab = Tab(game=save_of(played(4, 46, [DEAL] * 5)), settings=SEASONED)
    assert tab.view["panel"] is None
    tab.play(Move.parse("6>2x1"))
    assert "circles" in tab.said
    assert len(tab.view["panel"]["buttons"]) == 4


def test_four_colours_are_offered_once_at_four_suits_on_a_phone():
    def offered(suits, phone):
        tab = Tab(game=save_of(Game(suits, 1)), phone=phone)
        tab.press("No, thanks")
        return tab, tab.title == "Four colours?"

    assert not (offered(2, phone=True)[1] or offered(4, phone=False)[1])
    tab, _ = offered(4, phone=True)
    tab.press("Use them")
    assert tab.view["settings"]["four_colours"]
    tab, _ = offered(4, phone=True)
    tab.send("close")
    assert tab.reload().title == "Move a card"


def test_the_timeline_is_free_marks_rows_and_runs_and_goes_back_by_undos():
    game = played(1, 1, winning_line(1, 1)[:-5])
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.send("timeline")
    ticks = tab.view["replay"]["ticks"]
    assert [game.line[t["at"]] for t in ticks if t["kind"] == "row"] == [DEAL] * 5
    runs = [len(game.tables[t["at"] + 1].cleared) for t in ticks if t["kind"] == "run"]
    assert runs == list(range(1, len(game.table.cleared) + 1))
    tab.send("go-to", at=10)
    assert tab.view["replay"]["table"]["text"] == str(game.tables[10])
    assert "copy" in tab.send("hint")["refusal"]
    assert "screen" not in tab.send("close")
    assert (tab.table, tab.game["score"]) == (game.table, game.score)

    tab.send("timeline")
    tab.send("step", by=-3)
    tab.press("Go back here: 3 undos", "replay")
    assert (tab.table, tab.app.session.game.undos) == (game.tables[-4], 3)
    assert tab.view["replay"] is None


def test_the_counter_counts_what_is_unseen_and_names_whole_suits():
    position = table("2:KSQSJSTS9S8S7S 0:6S5S4S3S2SAS 0:KH", suits=2, cleared="H")
    counter = tab_at(position, {**SEASONED, "counter": True}).game["counter"]
    assert [(each["rank"], each["unseen"]) for each in counter["counts"][:2]] == [
        ("K", 5),
        ("Q", 6),
    ]
    assert counter["wholeSuits"] == "S"


def test_a_mixed_pile_moves_only_with_the_setting_and_each_step_counts():
    position = table("0:8S7H 0:9D")
    pile = {"source": 0, "cards": 2, "target": 1}
    assert "one suit" in tab_at(position).send("move", **pile)["refusal"]
    tab = tab_at(position, {**SEASONED, "mixed_piles": True})
    assert 1 in tab.game["table"]["columns"][0]["lifts"][1]["targets"]
    assert len(tab.send("move", **pile)["steps"]) == 2
    assert (tab.table, tab.game["moves"]) == (table("0: 0:9D8S7H"), 3)
    score = tab.game["score"]
    tab.send("undo")
    assert (tab.table, tab.game["score"]) == (position, score - 3)
    tab.send("redo")
    assert (tab.table, tab.game["moves"]) == (table("0: 0:9D8S7H"), 6)


def test_the_search_for_a_mixed_pile_runs_in_slices():
    position = table("0:QSJHTS9H8S7H6S5H4S3H 0:KD 0: 0: 0: 0: 0:AS 0:AD 0:AC 0:AC")
    tab = tab_at(position, {**SEASONED, "mixed_piles": True})
    reply = tab.start("move", source=0, cards=8, target=2)
    assert (reply["working"], tab.table) == (True, position)
    tab.idle()
    assert tab.table.columns[2].cards == position.columns[0].cards[-8:]


def test_going_back_is_priced_with_the_runs_and_the_star_that_it_takes():
    game = nearly_won(short=5)
    before_a_run = max(
        at for at, each in enumerate(game.tables) if each.cleared != game.table.cleared
    )
    undos = len(game.line) - before_a_run
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.send("timeline")
    tab.send("go-to", at=before_a_run)
    [going_back] = tab.view["replay"]["buttons"]
    assert going_back["price"] == f"Costs {100 + undos} points, one finished run and the third star"
    tab.choose(going_back)
    assert tab.game["score"] == game.score - 100 - undos


def test_two_windows_on_one_game_count_each_second_once():
    one = Tab(game=save_of(played(1, 1, [DEAL])))
    other = one.reload()
    for _ in range(5):
        for window in (one, other):
            window.send("tick", played={"id": "saved", "ms": 1000})
    assert one.reload().game["playedMs"] == 5000


def test_a_tick_writes_only_the_clock_and_draws_nothing():
    reply = Tab(game=save_of(played(1, 1, [DEAL]))).send("tick", played={"id": "saved", "ms": 900})
    assert (list(reply["writes"]), reply["view"]) == (["2:clock"], None)


def test_a_finished_run_is_seen_whole_before_it_leaves():
    tab = Tab(game=save_of(nearly_won()), settings=SEASONED)
    [step] = tab.win()["steps"]
    assert [column["run"] for column in step["columns"] if column["cards"]] == [13]
    assert len(step["cleared"]) == 7
