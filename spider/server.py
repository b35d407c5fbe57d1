"""Serving the built site to this machine alone."""

import argparse
import contextlib
import errno
import sys
import webbrowser
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from spider.text import command as text

HOST = "127.0.0.1"
PORT = 8104
"""The port is fixed, because a browser keeps saves apart by port."""

# The system's own table can be wrong about these, and browsers insist on them.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def handle(self) -> None:
        # A browser hangs up whenever it no longer wants a file.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # An asset is named after its content. The rest, errors too, must be fresh after an upgrade.
        lasting = code < HTTPStatus.BAD_REQUEST and self.path.startswith("/assets/")
        self.send_header("Cache-Control", "max-age=600" if lasting else "no-cache")

    def log_message(self, *_: object, **__: object) -> None:
        """Requests are not worth a line each."""


class Server(ThreadingHTTPServer):
    # On Windows this would let a second server share a busy port.
    allow_reuse_address = sys.platform != "win32"


def port_number(typed: str) -> int:
    if not (typed.isdecimal() and 1 <= int(typed) <= 65535):
        raise argparse.ArgumentTypeError(text.BAD_PORT)
    return int(typed)


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    address = f"http://{HOST}:{port}/"
    try:
        server = Server((HOST, port), partial(Handler, directory=str(site)))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            sys.exit(text.cannot_serve(port, error))
        sys.exit(text.port_busy(port, address))
    print(text.serving(address), flush=True)
    if open_browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
