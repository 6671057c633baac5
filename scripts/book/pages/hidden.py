"""Takes out of a notebook what its author hid, before anything is published from it."""

import copy
import re
from enum import Enum, auto

from nbformat import NotebookNode

from book import notebooks

# Quarto's option for each part of a cell, and the tags of Quarto and Jupyter Book that hide it.
HIDING_TAGS = {
    "include": {"remove-cell", "hide-cell"},
    "echo": {"remove-input", "hide-input", "remove-code", "hide-code"},
    "output": {"remove-output", "hide-output"},
}
SETTING = r"[ \t]*(include|echo|output)[ \t]*:[ \t]*[\"']?(\w+)"
CELL_OPTION = re.compile(rf"(?mi)^[ \t]*(?://|#)[ \t]*\|{SETTING}")
FRONT_MATTER_OPTION = re.compile(rf"(?mi)^{SETTING}")
WITHHELD = "// 이 셀의 코드는 공개하지 않았습니다."
ANSWER = "answer"


class Answers(Enum):
    """What becomes of the cells tagged as answers."""

    LEFT_OUT = auto()
    PUBLIC = auto()  # but where a page's practice panel takes their place
    SHOWN = auto()


def empty_answers(notebook: NotebookNode) -> list[str]:
    """Returns the type of each. Emptied before the notebook runs, they reach no output or program.

    They keep their places, so that messages count the cells as the author does.
    """
    found = [cell for cell in notebook.cells if ANSWER in map(str.lower, notebooks.tags(cell))]
    for cell in found:
        cell.source = ""
        cell.metadata.tags = ["remove-cell"]
    return [cell.cell_type for cell in found]


def shown_cells(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """Copies of the cells as readers may see them, by their number in the author's file."""
    defaults = _front_matter_options(notebook)
    shown = {}
    for number, cell in enumerate(copy.deepcopy(notebook.cells), 1):
        hidden = _hidden_parts(cell, defaults)
        if "include" in hidden:
            continue
        if cell.cell_type == "code":
            if "output" in hidden:
                cell.outputs = []
            if "echo" in hidden:
                cell.source = WITHHELD if notebooks.language(notebook) == "go" else ""
                cell.metadata.echo = False
                # A compiler's complaint quotes the code.
                cell.outputs = [out for out in cell.outputs if out.output_type != "error"]
                if not cell.outputs:
                    continue
        elif "echo" in hidden:
            continue
        shown[number] = cell
    return shown


def _front_matter_options(notebook: NotebookNode) -> list[tuple[str, str]]:
    raw = (cell.source for cell in notebook.cells if cell.cell_type == "raw")
    settings = next((source for source in raw if source.lstrip().startswith("---")), "")
    return FRONT_MATTER_OPTION.findall(settings)


def _hidden_parts(cell: NotebookNode, defaults: list[tuple[str, str]]) -> set[str]:
    options = [(part, str(cell.metadata[part])) for part in HIDING_TAGS if part in cell.metadata]
    if cell.cell_type == "code":
        options = defaults + options + CELL_OPTION.findall(cell.source)
    settings = {part.lower(): value.lower() for part, value in options}
    tags = {tag.lower().replace("_", "-") for tag in notebooks.tags(cell)}
    return {
        part
        for part, hiding in HIDING_TAGS.items()
        if tags & hiding or settings.get(part) in ("false", "no", "off")
    }
