"""A test that takes path runs for each notebook of the book, or for those that ONLY names."""

import os
import re

import pytest

from book import notebooks, paths

ONLY = os.environ.get("ONLY", "").removesuffix(".ipynb")


def is_chosen(path):
    """By its stem, its lesson's name, or the number of a problem that it uses."""
    if not ONLY or re.fullmatch(rf"(\d+-)?{re.escape(ONLY)}(-.*)?", path.stem):
        return True
    cells = notebooks.code_cells(notebooks.read(path)) if ONLY.isdecimal() else []
    return any(re.search(rf'"{ONLY}["/]', cell.source) for cell in cells)


def pytest_generate_tests(metafunc):
    if "path" not in metafunc.fixturenames:
        return
    chosen = list(filter(is_chosen, notebooks.find(paths.NOTEBOOKS)))
    if not chosen and not (paths.ROOT / "problems" / ONLY).is_dir():
        raise pytest.UsageError(f"ONLY={ONLY} names no lesson, notebook or problem")
    metafunc.parametrize("path", chosen, ids=lambda path: path.stem, scope="module")


@pytest.fixture(autouse=True)
def narrowed(request):
    if ONLY and "path" not in request.fixturenames:
        pytest.skip("ONLY is set")
