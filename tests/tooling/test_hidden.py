"""What looks meant to be hidden stays out of the students' copy, or stops it by name."""

import gzip
import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

from book import paths
from book.errors import BookError
from book.executing import outputs
from book.pages import edition, page, settings
from book.printing import export
from book.website import site_links


@pytest.fixture(autouse=True)
def saved_outputs(monkeypatch):
    monkeypatch.setattr(outputs, "give", lambda *_: False)


def code(source="SECRET()", *tags, **metadata):
    return new_code_cell(source, metadata={"tags": list(tags), **metadata})


@pytest.fixture
def publish(folder):
    """Returns all that pages, downloads and single files are made from."""

    def publish(*cells, name="수업.ipynb", copy=""):
        nbformat.write(new_notebook(cells=[new_markdown_cell("# 소개")]), folder / "0.ipynb")
        nbformat.write(new_notebook(cells=list(cells)), folder / name)
        chosen = settings.load(folder, copy)
        pages = edition.pages(chosen, chosen.whole_book())
        made = [(each.notebook, each.abridged_cells(has_panels=False)) for each in pages]
        return json.dumps(made, ensure_ascii=False)

    return publish


ANSWER_TAGS = [
    "Answer",
    "answers",
    "SOLUTION",
    "solutions",
    " answer ",
    "정답",
    "풀이",
    "모범 답안",
]


@pytest.mark.parametrize(
    "cell",
    [
        *(code("SECRET()", tag) for tag in ANSWER_TAGS),
        code("//| tags: [hard, solution]\nSECRET()"),
        code(answer=True),
        code("// BEGIN SOLUTION\nSECRET()", "answer", nbgrader={"solution": True}),
    ],
)
def test_an_answer_is_only_the_teachers(publish, cell):
    assert "SECRET" not in publish(cell)
    assert "SECRET" in publish(cell, copy="teacher")


@pytest.mark.parametrize(
    "cell",
    [
        *(code("SECRET()", tag) for tag in ("Remove Cell", "removeCell", "hide_input")),
        *(code(f"//| {option}\nSECRET()") for option in ("echo: flase", "Include = F")),
        code(hide_input=True),
        code(hideCode=True),
        new_markdown_cell("SECRET", metadata={"tags": ["remove-output"]}),
        new_markdown_cell("문제 <!-- SECRET\n\n```\nSECRET\n```\n--> 끝"),
        new_markdown_cell("`a` 하나 ` 둘\n<!-- SECRET `b`"),
        new_markdown_cell("문제\n\n[//]: # (SECRET)"),
        new_markdown_cell(
            "<!-- ![](attachment:a.png) -->", attachments={"a.png": {"image/png": "SECRET"}}
        ),
        new_raw_cell("<!-- SECRET -->"),
        new_code_cell(outputs=[new_output("display_data", {"text/markdown": "<!-- SECRET -->"})]),
    ],
)
def test_it_stays_out(publish, cell):
    assert "SECRET" not in publish(cell)


NEAR_MISSES = (
    "anwser soluton answer-key model_solution hidden hide remove remove-cel teacher-only "
    "instructor private secret hidden-tests no-publish soln 숨김 비공개 교사용 정답코드 삭제"
)


@pytest.mark.parametrize(
    ("cell", "named"),
    [
        *((code("SECRET()", tag), tag) for tag in NEAR_MISSES.split()),
        (code("#| hide\nSECRET()"), "hide"),
        (code(nbgrader={"solution": True}), "metadata"),
        (code(solution2="hidden"), "metadata"),
        *(
            (code(f"func f() {{\n\t{mark}\n\tSECRET()\n}}"), mark)
            for mark in ("// BEGIN SOLUTION", "### BEGIN HIDDEN TESTS", "/* 정답 시작 */")
        ),
        (code("x = SECRET # SOLUTION"), "# SOLUTION"),
        *(
            (new_markdown_cell(f"문제\n\n{mark}\nSECRET"), mark)
            for mark in (
                "=== BEGIN MARK SCHEME ===",
                "<!-- BEGIN SOLUTION -->",
                "::: {.content-hidden}",
                ':::: {.content-visible when-profile="teacher"}',
                "::: solution",
                "::: {#a .hidden}",
                '<div id="a" hidden>',
                '<p style="display: none">',
                '<div class="alert answer">',
            )
        ),
        (new_markdown_cell("답은 [SECRET]{.content-hidden}"), "content-hidden"),
    ],
)
def test_it_stops_the_build_and_is_named(publish, cell, named):
    with pytest.raises(BookError, match=r"수업\.ipynb: cell 2 ") as error:
        publish(code("a()"), cell)
    assert named in str(error.value)
    assert "SECRET" in publish(cell, copy="teacher")


@pytest.mark.parametrize(
    "cell",
    [
        *(
            code("SHOWN()", tag)
            for tag in ("exercise", "resolution", "1주차", "slide", "parameters")
        ),
        code("//| echo: true\n//| label: answer\nSHOWN() // the solution starts here"),
        code("// YOUR CODE HERE\nSHOWN()", nbgrader={"solution": True}),
        code("SHOWN()", hide_input=False, jupyter={"source_hidden": True}),
        new_markdown_cell("`<!-- SHOWN -->`와 `<div hidden>`"),
        new_markdown_cell("- 보기\n\n  ```html\n  <!-- SHOWN -->\n  ::: {.content-hidden}\n  ```"),
        new_markdown_cell("# SOLUTION\n\n<details><summary>정답</summary>SHOWN</details>"),
        new_markdown_cell('<img alt="a hidden layer" aria-hidden="true"> SHOWN'),
    ],
)
def test_what_only_resembles_it_is_published(publish, cell):
    assert "SHOWN" in publish(cell)


