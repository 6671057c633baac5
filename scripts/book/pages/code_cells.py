"""How much of a cell a page shows. GoNB's machinery is left out until its reader edits it."""

import re

from nbformat import NotebookNode

from book import notebooks

FOR_JUPYTER = "jupyter"
VERBATIM = "verbatim"

MAIN = re.compile(r"(?m)^%%[ \t]*$\n?")
# An argument with a function in it is code worth reading.
BOOK_CALLS = re.compile(r"(\s*charts\.\w+\((?:(?!func\b).)*\)[ \t]*$)+\s*", re.MULTILINE)
IMPORTS = re.compile(r'%noautoget\s+(import\s*(\([^()]*\)|"[^"]*")\s*)*')


def is_left_out(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and FOR_JUPYTER in notebooks.tags(cell)


def abridge(cell: NotebookNode) -> None:
    tags = notebooks.tags(cell)
    if "setup" in tags or cell.source.startswith("%noautoget"):
        cell.metadata.update({"code-fold": True, "code-summary": "준비 코드"})
    elif FOR_JUPYTER in tags:
        cell.metadata.update({"code-fold": True, "code-summary": "Go 코드"})
    if VERBATIM in tags:
        return
    declarations, *body = MAIN.split(cell.source, maxsplit=1)
    if body and BOOK_CALLS.fullmatch(body[0]):
        body = []
    shown = "".join([declarations, *body]).strip("\n")
    if not shown.strip() or IMPORTS.fullmatch(shown):
        cell.metadata.echo = False
    else:
        cell.source = shown
