"""The reader's copies, in a small book of its own."""

import json
import shutil
import subprocess

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from book import notebooks, paths
from book.errors import BookError
from book.reading import copies, notes, originals, progress, reader, trust

LESSON, NEWER = "01-hanoi.ipynb", "01-hanoi.새판.ipynb"


def git(root, *arguments):
    identity = ["-c", "user.name=독자", "-c", "user.email=reader@example.com"]
    return subprocess.run(["git", *identity, *arguments], cwd=root, capture_output=True, text=True)


def verdict(kind, number=1914):
    html = f'<algo-figure class="algo-figure" data-verdict="{kind}"></algo-figure>'
    data = {"text/html": html, "text/plain": f"판정 · 이동 횟수 ({number})\n설명"}
    return new_output("display_data", data)


def edit(path, source="내 풀이", kind="accepted"):
    notebook = nbformat.read(path, 4)
    notebook.cells[-1].update(source=source, outputs=[verdict(kind)])
    nbformat.write(notebook, path)
    return path.read_bytes()


def is_trusted(path):
    with NotebookNotary(data_dir=str(paths.JUPYTER / "data")) as notary:
        return notary.check_signature(notebooks.read(path))


class Book:
    def __init__(self, root, is_clone=True):
        self.root, self.sources, self.mine = root, root / "notebooks", root / "my-notebooks"
        (self.sources / "그림").mkdir(parents=True)
        shutil.copy(paths.ROOT / ".gitignore", root)
        self.is_clone = is_clone
        if is_clone:
            git(root, "init")
        self.release("처음")

    def release(self, text, printed=""):
        shown = new_code_cell(
            "보기", outputs=[verdict("accepted"), new_output("stream", text=printed)]
        )
        starter = new_code_cell("TODO", metadata={"tags": ["starter"]})
        starter.outputs = [verdict("not-solved")]
        written = {
            notes.GUIDE: [new_markdown_cell(t) for t in ("# 안내", f"[차례]({LESSON})", "끝")],
            LESSON: [new_markdown_cell(f"# 하노이\n{text}"), shown, starter],
        }
        listing = ""
        for name, cells in written.items():
            nbformat.write(new_notebook(cells=cells), self.sources / name)
            listing += f"{trust.checksum((self.sources / name).read_bytes())}  {name}\n"
        (self.sources / ".sha256sums").write_text(listing)
        (self.sources / "그림/탑.svg").write_text(text)
        if self.is_clone:
            git(self.root, "add", "--all")
            git(self.root, "commit", "--message", text)
        return (self.sources / LESSON).read_bytes()

    def update(self):
        reader.update(self.root)

    def lessons(self):
        return {path.name: path.read_bytes() for path in self.mine.glob("01-*")}

    def shown(self, name):
        notebook = notebooks.read(self.mine / name)
        notes.add(notebook, name, self.root)
        nbformat.validate(notebook)
        return notebook


@pytest.fixture(params=["clone", "archive"])
def book(request, tmp_path):
    book = Book(tmp_path / "내 책", request.param == "clone")
    book.update()
    return book


@pytest.fixture
def clone(tmp_path):
    return Book(tmp_path / "내 책")


def test_a_copy_that_was_only_run_follows_the_book_with_its_pictures(book):
    notebook = nbformat.read(book.mine / LESSON, 4)
    notebook.cells[1].update(outputs=[], execution_count=7, metadata={"scrolled": True, "tags": []})
    notebook.cells.append(new_code_cell(""))
    (book.mine / LESSON).write_text(saved := json.dumps(notebook))
    book.update()
    assert (book.mine / LESSON).read_text() == saved

    new = book.release("둘째")
    book.update()
    assert book.lessons() == {LESSON: new}
    assert is_trusted(book.mine / LESSON)
    assert (book.mine / "그림/탑.svg").read_text() == "둘째"


def test_an_answer_stays_and_each_new_text_goes_beside_it(book, capsys):
    answer = edit(book.mine / LESSON)
    book.release("처음", printed="출력만 바뀜")
    book.update()
    assert book.lessons() == {LESSON: answer}

    for text in ("둘째", "셋째"):
        new = book.release(text)
        book.update()
        assert book.lessons() == {LESSON: answer, NEWER: new}
    assert f"새 내용은 {NEWER}" in capsys.readouterr().err
    for name in (notes.GUIDE, LESSON):
        assert f"[{NEWER}](01-hanoi.%EC%83%88%ED%8C%90.ipynb)" in book.shown(name).cells[0].source

    second = edit(book.mine / NEWER, "다른 풀이")
    new = book.release("넷째")
    book.update()
    assert book.lessons() == {LESSON: answer, NEWER: second, "01-hanoi.새판-2.ipynb": new}


def test_a_declined_text_is_not_offered_again(book):
    edit(book.mine / LESSON)
    book.release("둘째")
    book.update()
    (book.mine / NEWER).unlink()
    book.update()
    assert list(book.lessons()) == [LESSON]
    assert book.shown(LESSON).cells[0].source.startswith("# 하노이")


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1}'])
@pytest.mark.parametrize("work", [edit, lambda path: path.write_text("{ 깨진 파일")])
def test_work_outlives_a_damaged_record(clone, record, work):
    clone.update()
    work(clone.mine / LESSON)
    before = (clone.mine / LESSON).read_bytes()
    (clone.mine / copies.RECORD).write_text(record)
    new = clone.release("둘째")
    clone.update()
    assert clone.lessons() == {LESSON: before, NEWER: new}
    assert "1개 가운데" in clone.shown(notes.GUIDE).cells[2].source


