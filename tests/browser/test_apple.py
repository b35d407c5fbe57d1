"""What iPhones and iPads need, as far as Chromium can stand in for them."""

import json

import pytest

from spider import DEAL, Game
from tests.browser.steps import continue_game, expect_text, play
from tests.harness.player import LANDSCAPE, PHONE
from tests.support import nearly_won, winning_line

# Counts the modules with `ref.test`, the instruction of Pyodide's two uses of garbage collection.
IN_THE_WORKER = """
  Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  globalThis.collecting = 0;
  for (const name of ["compile", "Module"]) {
    const note = ([bytes]) => { collecting += new Uint8Array(bytes).join().includes(",251,20,") };
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      apply: (plain, _, given) => (note(given), plain(...given)),
      construct: (Plain, given) => (note(given), new Plain(...given)),
    });
  }"""


@pytest.mark.parametrize(
    ("system", "touch_points", "modules"),
    [("iPhone", 5, 0), ("Macintosh", 5, 0), ("Macintosh", 0, 2)],
    ids=["iPhone", "iPad", "Mac"],
)
@pytest.mark.pyodide
@pytest.mark.sampled
def test_webassemblys_garbage_collection_is_not_used_on_ios(
    new_player, system, touch_points, modules
):
    player = new_player(user_agent=f"Mozilla/5.0 ({system}) Version/18.3 Safari/605.1.15")
    player.page.add_init_script(
        f"""Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});
        window.Blob = class extends Blob {{
          constructor(parts, options) {{ super([{json.dumps(IN_THE_WORKER)}, ...parts], options) }}
        }}"""
    )
    player.open_deal(2, 7)
    player.press("Hint")
    player.page.locator("[data-hint]").wait_for(state="attached")
    assert player.page.workers[0].evaluate("collecting") == modules


@pytest.mark.parametrize("sounds", [True, False])
def test_sound_is_unlocked_during_a_press_only_if_it_is_on_and_is_let_go(player, sounds):
    player.page.add_init_script(
        """window.resumedIn = [];
        AudioContext.prototype.resume = () => resumedIn.push(window.event?.type);
        AudioContext.prototype.suspend = () => { window.released = true }"""
    )
    continue_game(player, game := Game(1, 1), sounds=sounds)
    play(player, game, [DEAL], player.drag)
    assert ("pointerup" in player.page.evaluate("resumedIn")) == sounds
    if sounds:
        player.page.wait_for_function("window.released")


@pytest.mark.parametrize(("installed", "name"), [(True, "Export"), (False, "Share")])
def test_a_backup_goes_to_the_share_sheet_even_if_it_first_refuses(player, installed, name):
    player.page.add_init_script(
        f"""navigator.standalone = {json.dumps(installed)};
        navigator.canShare = () => true;
        navigator.share = async () => {{
          navigator.share = async ({{ files }}) => {{ window.shared = await files[0].text() }};
          throw new DOMException("The press is too long ago", "NotAllowedError");
        }}"""
    )
    continue_game(player, Game(1, 1))
    for each in ("Menu", "Settings", name, "Save it"):
        player.press(each)
    assert json.loads(player.page.wait_for_function("window.shared").json_value())["games"]["game"]


@pytest.mark.parametrize(
    ("size", "top", "side", "bottom"), [(PHONE, 47, 0, 34), (LANDSCAPE, 0, 47, 21)]
)
def test_nothing_lies_under_the_notch_or_the_home_bar(new_player, size, top, side, bottom):
    player, (width, height) = new_player(size), size
    insets = {"top": top, "left": side, "right": side, "bottom": bottom}
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    continue_game(player, game := nearly_won())
    play(player, game, winning_line(1, 1)[-1:], player.drag)
    expect_text(player, "#result[open]", "You won")
    # At their largest: a dialog with more than fits, and the note of a start.
    player.page.evaluate(
        """document.getElementById("result-next").style.height = "100vh";
        document.getElementById("starting").hidden = false"""
    )
    for selector in ("#screens", "#result", "#start-note"):
        if selector == "#start-note":
            player.press("Menu")
        box = player.page.locator(selector).bounding_box()
        assert side <= box["x"] <= width - side - box["width"], selector
        assert top <= box["y"] <= height - bottom - box["height"], selector
