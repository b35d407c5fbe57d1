import sys

import pytest
from hypothesis import HealthCheck, settings

from spider.search import tasks
from spider.search.hosts import Wasmtime

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    database=None,
    # A busy machine must fail no test.
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support", "tests.app.monkey")


@pytest.fixture(autouse=True)
def faults_in_jobs(monkeypatch):
    """A job that meets a fault only reports it, so that play goes on. Here it fails the test."""
    faults = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: faults.append(error))
    yield faults
    if faults:
        raise faults[0]


@pytest.fixture
def no_kernel():
    """Gives a list of the times that the kernel has failed to start."""
    starts = []

    def fail():
        starts.append(1)
        raise RuntimeError("unsupported")

    tasks.run_on(fail)
    yield starts
    tasks.run_on(Wasmtime)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a test that is `sampled`, every case but the first is a sweep."""
    for item in items:
        if item.get_closest_marker("sampled") and any(item.callspec.indices.values()):
            item.add_marker("sweep")
