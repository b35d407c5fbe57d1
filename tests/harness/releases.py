"""The last release, built from the repository's history, to compare with and to update from."""

import subprocess
import sys
from pathlib import Path

import build

RELEASE = "0789d9a"


def built_release() -> Path:
    folder = build.ROOT / f".release-{RELEASE}"
    if not (folder / "dist").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=build.ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    return folder / "dist"
