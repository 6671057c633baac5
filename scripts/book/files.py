"""File operations that are safe to interrupt and to run side by side."""

import fcntl
import hashlib
import os
import shutil
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from book import paths, programs

NOT_SOURCES = {"testdata", "__pycache__", "node_modules"}
TESTS = ("_test.go", ".test.js")


def write_atomically(path: Path, content: bytes) -> None:
    """Leaves either the old content or the new, never a part."""
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".algonote-{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Keeps other processes out. The system frees the lock if this one dies."""
    folder = paths.STATE / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / name).open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print(f"Waiting for another run to finish with {name}", file=sys.stderr)
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def sources(*names: str) -> list[Path]:
    """The files at or under the given paths of the checkout, but for tests and caches."""
    found = [paths.ROOT / name for name in names]
    for top in list(found):
        for parent, folders, others in os.walk(top):
            folders[:] = set(folders) - NOT_SOURCES
            found += [Path(parent, name) for name in others if not name.endswith(TESTS)]
    return sorted(filter(Path.is_file, found), key=str)


def go_sources(program: str = "./...") -> list[Path]:
    """The files of every package of ours and what they embed, or only those a program imports."""
    template = "".join(
        "{{range ." + kind + "}}{{$.Dir}}/{{.}}\n{{end}}" for kind in ("GoFiles", "EmbedFiles")
    )
    template = "{{if and .Module .Module.Main}}" + template + "{{end}}"
    listings = [
        programs.run("go", "list", "-e", "-deps", "-f", template, program, env=target)
        for target in ({}, programs.BROWSER)
    ]
    found = {Path(line) for listing in listings for line in listing.splitlines() if line}
    return sorted({*found, paths.ROOT / "go.mod"})


def digest(files: Iterable[Path]) -> str:
    """Changes with the files' names or contents, but not when the checkout moves."""
    total = hashlib.sha256()
    for file in files:
        total.update(os.fsencode(paths.shown(file)))
        total.update(hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()
