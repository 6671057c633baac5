"""An author's problem is verified by the build, and its page's download runs."""

import pytest

from book import notebooks, paths
from book.errors import BookError
from book.executing import outputs
from book.pages import edition, settings
from book.website import download

FAULTY = """import "github.com/algonote/algonote/judge/problem"
import "github.com/algonote/algonote/kit"

var p = problem.New(problem.Spec{
	Name: "twice", Title: "두 배", Samples: []string{"3"},
	Input: []problem.Shape{problem.Int("n", 1, 100)},
	%s
})

%%%%
%s"""


@pytest.mark.parametrize(
    ("fields", "call", "cause"),
    [
        (
            "Solution: func(n int) int { return 600 / (n - 1) },",
            "kit.Practice(p)",
            "divide by zero",
        ),
        (
            "Solution: func(n int) int { return 2 * n },"
            'Wrong: map[string]any{"sum": func(n int) int { return n + n }},',
            "kit.Grade(p, func(int) int { return 0 })",
            '"sum" passes',
        ),
    ],
    ids=["panic", "missed"],
)
def test_a_faulty_problem_stops_the_build_at_its_cell(write_notebook, folder, fields, call, cause):
    path = write_notebook("a.ipynb", FAULTY % (fields, call))
    with pytest.raises(BookError, match=rf"(?s)a\.ipynb: cell 3 failed.*{cause}"):
        edition.pages(settings.load(folder), [path])


def test_the_examples_download_runs_and_keeps_its_statement(tmp_path):
    chosen = settings.load(paths.ROOT / "examples/edit-distance")
    [source] = edition.pages(chosen, chosen.notebooks)
    file = tmp_path / "a.ipynb"
    file.write_bytes(notebooks.serialize(download.of(source)))
    notebook = notebooks.read(file)
    assert len(notebooks.code_cells(notebook)) == 4
    outputs.give(notebook, file)
    texts = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert "예제 입력" in texts and "algo-picture" in texts
    assert b"func reference" not in file.read_bytes()
