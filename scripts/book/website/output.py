"""Puts a built site into a folder that may also hold the publisher's own files."""

from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from book import files, paths
from book.errors import BookError

# After its heading, one line for each file that a build wrote. clean.sh reads it too.
MANIFEST = ".algonote-files"
HEADING = "# algonote site 1"

# Browsers look here for the next release, so the name must never change.
WORKER = "service-worker.js"

FIRST_RELEASE_FILES = {"algonote.js", "engine.bin", "licenses.txt", "search.js", "search.json"}


def install(built: Path, output: Path) -> None:
    """Replaces and removes only files that a build wrote. The next build mends an interruption."""
    new = {file.relative_to(built).as_posix() for file in built.rglob("*") if file.is_file()}
    with files.lock("site"):
        old = _written(output, new)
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


def _written(output: Path, new: set[str]) -> set[str]:
    manifest = output / MANIFEST
    if manifest.exists():
        heading, *names = manifest.read_text().rstrip("\n").split("\n")
        if heading != HEADING:
            raise BookError(f"{paths.shown(manifest)} is damaged, or from a later release")
    else:
        names = list(_written_by_first_release(output, new))
    home = output.resolve()
    return {name for name in names if name and (home / name).resolve().is_relative_to(home)}


def _written_by_first_release(output: Path, new: set[str]) -> set[str]:
    """That release kept no manifest, but its pages are known by their scripts."""
    written: set[str] = set()
    for file in output.glob("*.html"):
        page = BeautifulSoup(file.read_bytes(), "html.parser")
        if not page.select_one('script[src="algonote.js"][data-links]'):
            continue
        written |= {file.name, *FIRST_RELEASE_FILES}
        written |= _addresses(page, '.book-download a, [src^="site_libs/"], [href^="site_libs/"]')
        written |= _addresses(page, f'img[src^="{file.stem}_files/"]')
        # The publisher may have added what else a page names, so it is replaced but never removed.
        written |= new & _addresses(page, "[src], [href]")
        written |= {name for name in new if name.startswith("site_libs/")}
    return {name for name in written if (output / name).is_file() and not _is_foreign(output, name)}


def _is_foreign(output: Path, name: str) -> bool:
    return name.endswith(".html") and b"data-links" not in (output / name).read_bytes()


def _addresses(page: BeautifulSoup, selector: str) -> set[str]:
    addresses = (str(tag.get("src") or tag.get("href")) for tag in page.select(selector))
    return {unquote(urlsplit(address).path).removeprefix("./") for address in addresses}
