"""Steps that many browser tests take."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.harness.player import Player
from tests.support import SEASONED, save_of

expect.set_options(timeout=15_000)


def continue_game(player, game, history=None, **settings):
    saves = {"game": save_of(game), "settings": {**SEASONED, **settings}}
    player.open_saves({**saves, **(history or {})})
    player.press("Continue")
    player.expect_table(game.table)


def play(player, game, moves, *ways):
    """Make the moves on the page, by each of these ways in turn, and in `game` to compare."""
    for index, move in enumerate(moves):
        ways[index % len(ways)](move)
        game.play(move)
        player.expect_table(game.table)


def expect_text(player, selector, text):
    """A part that is hidden keeps its old text, which says nothing of what has happened since."""
    expect(player.page.locator(selector).filter(visible=True)).to_contain_text(text)


def expect_score(player, score):
    expect(player.page.locator("#score")).to_have_text(str(score))


def shown_cards(player):
    """Each column's face-up cards from the top of the screen down, with their boxes."""
    player.spot(0, 0)
    cards = player.page.eval_on_selector_all(
        "[data-card]",
        """all => all.map(card => (
          {...card.dataset, z: +card.style.zIndex, ...card.getBoundingClientRect().toJSON()}))""",
    )
    ordered = sorted(cards, key=lambda card: card["z"])
    return [[card for card in ordered if card["column"] == str(at)] for at in range(1, 11)]


def expect_painted(player, table):
    faces = [[card["card"] for card in column] for column in shown_cards(player)]
    assert faces == [[str(card) for card in column.cards] for column in table.columns]


def another_tab(player):
    return Player(player.page.context.new_page(), player.url).visit()


def import_file(player, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("#import-file").set_input_files(file)


def downloaded(player, name):
    with player.page.expect_download() as download:
        player.press(name)
    return download.value.path().read_text()


def fill_storage(player):
    """Fill it to the last character, under the key `other`, so that no save can grow."""
    player.page.evaluate(
        """() => {
          localStorage.removeItem("spider-loft:page:view");
          for (let more = 1 << 23, size = 0; more >= 1; more >>= 1) {
            try { localStorage.setItem("other", "x".repeat(size + more)); size += more } catch {}
          }
        }"""
    )


@contextmanager
def time_stopped(page):
    """What is done meanwhile is done at once, however slow the machine is. The page's clock must
    have been installed."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    yield
    page.clock.resume()


def hold_python(page):
    """Python does not start until the page's `release()` is called."""
    page.add_init_script(
        """const held = new Promise(resolve => { window.release = resolve });
        const plain = customElements.whenDefined.bind(customElements);
        customElements.whenDefined = async name => { await held; return plain(name) }"""
    )


def try_line(player, move_by, table, line):
    """Play moves in a puzzle, where a card that is uncovered stays face down."""
    for move in line:
        player.expect_table(table)
        move_by(move)
        table = table.shift(move)
