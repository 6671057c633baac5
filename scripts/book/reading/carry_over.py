"""Finds work that was done in notebooks/, or in another checkout, and brings it to the copies."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from book import files, paths
from book.errors import BookError
from book.reading import originals, trust
from book.reading.copies import OWN, Copies, names_beside
from book.reading.originals import SOURCES, Originals, git

# The fingerprints of the lessons of 443fefd, whose readers saved their answers in notebooks/.
FIRST_RELEASE = {
    "e6bb2dc8764db44d2b9a7272afc8ea882a81eed03f89b331fde90a77ba7c5d10",
    "6719fd3e6048f44adb1c8e2e5bfd68ed5ea43a88ae286c1db3d7289ebc063f29",
    "0eda10dfd9ab8fe62382f95bda04ddd959d8c84454dd108b22c75f498c712d12",
    "3093994720ba0d6cf34aec59d2848c283cef85715ad3a3c49ef1e30298f343b6",
    "f6d557f978d4652c9244b1e2ba50b4a78d4c772b0729f923b606fe47977ab4fd",
    "74899fc526df639c2d6870ea257e1e0e952a15e6bde2649f626d0bd6de5d13d6",
    "6df175187d0b151c8dd674e667b376125856492d95fa6046b3e6dc32ad47187b",
    "27ee8585165daac108f7111d883be86f57c7b09d30f4f9ba8c1e5e441c2fd3ad",
    "b055e63118d07fb18cefc185fcf72a7643dc4b9ee46306fd2bcd9e5b7f261e0d",
}


@dataclass(frozen=True)
class Found:
    name: str
    content: bytes
    file: Path | None = None  # unless git holds it


def bring(copies: Copies, book: Originals, other: Originals) -> list[str]:
    """Copies the work in other, which may be book. Returns the names that it has here."""
    root = other.root
    theirs = Copies(root / paths.COPIES.name) if other is not book else None
    unedited = FIRST_RELEASE | _shipped(book) | (_shipped(other) if other.commit else set())
    ours = {*book.files, *(theirs.origins if theirs else [])}
    if theirs:
        unedited |= {origin.fingerprint for origin in theirs.origins.values() if origin.shipped}

    def edited(found: Found) -> bool:
        return found.name not in ours or originals.fingerprint(found.content) not in unedited

    work = list(filter(edited, _in_folder(theirs.folder))) if theirs else []
    work += filter(edited, [*_in_folder(root / SOURCES), *_in_index(other), *_in_stashes(root)])
    # An archive unpacked over the old one replaces the lessons, but not Jupyter's checkpoints.
    names = {found.name for found in work}
    work += (
        found
        for found in filter(edited, _in_checkpoints(root / SOURCES))
        if found.name in book.files and found.name not in names
    )

    brought = _link_again(copies, [theirs.folder, root / SOURCES] if theirs else [root / SOURCES])
    carried = list(copies.carried or [])
    for found in work:
        mark = trust.checksum(os.fsencode(found.name) + found.content)
        if mark not in carried or other is not book:
            brought += _place(copies, found)
            carried = sorted({*carried, mark})
    copies.carried = carried
    if other is not book:
        trust.inherit(root, [copies.folder / name for name in brought])
    return brought


def _shipped(book: Originals) -> set[str]:
    """An archive lists only its lessons, so any other file in it may be the reader's."""
    names = (name for name in book.files if book.commit or originals.is_notebook(name))
    return {originals.fingerprint(book.files[name]) for name in names if book.is_shipped(name)}


def _in_folder(folder: Path) -> Iterator[Found]:
    for name in originals.names_in(folder):
        if (folder / name).is_file():
            yield Found(name, (folder / name).read_bytes(), folder / name)


def _in_index(book: Originals) -> Iterator[Found]:
    """What is staged; in a conflict, each side whole and without markers."""
    for name in _staged(book):
        base = git(book.root, "show", f":1:{SOURCES}/{name}") or b""
        for stage in (0, 3, 2):
            content = git(book.root, "show", f":{stage}:{SOURCES}/{name}")
            if content and originals.fingerprint(content) != originals.fingerprint(base):
                yield Found(name, content)


