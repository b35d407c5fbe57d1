from pathlib import Path

import pytest
from playwright.sync_api import expect

from spider import Game, advise, chance
from spider.hint.facts import Tidies
from spider.hint.trace import Trace
from spider.text.hint import said
from tests.browser.steps import continue_game, expect_painted, expect_score, expect_text, play
from tests.kernel import cases
from tests.support import A_WINNER, before_a_long_line, with_a_gap


def expect_arrow(player, move):
    expect(player.page.locator("#panel")).to_have_attribute("data-hint", str(move))


def test_a_line_is_watched_followed_across_a_reload_and_played_for_one_charge(player):
    game, line = before_a_long_line()
    score = game.score - 5
    continue_game(player, game, A_WINNER)
    player.press("Hint")
    player.press("Watch")
    player.press("Play the moves")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.page.get_by_role("slider").press("End")
    expect_text(player, "#replay-caption", "It ends with")
    player.press("Close the replay")
    expect_arrow(player, line[0])
    expect_painted(player, game.table)

    play(player, game, line[:1], player.drag)
    expect_arrow(player, line[1])
    player.reload()
    player.press("Continue")
    expect(player.page.locator("#hint-price")).to_be_empty()
    player.press("Hint")
    player.button(f"Play {len(line) - 1} moves").dblclick()
    for move in line[1:]:
        game.play(move)
    player.expect_table(game.table)
    expect_score(player, score - len(line))


def test_the_second_press_draws_each_rival(player):
    game = Game(2, 7)
    continue_game(player, game)
    player.press("Hint")
    player.press("Why?")
    for at, rival in enumerate(advise(game.table).rivals):
        option = player.page.locator("#panel-options button").nth(at)
        option.click()
        expect(option).to_have_attribute("aria-pressed", "true")
        head = player.page.locator("#rival-head").bounding_box()
        column = player.page.locator(f"[data-slot='{rival.first_move.target + 1}']").bounding_box()
        assert column["x"] < head["x"] < column["x"] + column["width"]
    player.press("Compare")
    expect_text(player, "#replay-title", "The other plan")
    expect_painted(player, Trace(game.table, rival.variation).end)


def test_tidying_is_set_against_a_row_which_has_no_arrow_and_no_end_to_compare(player):
    game = Game(2, 3)
    while not (hint := advise(game.table, game.tables[:-1], expert=True)).advice.has(Tidies):
        for move in hint.line:
            game.play(move)
    continue_game(player, game, expert=True)
    player.press("Hint")
    player.press("Why?")
    expect_text(player, "#panel-options", "Deal a row")
    expect(player.page.locator("#rival")).to_be_hidden()
    expect(player.button("Compare")).to_have_count(0)


def test_the_cards_that_a_sentence_names_are_marked_and_their_twins_are_not(player):
    game, _ = before_a_long_line()
    continue_game(player, game)
    player.press("Hint")
    parts = said(advise(game.table, game.tables[:-1]).advice.reason).parts
    named = {(str(p.card), str(p.column + 1)) for p in parts if not isinstance(p, str)}
    expect(player.page.locator(".mentioned")).to_have_count(len(named))
    marked = player.page.eval_on_selector_all(".mentioned", "all => all.map(e => ({...e.dataset}))")
    assert {(each["card"], each["column"]) for each in marked} == named


@pytest.mark.pyodide
def test_the_browser_gives_the_hints_and_the_kernels_answers_that_cpython_does(player):
    game, hint = with_a_gap(), None
    continue_game(player, game)
    for expert in (False, True):
        hint = advise(game.table, game.tables[:-1], hint, expert=expert)
        player.press("Menu")
        player.press("Settings")
        player.page.get_by_label("Expert hints").set_checked(expert)
        player.press("Back")
        player.press("Continue")
        player.press("Hint")
        expect_text(player, "#panel-text", hint.reason)
        assert player.saved("game")["log"].endswith(",".join(map(str, hint.line)))
        player.press("Why?")
        expect_text(player, "#panel-text", hint.risk.partition(". ")[2])

    tables = [str(table) for table in game.tables[::15]]
    program = f"import spider; str([spider.chance(spider.Table.parse(t)) for t in {tables}])"
    in_pyodide = player.page.workers[-1].evaluate("code => pyodide.runPython(code)", program)
    assert in_pyodide == str([chance(table) for table in game.tables[::15]])

    program = f"{Path(cases.__file__).read_text()}\nanswers()"
    in_pyodide = player.page.workers[-1].evaluate("code => pyodide.runPython(code)", program)
    assert in_pyodide == cases.answers()
