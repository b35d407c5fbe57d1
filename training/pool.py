"""Playing many games at once."""

import os
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context


def new_pool() -> Executor:
    """Start a process for each core. Each starts afresh, so that it reads the data as it now
    stands."""
    # Otherwise numpy would start a thread for each core in each of them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return ProcessPoolExecutor(mp_context=get_context("spawn"))
