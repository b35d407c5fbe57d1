"""In a made-up language, no English is left on any screen."""

import io
import json
import re
import shutil
from gettext import GNUTranslations, NullTranslations

import pytest

from spider.text import messages, page
from tests.support import A_WINNER, SEASONED
from tests.text.greek import catalogue, english_in
from web.tools.markup import translated

SPEAK_GREEK = """bytes => pyodide.runPython(`
import gettext, io
from spider.text import messages
messages.use(gettext.GNUTranslations(io.BytesIO(bytes(${JSON.stringify(bytes)}))))`)"""
READ_THE_PAGE = """() => {
  const copy = document.documentElement.cloneNode(true);
  const code = "script, style, py-config, mpy-config, noscript, [translate=no]";
  for (const element of copy.querySelectorAll(code)) element.remove();
  const labels = ["aria-label", "title", "placeholder"].flatMap(name =>
    [...copy.querySelectorAll(`[${name}]`)].map(element => element.getAttribute(name)));
  return [copy.textContent, ...labels].join(" ");
}"""


def filled(markup, figures):
    return re.sub(r"{{(\w+)}}", lambda slot: str(figures[slot[1]]), markup)


def greek_page(markup):
    """The built page, which has its figures and its script's sentences in it already."""
    language, english = GNUTranslations(io.BytesIO(catalogue())), page.figures()
    messages.use(language)
    figures, sentences = page.figures(), json.dumps(page.sentences())
    messages.use(NullTranslations())
    known = {filled(key, english): key for key in language._catalog if isinstance(key, str)}
    markup = translated(
        markup, lambda text: filled(language.gettext(known.get(text, text)), figures)
    )
    return re.sub(r'(?<=type="application/json">)[^<]*', lambda _: sentences, markup)


@pytest.mark.pyodide
def test_no_screen_has_english_left(new_player, host, tmp_path):
    def press(selector, until):
        player.page.locator(selector).first.dispatch_event("click")
        player.page.locator(until).first.wait_for(state="attached", timeout=10_000)
        return english_in(player.page.evaluate(READ_THE_PAGE))

    host.site = shutil.copytree(host.site, tmp_path / "greek")
    index = host.site / "index.html"
    index.write_text(greek_page(index.read_text()).replace('lang="en-GB"', 'lang="el"'))
    player = new_player(service_workers="block", locale="el-GR")
    player.open_saves({"settings": SEASONED, **A_WINNER})
    player.page.workers[-1].evaluate(SPEAK_GREEK, list(catalogue()))
    # Everything that was drawn before this is drawn again, as the suit count has changed.
    press("#suits [value='2']", "#suits [value='2']:checked")
    left = {
        "table": press("#new-deal", "[data-card]"),
        "moved": press("#stock", "#stock[data-rows='4']"),
        "counter": press("#count", "#counts li"),
        "timeline": press("#timeline", "[data-mode=replay]"),
        "closed": press("#replay .close", "[data-mode=play]"),
        "question": press("[data-intent=give-up]", "#question[open]"),
        "result": press("#question [data-sends=give-up]", "#result[open]"),
        "loft": press("#result [data-go=loft]", "#days li"),
        "coach": press("[data-go=coach]", "#lessons button"),
        "lesson": press("#lessons button", "[data-mode=puzzle]"),
    }
    assert {screen: words for screen, words in left.items() if words} == {}
