"""`make notebooks`: executes notebooks and saves their outputs in place."""

import sys
import time
from pathlib import Path

from book import files, notebooks, paths, trust
from book.errors import BookError
from book.execute import execute


def refresh(target: Path) -> None:
    failed = []
    for path in notebooks.find(target):
        started = time.monotonic()
        try:
            _refresh_one(path)
        except BookError as error:
            print(error, file=sys.stderr)
            failed.append(path.name)
        else:
            print(f"Executed {paths.shown(path)} in {time.monotonic() - started:.0f} s", flush=True)
    if failed:
        raise BookError(f"left unchanged: {', '.join(failed)}")


def _refresh_one(path: Path) -> None:
    before = path.read_bytes()
    notebook = notebooks.parse(before, path)
    execute(notebook, path)
    after = notebooks.serialize(notebook)
    if path.read_bytes() != before:
        raise BookError(f"{paths.shown(path)} was edited while it ran; run it again")
    files.write_atomically(path, after)
    trust.sign(path, after)
    if path.parent == paths.NOTEBOOKS:
        trust.record(path, after)
