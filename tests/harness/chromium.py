"""Finding Chromium. Run as a module, this installs one if there is none."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

SETTING = "SPIDER_CHROMIUM"
_SHELL = "chromium-headless-shell"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find(kind: BrowserType, *, lean: bool = False) -> str | None:
    """With `lean`, prefer the headless shell, which opens pages faster but keeps no profile."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} names {chosen}, which is no program.")
    downloaded = kind.executable_path
    on_path = next(filter(None, map(shutil.which, (_SHELL, *_NAMES) if lean else _NAMES)), None)
    return on_path or (downloaded if Path(downloaded).exists() else None)


@contextlib.contextmanager
def chromium(*flags: str, lean: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not (path := find(playwright.chromium, lean=lean)):
            raise RuntimeError("Chromium was not found. `tests/run` installs it.")
        yield playwright.chromium.launch(executable_path=path, args=flags)


def install_packages(*names: str) -> None:
    """From the system's packages, where that is Debian or one of its kin."""
    if shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        subprocess.run([*sudo, "apt-get", "update", "-qq"], check=False)
        subprocess.run([*sudo, "apt-get", "install", "-y", "-qq", *names], check=False)


def main() -> None:
    with sync_playwright() as playwright:
        if not find(playwright.chromium):
            download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            subprocess.run(download, check=False)
        if not find(playwright.chromium):
            install_packages("chromium", _SHELL)
        if not find(playwright.chromium):
            sys.exit(f"Chromium could not be installed. Install it, or name one in {SETTING}.")


if __name__ == "__main__":
    main()