def test_the_record_of_a_later_version_is_left_alone(clone):
    clone.mine.mkdir()
    (clone.mine / copies.RECORD).write_text('{"version": 2}')
    with pytest.raises(BookError, match="newer algonote"):
        clone.update()
    assert [path.read_text() for path in clone.mine.iterdir()] == ['{"version": 2}']


def test_reset_keeps_every_version_aside(book):
    answers = set()
    for typed in ("1", "hanoi", "notebooks/01-hanoi.ipynb"):
        answers.add(edit(book.mine / LESSON, typed))
        new = book.release(typed)
        book.update()
        reader.reset(typed, book.root)
        assert book.lessons() == {LESSON: new}
    assert {path.read_bytes() for path in book.mine.glob("보관/*/*")} == answers
    for typed in ("", "없는 장"):
        with pytest.raises(BookError, match="00-guide, 01-hanoi"):
            reader.reset(typed, book.root)


def test_an_authors_edits_are_neither_changed_nor_copied_again_and_again(clone, capsys):
    clone.update()
    before = clone.lessons()
    edited = edit(clone.sources / LESSON, "저자의 글")
    clone.update()
    assert (clone.lessons(), (clone.sources / LESSON).read_bytes()) == (before, edited)
    assert "make lab DIR=notebooks" in capsys.readouterr().err


def test_a_committed_answer_is_not_taken_for_the_lesson(clone):
    answer = edit(clone.sources / LESSON)
    git(clone.root, "commit", "--all", "--message", "내 풀이")
    clone.update()
    new = clone.release("둘째")
    clone.update()
    assert clone.lessons() == {LESSON: answer, NEWER: new}


def test_carrying_over_keeps_both_versions_and_cleans_the_sources(clone):
    clone.update()
    first = edit(clone.mine / LESSON, "사본의 풀이")
    staged = edit(clone.sources / LESSON, "git add 한 풀이")
    git(clone.root, "add", "--all")
    last = edit(clone.sources / LESSON, "원본의 풀이")
    reader.bring(None, clone.root)
    own = {"01-hanoi.내것.ipynb": last, "01-hanoi.내것-2.ipynb": staged}
    assert clone.lessons() == {LESSON: first, **own}
    assert git(clone.root, "status", "--porcelain").stdout == ""


def test_another_checkouts_copies_come_over(book, tmp_path):
    answer = edit(book.mine / LESSON)
    (book.mine / "메모.txt").write_text("메모")
    new = Book(tmp_path / "새 책", is_clone=False)
    lesson = new.release("둘째")
    for _ in range(2):
        reader.bring(book.mine, new.root)
        assert new.lessons() == {LESSON: answer, NEWER: lesson}
    assert (new.mine / "메모.txt").read_text() == "메모"
    assert (new.mine / "그림/탑.svg").read_text() == "둘째"
    with pytest.raises(BookError, match="no algonote folder"):
        reader.bring(tmp_path, new.root)


def test_the_guide_counts_the_readers_verdicts_and_not_the_lessons(book):
    def table():
        return book.shown(notes.GUIDE).cells[1].source

    damaged = {"cells": [{"cell_type": "code", "source": "x", "outputs": None}]}
    (book.mine / "깨진 것.ipynb").write_text(json.dumps(damaged))
    assert "가운데 0개" in table() and "○ 이동 횟수 (1914)" in table()
    edit(book.mine / LESSON, kind="wrong-answer")
    assert "가운데 0개" in table() and "푸는 중" in table()
    edit(book.mine / LESSON)
    (book.mine / LESSON).rename(book.mine / "내 [풀이].ipynb")
    assert "가운데 1개" in table() and "%20%5B" in table()
    dropped = (book.mine / "내 [풀이].ipynb").read_text().replace("1914", "9095")
    (book.mine / "옛것.ipynb").write_text(dropped)
    assert "| 예전 판의 연습 문제 | ✓ [이동 횟수 (9095)]" in table()


def test_a_note_is_not_saved_unless_it_holds_the_readers_text(book):
    notebook = book.shown(notes.GUIDE)
    notebook.cells.append(notebook.cells[1] | {"source": "내가 합친 글"})
    notes.remove(notebook)
    assert notebook["cells"][:-1] == notebooks.read(book.mine / notes.GUIDE).cells
    assert notebook["cells"][-1]["source"] == "내가 합친 글"


def test_every_exercise_of_the_book_is_listed(tmp_path):
    book = originals.read(paths.ROOT)
    listed, _ = progress.exercises(tmp_path, book)
    for name in filter(originals.is_notebook, book.files):
        starters = sum("starter" in cell["tags"] for cell in originals.cells(book.files[name]))
        assert len(listed.get(name, [])) == starters, name
    assert 1914 in [exercise.number for exercise in listed[LESSON]]
