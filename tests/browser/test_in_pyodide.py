"""The shipped library is trimmed to what the build saw imported, and the weights come late. Only
the shipped Python can show that no feature needs more."""

import subprocess
from pathlib import Path

import build

MONKEY = """
import sys
from tests.app.monkey import Monkey

def fail(_, error, __):
    raise SystemExit(repr(error))

# A job only reports its fault, so that play goes on.
sys.excepthook = fail
monkey = Monkey(1, has_weights=False)
monkey.play(120)
receive_weights(weights)
monkey.has_weights = True
monkey.play(450)
print(len(monkey.obeyed))
"""


def test_a_monkey_plays_under_the_shipped_python_before_and_after_the_weights(site):
    command = ["node", Path(__file__).with_name("in_pyodide.mjs"), site, MONKEY]
    ran = subprocess.run(command, cwd=build.WEB, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr[-3000:]
    assert int(ran.stdout) > 35
