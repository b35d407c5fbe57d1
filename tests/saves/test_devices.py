"""For any play on three devices, and any order of exports and imports."""

from hypothesis import given
from hypothesis import strategies as st

from tests.saves.fixture import NOW
from tests.support import Tab, storage_1, winning_line

devices = st.integers(0, 2)
steps = st.one_of(
    st.tuples(st.sampled_from(["begin", "win", "give-up", "restart", "export", "reload"]), devices),
    st.tuples(st.just("import"), devices, st.integers(0, 9), st.booleans()),
)


def agreeing(tab, reply):
    for question in reply.get("ask", []):
        tab.choose(question["choices"][0])


def win(tab):
    """Without a view for each move, which would take most of the test's time."""
    game = tab.app.session.game
    *moves, last = winning_line(game.suits, game.number)[len(game.line) :]
    for move in moves:
        game.play(move)
    tab.send("sync")
    tab.play(last)


@given(st.lists(steps, max_size=14), st.permutations(range(3)))
def test_each_game_counts_once_and_the_lofts_end_up_equal(story, order):
    # Two of them come from one loft of format 1, which has 6 stars from 2 wins in 4 games.
    tabs = [
        Tab(storage, f"{NOW}:0{at}") for at, storage in enumerate([storage_1(), storage_1(), {}])
    ]
    files, begun, stars = [], set(), {}
    for kind, at, *details in story:
        tab = tabs[at]
        is_ours = tab.game and tab.game["name"] == "#1" and not tab.game["result"]
        if kind == "begin":
            agreeing(tab, tab.send("new", suits=1))
            tab.open_deal(1, 1)
            tab.play(winning_line(1, 1)[0])
            begun.add(tab.game["id"])
        elif kind == "win" and is_ours:
            win(tab)
            stars[tab.game["id"]] = max(stars.get(tab.game["id"], 0), tab.game["result"]["stars"])
        elif kind in ("give-up", "restart") and is_ours:
            agreeing(tab, tab.send(kind))
        elif kind == "export":
            files.append(tab.export())
        elif kind == "reload":
            tabs[at] = tab.reload()
        elif kind == "import" and files:
            reply = tab.import_file(files[details[0] % len(files)])
            agreeing(tab, reply if details[1] else {})

    for giver, taker in zip([*order, *order], [*order[1:], *order], strict=False):
        tabs[taker].import_file(tabs[giver].export())
    for tab in map(Tab.reload, tabs):
        assert tab.loft == tabs[0].loft
        assert tab.loft["stars"] == 6 + sum(stars.values())
        assert sum(tab.won) == 2 + len(stars)
        assert sum(tab.played) == 4 + len(begun)
