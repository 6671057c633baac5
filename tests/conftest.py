import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from book.pages import settings
from book.setup import environment, install


@pytest.fixture(scope="session", autouse=True)
def kernel():
    environment.enter()
    install.kernel()
    # The browser's kernel is slow to pack, so a test's site has it only if the test says so.
    settings.USUAL_KERNEL = "no"


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "내 노트북"
    path.mkdir()
    return path


@pytest.fixture
def write_notebook(folder):
    """Writes a notebook with a title and the given Go cells."""

    def write(name, *sources, markdown="# 제목"):
        cells = [new_markdown_cell(markdown), *map(new_code_cell, ["%noautoget", *sources])]
        nbformat.write(new_notebook(cells=cells), folder / name)
        return folder / name

    return write
