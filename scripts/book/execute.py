"""Runs a notebook's cells on our kernel, with no browser."""

import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from book import notebooks, paths
from book.errors import BookError

CELL_TIME_LIMIT_SECONDS = 300
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def execute(notebook: NotebookNode, path: Path) -> None:
    """Replaces the outputs of notebook, which was read from path. Writes no file."""
    kernel = notebook.metadata.get("kernelspec", {})
    if kernel.get("language", "go") != "go":
        raise BookError(f"{paths.shown(path)} is for the kernel {kernel['name']}, not for Go")

    current = 0

    def failure(cause: str) -> BookError:
        lines = notebook.cells[current].source.splitlines()
        source = "".join(f"    {line}\n" for line in lines[:8])
        return BookError(f"{paths.shown(path)}: cell {current + 1} failed\n{source}{cause}")

    def note_position(cell_index: int, **_: Any) -> None:
        nonlocal current
        current = cell_index

    def check(cell: NotebookNode, **_: Any) -> None:
        if cause := _failure_cause(cell):
            raise failure(cause)

    client = NotebookClient(
        notebook,
        kernel_name=paths.KERNEL_NAME,
        extra_arguments=["-raw_error"],
        resources={"metadata": {"path": str(path.parent)}},
        timeout=CELL_TIME_LIMIT_SECONDS,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        on_cell_start=note_position,
        on_cell_executed=check,
    )
    try:
        client.execute()
    except CellTimeoutError as error:
        raise failure(f"It ran for more than {CELL_TIME_LIMIT_SECONDS} s.") from error
    except DeadKernelError as error:
        raise failure("The kernel died.") from error


def _failure_cause(cell: NotebookNode) -> str:
    """Why the cell counts as failed, or nothing if it does not."""
    if "raises-exception" in notebooks.tags(cell):
        return ""
    if errors := [output.evalue for output in cell.outputs if output.output_type == "error"]:
        stderr = [output.text for output in cell.outputs if output.get("name") == "stderr"]
        return TERMINAL_COLOUR.sub("", "".join(stderr + errors)).strip()
    html = BeautifulSoup(notebooks.output_html(cell), "html.parser")
    if figure := html.select_one('.algo-figure[data-state="error"]'):
        return f"A figure shows an error: {figure.get_text(' ', strip=True)}"
    return ""