def test_the_book_and_the_example_have_no_such_mark():
    for folder in (paths.NOTEBOOKS, paths.ROOT / "examples/edit-distance"):
        chosen = settings.load(folder)
        assert chosen.whole_book() and not chosen.withheld
        edition.pages(chosen, chosen.notebooks)


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("_key.ipynb", code("a()")),
        ("Untitled1.ipynb", code("a()")),
        ("시험.ipynb", new_raw_cell("---\ntitle: 시험\ndraft: true\n---")),
        ("시험.ipynb", new_markdown_cell('---\r\nDraft: "yes"\r\n---\r\n\r\n# 시험')),
    ],
)
def test_a_draft_is_only_the_teachers(publish, capsys, name, first):
    assert "SECRET" not in publish(first, code(), name=name)
    assert f"Leaving out {name}" in capsys.readouterr().out
    assert "SECRET" in publish(first, code(), name=name, copy="teacher")


@pytest.mark.parametrize("stem", ["hw1_solution", "HW1-Answers", "과제1정답", "hw1 key", "교사용"])
def test_a_notebook_named_as_an_answer_needs_a_decision(publish, folder, stem):
    with pytest.raises(BookError, match=f"not for students: {stem}"):
        publish(code(), name=f"{stem}.ipynb")
    for key, is_published in (("drafts", False), ("order", True)):
        (folder / "book.yml").write_text(f"{key}: [{stem}]")
        assert ("SECRET" in publish(code(), name=f"{stem}.ipynb")) == is_published


@pytest.mark.parametrize("copy", ["", "teacher"])
def test_an_empty_notebook_is_no_page(publish, folder, copy):
    (folder / "+.ipynb").touch()
    publish(code(" \n"), name="-.ipynb", copy=copy)
    assert settings.load(folder, copy).page_names == {"index": folder / "0.ipynb"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            (name, "title: a")
            for name in ("book.yaml", "book.yml.txt", "_book.yml", "book (1).yml")
        ),
        *((name, "drafts: [수업]") for name in ("book.txt", "boook.yml", "설정.yaml", "book")),
        ("_config.yml", "exclude_patterns: [수업.ipynb]"),
        ("_metadata.yml", "execute:\n  echo: false"),
        ("_quarto.yml", "project:\n  render: ['*.ipynb', '!수업.ipynb']"),
        ("_quarto.yml", "format: {html: {echo: false}}"),
        ("book.yml", "drafts: ['수엽*']"),
    ],
)
def test_settings_that_would_hide_nothing_are_named(publish, folder, name, text):
    (folder / name).write_text(text)
    with pytest.raises(BookError) as error:
        publish(code())
    assert name in str(error.value)


@pytest.mark.parametrize("name", ["book.yaml", "_quarto.yml"])
def test_drafts_in_a_second_file_are_not_passed_over(publish, folder, name):
    (folder / "book.yml").write_text("title: a")
    (folder / "book.yml~").write_text("drafts: [0]")
    (folder / "environment.yml").write_text("name: a")
    assert "SECRET" in publish(code())
    (folder / name).write_text("website:\n  drafts: [수업]", encoding="utf-16")
    with pytest.raises(BookError, match=f"{name} is not read"):
        publish(code())


@pytest.mark.parametrize(
    ("name", "text"),
    [("book.yml", "drafts: ['EXAM*']"), ("_quarto.yml", "book:\n  chapters: [0.ipynb]")],
)
def test_settings_hide_what_they_mean_to(publish, folder, name, text):
    (folder / name).write_text(text)
    assert "SECRET" not in publish(code(), name="exam1.ipynb")


@pytest.mark.parametrize("link", ['<a href="{}">a</a>', '<iframe src="{}"></iframe>'])
@pytest.mark.parametrize(
    "name",
    ["_key.py", ".env", "solutions/1.py", "정답.pdf", "시험.html", "0-teacher.pdf", "book.yml"],
)
def test_a_link_brings_no_hidden_file(publish, folder, tmp_path, link, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("# SECRET")
    (folder / "book.yml").write_text("drafts: [시험] # SECRET")
    publish(code(), name="시험.ipynb")

    def resolve(copy):
        document = page.parse(f"<main>{link.format(name)}</main>")
        chosen = settings.load(folder, copy)
        site_links.resolve(document, folder / "0.ipynb", {}, tmp_path / "site", chosen)

    with pytest.raises(BookError, match=f"0.ipynb links to {name}"):
        resolve("")
    assert not (tmp_path / "site").exists()
    resolve("teacher")
    assert (tmp_path / "site" / name).exists()


def test_a_single_file_embeds_no_hidden_file(publish, folder):
    publish(code())
    (folder / "정답.pdf").write_text("SECRET")
    source = page.Page(folder / "0.ipynb", new_notebook())
    document = page.parse('<body><main><object data="정답.pdf"></object>')
    with pytest.raises(BookError, match="links to 정답"):
        export.standing_alone(document, source, settings.load(folder))


def test_a_program_holds_no_hidden_text_that_its_cell_does_not_use(publish, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CELL_PROGRAMS", tmp_path)
    (tmp_path / f"{'a' * 16}.bin").write_bytes(gzip.compress("…기말고사 1번…".encode()))
    hiding = code('var exam = load("기말고사 1번")\n\nfunc ask() { show(exam) }', "remove-cell")
    html = {"text/html": f'<algo-figure data-program="{"a" * 16}"></algo-figure>'}

    def figure(call):
        return new_code_cell(f"%%\n{call}", outputs=[new_output("display_data", html)])

    publish(hiding, figure("ask()"))
    with pytest.raises(BookError, match="cell 2 would hold `기말고사 1번` from the hidden cell 1"):
        publish(hiding, figure("other()"))
