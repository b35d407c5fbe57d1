"""Answering the built page from the game's app in this process, in place of Pyodide's.

Starting Pyodide takes longer than all the rest of most tests. A test that is about the start, the
worker or offline play, or that takes a feature through Pyodide, is marked `pyodide` instead.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import SystemRandom
from weakref import WeakKeyDictionary

from spider.app.app import App
from spider.app.registry import FEATURES
from spider.chance import network

_thread = threading.local()


def withhold_weights(monkeypatch):
    """In a worker's thread, the weights cannot be read until the page has handed them over."""
    shipped = network.shipped

    def once_arrived():
        worker = getattr(_thread, "worker", None)
        assert not worker or worker.app.session.jobs.has_weights, "The weights have not arrived."
        return shipped()

    monkeypatch.setattr(network, "shipped", once_arrived)


class Worker:
    """A worker does what web/worker.py does."""

    def __init__(self):
        # Each thread has a kernel of its own, as each tab does.
        self.thread = ThreadPoolExecutor(1, initializer=setattr, initargs=(_thread, "worker", self))

    def start(self, _):
        self.app = App(FEATURES, SystemRandom().randrange)
        self.app.session.jobs.has_weights = False

    def handle(self, request):
        return self.thread.submit(self.app.handle, request).result()

    def receive_weights(self, _):
        self.app.session.jobs.has_weights = True


WORKERS = WeakKeyDictionary()
"""Each open page has its worker here."""


def answer_from_cpython(profile):
    """The profile must block service workers, which would refuse the stand-in for PyScript."""

    def call(source, name, given):
        return getattr(WORKERS.setdefault(source["page"], Worker()), name)(given)

    profile.expose_binding("callPython", call)
    stand_in = Path(__file__).with_name("pyscript.js")
    profile.route("**/core.js", lambda route: route.fulfill(path=stand_in))
