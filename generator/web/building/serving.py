"""Serving a built site to this computer alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these types from its registry, where they are often wrong.
    extensions_map = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".html": "text/html",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        # A browser hangs up whenever its tab is closed.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""


def local_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """If the port is taken, any free one will do."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)
