"""The notebook that a page offers, which must run from top to bottom without its hidden code."""

import copy
import re

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from book import notebooks
from book.executing import execute, outputs
from book.pages import hidden, page
from book.pages.page import Page

CANNOT_RUN = "이 셀에는 공개하지 않은 코드가 필요해서, 실행한 결과만 실었습니다."
# A cell that only has a body declares nothing for the others.
ONLY_A_BODY = re.compile(r"(\s*//.*)*\s*%%\s")


def of(source: Page) -> NotebookNode:
    """A cell that needs hidden code becomes text, so that no error takes its output's place."""
    notebook = copy.deepcopy(source.notebook)
    if notebooks.language(notebook) != "go":
        return notebook
    is_whole = all(map(ONLY_A_BODY.match, source.hidden_code.values()))
    failing = set() if is_whole else _failing(source)
    for place, cell in enumerate(notebook.cells):
        if place in failing or cell.source == hidden.WITHHELD:
            notebook.cells[place] = _as_text(cell)
    return notebook


def _failing(source: Page) -> set[int]:
    """The places of the cells that fail only without the hidden code, found by running them."""
    trial = copy.deepcopy(source.notebook)
    sound = {
        place: cell
        for place, cell in enumerate(trial.cells)
        if cell.cell_type == "code" and execute.MAY_FAIL not in notebooks.tags(cell)
    }
    for cell in sound.values():
        cell.metadata.tags = [execute.MAY_FAIL]
    saying = f"Trying {source.path.name} without its hidden code"
    outputs.give(trial, source.path, on_executing=lambda: print(saying, flush=True))
    return {place for place, cell in sound.items() if execute.failure_cause(cell)}


def _as_text(cell: NotebookNode) -> NotebookNode:
    blocks = [page.fenced(cell.source, "go"), f"*{CANNOT_RUN}*", *map(_shown, cell.outputs)]
    text: NotebookNode = new_markdown_cell("\n\n".join(blocks))
    del text["id"]
    text.update({"id": cell.id} if "id" in cell else {})
    return text


def _shown(output: NotebookNode) -> str:
    data = output.get("data", {})
    if "text/markdown" in data:
        return str(data["text/markdown"])
    if "text/html" in data:
        html = page.parse(data["text/html"])
        # An empty line would end the HTML.
        return re.sub(r"\n\s*\n", "\n", str(html.select_one("img.algo-picture") or html))
    if "image/png" in data:
        return f"![](data:image/png;base64,{''.join(data['image/png'].split())})"
    return page.fenced(output.get("text") or data.get("text/plain", ""), "")
