"""Cells tagged `answer`, in the students' copy and the teacher's."""

import gzip

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book.errors import BookError
from book.pages import edition, settings
from book.setup import install
from book.website import site

ANSWER = {"tags": ["answer"]}
SETUP = '%noautoget\nimport "github.com/algonote/algonote/kit"'
FIGURE = """%%
kit.Figure("그림", func(f *kit.Frame) { f.Caption("%s", solve(f.Int("n", 1, 1, 3))) })"""


def write(folder, *cells):
    cells = [new_markdown_cell("# 숙제"), new_code_cell(SETUP), *cells]
    nbformat.write(new_notebook(cells=cells), folder / "a.ipynb")


def holding(folder, text):
    def content(file):
        return gzip.decompress(file.read_bytes()) if file.suffix == ".bin" else file.read_bytes()

    found = [file for file in folder.rglob("*") if file.is_file() and text in content(file)]
    return sorted(file.relative_to(folder).parts[0] for file in found)


def test_only_the_teachers_copy_holds_an_answer(folder, tmp_path):
    install.figure_assets()
    (folder / "book.yml").write_text("output: ../class")
    (folder / "answer.svg").write_text("SECRET-PICTURE")
    write(
        folder,
        new_code_cell('func solve(n int) string { return "" }', metadata={"tags": ["starter"]}),
        new_code_cell('func solve(n int) string { return "SECRET-CODE" }', metadata=ANSWER),
        new_markdown_cell("SECRET-PROSE ![풀이](answer.svg)", metadata=ANSWER),
        new_code_cell(FIGURE),
    )
    site.build(settings.load(folder, "teacher"))
    site.build(settings.load(folder))

    assert holding(tmp_path / "class", b"SECRET-") == []
    assert len(list((tmp_path / "class/programs").iterdir())) == 1
    teachers = tmp_path / "class-teacher"
    assert holding(teachers, b"SECRET-PROSE") == ["index.html", "notebooks", "search.json"]
    assert {"index.html", "notebooks", "programs"} <= set(holding(teachers, b"SECRET-CODE"))
    assert holding(teachers, b"SECRET-PICTURE") == ["answer.svg"]


def test_a_first_look_shows_no_saved_output_that_an_answer_may_have_reached(folder):
    printed = [new_output("stream", name="stdout", text="SECRET-RESULT")]
    answer = new_code_cell("func solve() int { return 1 }", metadata=ANSWER)
    write(folder, answer, new_code_cell("%%\nfmt.Println(solve())", outputs=printed))

    def shown(copy):
        return str(edition.saved_pages(settings.load(folder, copy))[0].notebook)

    assert "SECRET-RESULT" in shown("teacher")
    assert "SECRET-RESULT" not in shown("students")


def test_a_cell_that_needs_an_answer_is_told_so(folder):
    answer = new_code_cell("func solve() int { return 1 }", metadata=ANSWER)
    write(folder, answer, new_code_cell("%%\nfmt.Println(solve())"))
    with pytest.raises(BookError, match=r"(?s)cell 4 failed.*undefined: solve.*tag it `answer`"):
        edition.pages(settings.load(folder), [folder / "a.ipynb"])
