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

from book import files, paths
from book.errors import BookError
from book.website import output

LOOPBACK = "127.0.0.1"
LAST_PORT = 65535
# Beside Jupyter's settings, which `make clean` keeps.
PORTS, PORTS_VERSION = paths.JUPYTER / "preview-ports.json", 1
SCRIPT = paths.ROOT / "web" / "preview" / "reload.js"
NO_PAGE = '<!doctype html><meta charset="utf-8"><body><p>{} <a href="/">첫 쪽</a></p>'
MISSING, COMING = "이 쪽은 없습니다.", "이 쪽은 아직 만드는 중입니다. 다 되면 저절로 열립니다."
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
    is_first: bool = False  # no build has ended well yet


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, folder: Path) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.folder = folder
        self.status = Status()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that opens again drops its connections."""


def listen(wanted: int, folder: Path, notebooks: Path) -> Server:
    """A browser keeps drafts by address, so notebooks stay on the port that they first got."""
    if not 0 <= wanted <= LAST_PORT:
        raise BookError(f"a port is between 0 and {LAST_PORT}, not {wanted}")
    version, ports = json.loads(PORTS.read_bytes()) if PORTS.exists() else (PORTS_VERSION, {})
    if version != PORTS_VERSION:
        raise BookError(f"{paths.shown(PORTS)} is from a later release")
    key = f"{wanted} {paths.shown(notebooks)}"
    for port in [ports[key]] if key in ports else range(wanted, LAST_PORT + 1):
        try:
            server = Server(port, folder)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            continue
        if port:
            files.write_atomically(PORTS, json.dumps([version, ports | {key: port}]).encode())
        return server
    raise BookError(
        f"port {port} is in use, and your browser keeps this site's drafts and progress under it. "
        f"Stop what uses it, which may be another `make preview`, or start afresh on another "
        f"port with ARGS=--port={port + 1}"
    )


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
            page = file.read_bytes() if file.is_file() else b""
            status = HTTPStatus.OK if page else HTTPStatus.NOT_FOUND
            page = (
                page or NO_PAGE.format(COMING if self.server.status.is_first else MISSING).encode()
            )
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
