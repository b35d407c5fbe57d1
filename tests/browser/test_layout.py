"""Nothing covers or hides the cards."""

import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from spider import DEAL, Game, Move, Table, link
from spider.locale import ENGLISH, NAMES
from tests.browser.steps import shown_cards
from tests.harness.player import DESKTOP, PHONE, SHORT_PHONE
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    before_a_long_line,
    nearly_won,
    save_of,
    tab_at,
    table,
)
from tests.text.languages import speech

SIDEWAYS = (844, 340)
SIZES = ((320, 568), (375, 553), SHORT_PHONE, PHONE, SIDEWAYS, (667, 331), (768, 1024), DESKTOP)
CRAMPED = ((412, 340), (500, 400))
SMALLEST = ((320, 300), (568, 320))
"""In these the longest panels scroll."""
SCROLLED = re.compile("is cut off|is off the screen|spills from panel$")
WEB_IS_OVER_THE_SCORE = """() => {
  const score = counters.getBoundingClientRect();
  return counters.checkVisibility({ visibilityProperty: true }) &&
    [...cards.children].map((card) => card.getBoundingClientRect()).some((card) =>
      card.left < score.right && card.right > score.left &&
      card.top < score.bottom - 4 && card.bottom > score.top);
}"""
SMALL = ((320, 568), PHONE, (667, 331))
LANGUAGES = {ENGLISH: None, **{code: speech(code) for code in ("ru", "zh-Hans")}}
"""Russian has the longest words."""
RUNS = "KSQSJSTS9S8S7S6S5S4S3S2S" + "KHQHJHTH9H8H7H6H5H4H3H"
CROWDED = Table.parse(
    "suits=4 rows=1 cleared=- 0:THTS9S8H7H6H 5:QD6S5S4H5H4S3S2H4D 5:KHQHKSQCJC 0:KDQDJDTD 0:7D "
    "0:ASASADJHTH9H8H7H6H5S4S3S2S 4:9S8S7S6D5HQSJSTD9D8S7C6D5D4D3D2DADKS9D8C7C6C5C4C3C2CAC "
    "3:8DKCQCJCTC9C8C 0:4H3H2HAH 0:AC"
)


def hinted_views(suits, number, language):
    """At every move of a game that follows the hint: its first press, and its second."""
    tab = Tab(game=save_of(Game(suits, number)), settings=SEASONED, language=language, **A_WINNER)
    while not tab.game["result"]:
        if not (tab.view["panel"] or {}).get("move"):
            tab.send("hint")
        move = tab.view["panel"]["move"]
        for _ in range(2):
            yield dict(tab.view)
            tab.send("hint")
        if not move:
            return
        tab.play(Move.parse(move["text"]))


def hardest(views):
    """The views that ask most of the screen, each in its own way."""

    def words(view):
        return len(json.dumps(view["panel"]["text"]))

    def cards(view):
        return max(len(column["cards"]) for column in view["game"]["table"]["columns"])

    def compares(view):
        return bool(view["panel"]["options"])

    return [
        max(views, key=key)
        for key in (
            lambda view: (compares(view), words(view)),
            lambda view: (compares(view), cards(view)),
            lambda view: len(json.dumps([each["label"] for each in view["panel"]["options"]])),
            lambda view: (len(view["panel"]["buttons"]), words(view)),
            lambda view: (view["panel"]["move"] or {}).get("text") == "deal" and words(view),
            lambda view: view["game"]["canFinish"] and cards(view),
            lambda view: len(view["panel"]["tag"]),
        )
    ]


def other_views(language):
    crowded = tab_at(CROWDED, {**SEASONED, "counter": True}, language)
    yield dict(crowded.view)
    crowded.send("hint")
    yield dict(crowded.view)
    long = Tab(game=save_of(nearly_won(4, 7, 40)), settings=SEASONED, language=language)
    long.send("timeline")
    long.send("step", by=-100)
    yield long.view
    daily = Tab(settings=SEASONED, language=language, **A_WINNER)
    daily.send("daily", suits=4)
    daily.play(DEAL)
    yield daily.view


def named_in(view):
    told = view["replay"] or view["panel"] or {}
    return re.findall(r'"face": "(..)"', json.dumps(told.get("text") or told.get("caption")))


@pytest.mark.parametrize("code", [ENGLISH, "ru", pytest.param("zh-Hans", marks=pytest.mark.slow)])
@pytest.mark.sweep
def test_nothing_overlaps_or_is_cut_off_and_each_named_card_is_readable(easel, code):
    found, easel.code, language = [], code, LANGUAGES[code]
    hinted = [*hinted_views(4, 20, language), *hinted_views(1, 7, language)]
    views = (*hardest(hinted), *other_views(language))
    assert any(view["game"]["canFinish"] for view in views)
    # Large indices change only the cards, so one language and the small sizes do for them.
    for view, large_indices in itertools.product(views, (False,) if language else (False, True)):
        easel.show(view, large_indices=large_indices)
        # The felt bears on no place, and would be painted again at every size.
        easel.page.add_style_tag(content="body::before { display: none }")
        for size in (*(SMALL if language or large_indices else SIZES), *CRAMPED, *SMALLEST):
            easel.resize(size)
            found += [
                (size, view["game"]["moves"], each)
                for each in easel.faults(named_in(view))
                if not (size in SMALLEST and view["panel"] and SCROLLED.search(each))
            ]
    assert not found, "\n".join(map(str, dict.fromkeys(found)))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.sampled
