"""Which exercises are solved, going by the verdicts saved in the reader's notebooks."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from book.reading import originals
from book.reading.originals import Cell, Originals

VERDICT = re.compile(r'<algo-figure [^>]*data-verdict="([a-z-]+)"')
# The first line of a verdict as text, such as "✓ 맞았습니다 · 하노이 탑: 이동 횟수 (1914)".
HEADLINE = re.compile(r".*? · (?P<title>.*) \((?P<number>\d+)\)$", re.MULTILINE)
NO_ATTEMPT = {"not-solved", "unjudged"}


@dataclass(frozen=True)
class Exercise:
    number: int
    title: str
    solved_in: str | None  # a notebook's name
    tried_in: str | None


def exercises(folder: Path, book: Originals) -> tuple[dict[str, list[Exercise]], list[Exercise]]:
    """Those of each lesson that has any, and solved ones that the book has since dropped."""
    lessons = {
        name: _code_cells(content)
        for name, content in sorted(book.files.items())
        if originals.is_notebook(name)
    }
    # The lessons grade solutions of their own, which are not the reader's.
    ours = {_source(cell) for cells in lessons.values() for cell in cells if not _is_starter(cell)}
    solved: dict[int, str] = {}
    tried: dict[int, str] = {}
    answered: dict[int, str] = {}
    for path in filter(Path.is_file, sorted(folder.glob("*.ipynb"))):
        # One damaged notebook must not keep the guide from opening.
        with suppress(OSError, TypeError, AttributeError):
            for cell in _code_cells(path.read_bytes()):
                for verdict, number, title in _verdicts(cell):
                    if verdict == "accepted" and _is_starter(cell):
                        answered[number] = title
                    if verdict not in NO_ATTEMPT and _source(cell) not in ours:
                        (solved if verdict == "accepted" else tried).setdefault(number, path.name)
    found = {
        name: [
            Exercise(number, title, solved.get(number), tried.get(number))
            for cell in filter(_is_starter, cells)
            for _, number, title in _verdicts(cell)
        ]
        for name, cells in lessons.items()
    }
    current = {exercise.number for listed in found.values() for exercise in listed}
    former = [
        Exercise(number, title, solved.get(number), None)
        for number, title in answered.items()
        if number not in current
    ]
    return {name: listed for name, listed in found.items() if listed}, former


def _code_cells(content: bytes) -> list[Cell]:
    cells = json.loads(content)["cells"] if originals.cells(content) else []
    return [cell for cell in cells if cell["cell_type"] == "code"]


def _source(cell: Cell) -> str:
    return "".join(cell["source"]).rstrip()


def _is_starter(cell: Cell) -> bool:
    return "starter" in cell.get("metadata", {}).get("tags", [])


def _verdicts(cell: Cell) -> Iterator[tuple[str, int, str]]:
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        verdict = VERDICT.search("".join(data.get("text/html", "")))
        headline = HEADLINE.match("".join(data.get("text/plain", "")))
        if verdict and headline:
            yield verdict[1], int(headline["number"]), headline["title"]