def _staged(book: Originals) -> list[str]:
    compare = ("diff-index", "--cached", "--name-only", "-z", str(book.commit), "--", SOURCES)
    listing = os.fsdecode(git(book.root, *compare) or b"") if book.commit else ""
    names = {name.removeprefix(f"{SOURCES}/") for name in listing.split("\0") if name}
    return sorted(filter(originals.is_for_readers, names))


def _in_stashes(root: Path) -> Iterator[Found]:
    for stash in (git(root, "stash", "list", "--format=%H") or b"").decode().split():
        # A stash made since there are copies is an author's.
        if originals.has_copies(root, f"{stash}^1"):
            continue
        base = originals.tree(root, f"{stash}^1")
        untracked = originals.tree(root, f"{stash}^3")
        for name, content in (originals.tree(root, stash) | untracked).items():
            if name not in base or originals.fingerprint(content) != originals.fingerprint(
                base[name]
            ):
                yield Found(name, content)


def _in_checkpoints(folder: Path) -> Iterator[Found]:
    for path in sorted(folder.glob(".ipynb_checkpoints/*-checkpoint.ipynb")):
        yield Found(path.name.removesuffix("-checkpoint.ipynb") + ".ipynb", path.read_bytes())


def _link_again(copies: Copies, folders: list[Path]) -> list[str]:
    """A link to a folder stays a link."""
    linked = []
    for folder in folders:
        for name in originals.names_in(folder):
            if (folder / name).is_dir() and not os.path.lexists(copies.folder / name):
                (copies.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (copies.folder / name).symlink_to((folder / name).resolve())
                linked.append(name)
    return linked


def _place(copies: Copies, found: Found) -> list[str]:
    if originals.is_notebook(found.name) and originals.cells(found.content) is None:
        # Such as one with conflict markers, which JupyterLab could not open.
        return [str(copies.put_aside(found.name, found.content).relative_to(copies.folder))]
    fingerprint = originals.fingerprint(found.content)
    for name in names_beside(found.name, OWN):
        path = copies.folder / name
        if copies.fingerprint(name) == fingerprint:
            return []
        if not os.path.lexists(path) or copies.is_untouched(name):
            break
    copies.origins.pop(name, None)
    files.write_atomically(path, found.content)
    if found.file:
        shutil.copymode(found.file, path)
    return [name]


def leftovers(book: Originals) -> list[str]:
    """The files of a clone's notebooks/ that are not as committed."""
    if not book.commit:
        return []
    folder = book.root / SOURCES

    def differs(name: str) -> bool:
        path = folder / name
        if name not in book.files:
            return path.is_file()
        return not path.is_file() or path.read_bytes() != book.files[name]

    return sorted({*filter(differs, [*book.files, *originals.names_in(folder)]), *_staged(book)})


def restore_sources(copies: Copies, book: Originals) -> list[str]:
    """Puts notebooks/ back as committed. All that this replaces or removes is put aside first."""
    names = leftovers(book)
    if not names:
        return []
    folder = book.root / SOURCES
    for found in [*_in_folder(folder), *_in_index(book)]:
        if found.name in names and found.content != book.files.get(found.name):
            copies.put_aside(f"{SOURCES}/{found.name}", found.content)
    # `make notebooks` will have listed the edited lessons there.
    checksums = trust.CHECKSUMS.name
    tracked = [f"{SOURCES}/{name}" for name in (*names, checksums)]
    committed = [f"{SOURCES}/{name}" for name in (*book.files, checksums)]
    for command, targets in (("reset", tracked), ("checkout", committed)):
        if git(book.root, command, "--quiet", str(book.commit), "--", *targets) is None:
            raise BookError(f"`git {command}` failed in {SOURCES}/; see `git status`")
    for name in set(names) - set(book.files):
        (folder / name).unlink(missing_ok=True)
    return names
