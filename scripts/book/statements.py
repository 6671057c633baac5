"""The problems that a notebook's cells state, as internal/app/practice writes them."""

import re
from collections.abc import Iterable

from nbformat import NotebookNode

from book import notebooks

ROOT = re.compile(r'<div class="algo-problem" data-version="1" data-problem="([\w-]+)"[^>]*>')
BARE_CALLS = re.compile(r"\s*%%\s*((charts|kit)\.Practice\([\w\"-]+\)\s*)+")
# These ask for Go in the cell, which only a notebook's reader can write.
FOR_NOTEBOOKS = {"starter", "answer"}


def roots(cell: NotebookNode) -> list[re.Match[str]]:
    """The opening tag of each, with the problem's number or name as its group."""
    outputs = cell.get("outputs", [])
    texts = (output.get("data", {}).get("text/markdown", "") for output in outputs)
    return [root for text in texts if (root := ROOT.match(text))]


def stated(cells: Iterable[NotebookNode]) -> set[str]:
    return {root[1] for cell in cells for root in roots(cell)}


def for_page(cells: dict[int, NotebookNode], shows_answers: bool) -> dict[int, NotebookNode]:
    """Leaves out the cells whose place the panels take."""
    if shows_answers or not stated(cells.values()):
        return cells
    return {
        number: cell
        for number, cell in cells.items()
        if roots(cell) or FOR_NOTEBOOKS.isdisjoint(notebooks.tags(cell))
    }


def only_states(cell: NotebookNode) -> bool:
    return bool(roots(cell) and BARE_CALLS.fullmatch(cell.source))
