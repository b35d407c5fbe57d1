"""Playing many games at once."""

from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context


def new_pool() -> Executor:
    """A process for each core. Each starts afresh, so that it reads the data as it now stands."""
    return ProcessPoolExecutor(mp_context=get_context("spawn"))