def test_a_result_keeps_its_buttons_on_the_screen_and_leaves_the_web_in_view(easel, code):
    easel.code = code
    tab = Tab(game=save_of(nearly_won()), settings=SEASONED, language=LANGUAGES[code])
    tab.win()
    easel.show(tab.view)
    easel.page.locator("#show-result").click()
    for size in SIZES:
        easel.resize(size)
        assert easel.faults() == [], size
        web, result = (
            easel.page.locator(each).bounding_box() for each in ("#win-web use", "#result")
        )
        assert web["y"] + web["height"] < result["y"] or web["x"] + web["width"] < result["x"]
        assert not easel.page.evaluate(WEB_IS_OVER_THE_SCORE), size


@pytest.mark.parametrize("code", sorted({*NAMES} - {ENGLISH, "ru"}))
@pytest.mark.sampled
def test_the_toolbars_words_fit_in_the_other_languages_too(easel, code):
    easel.code = code
    easel.show(Tab(game=save_of(Game(2, 7)), settings=SEASONED, language=speech(code)).view)
    for size in (*SIZES, *CRAMPED, SMALLEST[0]):
        easel.resize(size)
        assert easel.faults() == [], size


def test_a_hint_says_its_tag_once(easel):
    tab = Tab(game=save_of(before_a_long_line()[0]), settings=SEASONED)
    tab.send("hint")
    easel.show(tab.view)
    for size in (SHORT_PHONE, CRAMPED[0]):
        easel.resize(size)
        said = easel.page.get_by_text(tab.view["panel"]["tag"], exact=True)
        expect(said.filter(visible=True)).to_have_count(1)


def test_on_a_phones_board_a_passing_notice_covers_no_card(new_player):
    player, game = new_player(SHORT_PHONE), nearly_won(short=60)
    player.visit(link(game)).page.keyboard.press("Home")
    player.expect_table(game.tables[0])
    toast = player.page.locator("#toast")
    toast.evaluate("toast => { toast.hidden = false; toast.textContent = 'A notice. '.repeat(8) }")
    box, lowest = toast.bounding_box(), max(pile[-1]["bottom"] for pile in shown_cards(player))
    assert lowest < box["y"] < SHORT_PHONE[1] - box["height"]


def test_sideways_a_hint_leaves_the_columns_where_they_are(easel):
    tab, places = tab_at(CROWDED), []
    easel.resize(SIDEWAYS)
    for _ in range(3):
        easel.show(tab.view)
        places.append([column[0]["left"] for column in shown_cards(easel.player)])
        tab.send("hint")
    assert places[0] == places[1] == places[2]


def show_long_column(easel, size, faces):
    easel.resize(size)
    easel.show(tab_at(table(f"5:{faces} 5:AC", rows=1, rest="0:")).view)
    return shown_cards(easel.player)[0]


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=str)
def test_five_down_and_twenty_three_up_all_show_rank_and_suit(easel, size):
    column = show_long_column(easel, size, RUNS)
    assert easel.faults(card["card"] for card in column) == []


@pytest.mark.parametrize(("size", "length"), [(SIDEWAYS, 33), (SHORT_PHONE, 46)], ids=str)
def test_a_longer_column_folds_its_clean_runs_and_a_press_fans_it_out(easel, size, length):
    faces = RUNS + RUNS.replace("S", "D").replace("H", "C")
    column = show_long_column(easel, size, faces[: 2 * length])
    steps = [below["top"] - above["top"] for above, below in itertools.pairwise(column)]
    assert min(steps[0], steps[11]) >= 12 > steps[1]
    easel.page.mouse.click(column[3]["left"] + 10, column[3]["top"] + 1)
    assert easel.faults(card["card"] for card in column) == []


def test_on_a_phone_new_is_far_from_undo_and_the_rest_under_the_thumb(easel):
    easel.resize(PHONE)
    easel.show(Tab(game=save_of(Game(2, 7)), settings=SEASONED).view)
    tops = [easel.player.button(name).bounding_box()["y"] for name in ("Undo", "Hint", "Stock")]
    assert easel.player.button("New").bounding_box()["y"] < 50
    assert min(tops) > 0.8 * PHONE[1]


@pytest.mark.parametrize("size", [(360, 740), (740, 360), DESKTOP], ids=str)
def test_with_text_at_175_percent_every_control_is_on_the_screen_and_apart(easel, size):
    easel.resize(size)
    easel.show(Tab(game=save_of(Game(2, 123_456_789)), settings=SEASONED, **A_WINNER).view)
    easel.page.add_style_tag(content="html { font-size: 175% }")
    assert easel.faults() == []


@pytest.mark.parametrize("text_size", ["100%", "175%"])
@pytest.mark.sampled
def test_the_timelines_steps_stay_where_they_are(easel, text_size):
    tab, places = Tab(game=save_of(nearly_won(short=30)), settings=SEASONED), set()
    tab.send("timeline")
    for by in (0, -1, -30):
        tab.send("step", by=by)
        easel.show(tab.view)
        easel.page.add_style_tag(content=f"html {{ font-size: {text_size} }}")
        for size in (*SIZES, *CRAMPED, (360, 740)):
            easel.resize(size)
            places.add((size, round(easel.page.locator("#replay-back").bounding_box()["y"])))
    assert len(places) == len(SIZES) + len(CRAMPED) + 1, sorted(places)


def test_dark_reader_and_translators_are_told_to_leave_the_cards_alone(easel):
    easel.show(Tab(game=save_of(Game(4, 1)), settings=SEASONED).view)
    assert easel.page.locator("meta[name=darkreader-lock]").count() == 1
    assert set(easel.page.eval_on_selector_all(".index", "all => all.map(e => e.translate)")) == {
        False
    }
