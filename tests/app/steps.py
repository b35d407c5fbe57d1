"""What a player does with the coach, for the tests of the app."""

from tests.support import A_WINNER, SEASONED, Tab, hasty_game, save_of


def after_a_row_too_early():
    """Given up, and reviewed as far as its marks."""
    tab = Tab(game=save_of(hasty_game()), settings=SEASONED, **A_WINNER)
    tab.choose(tab.send("new")["ask"][0]["choices"][-1])
    return tab


def try_moves(tab, moves):
    """Play until there is a verdict, and give its title."""
    for move in moves:
        tab.play(move)
        if not tab.view["puzzle"]["open"]:
            break
    return tab.title


def solve(tab):
    return try_moves(tab, tab.app.session.activity.solution)


def labels(tab, part="panel"):
    return [each["label"] for each in tab.view[part]["buttons"]]
