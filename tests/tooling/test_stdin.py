import pytest

from book import notebooks
from book.errors import BookError
from book.executing import execute, stdin

READER = (
    "var in = bufio.NewReader(os.Stdin)\n\nfunc next() (n int) {\n\tfmt.Fscan(in, &n)\n\treturn\n}"
)


@pytest.mark.parametrize(
    ("cells", "waits"),
    [
        (["%%\nvar n int\nfmt.Scan(&n)"], True),
        (['func main() {\n\tfmt.Scanf("%d", &n)\n}'], True),
        ([READER], False),
        ([READER, "%%\nfmt.Println(next())"], True),
        ([READER, '%%\nin := strings.NewReader("1")\nfmt.Fscan(in, &n)'], False),
        ([READER, "func next() int { return 1 }", "%%\nnext()"], False),
        (['%%\n// fmt.Scan(&n)\nfmt.Println("fmt.Scan", `os.Stdin`)'], False),
        (['%%\nos.Stdin, _ = os.Open("in.txt")\nfmt.Scan(&n)'], False),
    ],
)
def test_whether_the_last_cell_waits(cells, waits):
    watcher = stdin.Watcher(can_prompt=False)
    assert [watcher.waits(cell) for cell in cells][-1] == waits


def test_a_build_says_how_to_give_a_cell_its_input(write_notebook, monkeypatch):
    monkeypatch.setattr(execute, "INPUT_TIME_LIMIT_SECONDS", 1)
    advised = "\n".join(execute.NO_INPUT.splitlines()[1:])
    given = f"%%\nvar a, b int\n{advised}\nfmt.Println(a + b)"
    path = write_notebook("a.ipynb", given, "%%\nvar n int\nfmt.Scan(&n)")
    notebook = notebooks.read(path)
    with pytest.raises(BookError, match=r"(?s)cell 4 failed.*waits for standard input"):
        execute.execute(notebook, path)
    assert notebook.cells[2].outputs[0].text == "7\n"
