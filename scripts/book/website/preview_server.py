"""Serves a site on loopback, with a script in each page that follows the builds."""

import errno
import json
import uuid
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from book import paths
from book.errors import BookError
from book.website import output

LOOPBACK = "127.0.0.1"
SCRIPT = paths.ROOT / "web" / "preview" / "reload.js"
NO_PAGE = (
    '<!doctype html><meta charset="utf-8"><body><p>이 쪽은 없습니다. <a href="/">첫 쪽</a></p>'
)
# Takes the place of a worker that an ordinary server at this address left in the browser.
NO_WORKER = "skipWaiting(); onactivate = () => registration.unregister();"


def new_name() -> str:
    return uuid.uuid4().hex


@dataclass
class Status:
    """What pages are told."""

    site: str = field(default_factory=new_name)  # changes with each good build
    progress: str = ""
    failure: str = ""


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, folder: Path) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.folder = folder
        self.status = Status()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that opens again drops its connections."""


def listen(port: int, folder: Path) -> Server:
    """Takes any free port if that one is in use."""
    if not 0 <= port <= 65535:
        raise BookError(f"a port is between 0 and 65535, not {port}")
    try:
        return Server(port, folder)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        return Server(0, folder)


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.directory = str(self.server.folder)
        address = urlsplit(self.path).path
        file = Path(self.translate_path(self.path), "index.html" if address.endswith("/") else "")
        if address == "/.preview":
            self._send(json.dumps(asdict(self.server.status)).encode(), "application/json")
        elif address == f"/{output.WORKER}":
            self._send(NO_WORKER.encode(), "text/javascript")
        elif file.suffix == ".html":
            # Before the page is read, so that an old page never bears a new build's name.
            script = f'<script data-site="{self.server.status.site}">{SCRIPT.read_text()}</script>'
            page = file.read_bytes() if file.is_file() else NO_PAGE.encode()
            status = HTTPStatus.OK if file.is_file() else HTTPStatus.NOT_FOUND
            self._send(page + script.encode(), "text/html", status)
        else:
            # Dates count whole seconds, which two builds may share.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def do_HEAD(self) -> None:
        self.directory = str(self.server.folder)
        super().do_HEAD()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the builds."""

    def _send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
