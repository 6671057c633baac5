"""`make preview`: serves the site on loopback."""

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from book import paths, settings, site
from book.errors import BookError

LOOPBACK = "127.0.0.1"


def serve(port: int) -> None:
    if not 0 <= port <= 65535:
        raise BookError(f"a port is between 0 and 65535, not {port}")
    if not (paths.SITE / "index.html").exists():
        site.build(settings.load(paths.NOTEBOOKS))
    with listen(port) as server:
        print(
            f"Serving site/ at http://{LOOPBACK}:{server.server_port}/ (Ctrl-C stops)", flush=True
        )
        server.serve_forever()


def listen(port: int) -> ThreadingHTTPServer:
    """Takes any free port if that one is in use."""
    handler = partial(SimpleHTTPRequestHandler, directory=paths.SITE)
    try:
        return ThreadingHTTPServer((LOOPBACK, port), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        return ThreadingHTTPServer((LOOPBACK, 0), handler)
