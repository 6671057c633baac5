"""`make notebooks`: executes notebooks and saves their outputs in place."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from nbformat import NotebookNode

from book import files, notebooks, paths
from book.errors import BookError
from book.executing import side_by_side
from book.executing.execute import execute
from book.reading import trust

TRUSTING = Lock()


def refresh(target: Path) -> None:
    found = notebooks.find(target)
    failed = []
    with side_by_side.started(_refresh_one, found, side_by_side.width(_readable(found))) as runs:
        for path, run in zip(found, runs, strict=True):
            try:
                print(f"Executed {paths.shown(path)} in {run.result():.0f} s", flush=True)
            except BookError as error:
                print(error, file=sys.stderr)
                failed.append(path.name)
    if failed:
        raise BookError(f"left unchanged: {', '.join(failed)}")


def _readable(found: list[Path]) -> list[NotebookNode]:
    """Any other is reported in its turn."""
    read = []
    for path in found:
        with suppress(BookError):
            read.append(notebooks.read(path))
    return read


def _refresh_one(path: Path, stop: Event) -> float:
    """Returns the seconds that it took."""
    started = time.monotonic()
    before = path.read_bytes()
    notebook = notebooks.parse(before, path)
    execute(notebook, path, stop)
    after = notebooks.serialize(notebook)
    if path.read_bytes() != before:
        raise BookError(f"{paths.shown(path)} was edited while it ran; run it again")
    files.write_atomically(path, after)
    with TRUSTING:
        trust.sign(path, after)
        if path.parent == paths.NOTEBOOKS:
            trust.record(path, after)
    return time.monotonic() - started
