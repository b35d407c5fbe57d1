"""What is drawn, by its pixels."""

import pytest

from spider.engine.scoring import PAR
from tests.browser.steps import shown_cards
from tests.support import SEASONED, Tab, nearly_won, save_of, tab_at, table

GOLD, PAPER = [0xF5, 0xC4, 0x51], [0xFF, 0xFD, 0xF7]
COLUMN = table("0:KH9S8H7H 5:AC 5:2C 5:3C 5:4C 4:5C 4:6C 4:7C 4:8C 5:9C", rows=5)


@pytest.mark.parametrize(("undos", "stars"), [(PAR[1], 1), (1, 2), (0, 3)])
def test_a_win_paints_as_many_gold_stars_as_it_earned(easel, undos, stars):
    game = nearly_won()
    for _ in range(undos):
        move = game.line[-1]
        game.undo()
        game.play(move)
    tab = Tab(game=save_of(game), settings=SEASONED)
    tab.win()
    easel.show(tab.view)
    easel.player.press("Result")
    icons = easel.page.get_by_label(f"{stars} of 3 stars").locator("svg")
    boxes = [icons.nth(at).bounding_box() for at in range(3)]
    middles = [easel.colour_at(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes]
    assert [middle == GOLD for middle in middles] == [at < stars for at in range(3)]


def test_every_card_is_bright_and_a_seam_shows_each_kind_of_break(easel):
    easel.show(tab_at(COLUMN).view)
    cards = shown_cards(easel.player)[0]
    x = cards[0]["right"] - 20
    assert [easel.colour_at(x, card["top"] + 6) for card in cards] == [PAPER] * 4
    broken, mixed, run = (easel.colour_at(x, card["top"] - 2) for card in cards[1:])
    assert run == PAPER
    assert sum(broken) < 200 < sum(mixed) < 500


def test_the_look_follows_the_device_unless_chosen_and_forced_dark_spares_the_cards(easel):
    def is_light():
        red, green, blue = easel.colour_at(640, 500)
        assert green > 1.5 * max(red, blue), "the felt is green in both looks"
        sheet = easel.page.locator("#counter").bounding_box()
        return sum(easel.colour_at(sheet["x"] + sheet["width"] / 2, sheet["y"] + 4)) > 400

    view = tab_at(COLUMN, {**SEASONED, "counter": True}).view
    for look, expected in (("system", [True, False]), ("dark", [False] * 2), ("light", [True] * 2)):
        easel.show(view, look=look)
        seen = []
        for scheme in ("light", "dark"):
            easel.page.emulate_media(color_scheme=scheme)
            seen.append(is_light())
        assert seen == expected, look

    devtools = easel.page.context.new_cdp_session(easel.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    card = shown_cards(easel.player)[0][0]
    point = card["right"] - 20, card["top"] + 6
    assert easel.colour_at(*point) == PAPER
    easel.player.press("Menu")
    assert sum(easel.colour_at(*point)) < 300


def test_settings_hide_the_score_and_dim_only_the_cards_that_cannot_be_picked_up(easel):
    view = tab_at(table("0:9S4H3H 0:KC", rows=1)).view
    for is_on in (False, True):
        easel.show(view, hide_score=is_on, dim_blocked=is_on)
        nine, four, three = (
            easel.page.locator(f"[data-card='{face}'] .face").evaluate(
                "face => getComputedStyle(face).backgroundColor"
            )
            for face in ("9S", "4H", "3H")
        )
        assert (nine != four, four == three) == (is_on, True)
        assert easel.page.locator("#score").is_hidden() == is_on


@pytest.mark.parametrize("look", ["light", "dark"])
def test_a_dialog_dims_the_page_where_its_backdrop_inherits_nothing(new_player, look):
    page = new_player(color_scheme=look).visit().page
    # This is how a backdrop sees the page's colours before Safari 17.4.
    page.add_style_tag(content="dialog { --shade: initial }")
    dimming = "(question.showModal(), getComputedStyle(question, '::backdrop').backgroundColor)"
    assert page.evaluate(dimming) != "rgba(0, 0, 0, 0)"
