"""Runs each notebook of the book on the real kernel, unless the outputs cache has that run."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from book import notebooks, paths
from book.executing import cache, outputs, side_by_side
from book.reading import trust

GO_FENCE = re.compile(r"^```go\n(.*?)^```", re.MULTILINE | re.DOTALL)
REJECTIONS = {"wrong-answer", "time-limit", "output-limit", "runtime-error"}


@dataclass
class Run:
    path: Path
    notebook: NotebookNode
    answers: list[NotebookNode]


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in notebooks.tags(cell)]


def verdicts(cell):
    html = BeautifulSoup(notebooks.output_html(cell), "html.parser")
    return [root["data-verdict"] for root in html.select("[data-verdict]")]


def answer_cell(markdown):
    fences = GO_FENCE.findall(markdown.source)
    assert len(fences) == 1, f"an answer holds one go fence:\n{markdown.source}"
    return new_code_cell(fences[0])


@pytest.fixture(scope="module")
def runs(request):
    """Starts the notebooks that the chosen tests need, two at once."""
    chosen = (item for item in request.session.items if "runs" in item.fixturenames)
    found = list(dict.fromkeys(item.callspec.params["path"] for item in chosen))
    at_once = side_by_side.width(list(map(notebooks.read, found)))
    with side_by_side.started(run_with_answers, found, at_once) as started:
        yield dict(zip(found, started, strict=True))


@pytest.fixture(scope="module")
def run(runs, path):
    return runs[path].result()


def run_with_answers(path, stop):
    notebook = notebooks.read(path)
    cache_entry = cache.entry(notebook, path)
    own = len(notebook.cells)
    notebook.cells += [answer_cell(cell) for cell in tagged(notebook, "answer")]
    outputs.give(notebook, path, stop)
    answers = notebook.cells[own:]
    del notebook.cells[own:]
    # Spares a site's build a second run, unless an input was edited meanwhile.
    if cache.entry(notebook, path) == cache_entry:
        cache.save(cache_entry, notebook)
    return Run(path, notebook, answers)


def test_saved_outputs_are_current(run):
    advice = f"stale: run make notebooks NB='{paths.shown(run.path)}'"
    fresh = notebooks.serialize(run.notebook)
    cells = zip(notebooks.parse(fresh, run.path).cells, notebooks.read(run.path).cells, strict=True)
    changed = [number for number, (new, old) in enumerate(cells, 1) if new != old]
    same_bytes = fresh == run.path.read_bytes()
    assert same_bytes, f"{advice} (cells that differ: {changed})"


def test_printed_answers_are_accepted(run):
    assert len(run.answers) >= len(tagged(run.notebook, "starter")), "a starter has no answer"
    for cell in run.answers:
        assert verdicts(cell) == ["accepted"], cell.source


def test_mistakes_are_rejected(run):
    for cell in tagged(run.notebook, "mistake"):
        assert verdicts(cell) and set(verdicts(cell)) <= REJECTIONS, cell.source


def test_starters_are_not_solved(run):
    for cell in tagged(run.notebook, "starter"):
        assert verdicts(cell) == ["not-solved"], cell.source


def test_is_under_700_kb(path):
    assert path.stat().st_size < 700_000


def test_is_listed_as_shipped(path):
    listed = trust.shipped().get(path.name)
    assert listed == trust.checksum(path.read_bytes()), "run make notebooks; commit .sha256sums"


def test_opens_with_a_title_and_a_setup_cell(path):
    notebook = notebooks.read(path)
    assert notebook.cells[0].source.startswith("# ")
    for cell in notebooks.code_cells(notebook)[:1]:
        assert "setup" in notebooks.tags(cell)
