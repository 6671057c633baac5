"""Decides which notebooks may run scripts when opened.

Jupyter trusts content, not names. A checksum list says which content is ours,
in a clone and in an archive alike.
"""

import hashlib
from pathlib import Path

from nbformat.sign import NotebookNotary

from book import files, notebooks, paths

CHECKSUMS = paths.NOTEBOOKS / ".sha256sums"


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def shipped() -> dict[str, str]:
    """The checksum of each shipped notebook, by file name."""
    lines = CHECKSUMS.read_text().splitlines() if CHECKSUMS.exists() else []
    return {name: digest for digest, _, name in (line.partition("  ") for line in lines)}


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


def sign_shipped(folder: Path) -> None:
    """Trusts the notebooks in folder that are, byte for byte, as we shipped them."""
    ours = set(shipped().values())
    for path in notebooks.find(folder):
        content = path.read_bytes()
        if checksum(content) in ours:
            sign(path, content)
