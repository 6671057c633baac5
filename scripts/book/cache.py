"""Remembers a notebook's outputs for as long as its inputs stay the same."""

import hashlib
import json
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from book import files, notebooks, paths, programs

FOLDER = paths.STATE / "cache" / "outputs"


def entry(notebook: NotebookNode, path: Path) -> Path:
    """Where the outputs are kept. Prose is no input; the files beside the notebook are."""
    inputs = [
        programs.run("go", "env", "GOVERSION"),
        files.digest(files.go_sources() + files.sources("scripts/book/execute.py")),
        files.digest(notebooks.resources(path.parent)),
        [(cell.source, notebooks.tags(cell)) for cell in notebooks.code_cells(notebook)],
    ]
    return FOLDER / hashlib.sha256(json.dumps(inputs).encode()).hexdigest()


def save(entry: Path, notebook: NotebookNode) -> None:
    results = [
        {"outputs": cell.outputs, "execution_count": cell.execution_count}
        for cell in notebooks.code_cells(notebook)
    ]
    files.write_atomically(entry, json.dumps(results).encode())


def restore(entry: Path, notebook: NotebookNode) -> None:
    results = json.loads(entry.read_bytes())
    for cell, result in zip(notebooks.code_cells(notebook), results, strict=True):
        cell.update(nbformat.from_dict(result))
