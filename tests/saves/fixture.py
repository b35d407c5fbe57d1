"""The player whose saves are in tests/fixtures. Every later release must open them to just this."""

NOW = "2026-06-17T12:00"


def assert_is_the_fixture(tab):
    assert tab.view["menu"]["unreadable"] == []
    assert (tab.game["name"], tab.game["moves"], tab.game["score"]) == ("#1234", 13, 480)
    assert (tab.game["playedMs"], tab.game["canUndo"], tab.game["canRedo"]) == (83_000, True, True)
    assert (tab.loft["stars"], tab.loft["streak"]) == (6, 2)
    assert (tab.played, tab.won) == ([2, 1, 1], [2, 0, 0])
    best = tab.figures(1)
    assert (best["Best score"], best["Fewest moves"], best["Best time"]) == ("1176", "124", "6:55")
    assert [game["slot"] for game in tab.view["menu"]["unfinished"]] == ["game", "daily-4"]
    chosen = [tab.view["settings"][name] for name in ("back", "table", "one_tap")]
    assert chosen == ["moth", "baize", True]
