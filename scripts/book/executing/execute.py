"""Runs a notebook's cells on our kernel, with no browser."""

import asyncio
import os
import re
from pathlib import Path
from threading import Event
from typing import Any

from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from book import notebooks, paths
from book.errors import BookError, warn

CELL_TIME_LIMIT_SECONDS = 300
MAY_FAIL = "raises-exception"
# Has package kit verify an author's problems, and tells scripts/cells/go that nobody can type.
IN_BUILD = {"ALGONOTE_BUILD": "1"}
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def keeps_saved_outputs(notebook: NotebookNode, path: Path) -> bool:
    """Whether a notebook is published without running, as we have a kernel only for Go."""
    language = notebooks.language(notebook)
    if language != "go":
        warn(f"{paths.shown(path)} is in {language}, so it is published with its saved outputs")
    return language != "go"


def execute(notebook: NotebookNode, path: Path, stop: Event | None = None) -> None:
    """Replaces the outputs of notebook, which was read from path. Writes no file.

    Ctrl-C reaches only the main thread, so any other is interrupted through stop.
    """
    if (language := notebooks.language(notebook)) != "go":
        kernel = notebook.metadata.get("kernelspec", {}).get("name", language)
        raise BookError(f"{paths.shown(path)} is for the kernel {kernel}, not for Go")

    current = 0

    def failure(cause: str) -> BookError:
        lines = notebook.cells[current].source.splitlines()
        source = "".join(f"    {line}\n" for line in lines[:8])
        return BookError(f"{paths.shown(path)}: cell {current + 1} failed\n{source}{cause}")

    def note_position(cell_index: int, **_: Any) -> None:
        nonlocal current
        current = cell_index

    def check(cell: NotebookNode, **_: Any) -> None:
        if MAY_FAIL not in notebooks.tags(cell) and (cause := failure_cause(cell)):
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
        with asyncio.Runner(loop_factory=_LoopWithoutSignals) as runner:
            runner.run(_run_until_interrupted(client, stop or Event()))
    except CellTimeoutError as error:
        raise failure(f"It ran for more than {CELL_TIME_LIMIT_SECONDS} s.") from error
    except DeadKernelError as error:
        raise failure("The kernel died.") from error


class _LoopWithoutSignals(asyncio.SelectorEventLoop):
    """Leaves Ctrl-C to asyncio. nbclient would stop the kernel under itself and carry on."""

    def add_signal_handler(self, sig: int, callback: Any, *args: Any) -> None:  # type: ignore[override]
        pass


async def _run_until_interrupted(client: NotebookClient, stop: Event) -> None:
    async def cancel_on_stop(task: asyncio.Task[Any] | None) -> None:
        while not stop.is_set():
            await asyncio.sleep(0.1)
        if task:
            task.cancel()

    watcher = asyncio.create_task(cancel_on_stop(asyncio.current_task()))
    try:
        await client.async_execute(env=os.environ | IN_BUILD)
    finally:
        watcher.cancel()
        # nbclient reports a cancelled cell as a dead kernel.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError


def failure_cause(cell: NotebookNode) -> str:
    """Why the cell counts as failed, or nothing if it does not."""
    if errors := [output.evalue for output in cell.outputs if output.output_type == "error"]:
        stderr = [output.text for output in cell.outputs if output.get("name") == "stderr"]
        return TERMINAL_COLOUR.sub("", "".join(stderr + errors)).strip()
    html = BeautifulSoup(notebooks.output_html(cell), "html.parser")
    if figure := html.select_one('.algo-figure[data-state="error"]'):
        return f"A figure shows an error: {figure.get_text(' ', strip=True)}"
    return ""
