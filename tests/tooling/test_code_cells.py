import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from book.pages import code_cells

FUNCTION = "func f(n int) int {\n\treturn n\n}"
OWN_CALL = "charts.CallTree(func() { f(5) })"


@pytest.mark.parametrize(
    ("source", "tags", "shown", "fold"),
    [
        ("%%\ncharts.HanoiPlayer(3)", [], None, None),
        ('%%\ncharts.Code("1260", "dfs")\n\ncharts.MazeWork()\n', [], None, None),
        (f'{FUNCTION}\n\n%%\ncharts.Grade("9095", f)', [], FUNCTION, None),
        (f'{FUNCTION}\n\n%%\ncharts.Grade("9095", f)', ["jupyter"], FUNCTION, "Go 코드"),
        (f"{FUNCTION}\n\n%%\n{OWN_CALL}", [], f"{FUNCTION}\n\n{OWN_CALL}", None),
        ("%%\nn := 3\ncharts.HanoiTree(n)", [], "n := 3\ncharts.HanoiTree(n)", None),
        ('%%\nfmt.Printf("%d%%\\n", 5)', [], 'fmt.Printf("%d%%\\n", 5)', None),
        ("%%\ncharts.HanoiPlayer(3)", ["verbatim"], "%%\ncharts.HanoiPlayer(3)", None),
        ("%%time\nprint(1)", [], "%%time\nprint(1)", None),
        ('%noautoget\nimport (\n\t"fmt"\n)', [], None, "준비 코드"),
        ("%noautoget\nconst M = 7", [], "%noautoget\nconst M = 7", "준비 코드"),
    ],
)
def test_a_page_shows_the_code_that_is_worth_reading(source, tags, shown, fold):
    cell = new_code_cell(source, metadata={"tags": tags})
    code_cells.abridge(cell)
    assert (cell.source if cell.metadata.get("echo", True) else None) == shown
    assert cell.metadata.get("code-summary") == fold


def test_prose_for_jupyter_is_left_out_but_its_code_keeps_its_output():
    metadata = {"tags": ["jupyter"]}
    assert code_cells.is_left_out(new_markdown_cell("셀을 실행하세요.", metadata=metadata))
    assert not code_cells.is_left_out(new_code_cell("%%", metadata=metadata))
