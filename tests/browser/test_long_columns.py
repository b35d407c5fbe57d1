"""On a phone, a long column stays readable beside every kind of panel."""

import pytest

from spider import Game, link
from tests.browser.steps import shown_cards
from tests.harness.player import SHORT_PHONE
from tests.support import A_WINNER, SEASONED, Tab, played, save_of, wander
from tests.text.languages import speech

LATE_GAMES = [(4, 57, 154), (2, 145, 84), (2, 69, 101)]
"""Of 500 greedy games, these have the 25-card columns with the most runs, after so many moves."""
UNREADABLE = """ends => [...document.querySelectorAll("[data-card]")].filter(card => {
  const pile = [...document.querySelectorAll(`[data-column="${card.dataset.column}"]`)];
  const depth = pile.filter(other => +other.style.zIndex < +card.style.zIndex).length;
  if (!ends[card.dataset.column - 1].includes(depth)) return false;
  const index = card.querySelector(".index");
  const { left, bottom, height } = index.getBoundingClientRect();
  const top = document.elementsFromPoint(left + 8, bottom - 2).find(e => !e.matches(".shield"));
  return height < 12 || !index.checkVisibility({ visibilityProperty: true }) || !card.contains(top);
}).map(card => `${card.dataset.card} in column ${card.dataset.column}`)"""


def panels(game, language):
    tab = Tab(game=save_of(game), settings=SEASONED, language=language, **A_WINNER)
    for kind, details in (
        ("choose", {"name": "counter", "value": True}),
        ("hint", {}),
        ("watch-line", {}),
        ("close", {}),
        ("hint", {}),
        ("can-win", {}),
        ("timeline", {}),
    ):
        tab.send(kind, **details)
        yield kind, dict(tab.view)
    tab.agree(tab.send("give-up"))
    tab.start("review")
    tab.start("go-to", at=len(game.line))
    yield "review", dict(tab.view)
    tab.send("link", query=link(game.table))
    yield "set-up", dict(tab.view)
    tab.send("edit-position")
    yield "editor", dict(tab.view)


def heads_and_ends(column):
    seams = [*column["seams"], "last"]
    return [at for at in range(len(column["cards"])) if {*seams[at : at + 2]} != {"run"}]


@pytest.mark.parametrize(
    ("late", "code"), list(zip(LATE_GAMES, ("en-GB", "de", "ru"), strict=True))
)
@pytest.mark.sampled
def test_every_runs_head_and_end_can_be_read(easel, late, code):
    suits, number, moves = late
    game = played(suits, number, wander(Game(suits, number), moves, number).line)
    easel.code, found = code, []
    easel.resize(SHORT_PHONE)
    for name, view in panels(game, None if code == "en-GB" else speech(code)):
        easel.show(view)
        assert max(map(len, shown_cards(easel.player))) == 25, name
        ends = list(map(heads_and_ends, (view["replay"] or view["game"])["table"]["columns"]))
        found += [(name, each) for each in easel.page.evaluate(UNREADABLE, ends)]
        found += [(name, each) for each in easel.page.evaluate("crowding(table)")]
    assert not found, "\n".join(map(str, found))
