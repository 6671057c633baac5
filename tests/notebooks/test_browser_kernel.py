"""Holds the browser's kernel to GoNB. It runs under Node.js here; tests/browser has its faces."""

import hashlib
import json
import os
import re
from dataclasses import dataclass
from os.path import commonprefix

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from book import files, notebooks, paths, programs
from book.executing import cache, execute, outputs
from book.setup import install

ONLY = os.environ.get("ONLY")
TABLES = paths.ROOT / "tests" / "kernel"
EXAMPLE = paths.ROOT / "examples" / "edit-distance" / "edit-distance.ipynb"
# Each kernel names a program by the file that it composed.
PROGRAM = re.compile(r'(data-program="|"program":")[0-9a-f]{16}')
TOO_SLOW = 'data-verdict="time-limit"'


@dataclass
class Row:
    name: str
    pattern: str
    source: str


def table(name):
    _, *parts = re.split(r"(?m)^=== (.*) -> (.*)\n", (TABLES / f"{name}.txt").read_text())
    return [Row(*parts[i : i + 2], parts[i + 2].rstrip("\n")) for i in range(0, len(parts), 3)]


ROWS = {name: table(name) for name in ("like-gonb", "browser-only")}


def sources(path):
    return [cell.source for cell in notebooks.code_cells(notebooks.read(path))]


class Kept:
    """What a lesson's cells gave when its test last passed, while the inputs are the same."""

    def __init__(self, store):
        self._store = store
        kernel = files.sources(
            "web", "tests/kernel", "package-lock.json", "scripts/environments", __file__
        )
        self._kernel = files.digest(kernel) + programs.run("node", "--version")
        self._inputs = {}

    def get(self, path):
        # All that GoNB's outputs depend on, taken before the run.
        inputs = self._kernel + cache.entry(notebooks.read(path), path).name
        self._inputs[path] = hashlib.sha256(inputs.encode()).hexdigest()
        return self._store.get(f"kernel/{path.stem}", {}).get(self._inputs[path])

    def put(self, path, results):
        self._store.set(f"kernel/{path.stem}", {self._inputs[path]: results})


@pytest.fixture(scope="module")
def kept(request):
    return Kept(request.config.cache)


@pytest.fixture(scope="module")
def in_browser(request, kept):
    """What the cells gave, for all the chosen tests at once, so that the compiler stays warm."""
    wanted, known = {}, {}
    for item in request.session.items:
        if "in_browser" not in item.fixturenames:
            continue
        given = item.callspec.params if hasattr(item, "callspec") else {"path": EXAMPLE}
        if ONLY and "path" not in item.fixturenames:
            continue
        if "name" in given:
            wanted[given["name"]] = [row.source for row in ROWS[given["name"]]]
        elif results := kept.get(given["path"]):
            known[given["path"].name] = results
        else:
            wanted[given["path"].name] = sources(given["path"])
    install.npm_packages()
    return known | json.loads(programs.run("node", TABLES / "run.js", given=json.dumps(wanted)))


def comparable(streams, displays, has_failed):
    """The input at which time runs out depends on the machine, and a trace on the processor."""
    shown = [
        TOO_SLOW
        if TOO_SLOW in data.get("text/html", "")
        else {kind: PROGRAM.sub(r"\1", str(form)) for kind, form in data.items()}
        for data in displays
    ]
    printed = {
        name: "".join(output["text"] for output in streams if output["name"] == name)
        for name in (["stdout"] if has_failed else ["stdout", "stderr"])
    }
    return {**printed, "displays": shown, "failed": has_failed}


def of_gonb(cell):
    kinds = {
        kind: [output for output in cell.outputs if output.output_type == kind]
        for kind in ("stream", "display_data", "error")
    }
    displays = [output.data for output in kinds["display_data"]]
    return comparable(kinds["stream"], displays, bool(kinds["error"]))


def of_browser(result):
    streams = [output for output in result["outputs"] if output["type"] == "stream"]
    displays = {
        output.get("id", place): output["data"]
        for place, output in enumerate(result["outputs"])
        if output["type"] == "display"
    }
    return comparable(streams, displays.values(), "failure" in result)


def assert_same(notebook, results):
    different = [
        f"{cell.source}\n{result.get('failure', '')}\n"
        + difference(of_gonb(cell), of_browser(result))
        for cell, result in zip(notebooks.code_cells(notebook), results, strict=True)
        if of_gonb(cell) != of_browser(result)
    ]
    assert not different, "\n\n".join(different)


def difference(*both):
    gonb, browser = (json.dumps(each, ensure_ascii=False, sort_keys=True) for each in both)
    start = max(len(commonprefix([gonb, browser])) - 60, 0)
    return f"GoNB:    {gonb[start : start + 300]}\nbrowser: {browser[start : start + 300]}"


def test_every_cell_gives_its_saved_output(path, in_browser, kept):
    """test_lessons.py holds the saved outputs to GoNB's."""
    assert_same(notebooks.read(path), in_browser[path.name])
    kept.put(path, in_browser[path.name])


def test_the_example_gives_what_gonb_gives(in_browser):
    notebook = notebooks.read(EXAMPLE)
    outputs.give(notebook, EXAMPLE)
    assert_same(notebook, in_browser[EXAMPLE.name])


@pytest.mark.parametrize("name", ["like-gonb"])
def test_odd_cells_give_what_gonb_gives(name, in_browser, folder):
    cells = [new_code_cell(row.source, metadata={"tags": [execute.MAY_FAIL]}) for row in ROWS[name]]
    notebook = new_notebook(cells=cells)
    outputs.give(notebook, folder / "odd.ipynb")
    assert_same(notebook, in_browser[name])


@pytest.mark.parametrize("name", ROWS)
def test_odd_cells_say_what_happened(name, in_browser):
    unmet = []
    for row, result in zip(ROWS[name], in_browser[name], strict=True):
        texts = [str(output.get("text", output.get("data"))) for output in result["outputs"]]
        text = "".join([*texts, result.get("failure", "")]).strip()
        if not re.search(row.pattern, text, re.DOTALL):
            unmet.append(f"{row.name}: {text[-600:]}")
    assert not unmet, "\n\n".join(unmet)
