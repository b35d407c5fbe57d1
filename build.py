"""Build the site into dist/, and with --serve play it. Needs Python 3.11+ and Node 20+."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from spider import server

ROOT = Path(__file__).resolve().parent
WEB, DIST = ROOT / "web", ROOT / "dist"


def run(program: str, *arguments: str) -> None:
    if not (path := shutil.which(program)):
        sys.exit(f"Building the site needs Node 20 or later, and `{program}` is not on the PATH.")
    subprocess.run([path, *arguments], cwd=WEB, check=True)


def fetch_packages() -> None:
    """Install the pinned runtime and tools, unless this lock file's are there already."""
    lock, installed = WEB / "package-lock.json", WEB / "node_modules" / "installed-lock.json"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        shutil.copyfile(lock, installed)


def build(folder: Path = DIST) -> None:
    fetch_packages()
    run("node", "tools/bundle.js", str(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="serve the site on 127.0.0.1")
    parser.add_argument("--port", type=server.port_number, default=server.PORT)
    options = parser.parse_args()
    build()
    print(f"Built {DIST}")
    if options.serve:
        server.serve(DIST, options.port, open_browser=False)


if __name__ == "__main__":
    main()
