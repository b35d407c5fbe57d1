"""Painting a view that CPython made, by handing it to the page as its saved one.

That takes a moment where starting Python takes seconds, and the table may be one that no short game
reaches.
"""

import json
from base64 import b64encode
from pathlib import Path

from spider.locale import ENGLISH
from tests.browser.steps import hold_python

FAULTS = Path(__file__).with_name("faults.js")
_PIXEL = """async ([png, x, y]) => {
  const picture = await createImageBitmap(await (await fetch(`data:;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)];
}"""


class Easel:
    def __init__(self, player, site, code=ENGLISH):
        self.player, self.page, self.code = player, player.page, code
        self.build = next(site.glob("assets/spider-*.zip")).relative_to(site).as_posix()
        hold_python(self.page)
        self.page.add_init_script(path=FAULTS)
        self.page.goto(player.url)

    def show(self, view, **settings):
        view = {**view, "settings": {**view["settings"], "language": self.code, **settings}}
        note = json.dumps({"build": self.build, "code": self.code, "view": view})
        self.page.evaluate("note => localStorage.setItem('spider-loft:page:view', note)", note)
        self.page.reload()
        self.page.locator("#starting").evaluate("bar => { bar.hidden = true }")
        self.page.locator("#last-result" if view["game"]["result"] else "#continue").click()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def faults(self, named=()):
        return self.page.evaluate("named => faults(named)", list(named))

    def colour_at(self, x, y):
        png = b64encode(self.page.screenshot(animations="disabled")).decode()
        return self.page.evaluate(_PIXEL, [png, x, y])
