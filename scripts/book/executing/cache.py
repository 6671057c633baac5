"""Remembers a notebook's outputs for as long as its inputs stay the same."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from book import files, notebooks, paths, programs
from book.executing import cell_programs, go_inputs
from book.website import output

FOLDER = paths.STATE / "cache" / "outputs"
VERSION = 2
NOT_DATA = {"_theme", "_quarto.yml", "book.yml", "__pycache__", "node_modules"}
# These count only for a notebook that names them, or opens files itself.
PROSE_AND_STYLE = {".md", ".css", ".scss", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf"}
STRING = re.compile(r'["`]([^"`\n]+)(?=["`])')


def entry(notebook: NotebookNode, path: Path) -> Path:
    """Where the outputs are kept. Prose is no input; the files that a cell may read are."""
    cells = notebooks.code_cells(notebook)
    ignored = set() if go_inputs.reaches_outside(notebook) else PROSE_AND_STYLE
    data = {file for file in files_under(path.parent) if file.suffix.lower() not in ignored}
    data.update(_files_named(cells, path.parent))
    inputs = [
        VERSION,
        programs.run("go", "env", "GOVERSION"),
        go_inputs.state(notebook),
        files.digest(sorted(file for file in data if os.access(file, os.R_OK))),
        [(cell.source, notebooks.tags(cell)) for cell in cells],
    ]
    return FOLDER / hashlib.sha256(json.dumps(inputs).encode()).hexdigest()


def save(entry: Path, notebook: NotebookNode) -> None:
    cells = notebooks.code_cells(notebook)
    results = [{"outputs": cell.outputs, "execution_count": cell.execution_count} for cell in cells]
    kept = {"cells": results, "programs": cell_programs.digests(cells)}
    files.write_atomically(entry, json.dumps(kept).encode())


def restore(entry: Path, notebook: NotebookNode) -> bool:
    """Gives the notebook its outputs, if they and their figures' programs are still kept."""
    if not entry.exists():
        return False
    kept = json.loads(entry.read_bytes())
    results = list(map(nbformat.from_dict, kept["cells"]))
    # A program is named by its cell alone, so a run with other Go may have replaced it.
    if not cell_programs.all_present(results) or cell_programs.digests(results) != kept["programs"]:
        return False
    for cell, result in zip(notebooks.code_cells(notebook), results, strict=True):
        cell.update(result)
    return True


def files_under(folder: Path) -> Iterator[Path]:
    """Those that may be data."""
    return _files_under(folder, set())


def _files_under(folder: Path, visited: set[Path]) -> Iterator[Path]:
    """Follows links to folders, and passes over built sites."""
    if folder.resolve() in visited or (folder / output.MANIFEST).exists():
        return
    visited.add(folder.resolve())
    for path in sorted(folder.glob("[!.]*")):
        if path.name in NOT_DATA or path.suffix == ".ipynb":
            continue
        if path.is_dir():
            yield from _files_under(path, visited)
        elif path.is_file():
            yield path


def _files_named(cells: list[NotebookNode], folder: Path) -> Iterator[Path]:
    """A file elsewhere counts if a string in the code names it."""
    named = (folder / text for cell in cells for text in STRING.findall(cell.source))
    # Unlike Path.is_file, this takes any text, however long.
    return filter(os.path.isfile, named)
