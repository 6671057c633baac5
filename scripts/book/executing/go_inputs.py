"""The Go that a notebook's outputs can depend on."""

import json
import re
from pathlib import Path

from nbformat import NotebookNode

from book import files, notebooks, programs

# A shell command, any but the plainest magic, and the packages that open files or run programs.
OUTSIDE = re.compile(
    r"(?m)^(//gonb:)?(!|%(?!%\s|%$|noautoget|main\b))"
    r"|\bos\s*\.\s*(?!Std|Exit\b|Args\b)"
    r"|\b(exec|ioutil|filepath|syscall)\s*\."
    r'|[\w.](?<!import)[ \t]+"(os|os/exec|io/ioutil|syscall)"'
)
# What every cell is built and run with.
RUNNER = (
    "go.mod",
    "tools/go.mod",
    "scripts/book/executing/execute.py",
    "scripts/book/setup/kernelspec.py",
    "scripts/cells",
)


def state(notebook: NotebookNode) -> str:
    return files.digest(filter(Path.exists, used_by([notebook])[0] + files.sources(*RUNNER)))


def reaches_outside(notebook: NotebookNode) -> bool:
    """Whether its cells may read or write what their code does not name."""
    return any(OUTSIDE.search(cell.source) for cell in notebooks.code_cells(notebook))


def used_by(all_notebooks: list[NotebookNode]) -> list[list[Path]]:
    codes = [
        "\n".join(cell.source for cell in notebooks.code_cells(each)) for each in all_notebooks
    ]
    listing = programs.run("go", "run", "./internal/lessons/uses", given=json.dumps(codes))
    everything = files.go_sources() if any(map(reaches_outside, all_notebooks)) else []
    return [
        everything if reaches_outside(notebook) else [Path(name) for name in names or ()]
        for notebook, names in zip(all_notebooks, json.loads(listing), strict=True)
    ]
