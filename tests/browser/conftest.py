import fcntl
from urllib.parse import urlsplit

import pytest

import build
from tests.browser.cpython import answer_from_cpython, withhold_weights
from tests.browser.easel import Easel
from tests.harness.chromium import chromium
from tests.harness.hosting import NOT_CACHED, hosted
from tests.harness.player import DESKTOP, Player, new_profile


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Gives a folder that the processes of one run share. The first to ask for it makes it."""
    own = tmp_path_factory.getbasetemp()

    def folder_made_by(make, name):
        folder = (own if worker_id == "master" else own.parent) / name
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.exists():
                make(folder)
        return folder

    return folder_made_by


@pytest.fixture(scope="session")
def site(made_once):
    return made_once(build.build, "site")


@pytest.fixture(scope="session")
def browser():
    # Optimising Python's WebAssembly is a third of the work of a start, and most tests end before
    # it would pay. With this budget only a long search sets it off. Checking all of it first, and
    # collecting garbage on other threads, only take time from the tests that run alongside.
    engine = "--wasm-tiering-budget=1000000000 --wasm-lazy-validation --single-threaded-gc"
    flags = "--disable-gpu", f"--js-flags={engine}"
    with chromium(*flags, lean=True) as launched:
        yield launched


@pytest.fixture
def host(site):
    with hosted(site) as running:
        # Or a test of offline play could pass from the browser's HTTP cache.
        running.cache_control = NOT_CACHED
        yield running


@pytest.fixture
def new_player(browser, host, request, monkeypatch):
    """Makes players with fresh profiles. No page may throw, or ask another origin for anything."""
    profiles, faults = [], []
    withhold_weights(monkeypatch)
    origin = urlsplit(host.url).netloc

    def check(fetch):
        if urlsplit(fetch.url).netloc not in (origin, ""):
            faults.append(fetch.url)

    def make(size=DESKTOP, **options):
        # Motion takes time, so only the tests that ask for it have it.
        options.setdefault("reduced_motion", "reduce")
        if request.node.get_closest_marker("pyodide"):
            profile = new_profile(browser, size, **options)
        else:
            profile = new_profile(browser, size, **options, service_workers="block")
            answer_from_cpython(profile)
        profile.on("request", check)
        profile.on("weberror", lambda error: faults.append(error.error))
        profile.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        profiles.append(profile)
        return Player(profile.new_page(), host.url)

    yield make
    for profile in profiles:
        profile.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def easel(new_player, site):
    return Easel(new_player(), site)


@pytest.fixture
def moving_player(new_player):
    return new_player(reduced_motion="no-preference")
