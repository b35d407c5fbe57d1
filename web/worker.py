"""Runs in the PyScript worker, and hands the page one function."""

import gc
import sys
from random import SystemRandom

from pyscript import sync

sys.path.insert(0, "spider.zip")

from spider.app.app import App

# A search makes objects by the thousand and keeps them, so frequent collections find nothing.
gc.freeze()
gc.set_threshold(50_000)

sync.handle = App(SystemRandom().randrange).handle
