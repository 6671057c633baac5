"""Finds and reads notebooks, and writes them in one canonical form."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from book import paths
from book.errors import BookError
from book.setup import kernelspec

# What the kernel reports, less the Go version, which differs between machines.
LANGUAGE_INFO = {"file_extension": ".go", "mimetype": "text/x-go", "name": "go"}

# What JupyterLab and nbclient note about one run or one view of a cell.
TRANSIENT_CELL_METADATA = ("collapsed", "execution", "scrolled", "trusted")


def find(path: Path) -> list[Path]:
    """The notebook at path, or those directly in that folder, in reading order."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise BookError(f"there is no notebook or folder at {paths.shown(path)}")
    return sorted(file for file in path.glob("*.ipynb") if not file.name.startswith("."))


def parse(content: bytes, path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(content.decode("utf-8-sig"), as_version=4)
        nbformat.validate(notebook)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        cause = str(error).splitlines()[0]
        raise BookError(f"{paths.shown(path)} is not a valid notebook: {cause}") from error
    return notebook


def read(path: Path) -> NotebookNode:
    return parse(path.read_bytes(), path)


def language(notebook: NotebookNode) -> str:
    """Go, unless the notebook says otherwise."""
    kernel = notebook.metadata.get("kernelspec", {})
    by_name = "python" if kernel.get("name", "").startswith("python") else "go"
    reported = notebook.metadata.get("language_info", {}).get("name")
    return str(kernel.get("language") or reported or by_name).lower()


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def output_html(cell: NotebookNode) -> str:
    outputs = cell.get("outputs", [])
    return "".join(output.get("data", {}).get("text/html", "") for output in outputs)


def serialize(notebook: NotebookNode) -> bytes:
    """Equal sources and results give equal bytes, whatever the machine or the run."""
    if (written_in := language(notebook)) == "go":
        notebook.metadata.kernelspec = kernelspec.METADATA
        notebook.metadata.language_info = LANGUAGE_INFO
    else:
        # Quarto takes the language to highlight from here.
        kernel = {"name": written_in, "display_name": written_in, "language": written_in}
        notebook.metadata.kernelspec = kernel | notebook.metadata.get("kernelspec", {})
    for cell in notebook.cells:
        for key in TRANSIENT_CELL_METADATA:
            cell.metadata.pop(key, None)
        if cell.cell_type == "code":
            # Text and figures reach the kernel through separate pipes, in either order.
            cell.outputs.sort(
                key=lambda out: (out.output_type != "stream", out.get("name") != "stdout")
            )
    return f"{nbformat.writes(notebook)}\n".encode()
