"""Takes out of a notebook what its author hid, before anything is published from it."""

import copy
import re
from enum import Enum, auto
from urllib.parse import unquote

from nbformat import NotebookNode

from book import notebooks
from book.pages import prose, secrecy

# Quarto's option for each part of a cell, and the tags of Quarto and Jupyter Book that hide it.
HIDING_TAGS = {
    "include": {"remove-cell", "hide-cell"},
    "echo": {"remove-input", "hide-input", "remove-code", "hide-code"},
    "output": {"remove-output", "hide-output"},
}
# Any other value hides, so that a misspelt false does too.
SHOWING = {"true", "yes", "on", "fenced", "asis"}
CELL_OPTION = re.compile(r"(?m)^[ \t]*(?://|#)[ \t]*\|[ \t]*([\w-]+)[ \t]*[:=]?[ \t]*(.*)$")
FRONT_MATTER_OPTION = re.compile(r"(?i)\b(include|echo|output)\s*:[ \t\"']*(true|false|no|off)\b")
WITHHELD = "// 이 셀의 코드는 공개하지 않았습니다."
ANSWER = "answer"
ANSWER_TAGS = {*secrecy.ANSWERS, "답", "풀이", "해설"}


class Answers(Enum):
    """What becomes of the cells tagged as answers."""

    LEFT_OUT = auto()
    PUBLIC = auto()  # but where a page's practice panel takes their place
    SHOWN = auto()


def labels(cell: NotebookNode) -> dict[str, str]:
    """Its tags, and the options and metadata that are switched on: as typed, by plain spelling."""
    typed = notebooks.tags(cell)
    for key, value in _options(cell):
        if key == "tags":
            typed += re.findall(r"[^\s\[\],\"']+", value)
        elif value in ("", "true", "yes", "on", "1"):
            typed.append(key)
    return {"-".join(secrecy.words(label)): label for label in typed}


def is_answer(cell: NotebookNode) -> bool:
    return any(label.replace("-", "") in ANSWER_TAGS for label in labels(cell))


def empty_answers(notebook: NotebookNode) -> list[str]:
    """Returns the type of each. Emptied before the notebook runs, they reach no output or program.

    They keep their places, so that messages count the cells as the author does.
    """
    found = list(filter(is_answer, notebook.cells))
    for cell in found:
        cell.source = ""
        cell.metadata.tags = ["remove-cell"]
    return [cell.cell_type for cell in found]


def parts(notebook: NotebookNode) -> list[set[str]]:
    """Of each cell, the keys of HIDING_TAGS that are hidden."""
    defaults = FRONT_MATTER_OPTION.findall(prose.front_matter(notebook.cells).lower())
    found = []
    for cell in notebook.cells:
        options = dict((defaults if cell.cell_type == "code" else []) + _options(cell))
        found.append(
            {
                part
                for part, tags in HIDING_TAGS.items()
                if tags & labels(cell).keys() or options.get(part, "true") not in SHOWING
            }
        )
    return found


def code(notebook: NotebookNode) -> dict[int, str]:
    """That which runs and is not shown, by its cell's number."""
    return {
        number: cell.source
        for number, (cell, hidden) in enumerate(
            zip(notebook.cells, parts(notebook), strict=True), 1
        )
        if cell.cell_type == "code" and cell.source and hidden & {"include", "echo"}
    }


def shown_cells(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """Copies of the cells as readers may see them, by their number in the author's file."""
    shown = {}
    cells = zip(copy.deepcopy(notebook.cells), parts(notebook), strict=True)
    for number, (cell, hidden) in enumerate(cells, 1):
        if "include" in hidden or (hidden and cell.cell_type != "code"):
            continue
        if is_answer(cell) and ANSWER not in notebooks.tags(cell):
            cell.metadata.tags = [*notebooks.tags(cell), ANSWER]
        if "output" in hidden:
            cell.outputs = []
        if "echo" in hidden:
            cell.source = WITHHELD if notebooks.language(notebook) == "go" else ""
            cell.metadata.echo = False
            # A compiler's complaint quotes the code.
            cell.outputs = [out for out in cell.outputs if out.output_type != "error"]
            if not cell.outputs:
                continue
        _remove_comments(cell)
        shown[number] = cell
    return shown


def _options(cell: NotebookNode) -> list[tuple[str, str]]:
    written = CELL_OPTION.findall(cell.source) if cell.cell_type == "code" else []
    saved = [(key, value) for key, value in cell.metadata.items() if key != "tags"]
    return [
        (key.lower() if key.istitle() or key.isupper() else key, _plain(str(value)))
        for key, value in saved + written
    ]


def _plain(value: str) -> str:
    return re.split(r"\s(?:#|//)", value)[0].strip(" \t\r\"'").lower()


def _remove_comments(cell: NotebookNode) -> None:
    if cell.cell_type == "code":
        for data in (output.get("data", {}) for output in cell.outputs):
            if "text/markdown" in data:
                data["text/markdown"] = prose.without_comments(data["text/markdown"])
        return
    cell.source = prose.without_comments(cell.source)
    # Jupyter keeps a pasted picture after the text that showed it is gone.
    for name in list(cell.get("attachments", {})):
        if name not in cell.source + unquote(cell.source):
            del cell.attachments[name]
