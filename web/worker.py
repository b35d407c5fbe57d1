"""Runs in the PyScript worker. It gives the kernel its host, and the page its two functions."""

import gc
import sys
from pathlib import Path
from random import SystemRandom
from typing import Any
from zipimport import zipimporter

from js import kernelHost
from pyscript import sync

sys.path.insert(0, "spider.zip")

from spider import data
from spider.app.app import App
from spider.app.registry import FEATURES
from spider.search import hosts, tasks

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


tasks.run_on(BrowserHost)
app = App(FEATURES, SystemRandom().randrange)
app.session.has_weights = False


def receive_weights(archive: Any) -> None:
    Path("data.zip").write_bytes(archive.to_bytes())
    data.arrived[data.LATE] = zipimporter("data.zip").get_data(data.LATE)
    app.session.has_weights = True


sync.handle, sync.receiveWeights = app.handle, receive_weights
