import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import build
from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_text, fill_storage, play
from tests.harness.player import Player

pytestmark = pytest.mark.pyodide


@pytest.fixture(scope="module")
def next_build(made_once):
    return made_once(build_a_changed_copy, "next") / "dist"


def build_a_changed_copy(root):
    """Make a real build of a copy of the project, in which both the page and the Python differ."""
    for folder in ("spider", "web"):
        shutil.copytree(
            build.ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules")
        )
    shutil.copytree(build.WEB / "node_modules", root / "web/node_modules", symlinks=True)
    shutil.copy(build.ROOT / "LICENSE", root)
    for file, old, new in (
        ("web/screens/menu.html", ">Spider Loft<", ">Next Loft<"),
        ("spider/text/game.py", '"#{number}"', '"No. {number}"'),
    ):
        (root / file).write_text((root / file).read_text().replace(old, new))
    subprocess.run(["node", "tools/bundle.js", root / "dist"], cwd=root / "web", check=True)


def cached(player, then):
    """What this function makes of the offline cache and its keys."""
    return player.page.evaluate(
        f"""async () => {{
          const cache = await caches.open((await caches.keys())[0]);
          return ({then})(cache, await cache.keys());
        }}"""
    )


def lose(player, part=""):
    matching = f"keys.filter(key => key.url.includes('{part}'))"
    cached(player, f"(cache, keys) => Promise.all({matching}.map(key => cache.delete(key)))")


def test_a_cleared_cache_is_refilled_by_the_next_visit(player, host):
    game, count = Game(2, 7), "(_, keys) => keys.length"
    continue_game(player, game)
    player.wait_until_offline_ready()
    whole = cached(player, count)
    player.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    player.reload()
    player.wait_until_offline_ready()
    assert cached(player, count) == whole
    host.stop()
    player.reload()
    player.expect_table(game.table)
    player.press("Continue")
    player.press("Hint")
    player.page.locator("[data-hint]").wait_for()


@pytest.mark.sweep
def test_damaged_files_in_the_cache_are_replaced(player, host):
    player.open_deal(2, 7)
    cached(player, "(cache, keys) => Promise.all(keys.map(key => cache.put(key, new Response())))")
    player.reload()
    player.press("Continue")
    player.press("Hint")
    player.page.locator("[data-hint]").wait_for()
    host.stop()
    player.reload()
    player.expect_table(Game(2, 7).table)


@pytest.mark.sweep
def test_a_large_file_that_is_wrong_at_the_right_size_is_replaced_by_retry(player):
    player.open_deal(2, 7)
    cached(
        player,
        """async (cache, keys) => {
          const key = keys.find(({ url }) => url.includes(".wasm"));
          const { size } = await (await cache.match(key)).blob();
          await cache.put(key, new Response(new Uint8Array(size)));
        }""",
    )
    player.page.reload()
    player.press("Retry")
    player.wait_for_python()
    player.expect_table(Game(2, 7).table)


@pytest.mark.sweep
def test_with_the_cache_cleared_a_new_build_opens(player, host, next_build):
    player.open_deal(2, 7)
    lose(player)
    host.site = next_build
    player.reload()
    expect_text(player, "#deal-name", "No. 7")


@pytest.mark.sweep
def test_retry_takes_the_new_build_when_a_lost_file_has_left_the_host(player, host, next_build):
    player.open_deal(2, 7)
    lose(player, "assets/spider-")
    host.site = next_build
    player.page.reload()
    expect_text(player, "[data-banner=failure]", "could not start")
    expect(player.button("Update")).to_be_visible()
    player.press("Retry")
    expect_text(player, "#deal-name", "No. 7")


@pytest.mark.sweep
def test_an_update_waits_loses_nothing_and_fetches_only_what_changed(player, host, next_build):
    game, page = Game(2, 7), player.page
    continue_game(player, game)
    player.wait_until_offline_ready()
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise(done => setTimeout(done, 20));
      return worker?.state;
    }"""

    host.site, host.faults = next_build, {"page-": "missing"}
    assert page.evaluate(update) == "redundant"
    host.stop()
    player.reload()
    player.press("Continue")
    play(player, game, [DEAL], player.drag)

    host.start()
    host.faults, host.sent = {}, []
    assert page.evaluate(update) == "installed"
    assert not [name for name, _ in host.sent if "pyodide" in name or "stdlib" in name]
    other = Player(page.context.new_page(), host.url).visit()
    expect_text(other, "#menu-title", "Spider Loft")
    expect_text(other, "#deal-name", "#7")
    other.page.close()

    # The mirror never says that it has written this move, and the update must not wait for it.
    page.evaluate(
        "Object.defineProperty(IDBTransaction.prototype, 'oncomplete', { set() {} }) && 0"
    )
    play(player, game, [DEAL], player.drag)
    host.stop()
    player.press("Update")
    expect(page.locator("#menu-title")).to_have_text("Next Loft")
    player.wait_for_python()
    expect_text(player, "#deal-name", "No. 7")
    assert player.table == game.table


@pytest.mark.sweep
def test_a_language_whose_files_a_deploy_has_taken_offers_the_update(player, host, next_build):
    player.visit().wait_until_offline_ready()
    host.site, host.faults = next_build, {"/de-": "missing"}
    player.press("Settings")
    language = player.page.get_by_label("Language")
    for _ in range(2):
        language.select_option("de")
        expect(language).to_have_value("device")
        expect(player.button("Update")).to_be_visible()
        assert player.page.locator("#toast").is_hidden()
        player.press("Dismiss")


@pytest.mark.sweep
def test_with_storage_full_an_update_does_not_promise_to_keep_the_game(player, host, next_build):
    game = Game(2, 7)
    continue_game(player, game)
    fill_storage(player)
    play(player, game, [DEAL, DEAL], player.type)
    host.site = next_build
    player.page.evaluate("async () => { (await navigator.serviceWorker.ready).update() }")
    expect_text(player, "[data-banner=update]", "not saved")
    player.press("Update anyway")
    expect_text(player, "#deal-name", "No. 7")
    player.expect_table(game.table)
