"""Playing many games at once."""

import os
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from spider import data
from spider.search import tasks
from spider.search.hosts import Host
from training import native


def new_pool(host: Callable[[], Host] = native.Native) -> Executor:
    """Start a process for each core. Each starts afresh, so that it reads the data as it now
    stands."""
    if host is native.Native:
        native.object_file()  # Or each process would compile it.
    # Otherwise numpy would start a thread for each core in each of them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    spawn = get_context("spawn")
    return ProcessPoolExecutor(None, spawn, initializer=play_with, initargs=(host, data.FOLDER))


def play_with(host: Callable[[], Host], folder: Path) -> None:
    """Have this process search on a host, with the data in a folder."""
    tasks.run_on(host)
    data.FOLDER = folder
