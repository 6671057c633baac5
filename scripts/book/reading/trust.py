"""Decides which notebooks may run scripts when opened.

Jupyter trusts content, not names. A checksum list says which content is ours,
in a clone and in an archive alike.
"""

import hashlib
import shutil
import tempfile
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from nbformat.sign import NotebookNotary

from book import files, notebooks, paths
from book.errors import BookError

CHECKSUMS = paths.NOTEBOOKS / ".sha256sums"


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def shipped() -> dict[str, str]:
    """The checksum of each shipped notebook, by file name."""
    return parse(CHECKSUMS.read_text() if CHECKSUMS.exists() else "")


def parse(listing: str) -> dict[str, str]:
    lines = (line.partition("  ") for line in listing.splitlines())
    return {name: digest for digest, _, name in lines}


def record(path: Path, content: bytes) -> None:
    """Lists a notebook of the book whose outputs were just made here."""
    with files.lock("checksums"):
        listed = shipped() | {path.name: checksum(content)}
        present = sorted(name for name in listed if (paths.NOTEBOOKS / name).exists())
        text = "".join(f"{listed[name]}  {name}\n" for name in present)
        files.write_atomically(CHECKSUMS, text.encode())


def sign(path: Path, content: bytes) -> None:
    with files.lock("signatures"), NotebookNotary(data_dir=str(paths.JUPYTER / "data")) as notary:
        notary.sign(notebooks.parse(content, path))


def sign_listed(folder: Path, checksums: Collection[str]) -> None:
    """Trusts the notebooks in folder that are, byte for byte, as we shipped them."""
    for path in filter(Path.is_file, notebooks.find(folder)):
        content = path.read_bytes()
        if checksum(content) in checksums:
            sign(path, content)


def inherit(checkout: Path, brought: Iterable[Path]) -> None:
    """Trusts those of the files that another checkout's JupyterLab trusted."""
    with tempfile.TemporaryDirectory() as data:
        # Asking writes to the database, and that checkout stays as it is.
        for name in ("notebook_secret", "nbsignatures.db"):
            with suppress(FileNotFoundError):
                shutil.copy(checkout / paths.JUPYTER.relative_to(paths.ROOT) / "data" / name, data)
        with NotebookNotary(data_dir=data) as notary:
            for path in brought:
                with suppress(BookError):
                    if path.suffix == ".ipynb" and notary.check_signature(notebooks.read(path)):
                        sign(path, path.read_bytes())
