import socket
import subprocess
import sys
import venv

import pytest

import build
from spider import DEAL, Game, advise
from spider.server import HOST
from tests.browser.steps import play
from tests.harness.player import Player


@pytest.mark.sweep
def test_the_wheel_installs_cleanly_and_plays(browser, site, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-build-isolation", "-w", tmp_path, build.ROOT], check=True)
    venv.create(tmp_path / "env")
    programs = tmp_path / "env/bin"
    wheel = next(tmp_path.glob("spider*.whl"))
    offline = "--no-index", "--find-links", tmp_path
    subprocess.run([*pip, "--python", programs / "python", "install", *offline, wheel], check=True)

    def spider(*arguments):
        command = [programs / "spider", *arguments]
        return subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True)

    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    with spider("--no-browser", "--port", str(port)) as serving, browser.new_context() as profile:
        try:
            url = f"http://{HOST}:{port}/"
            assert url in serving.stdout.readline()
            player = Player(profile.new_page(), url).open_deal(2, 1234)
            play(player, Game(2, 1234), [DEAL], player.drag)
        finally:
            serving.terminate()

    assert spider("solve", "--suits", "2", "--deal", "1234").communicate()[0].startswith("A win in")
    table = Game(2, 1234).table
    assert spider("hint", str(table)).communicate()[0].startswith(str(advise(table).line[0]))
    assert [spider("export", "out").wait() for _ in range(2)] == [0, 0]
    assert (tmp_path / "out/sw.js").read_bytes() == (site / "sw.js").read_bytes()
    (tmp_path / "index.html").write_text("someone's own page")
    assert spider("export", ".").wait() == 1
    assert (tmp_path / "index.html").read_text() == "someone's own page"
