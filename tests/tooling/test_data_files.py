"""Which files a site publishes for its cells to read, and the setting that drops the kernel."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from book.errors import BookError
from book.pages import settings
from book.website import data_files

FILES = ("words.txt", "marks.csv", "정답.txt", "cases/1.in", "cases/2.in", "cases/1.out", "3.txt")


@pytest.mark.parametrize(
    ("shown", "hidden", "published"),
    [
        ('os.ReadFile("./words.txt")', "", ["words.txt"]),
        ('fmt.Println("words.txt")', "", []),
        ('os.ReadFile(name) // not "marks.csv"', "", []),
        ('os.ReadFile("words.txt")', 'os.ReadFile("marks.csv")', ["words.txt"]),
        ('os.Open(filepath.Join("cases", "1.in"))', "", ["cases/1.in"]),
        ('os.Open(fmt.Sprintf("cases/%d.in", n))', "", ["cases/1.in", "cases/2.in"]),
        ('os.Open(fmt.Sprintf("%d.txt", n))', "", ["3.txt"]),
        ('os.Open(fmt.Sprintf("%s", "*", "%s.csv"))', "", []),
        ('os.ReadDir("cases")', 'os.Open("cases/%d.out")', ["cases/1.in", "cases/2.in"]),
        ('os.ReadDir(".")', "", []),
        ('os.ReadFile("정답.txt")', "", []),
        ('os.ReadFile("../outside.txt")', "", []),
    ],
)
def test_only_what_published_code_names_is_published(folder, shown, hidden, published):
    for name in (*FILES, "../outside.txt"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(name)
    path = folder / "a.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(shown), new_code_cell(hidden)]), path)
    download = new_notebook(cells=[new_code_cell(shown)])
    assert list(data_files.chosen(settings.load(folder), {path: download})) == published


def test_one_setting_leaves_the_kernel_out(folder, write_notebook, monkeypatch):
    monkeypatch.setattr(settings, "USUAL_KERNEL", "yes")
    write_notebook("a.ipynb")
    assert settings.load(folder).has_kernel
    (folder / "book.yml").write_text("kernel: False")
    assert not settings.load(folder).has_kernel
    assert settings.load(folder, kernel="yes").has_kernel
    with pytest.raises(BookError, match="KERNEL takes yes or no, not maybe"):
        settings.load(folder, kernel="maybe")
