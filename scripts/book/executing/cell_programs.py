"""The WebAssembly programs that cells build of themselves, to keep their own figures live."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from book import notebooks, paths, statements
from book.errors import warn

ID = re.compile(r"[0-9a-f]{16}")
GZIP_MARK = b"\x1f\x8b"
MOST_KEPT = 300
# Published in place of the compiler's words, which name paths and may quote hidden code.
UNBUILDABLE = "이 셀의 코드는 브라우저에서 실행할 수 있게 빌드되지 않았습니다.".encode()


def named(cell: NotebookNode) -> list[str]:
    """The programs that the cell's figures and problems need."""
    markup = notebooks.output_html(cell) + "".join(root[0] for root in statements.roots(cell))
    if "data-program" not in markup:
        return []
    roots = BeautifulSoup(markup, "html.parser").select("[data-program]")
    return sorted(filter(ID.fullmatch, {str(root["data-program"]) for root in roots}))


def all_present(cells: Iterable[NotebookNode]) -> bool:
    return all(_read(program) for cell in cells for program in named(cell))


def digests(cells: Iterable[NotebookNode]) -> list[str]:
    return [hashlib.sha256(_read(program)).hexdigest() for cell in cells for program in named(cell)]


def built(cell: NotebookNode) -> list[bytes]:
    return [content for content in map(_read, named(cell)) if content.startswith(GZIP_MARK)]


def collect(path: Path, cells: dict[int, NotebookNode]) -> dict[str, bytes]:
    """What to publish for the numbered cells of the notebook at path, by program."""
    collected = {}
    for number, cell in cells.items():
        for program in named(cell):
            content = _read(program)
            if content.startswith(GZIP_MARK):
                collected[program] = content
                _file(program).touch()
                continue
            collected[program] = UNBUILDABLE
            cause = content.decode(errors="replace").strip() or "Its program is missing."
            warn(
                f"{paths.shown(path)}: cell {number} could not be built for the browser, "
                f"so its controls will not work\n{cause}"
            )
    return collected


def prune() -> None:
    """Keeps the programs last built or published. Running its cell brings back any other."""
    # A cell that is running may rename or remove its files; the next pruning catches up.
    with suppress(FileNotFoundError):
        kept = filter(Path.is_file, paths.CELL_PROGRAMS.iterdir())
        for file in sorted(kept, key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
            file.unlink()


def _file(program: str) -> Path:
    return paths.CELL_PROGRAMS / f"{program}.bin"


def _read(program: str) -> bytes:
    """Empty if it was pruned, or if its build never ended."""
    return _file(program).read_bytes() if _file(program).exists() else b""
