import os

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from book import files, notebooks, paths
from book.executing import cache, cell_programs, go_inputs


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CELL_PROGRAMS", tmp_path / "programs")
    paths.CELL_PROGRAMS.mkdir()


def test_any_file_that_a_cell_may_read_is_an_input(write_notebook, folder, tmp_path):
    path = write_notebook("a.ipynb", '%%\nfmt.Println("", read("../outside.txt"))')
    for name in (folder / "_data", tmp_path / "elsewhere", folder / "_theme"):
        name.mkdir()
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    (folder / "_data/loop").symlink_to(folder)
    changed = []
    for name in ("_data/in.txt", "linked/in.txt", "../outside.txt", "_theme/a.scss", "b.ipynb"):
        (folder / name).write_text("1")
        before = cache.entry(notebooks.read(path), path)
        (folder / name).write_text("2")
        changed.append(cache.entry(notebooks.read(path), path) != before)
    assert changed == [True, True, True, False, False]


def test_go_sources_are_the_packages_and_not_the_browsers_side():
    names = set(map(paths.shown, files.go_sources()))
    assert {"go.mod", "algo/hanoi.go", "cmd/engine/main.go", "solutions/11729/main.py"} <= names
    others = [name for name in names if name.endswith(("_test.go", ".js", ".css"))]
    assert others == ["internal/view/figure/theme.css"]  # static pictures hold its colours


def test_outputs_whose_program_is_gone_are_a_miss(write_notebook, tmp_path):
    notebook = notebooks.read(write_notebook("a.ipynb"))
    figure = {"text/html": f'<algo-figure data-program="{"a" * 16}"></algo-figure>'}
    notebook.cells[1].outputs = [new_output("display_data", figure)]
    cache.save(tmp_path / "entry", notebook)
    assert not cache.restore(tmp_path / "entry", notebook)
    for content, is_hit in ((b"", False), (b"\x1f\x8b", True), (b"undefined: x", True)):
        (paths.CELL_PROGRAMS / f"{'a' * 16}.bin").write_bytes(content)
        cache.save(tmp_path / "entry", notebook)
        assert cache.restore(tmp_path / "entry", notebook) == is_hit


def test_pruning_keeps_the_latest_programs(monkeypatch):
    monkeypatch.setattr(cell_programs, "MOST_KEPT", 2)
    for time, name in enumerate("cadb"):
        (paths.CELL_PROGRAMS / name).touch()
        os.utime(paths.CELL_PROGRAMS / name, (time, time))
    cell_programs.prune()
    assert sorted(file.name for file in paths.CELL_PROGRAMS.iterdir()) == ["b", "d"]


def test_outputs_whose_program_was_built_anew_are_a_miss(write_notebook, tmp_path):
    notebook = notebooks.read(write_notebook("a.ipynb"))
    figure = {"text/html": f'<algo-figure data-program="{"a" * 16}"></algo-figure>'}
    notebook.cells[1].outputs = [new_output("display_data", figure)]
    program = paths.CELL_PROGRAMS / f"{'a' * 16}.bin"
    program.write_bytes(b"\x1f\x8b with today's kit")
    cache.save(tmp_path / "entry", notebook)
    program.write_bytes(b"\x1f\x8b with another")
    assert not cache.restore(tmp_path / "entry", notebook)


def test_a_lessons_go_is_an_input_of_its_own_notebook_alone():
    found = notebooks.find(paths.NOTEBOOKS)
    used = {path: go_inputs.used_by(notebooks.read(path)) for path in found}

    def users(name):
        assert (paths.ROOT / name).exists()
        return [path.name[:2] for path in found if paths.ROOT / name in used[path]]

    # The guide draws a picture from every lesson.
    assert users("lessons/knapsack/puzzle.go") == users("charts/knapsack.go") == ["00", "12"]
    for name in ("problems/2293/statement.md", "solutions/2293/main.py"):
        assert {"00", "12"} <= set(users(name)) <= {"00", "12", "15"}
    assert users("lessons/sums/growth.go") == ["00", "04", "05", "06", "07"]
    assert "17" in users("problems/11729/problem.go"), "it grades by the problem's name"
    assert len(users("internal/view/notebook/html.go")) == len(found)


@pytest.mark.parametrize(
    ("code", "is_input"),
    [
        ('charts.Grade("2293", f)', True),
        ('charts.Code("2293/table")', True),
        ("charts.KnapsackPlayer()", True),
        ('charts.Practice("22" + "93")', True),
        ("show := charts.Practice", True),
        ("judge.Problems()", True),
        ('import c "github.com/algonote/algonote/charts"', True),
        ('charts.Grade("11729", f)', False),
        ("kit.Practice(own)", False),
    ],
)
def test_a_problem_is_an_input_wherever_a_cell_may_reach_it(code, is_input):
    used = go_inputs.used_by(new_notebook(cells=[new_code_cell(code)]))
    assert (paths.ROOT / "problems/2293/problem.go" in used) == is_input


@pytest.mark.parametrize(
    ("code", "is_outside"),
    [
        ('import (\n\t"os"\n)\nimport "os"\n%%\nfmt.Fprintln(os.Stdout, 7%2)', False),
        ("!go run ./cmd/algonote list", True),
        ("%%bash\nls", True),
        ('%%\nos.ReadFile(name + ".md")', True),
        ('import system "os"', True),
    ],
)
def test_prose_and_pictures_are_data_only_for_a_cell_that_opens_files(
    write_notebook, folder, code, is_outside
):
    path = write_notebook("a.ipynb", code)
    before = cache.entry(notebooks.read(path), path)
    for name in ("README.md", "style.css", "그림.png"):
        (folder / name).write_text("new")
    assert (cache.entry(notebooks.read(path), path) != before) == is_outside
