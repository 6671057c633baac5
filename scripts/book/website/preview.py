"""`make preview`: serves a site, and builds it again whenever what it is made from is saved."""

import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from threading import Thread

from book import paths
from book.errors import BookError
from book.executing import cache, go_inputs
from book.pages import settings_file
from book.website import first_look, output, preview_server
from book.website.preview_server import Server, Status
from book.website.site_command import SiteCommand

POLL_SECONDS = 0.25
SOURCES = (*go_inputs.PACKAGES, "cmd", "web")

Snapshot = dict[Path, tuple[int, int]]


def serve(port: int, command: SiteCommand) -> None:
    command = command.or_last()
    with (
        preview_server.listen(port, _output(command), command.folder) as server,
        tempfile.TemporaryDirectory() as temporary,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{preview_server.LOOPBACK}:{server.server_port}/"
        print(f"Serving {paths.shown(server.folder)}/ at {address} (Ctrl-C stops)", flush=True)
        print(f"It follows what is saved in {paths.shown(command.folder)}/", flush=True)
        try:
            if not (server.folder / output.MANIFEST).exists():
                _show_first_look(command, server, Path(temporary, "site"))
            _follow(command, server)
        finally:
            server.shutdown()


def _output(command: SiteCommand) -> Path:
    # The build gives the same warnings.
    with redirect_stderr(io.StringIO()):
        return command.settings().output


def _show_first_look(command: SiteCommand, server: Server, folder: Path) -> None:
    """It stays out of the site's folder, so that nobody publishes it."""
    server.status.progress, server.status.is_first = "…", True
    # The build that follows says the same, and what is wrong.
    with suppress(BookError), redirect_stderr(io.StringIO()), redirect_stdout(io.StringIO()):
        first_look.write(command.settings(), folder)
        server.folder, server.status.site = folder, preview_server.new_name()
    if server.folder == folder:
        print("The lessons can be read now. The rest of the site follows", flush=True)


def _follow(command: SiteCommand, server: Server) -> None:
    folder = command.folder
    is_repeat = False
    while True:
        sources, data = _sources(folder), _data(folder)
        if _build(command, server.status, sources):
            with suppress(BookError):
                server.folder = _output(command)
            server.status.site, server.status.is_first = preview_server.new_name(), False
        # Data that changed during two builds in a row is taken to be written by a cell.
        is_repeat = not is_repeat and data != _data(folder)
        if is_repeat:
            continue
        data = _data(folder)
        while (sources, data) == (_sources(folder), _data(folder)):
            time.sleep(POLL_SECONDS)


def _build(command: SiteCommand, status: Status, sources: Snapshot) -> bool:
    """Whether it succeeded. A save ends it, as its cell may be the endless one just mended."""
    printed: list[str] = []

    def relay(lines: Iterable[str], is_error: bool) -> None:
        for line in lines:
            print(line, end="", file=sys.stderr if is_error else sys.stdout, flush=True)
            if is_error:
                printed.append(line)
            else:
                status.progress = line.strip()

    status.progress = "…"
    with subprocess.Popen(
        [sys.executable, "-E", "-s", "-X", "utf8", paths.SCRIPTS / "main.py", *command.words()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        # Ctrl-C reaches it through us alone: a second signal would cut its clearing up short.
        start_new_session=True,
    ) as build:
        streams = ((build.stdout, False), (build.stderr, True))
        relays = [Thread(target=relay, args=stream) for stream in streams]
        try:
            for thread in relays:
                thread.start()
            while build.poll() is None and sources == _sources(command.folder):
                with suppress(subprocess.TimeoutExpired):
                    build.wait(POLL_SECONDS)
            has_failed = bool(build.poll())
        finally:
            build.terminate()
            build.wait()
            for thread in filter(Thread.is_alive, relays):
                thread.join()
    status.failure, status.progress = "".join(printed).strip() if has_failed else "", ""
    return build.returncode == 0


def _sources(folder: Path) -> Snapshot:
    """Of what only an author writes."""
    own = [file for file in folder.glob("*") if settings_file.SETTINGS_FILE.fullmatch(file.name)]
    notebooks = [folder] if folder.is_file() else folder.glob("[!.]*.ipynb")
    ours = [paths.NOTEBOOKS / settings_file.QUARTO_NAME]
    for top in (paths.THEME, *(paths.ROOT / name for name in SOURCES)):
        for parent, folders, names in os.walk(top):
            folders[:] = set(folders) - {"node_modules", "testdata", "__pycache__"}
            ours += [Path(parent, name) for name in names if not name.startswith(".")]
    return _snapshot([*own, *notebooks, *ours])


def _data(folder: Path) -> Snapshot:
    return _snapshot(cache.files_under(folder))


def _snapshot(found: Iterable[Path]) -> Snapshot:
    seen = {}
    for file in found:
        # An editor may be replacing it.
        with suppress(OSError):
            stat = file.stat()
            seen[file] = (stat.st_mtime_ns, stat.st_size)
    return seen
