"""Runs the Go of docs/lessons.md as the cells of one notebook."""

import json
import re

from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_notebook

from book import notebooks, paths
from book.executing import outputs

GO_FENCE = re.compile(r"^```go\n(.*?)^```", re.MULTILINE | re.DOTALL)
GZIP = b"\x1f\x8b"


def test_the_lesson_of_the_manual_runs(tmp_path):
    fences = GO_FENCE.findall((paths.ROOT / "docs/lessons.md").read_text())
    notebook = new_notebook(cells=[new_code_cell(fence) for fence in fences])
    outputs.give(notebook, tmp_path / "manual.ipynb")

    html = BeautifulSoup("".join(map(notebooks.output_html, notebook.cells)), "html.parser")
    bars, table, heap, search, growth, game, verdict = (
        json.loads(script.text) for script in html.select("algo-figure > script")
    )
    assert bars["caption"] == "남은 금액은 0입니다."
    assert (table["lastStep"], table["question"]) == (7, {"open": True})
    assert heap["lastStep"] == 7  # four additions and three swaps
    assert game["panels"][0]["scene"]["touch"]["event"] == "_동전"
    assert search["lastStep"] == 17  # 16 calls and the caption
    assert "표 연산 16번" in growth["caption"]
    assert verdict["verdict"] == "wrong-answer"
    assert verdict["panels"][0]["title"] == "dp"
    for view in (bars, table, heap, search, growth, game):
        program = paths.KERNEL / "programs" / f"{view['program']}.bin"
        assert program.read_bytes().startswith(GZIP)
