"""Runs in the PyScript worker. It gives the app what only a browser has, and the page its calls."""

import gc
import sys
from datetime import date
from pathlib import Path
from random import SystemRandom
from typing import Any
from zipimport import zipimporter

from js import JSON, Intl, kernelHost, regional
from pyscript import sync

sys.path.insert(0, "spider.zip")

from spider import data
from spider.app.app import App
from spider.app.registry import FEATURES
from spider.search import hosts, tasks
from spider.text.language import Formats

# What is loaded so far lives for good, so no collection need look at it.
gc.freeze()
gc.enable()


class BrowserHost:
    """This host runs the compiled kernel in the browser, through scripts/runtime/kernel.js."""

    def __init__(self) -> None:
        host = kernelHost(data.read("kernel.wasm"), hosts.STACK)
        self.reserve, self.write, self.call = host.reserve, host.write, host.call
        self._read = host.read

    def read(self, address: int, size: int) -> bytes:
        content: bytes = self._read(address, size).to_bytes()
        return content


class BrowserFormats(Formats):
    """The browser's `Intl` writes a language's numbers and dates, as the player's region does."""

    def __init__(self, code: str) -> None:
        self._locale, self._formatters = regional(code), dict[str, Any]()

    def number(self, value: int) -> str:
        return self._written(Intl.NumberFormat, "{}", value)

    def day(self, day: date) -> str:
        return self._date('"dateStyle": "long"', day)

    def month(self, day: date) -> str:
        return self._date('"year": "numeric", "month": "long"', day)

    def _date(self, options: str, day: date) -> str:
        ms = (day - date(1970, 1, 1)).total_seconds() * 1000
        return self._written(Intl.DateTimeFormat, f'{{{options}, "timeZone": "UTC"}}', ms)

    def _written(self, kind: Any, options: str, value: float) -> str:
        if options not in self._formatters:
            self._formatters[options] = kind.new(self._locale, JSON.parse(options))
        written: str = self._formatters[options].format(value)
        return written


tasks.run_on(BrowserHost)
app = App(FEATURES, SystemRandom().randrange, formats=BrowserFormats)
app.session.jobs.has_weights = False


def receive_weights(archive: Any) -> None:
    Path("data.zip").write_bytes(archive.to_bytes())
    data.arrived[data.LATE] = zipimporter("data.zip").get_data(data.LATE)
    app.session.jobs.has_weights = True


sync.handle, sync.receiveWeights = app.handle, receive_weights
