"""Gives a notebook its outputs, executing it only if they are not known already."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

from nbformat import NotebookNode

from book.executing import cache, go_inputs
from book.executing.execute import execute


def give(
    notebook: NotebookNode,
    path: Path,
    stop: Event | None = None,
    on_executing: Callable[[], None] = lambda: None,
) -> bool:
    """Returns whether it was executed."""
    entry = cache.entry(notebook, path)
    if cache.restore(entry, notebook):
        return False
    on_executing()
    go_before = go_inputs.state(notebook)
    execute(notebook, path, stop)
    # Outputs belong to no one state of Go that was edited meanwhile.
    if go_inputs.state(notebook) == go_before:
        cache.save(entry, notebook)
    return True
