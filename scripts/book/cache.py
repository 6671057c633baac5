"""Remembers a notebook's outputs for as long as its inputs stay the same."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from book import cell_programs, files, notebooks, output, paths, programs

FOLDER = paths.STATE / "cache" / "outputs"
NOT_DATA = {"_theme", "_quarto.yml", "book.yml", "__pycache__", "node_modules"}
STRING = re.compile(r'["`]([^"`\n]+)(?=["`])')


def entry(notebook: NotebookNode, path: Path) -> Path:
    """Where the outputs are kept. Prose is no input; the files that a cell may read are."""
    cells = notebooks.code_cells(notebook)
    data = {*_files_under(path.parent, set()), *_files_named(cells, path.parent)}
    inputs = [
        programs.run("go", "env", "GOVERSION"),
        files.digest(files.go_sources() + files.sources("scripts/book/execute.py")),
        files.digest(sorted(file for file in data if os.access(file, os.R_OK))),
        [(cell.source, notebooks.tags(cell)) for cell in cells],
    ]
    return FOLDER / hashlib.sha256(json.dumps(inputs).encode()).hexdigest()


def save(entry: Path, notebook: NotebookNode) -> None:
    results = [
        {"outputs": cell.outputs, "execution_count": cell.execution_count}
        for cell in notebooks.code_cells(notebook)
    ]
    files.write_atomically(entry, json.dumps(results).encode())


def restore(entry: Path, notebook: NotebookNode) -> bool:
    """Gives the notebook its outputs, if they and their figures' programs are still kept."""
    if not entry.exists():
        return False
    results = list(map(nbformat.from_dict, json.loads(entry.read_bytes())))
    if not cell_programs.all_present(results):
        return False
    for cell, result in zip(notebooks.code_cells(notebook), results, strict=True):
        cell.update(result)
    return True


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
