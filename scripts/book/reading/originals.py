"""The book as a checkout received it, whatever has been done to notebooks/ since."""

import io
import json
import os
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from book import paths
from book.reading import trust

SOURCES = "notebooks"
IGNORED = ".gitignore"
NOT_FOR_READERS = (
    "_theme",
    "_*.yml",
    "book.yml",
    ".algonote-*",
    ".DS_Store",
    ".git",
    ".ipynb_checkpoints",
    ".quarto",
    trust.CHECKSUMS.name,
)

Cell = dict[str, Any]


@dataclass(frozen=True)
class Originals:
    root: Path
    commit: str | None  # an archive has none
    files: dict[str, bytes]  # the lessons and what they show, by their path in notebooks/
    listed: set[str]  # the checksums of the lessons as shipped

    def is_shipped(self, name: str) -> bool:
        """If not, the lesson may hold an answer that was committed, or saved in an archive."""
        return not is_notebook(name) or trust.checksum(self.files[name]) in self.listed


def read(root: Path) -> Originals:
    if commit := _commit(root):
        listing = git(root, "show", f"{commit}:{SOURCES}/{trust.CHECKSUMS.name}") or b""
        listed = trust.parse(listing.decode())
        return Originals(root, commit, tree(root, commit), set(listed.values()))
    folder = root / SOURCES
    checksums = folder / trust.CHECKSUMS.name
    listed = trust.parse(checksums.read_text() if checksums.exists() else "")
    ours = (name for name in names_in(folder) if name in listed or not is_notebook(name))
    files = {name: (folder / name).read_bytes() for name in ours if (folder / name).is_file()}
    return Originals(root, None, files, set(listed.values()))


def _commit(root: Path) -> str | None:
    # While a pull is being merged, HEAD is the reader's own commit.
    for name in ("MERGE_HEAD", "HEAD"):
        if found := git(root, "rev-parse", "--verify", "--quiet", name):
            commit = found.decode().strip()
            is_under_an_archive = has_copies(root) and not has_copies(root, commit)
            return None if is_under_an_archive else commit
    return None


def has_copies(root: Path, commit: str | None = None) -> bool:
    """Whether the readers of a commit, or of the files in root, work on copies.

    Git ignores the copies' folder in every such version, wherever the code that makes them is.
    """
    if commit:
        ignored = git(root, "show", f"{commit}:{IGNORED}") or b""
    else:
        ignored = (root / IGNORED).read_bytes() if (root / IGNORED).exists() else b""
    return f"/{paths.COPIES.name}".encode() in ignored.split()


def git(root: Path, *arguments: str) -> bytes | None:
    """None if the command fails, or root is no clone."""
    if not (root / ".git").exists() or not shutil.which("git"):
        return None
    command = ["git", "--literal-pathspecs", *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True, check=False)
    return done.stdout if done.returncode == 0 else None


def tree(root: Path, commit: str) -> dict[str, bytes]:
    """The files of notebooks/ in a commit."""
    if not (archive := git(root, "archive", "--format=tar", commit, SOURCES)):
        return {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as members:
        return {
            member.name.removeprefix(f"{SOURCES}/"): file.read()
            for member in members
            if member.isfile() and is_for_readers(member.name)
            if (file := members.extractfile(member))
        }


def names_in(folder: Path) -> Iterator[str]:
    """The files and links under folder."""
    for parent, folders, others in os.walk(folder):
        folders[:] = sorted(filter(is_for_readers, folders))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted(filter(is_for_readers, others + links)):
            yield str(Path(parent, name).relative_to(folder))


def is_for_readers(name: str) -> bool:
    return not any(fnmatch(part, skip) for part in Path(name).parts for skip in NOT_FOR_READERS)


def is_notebook(name: str) -> bool:
    return name.endswith(".ipynb")


def cells(content: bytes) -> list[Cell] | None:
    """Each cell without what running or saving changes; None if content is no notebook."""
    try:
        return [written for cell in json.loads(content)["cells"] if (written := as_written(cell))]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def as_written(cell: Cell) -> Cell | None:
    """None for an empty cell, which Shift+Enter adds after the last."""
    source = "".join(cell["source"]).rstrip()
    attached = sorted(cell.get("attachments") or {})
    tags = cell.get("metadata", {}).get("tags", [])
    written = {"kind": cell["cell_type"], "source": source, "tags": tags, "attached": attached}
    return written if source or attached else None


def fingerprint(content: bytes) -> str:
    """Changes when a person edits a file, but not when a notebook is run or saved again."""
    written = cells(content)
    return trust.checksum(content if written is None else json.dumps(written).encode())
