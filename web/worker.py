"""Runs in the PyScript worker, and hands the page its two functions."""

import gc
import sys
from pathlib import Path
from random import SystemRandom
from typing import Any
from zipimport import zipimporter

from pyscript import sync

sys.path.insert(0, "spider.zip")

from spider import data
from spider.app.app import App

# A search makes objects by the thousand and keeps them, so frequent collections find nothing.
gc.freeze()
gc.set_threshold(50_000)
gc.enable()


app = App(SystemRandom().randrange)
app.session.has_network = False


def equip(archive: Any) -> None:
    Path("data.zip").write_bytes(archive.to_bytes())
    data.arrived[data.LATE] = zipimporter("data.zip").get_data(data.LATE)
    app.session.has_network = True


sync.handle, sync.equip = app.handle, equip
