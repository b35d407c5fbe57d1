import pytest

from spider.search import tasks
from spider.search.hosts import Wasmtime
from spider.search.uncompiled import Uncompiled


@pytest.fixture
def uncompiled():
    """While the test runs, the kernel is plain Python."""
    host = Uncompiled()
    tasks.run_on(lambda: host)
    yield host
    tasks.run_on(Wasmtime)
