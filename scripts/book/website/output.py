"""Puts a built site into a folder that may also hold the publisher's own files."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from book import files, paths
from book.errors import BookError

# After its heading, one line for each file that a build wrote. clean.sh reads it too.
MANIFEST = ".algonote-files"
HEADING = "# algonote site 1"

# Browsers look here for the next release, so the name must never change.
WORKER = "service-worker.js"


def install(built: Path, output: Path) -> None:
    """Replaces and removes only files that a build wrote. The next build mends an interruption."""
    new = {file.relative_to(built).as_posix() for file in built.rglob("*") if file.is_file()}
    with files.lock("site"):
        old = _written(output)
        theirs = {name for name in new - old if (output / name).exists()}
        if clashes := sorted(name for name in theirs if not _same(built / name, output / name)):
            raise BookError(
                f"{paths.shown(output)} holds files that no build wrote, and the site needs "
                f"their names; move them away first: {', '.join(clashes)}"
            )
        new -= theirs
        _record(output, old | new)
        # Pages go late and the worker last, so that none names a file that is not there yet.
        for name in sorted(new, key=lambda name: (name == WORKER, name.endswith(".html"))):
            files.write_atomically(output / name, (built / name).read_bytes())
        for name in old - new:
            _remove(output, name)
        _record(output, new)
        # Tells GitHub Pages to serve the folder as it is.
        (output / ".nojekyll").touch()


def _same(ours: Path, theirs: Path) -> bool:
    return theirs.is_file() and theirs.read_bytes() == ours.read_bytes()


def _record(output: Path, names: set[str]) -> None:
    lines = [HEADING, *sorted(names)]
    files.write_atomically(output / MANIFEST, "".join(f"{line}\n" for line in lines).encode())


def _remove(output: Path, name: str) -> None:
    (output / name).unlink(missing_ok=True)
    with suppress(OSError):
        for emptied in PurePosixPath(name).parents[:-1]:
            (output / emptied).rmdir()


def _written(output: Path) -> set[str]:
    manifest = output / MANIFEST
    if not manifest.exists():
        return set()
    heading, *names = manifest.read_text().rstrip("\n").split("\n")
    if heading != HEADING:
        raise BookError(f"{paths.shown(manifest)} is damaged, or from a later release")
    home = output.resolve()
    return {name for name in names if name and (home / name).resolve().is_relative_to(home)}
