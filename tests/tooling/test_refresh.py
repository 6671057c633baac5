import pytest

from book import notebooks
from book.errors import BookError
from book.executing import refresh

PRINT_AND_DISPLAY = """import "github.com/janpfeifer/gonb/gonbui"
%%
gonbui.DisplayHTML("<b>그림</b>")
for i := range 3 {
	fmt.Println(i)
	time.Sleep(20 * time.Millisecond)
}
gonbui.Sync()"""

ERROR_FIGURE = """import "github.com/janpfeifer/gonb/gonbui"
%%
gonbui.DisplayHTML(`<algo-figure class="algo-figure" data-state="error">너무 큽니다</algo-figure>`)
gonbui.Sync()"""


def test_a_second_run_gives_the_same_bytes(write_notebook):
    path = write_notebook("a $b 한.ipynb", PRINT_AND_DISPLAY)
    refresh.refresh(path)
    first = path.read_bytes()
    refresh.refresh(path)
    assert path.read_bytes() == first
    text, figure = notebooks.read(path).cells[2].outputs
    assert (text.text, figure.data["text/html"]) == ("0\n1\n2\n", "<b>그림</b>")


def test_a_failure_names_its_cell_and_stops_only_its_notebook(write_notebook, folder, capsys):
    broken = {
        write_notebook("a.ipynb", "%%\nunused := 1"): "declared and not used",
        write_notebook("b.ipynb", '%%\npanic("그만")'): "panic: 그만",
        write_notebook("c.ipynb", ERROR_FIGURE): "A figure shows an error: 너무 큽니다",
    }
    sound = write_notebook("d.ipynb", "%%\nfmt.Println(6 * 7)")
    before = [path.read_bytes() for path in broken]

    with pytest.raises(BookError, match=r"a\.ipynb, b\.ipynb, c\.ipynb$"):
        refresh.refresh(folder)

    report = capsys.readouterr().err
    for path, cause in broken.items():
        assert f"{path.name}: cell 3 failed" in report
        assert cause in report
    assert [path.read_bytes() for path in broken] == before
    assert notebooks.read(sound).cells[2].outputs[0].text == "42\n"


def test_an_edit_saved_during_the_run_is_kept(write_notebook):
    path = write_notebook("a.ipynb", '%%\nos.WriteFile("a.ipynb", []byte("edited"), 0o644)')
    with pytest.raises(BookError):
        refresh.refresh(path)
    assert path.read_text() == "edited"


@pytest.mark.parametrize(
    "content",
    [b"", b"<<<<<<< HEAD", b"[]", b"{}", b"\xff\xfe{", b'{"nbformat": 4}', b'{"nbformat": 9}'],
)
def test_a_damaged_notebook_is_named(folder, content):
    (folder / "a.ipynb").write_bytes(content)
    with pytest.raises(BookError, match=r"a\.ipynb is not a valid notebook"):
        notebooks.read(folder / "a.ipynb")


def test_a_python_notebook_is_left_alone(write_notebook, capsys):
    path = write_notebook("a.ipynb", "print(1)")
    spec = '"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}'
    path.write_text(path.read_text().replace('\n "metadata": {}', f'\n "metadata": {{{spec}}}'))
    with pytest.raises(BookError, match="left unchanged"):
        refresh.refresh(path)
    assert "is for the kernel python3" in capsys.readouterr().err
